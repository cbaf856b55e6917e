"""The pictures that Python draws have the colours of the browser's light theme."""

import re
from pathlib import Path

import pytest

from dayjob.core import markup
from dayjob.dilbert.drawing import plan
from dayjob.factory.drawing import svg

WEB = Path(__file__).parent.parent / "web" / "src"
SHELL, OFFICE = "shell/shell.css", "dilbert/office/paper.css"

# A file of the client, what stands before a colour there, and the same colour in Python.
CASES = [
    (SHELL, "--text:", markup.INK),
    (SHELL, "--page:", markup.PAPER),
    (SHELL, "--muted:", markup.MUTED),
    (SHELL, "--surface:", markup.WHITE),
    (SHELL, "--accent:", markup.ACCENT),
    (SHELL, "--outline:", markup.INK),
    (SHELL, "--fault:", svg._FAULT),
    (OFFICE, ".cell-hallway {", plan._FIXED[plan.HALLWAY]),
    (OFFICE, ".cell-wall {", plan._FIXED[plan.WALL]),
    (OFFICE, ".cell-partition {", plan._FIXED[plan.CUBICLE_WALL]),
    (OFFICE, ".cell-signing {", plan._SIGNING),
    *((OFFICE, f".cell-{room}", color) for room, color in plan._ROOMS.items()),
    ("dilbert/art/Figure.tsx", "const TINTS", " ".join(plan._PAWNS[:-1])),
]


@pytest.mark.parametrize(("file", "mark", "colors"), CASES, ids=[case[1] for case in CASES])
def test_both_draw_in_the_same_colours(file, mark, colors):
    after = (WEB / file).read_text("utf-8").partition(mark)[2]
    assert re.findall(r"#[0-9a-f]+", after)[: colors.count("#")] == colors.split()
