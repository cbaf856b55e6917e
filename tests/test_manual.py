"""The manual holds together: no link leads nowhere, no page is left out, and it stays short."""

import re
from pathlib import Path

import pytest

from scripts.draw_solver_pictures import pictures

ROOT = Path(__file__).parent.parent
READMES, MANUAL = sorted(ROOT.glob("README*.md")), sorted(ROOT.glob("docs/*.md"))
PAGES = [*READMES, *MANUAL, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md"]
CONTENTS = ROOT / "docs" / "README.md"


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def links(page):
    """Each as a file, and the anchor in it."""
    targets = (
        each.partition("#") for each in re.findall(r"\]\((?!https?:)([^) ]+)\)", prose(page))
    )
    return {
        ((page.parent / path).resolve() if path else page, anchor) for path, _, anchor in targets
    }


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def name(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_link_leads_somewhere(page):
    broken = [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def in_english(page):
    return page.resolve().with_name(page.name.replace(".zh-Hant", ""))


@pytest.mark.parametrize("readme", [*READMES, CONTENTS], ids=name)
def test_each_readme_lists_every_page_in_some_language(readme):
    listed = {readme, *(file for file, _ in links(readme))}
    assert set(map(in_english, MANUAL)) - set(map(in_english, listed)) == set()


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/*.zh-Hant.md")), ids=name)
def test_a_chinese_page_has_its_twins_sections_and_is_linked(page):
    twin = in_english(page)
    assert len(anchors(page)) == len(anchors(twin))
    for source in (twin, ROOT / "README.zh-Hant.md"):
        assert (page.resolve(), "") in links(source)


def test_the_whole_is_under_30000_words():
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES) < 30_000


def test_the_solvers_pictures_are_what_it_draws_today():
    stale = [file.name for file, drawn in pictures().items() if file.read_text("utf-8") != drawn]
    assert stale == [], "run: python -m scripts.draw_solver_pictures"


@pytest.mark.parametrize("page", ["public-server.md", "postgresql.md"])
def test_the_backup_lines_can_go_into_a_crontab(page):
    lines = re.findall(r".*/var/backups/.*", (ROOT / "docs" / page).read_text("utf-8"))
    assert lines and [line for line in lines if "%" in line] == []
