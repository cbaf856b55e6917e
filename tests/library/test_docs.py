"""The manual's examples run, and print what it says. A page's examples share their names."""

import doctest
import re
from pathlib import Path

import pytest

import dayjob

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = ["README.md", "README.zh-Hant.md", "docs/library.md", "docs/environments.md"]


def run_session(text, names, page, line=0):
    session = doctest.DocTestParser().get_doctest(text, {}, page, page, line)
    session.globs, report = names, []
    outcome = doctest.DocTestRunner().run(session, out=report.append, clear_globs=False)
    assert outcome.attempted and not outcome.failed, "".join(report)


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = (ROOT / page).read_text("utf-8"), {"__name__": "example"}
    blocks = list(BLOCK.finditer(text))
    assert blocks
    for block in blocks:
        if block[1] == "python":
            exec(compile(block[2], page, "exec"), names)
        else:
            run_session(block[2], names, page, text.count("\n", 0, block.start(2)))


def test_the_packages_own_example():
    run_session(dayjob.__doc__, {}, "dayjob")


def test_every_public_name_is_in_the_manual():
    in_code = " ".join(re.findall("`[^`\n]+`", (ROOT / "docs/library.md").read_text("utf-8")))
    classes = [dayjob.Game, dayjob.Prompt, dayjob.Position, dayjob.Record, dayjob.Solution]
    names = {*dayjob.__all__, *(name for each in classes for name in vars(each) if name[0] != "_")}
    assert names - set(re.findall(r"\w+", in_code)) == set()
