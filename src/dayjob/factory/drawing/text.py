"""A floor in the terminal.

Only ASCII is used: Chinese terminals may draw arrows and box lines twice as wide.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.text import Text

from dayjob.core.messages import Language
from dayjob.factory.components import Components, Floor
from dayjob.factory.drawing.geometry import centre, towards
from dayjob.factory.drawing.scene import Scene
from dayjob.factory.faults import MESSAGES
from dayjob.factory.grid import Cell, Side, coordinates
from dayjob.factory.pieces import Color, Machine, Piece, Pipe, Supply

COLUMNS = 80
# Twice as wide as high, so that a step to the next row of hexes is a true diagonal.
WIDTH, HEIGHT = 10, 5
_LEFT, _TOP = -(WIDTH // 2), -(HEIGHT // 2)
_WIDEST_MARGIN = len("999 ")

# Capitals, or a green port of one dot would read as the cell g1.
_LETTERS: dict[Color | None, str] = {
    "red": "R",
    "yellow": "Y",
    "green": "G",
    "blue": "B",
    "black": "K",
    None: "?",
}
# Black takes the terminal's own ink, which shows on any background.
_STYLES: dict[Color | None, str] = {
    "red": "red",
    "yellow": "yellow",
    "green": "green",
    "blue": "bright_blue",
    "black": "bold",
    None: "",
}
_NEW = "bold reverse magenta"

# What is written in one cell: (column, line) from its centre, to a character and its style.
_Ink = dict[tuple[int, int], tuple[str, str]]


def floor_text(
    components: Components,
    floor: Floor | frozenset[Cell],
    pieces: Sequence[Piece],
    new: Iterable[Piece] = (),
) -> Text:
    """At most 80 columns: a wider floor comes in strips, from left to right."""
    scene = Scene(components, floor, pieces, new)
    lines: list[Text] = []
    for strip in _strips(scene):
        if lines:
            lines.append(Text("~" * WIDTH, "dim"))
        lines += _strip_lines(scene, strip)
    return Text("\n", no_wrap=True).join(lines)


def legend(language: Language) -> str:
    return MESSAGES.say(language, "drawing-legend")


def _strips(scene: Scene) -> list[dict[Cell, int]]:
    """The cells of each strip, with the column of each one's centre."""
    columns = {cell: round(centre(scene.grid, cell).real * WIDTH) for cell in scene.cells}
    strips: list[dict[Cell, int]] = []
    start = 0
    for cell, column in sorted(columns.items(), key=lambda item: item[1]):
        if not strips or column - start + WIDTH > COLUMNS - _WIDEST_MARGIN:
            strips.append({})
            start = column
        strips[-1][cell] = column - start - _LEFT
    return strips


def _strip_lines(scene: Scene, strip: dict[Cell, int]) -> list[Text]:
    rows: dict[int, _Ink] = {}
    for cell, column in strip.items():
        ink = rows.setdefault(coordinates(cell)[1], {})
        ink |= {(column + x, y): mark for (x, y), mark in _Sketch(scene, cell).ink.items()}

    digits = len(str(max(rows)))
    lines = []
    for row, ink in sorted(rows.items()):
        if row > min(rows) and row - 1 not in rows:
            lines.append(Text(":".rjust(digits), "dim"))
        for y in range(_TOP, _TOP + HEIGHT):
            line = Text().append(f"{'' if y else row:>{digits}} ", "dim")
            for x in range(max(x for x, _ in ink) + 1):
                line.append(*ink.get((x, y), (" ", "")))
            line.rstrip()
            lines.append(line)
    written = [index for index, line in enumerate(lines) if line]
    return lines[written[0] : written[-1] + 1]


