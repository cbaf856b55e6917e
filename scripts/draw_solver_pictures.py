"""Draws the pictures of docs/solver.md, by watching the real search as it runs in Python.

python -m scripts.draw_solver_pictures
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch
from xml.etree import ElementTree

from dayjob.core.markup import document, tag
from dayjob.factory.box.components import FUNNER
from dayjob.factory.box.grid import Cell
from dayjob.factory.box.pieces import Color, Machine, Piece
from dayjob.factory.checker.position import Position, read_position
from dayjob.factory.checker.verdict import check
from dayjob.factory.drawing.svg import floor_sheet
from dayjob.factory.solver.asking import Asking, colors_of
from dayjob.factory.solver.native.dialect import members
from dayjob.factory.solver.native.layout import c_type
from dayjob.factory.solver.search.branches import branching, clashes, recording
from dayjob.factory.solver.search.memory import Candidate, Job, Search
from dayjob.factory.solver.search.question import Build, cell_of
from dayjob.factory.solver.search.routes import routing
from dayjob.factory.solver.search.sketches.ledger import undo
from dayjob.factory.solver.search.sketches.sketching import sketch
from dayjob.factory.solver.search.wirings.candidates import CHAIN, FIRST_COLOR_TRAIT
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from scripts.notation import pieces

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
COLORS = colors_of(FUNNER)
GAP = 16


@dataclass(frozen=True)
class Example:
    """A small position, with the new machine's place fixed."""

    floor: str
    before: str
    new: Machine

    @property
    def position(self) -> Position:
        given = {"floor": self.floor.split(), "pieces": pieces(self.before)}
        return read_position({"format": 1, "money": 10, "machine": self.new.id, **given})

    @property
    def terms(self) -> Terms:
        return Terms(at=self.new.at, turn=self.new.turn)

    def cell(self, number: int) -> Cell:
        return Asking(self.position).plan.cells[number]

    def best_build(self) -> tuple[Piece, ...]:
        solution = solve(self.position, self.terms, mode="python")
        assert solution.proven and solution.build
        return solution.build

    def watch(self, module: object, name: str, look: Callable[..., None]) -> None:
        """Solves it, and after each call of a function shows `look` its result and arguments."""
        real = getattr(module, name)

        def watched(*arguments: Any) -> Any:
            result = real(*arguments)
            look(result, *arguments)
            return result

        with patch.object(module, name, watched):
            solve(self.position, self.terms, mode="python")

    def panel(self, title: str, shown: Sequence[Piece] | None = None, **options: Any) -> str:
        """With nothing `shown`, it is the old floor and the new machine."""
        position = self.position
        shown = shown or [*position.pieces, self.new]
        new = [piece for piece in shown if piece not in position.pieces]
        return document(floor_sheet(FUNNER, position.floor, shown, new, title=title, **options))


def levels() -> list[str]:
    example = Example(
        "c1 d1 e1 f1 g1 h1 i1 a2 b2 c2 d2 e2 f2 g2 h2 b3 c3 d3 e3 f3 g3",
        "a2 red, b2 6/0, e2 W-E, f2 W-E",
        Machine("h2", 15, 0),
    )
    labels: dict[Cell, str] = {}

    def look(cost: int, s: Search, candidate: Candidate, limit: int) -> None:
        if candidate.ending == CHAIN and not labels:
            assert cost == 3
            for level in range(cost, 0, -1):
                for cell in members(s.tree.within[1][level] & s.site.passable):
                    labels[example.cell(cell)] = str(level)

    example.watch(routing, "cheapest_tree", look)
    return [
        example.panel("Levels from the port of b2", labels=labels, marked=["g2"]),
        example.panel("Three new pipes join the two ports", example.best_build()),
    ]


def loose_end() -> list[str]:
    example = Example(
        "c1 d1 e1 a2 b2 c2 d2 b3 c3 d3",
        "a2 red, b2 6/0, c2 W-E-SW, b3 NE-E",
        Machine("d2", 15, 0),
    )
    branch: list[Cell] = []

    def look(flaw: int, s: Search, candidate: Candidate, job: Job) -> None:
        if candidate.ending == CHAIN and flaw >= 0 and not branch:
            assert not s.tree.cells
            branch.extend(
                example.cell(cell_of(job.loose_branch[step])) for step in range(job.branch_size)
            )

    example.watch(routing, "lay", look)
    assert branch == ["b3", "c3"]
    return [
        example.panel("A free tree, with a loose end", marked=branch),
        example.panel("The repair: the T goes, for 1", example.best_build()),
    ]


def clash() -> list[str]:
    example = Example(
        "b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4",
        "a2 red, b2 6/0, c2 W-SE, c3 output/NW",
        Machine("b3", 3, 1),
    )
    panels: list[str] = []

    def draw(s: Search, title: str, marked: Sequence[Cell] = ()) -> None:
        asking = Asking(example.position)
        colors: dict[Piece, Color] = {}
        for index in range(s.choice.size):
            route, parts = clashes.chosen_route(s, index), c_type(Build)()
            recording._add_route(s, parts, route)
            color = COLORS[s.catalog.candidates[route.candidate].color]
            laid = asking.pieces((), parts)
            colors |= dict.fromkeys(laid, color)
        shown = [*asking.machines, example.new, *colors]
        verdict = check(example.position, shown)
        assert verdict.legal == (not marked)
        title = f"{title}: cost {verdict.cost}"
        panels.append(example.panel(title, shown, colors=colors, marked=marked))

    def look(_: None, s: Search) -> None:
        if panels:
            return
        first, target = s.clashes.found[0], s.target
        assert first.kind == clashes.END_IN_THE_WAY and example.cell(first.place) == "c3"
        assert first.group == 1 << FIRST_COLOR_TRAIT + COLORS.index("blue")
        draw(s, "The sketch", ["c3"])
        s.target = s.question.least_worth
        for gives_way, title in (True, "Blue gives way"), (False, "Blue holds c3"):
            mark = s.ledger.trail_size
            clashes.take_side(s, first.kind, first.place, first.group, gives_way)
            assert sketch(s) >= s.target
            draw(s, title)
            undo(s, mark)
        s.target = target

    example.watch(branching, "list_clashes", look)
    return panels


def together(panels: Sequence[str], columns: int) -> str:
    """Panels of one size, in rows."""
    first = ElementTree.fromstring(panels[0])
    across, down = int(first.attrib["width"]) + GAP, int(first.attrib["height"]) + GAP
    placed = [
        tag(
            "g", panel, transform=f"translate({index % columns * across} {index // columns * down})"
        )
        for index, panel in enumerate(panels)
    ]
    width, height = columns * across - GAP, len(panels) // columns * down - GAP
    size: dict[str, str | float] = {
        "viewBox": f"0 0 {width} {height}",
        "width": width,
        "height": height,
    }
    return tag("svg", *placed, xmlns="http://www.w3.org/2000/svg", **size) + "\n"


def pictures() -> dict[Path, str]:
    drawn = {
        "levels": together(levels(), 2),
        "loose-end": together(loose_end(), 2),
        "clash": together(clash(), 3),
    }
    return {IMAGES / f"solver-{name}.svg": picture for name, picture in drawn.items()}


if __name__ == "__main__":
    for file, picture in pictures().items():
        file.write_text(picture, encoding="utf-8")
