"""Every screen keeps to one scale of type, space and colour. shell.css has the sizes of type."""

import re
from pathlib import Path

import pytest

WEB = Path(__file__).parent.parent / "web" / "src"
SHEETS = sorted(set(WEB.rglob("*.css")) - {WEB / "apiPage.css"})
STEPS = {
    float(size)
    for size in re.findall(r"--text-\w+: ([\d.]+)rem", (WEB / "shell/shell.css").read_text())
}
SPACES = {1, 2, 4, 8, 12, 16, 24, 32, 48}
RADII = {2, 4, 8, 16}
# Their colours are those of the things drawn, and their pixels are a picture's units.
ART = re.compile(r"/art/|/floor/|/office/|memos|cover")


def amounts(sheet, properties, unit):
    values = re.findall(rf"(?m)^\s*(?:{properties}): ([^;]+)", sheet.read_text("utf-8"))
    return {float(each) for value in values for each in re.findall(rf"([\d.]+){unit}\b", value)}


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.relative_to(WEB).as_posix())
def test_a_stylesheet_keeps_to_the_scale(sheet):
    assert amounts(sheet, "font-size", "rem") == set(), "use var(--text-…)"
    assert amounts(sheet, "font-size", "em") <= STEPS
    assert amounts(sheet, "[a-z-]*gap|padding[a-z-]*|margin[a-z-]*", "px") <= SPACES
    assert amounts(sheet, "border-radius", "px") <= RADII
    if not ART.search(sheet.as_posix()):
        assert amounts(sheet, "font-size", "px") == set()
        unnamed = re.findall(
            r"(?m)^\s*[a-z][a-z-]*: [^;]*(#[0-9a-f]{3,8})\b", sheet.read_text("utf-8")
        )
        assert unnamed == [], "use a colour of shell.css"