class _Sketch:
    """One cell's characters."""

    def __init__(self, scene: Scene, cell: Cell) -> None:
        self.ink: _Ink = {}
        self._scene = scene
        self._cell = cell
        here = scene.standing.get(cell)
        if not here:
            self._middle("###" if cell in scene.pillars else cell, "dim")
            return
        pipes = [piece for piece in here if type(piece) is Pipe]
        if len(pipes) > 1:
            self._crossing(pipes)
        for piece in here:
            if len(pipes) == 1 or type(piece) is not Pipe:
                self._piece(piece)
        self._name(here)

    def _piece(self, piece: Piece) -> None:
        if type(piece) is Machine:
            self._machine(piece)
            return
        color = self._scene.color(piece)
        letter, style = _LETTERS[color], _STYLES[color]
        if type(piece) is Pipe:
            sides, body = list(piece.sides), letter
        elif type(piece) is Supply:
            sides, body = self._scene.outlets(piece), f"({letter})"
        else:
            sides, body = [self._scene.parts(piece)[0].openings[0].side], f"{{{letter}}}"
        for side in sides:
            self._arm(side, style)
        self._middle(body, f"bold {style}")

    def _machine(self, machine: Machine) -> None:
        for port in self._scene.parts(machine):
            (opening,) = port.openings
            if opening.at == self._cell:
                color = next(iter(port.colors)) if len(port.colors) == 1 else None
                style = _STYLES[color]
                dx, dy = self._heading(opening.side)
                flow = 1 if port.role == "output" else -1
                arrow = " v^"[dy * flow] if dy else " ><"[dx * flow]
                self._write(*self._course(opening.side)[-1], arrow, style)
                # The brackets round the number reach one column further to the left.
                gap = 2 if dx > 0 else 3
                self._tag(opening.side, f"{_LETTERS[color]}{port.amount}", style, gap)
        self._middle(f"[{machine.id:>2}]", "bold reverse")

    def _crossing(self, pipes: Sequence[Pipe]) -> None:
        """Lines that met in the middle would look joined, so they stop short and are tagged."""
        seen: Counter[str] = Counter()
        for pipe in pipes:
            color = self._scene.color(pipe)
            letter, style = _LETTERS[color], _STYLES[color]
            prime = ("", "'", '"')[seen[letter] % 3]
            seen[letter] += 1
            for side in pipe.sides:
                self._arm(side, style)
                self._tag(side, letter + prime + "*" * self._scene.is_new(pipe), style, gap=2)
        self._middle(" X ", "bold")

    def _name(self, here: Sequence[Piece]) -> None:
        scene, cell = self._scene, self._cell
        is_new = any(map(scene.is_new, here))
        is_wrong = cell not in scene.floor or scene.is_overfull(cell)
        # Three characters fit between two arms. The margin has the number of a long name.
        name = (cell if len(cell) == 2 else cell[0]) + ("!" if is_wrong else "*" * is_new)
        has_arm_on_top = any(self._heading(side) == (0, -1) for side in scene.grid.sides)
        self._write(-4 if has_arm_on_top else -1, _TOP, name, _NEW if is_new else "dim")

    def _heading(self, side: Side) -> tuple[int, int]:
        way = towards(self._scene.grid, side)
        return (way.real > 0) - (way.real < 0), (way.imag > 0) - (way.imag < 0)

    def _course(self, side: Side) -> list[tuple[int, int]]:
        """The places from the centre out to a side."""
        dx, dy = self._heading(side)
        length = -_TOP if dy else -_LEFT if dx < 0 else WIDTH + _LEFT - 1
        return [(dx * step, dy * step) for step in range(1, length + 1)]

    def _arm(self, side: Side, style: str) -> None:
        dx, dy = self._heading(side)
        stroke = "|\\/"[dx * dy] if dy else "-"
        for x, y in self._course(side):
            self._write(x, y, stroke, style)

    def _tag(self, side: Side, text: str, style: str, gap: int) -> None:
        """Write at the inner end of an arm: `gap` columns out, if the arm is level."""
        dx, dy = self._heading(side)
        x = dx if dy else dx * gap
        self._write(x - len(text) + 1 if dx < 0 else x, dy, text, style)

    def _middle(self, text: str, style: str) -> None:
        self._write(-(len(text) // 2), 0, text, style)

    def _write(self, x: int, y: int, text: str, style: str) -> None:
        self.ink |= {(x + i, y): (character, style) for i, character in enumerate(text)}
