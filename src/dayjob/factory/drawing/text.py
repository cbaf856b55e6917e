"""A floor in the terminal.

Only ASCII is used: Chinese terminals may draw arrows and box lines twice as wide.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.text import Text

from dayjob.core.messages import Language
from dayjob.factory.box.components import Components, Floor
from dayjob.factory.box.grid import Cell, Edge, Side, coordinates, is_nameable
from dayjob.factory.box.pieces import Color, Machine, Piece, Pipe, Supply
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.drawing.changes import listed
from dayjob.factory.drawing.geometry import centre, towards
from dayjob.factory.drawing.scene import Scene

COLUMNS = 80
# A cell's columns and lines, by its number of sides. Twice as wide as high makes a step to the next
# row of hexes a true diagonal, and ten squares must fit side by side.
_SIZES = {6: (10, 5), 4: (7, 3)}
_WIDEST_MARGIN = len("999 ")

# Capitals, or a green port of one dot would read as the cell g1.
_LETTERS: dict[Color | None, str] = {
    "red": "R",
    "yellow": "Y",
    "orange": "O",
    "green": "G",
    "blue": "B",
    "black": "K",
    None: "?",
}
# Black takes the terminal's own ink, which shows on any background.
_STYLES: dict[Color | None, str] = {
    "red": "red",
    "yellow": "yellow",
    "orange": "dark_orange",
    "green": "green",
    "blue": "bright_blue",
    "black": "bold",
    None: "",
}
_NEW, _HOUSING = "bold reverse magenta", "bold reverse"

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
            lines.append(Text("~" * 10, "dim"))
        lines += _strip_lines(scene, strip)
    return Text("\n", no_wrap=True).join(lines)


def legend(components: Components, language: Language) -> str:
    colors: list[Color] = [*components.colors, "black"]
    letters = [f"{_LETTERS[color]} {MESSAGES.say(language, f'color-{color}')}" for color in colors]
    machine = "=[24]=" if components.machine_reaches else "[24]"
    facts = {"colors": listed(letters, language), "machine": machine}
    return MESSAGES.say(language, "drawing-legend", facts)


def _size(scene: Scene) -> tuple[int, int]:
    return _SIZES[len(scene.grid.sides)]


def _span(size: int) -> range:
    """A cell's columns or lines, counted from its centre."""
    return range(-(size // 2), size - size // 2)


def _strips(scene: Scene) -> list[dict[Cell, int]]:
    """The cells of each strip, with the column of each one's centre."""
    width, _ = _size(scene)
    columns = {cell: round(centre(scene.grid, cell).real * width) for cell in scene.cells}
    strips: list[dict[Cell, int]] = []
    start = 0
    for cell, column in sorted(columns.items(), key=lambda item: item[1]):
        if not strips or column - start + width > COLUMNS - _WIDEST_MARGIN:
            strips.append({})
            start = column
        strips[-1][cell] = column - start + width // 2
    return strips


def _strip_lines(scene: Scene, strip: dict[Cell, int]) -> list[Text]:
    rows: dict[int, _Ink] = {}
    for cell, column in strip.items():
        ink = rows.setdefault(coordinates(cell)[1], {})
        ink |= {(column + x, y): mark for (x, y), mark in _Sketch(scene, cell).ink.items()}

    _, height = _size(scene)
    digits = max(len(str(row)) for row in rows)
    lines = []
    for row, ink in sorted(rows.items()):
        if row > min(rows) and row - 1 not in rows:
            lines.append(Text(":".rjust(digits), "dim"))
        for y in _span(height):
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
        self._columns, self._lines = map(_span, _size(scene))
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
        self._housing(machine)
        for port in self._scene.ports_in(machine, self._cell):
            side = port.openings[0].side
            color = next(iter(port.colors)) if len(port.colors) == 1 else None
            style, course = _STYLES[color], self._course(side)
            dx, dy = self._heading(side)
            flow = 1 if port.role == "output" else -1
            self._write(*course[-1], " v^"[dy * flow] if dy else " ><"[dx * flow], style)
            self._tag(side, f"{_LETTERS[color]}{port.amount}", style, gap=len(course) - 2)

    def _housing(self, machine: Machine) -> None:
        """The number stands in the middle of a machine, and so on the seam of a long one."""
        grid, covered = self._scene.grid, self._scene.components.covered(machine)
        number = f"[{machine.id:>2}]"
        seams = [side for side in grid.sides if grid.across(Edge(self._cell, side)).at in covered]
        self._middle("===" if seams else number, _HOUSING)
        for side in seams:
            for x, y in self._course(side):
                self._write(x, y, "=", _HOUSING)
            # Each cell writes its share of the number: a half across, or the whole of it below.
            x, y = self._course(side)[-1]
            if y > 0:
                self._write(-2, y, number, _HOUSING)
            elif x > 0:
                self._write(x - 1, y, number[:2], _HOUSING)
            elif x < 0:
                self._write(x, y, number[2:], _HOUSING)

    def _crossing(self, pipes: Sequence[Pipe]) -> None:
        """Lines that met in the middle would look joined, so they stop short and are tagged."""
        self._middle(" X ", "bold")
        seen: Counter[str] = Counter()
        for pipe in pipes:
            color = self._scene.color(pipe)
            letter, style = _LETTERS[color], _STYLES[color]
            prime = ("", "'", '"')[seen[letter] % 3]
            seen[letter] += 1
            text = letter + prime + "*" * self._scene.is_new(pipe)
            for side in pipe.sides:
                self._arm(side, style, gap=2)
                self._tag(side, text, style, gap=min(2, self._columns.stop - len(text)))

    def _name(self, here: Sequence[Piece]) -> None:
        scene, cell = self._scene, self._cell
        is_new = any(map(scene.is_new, here))
        is_wrong = cell not in scene.floor or scene.is_overfull(cell)
        # Three characters fit between two arms. The margin has the number of a long name.
        name = (cell if len(cell) == 2 else cell[0]) if is_nameable(cell) else ""
        name += "!" if is_wrong else "*" * is_new
        has_arm_on_top = any(self._heading(side) == (0, -1) for side in scene.grid.sides)
        column = self._columns[0] if has_arm_on_top else -1
        self._write(column, self._lines[0], name, _NEW if is_new else "dim")

    def _heading(self, side: Side) -> tuple[int, int]:
        way = towards(self._scene.grid, side)
        return (way.real > 0) - (way.real < 0), (way.imag > 0) - (way.imag < 0)

    def _course(self, side: Side) -> list[tuple[int, int]]:
        """The places from the centre out to a side."""
        dx, dy = self._heading(side)
        length = self._lines[-1] if dy else -self._columns[0] if dx < 0 else self._columns[-1]
        return [(dx * step, dy * step) for step in range(1, length + 1)]

    def _arm(self, side: Side, style: str, gap: int = 1) -> None:
        dx, dy = self._heading(side)
        stroke = "|\\/"[dx * dy] if dy else "-"
        for x, y in self._course(side):
            if dy or abs(x) >= gap:
                self._write(x, y, stroke, style)

    def _tag(self, side: Side, text: str, style: str, gap: int) -> None:
        """Write at the inner end of an arm: `gap` columns out, if the arm is level."""
        dx, dy = self._heading(side)
        x = (dx or 1) if dy else dx * gap
        self._write(x - len(text) + 1 if dx < 0 else x, dy, text, style)

    def _middle(self, text: str, style: str) -> None:
        self._write(-(len(text) // 2), 0, text, style)

    def _write(self, x: int, y: int, text: str, style: str) -> None:
        self.ink |= {(x + i, y): (character, style) for i, character in enumerate(text)}
