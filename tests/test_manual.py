"""The manual holds together: no link leads nowhere, and no page is left out."""

import re
from pathlib import Path

import pytest

from scripts.draw_solver_pictures import pictures

ROOT = Path(__file__).parent.parent
READMES, MANUAL = sorted(ROOT.glob("README*.md")), sorted(ROOT.glob("docs/*.md"))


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


@pytest.mark.parametrize(
    "page",
    [*READMES, *MANUAL, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md"],
    ids=lambda page: page.name,
)
def test_every_link_leads_somewhere(page):
    broken = [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@pytest.mark.parametrize("readme", READMES, ids=lambda page: page.name)
def test_each_readme_lists_every_page(readme):
    assert {page.resolve() for page in MANUAL} - {file for file, _ in links(readme)} == set()


def test_the_solvers_pictures_are_what_it_draws_today():
    stale = [file.name for file, drawn in pictures().items() if file.read_text("utf-8") != drawn]
    assert stale == [], "run: python -m scripts.draw_solver_pictures"


@pytest.mark.parametrize("page", ["public-server.md", "postgresql.md"])
def test_the_backup_lines_can_go_into_a_crontab(page):
    lines = re.findall(r".*/var/backups/.*", (ROOT / "docs" / page).read_text("utf-8"))
    assert lines and [line for line in lines if "%" in line] == []
