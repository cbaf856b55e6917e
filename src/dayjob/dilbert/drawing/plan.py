"""The floor plan, with each employee as their number."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import wrap

from dayjob.core.markup import INK, MUTED, PAPER, Sheet, fitting, moved, pair, tag, words
from dayjob.core.messages import Language
from dayjob.core.printable import printable
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import Room
from dayjob.dilbert.pack.office import CUBICLE_WALL, HALLWAY, WALL, space_name
from dayjob.dilbert.pack.sentences import in_language
from dayjob.dilbert.rules.view import DilbertView

_SPACE, _MARGIN = 76, 20
_FIXED = {HALLWAY: "#fffdf8", WALL: "#39414f", CUBICLE_WALL: "#b9c0cc"}
_ROOMS = {"office": "#efe9d8", "conference": "#efe9d8", "restroom": "#ddf1e6", "heck": "#fbd9c8"}
_SIGNING = "#dcebf7"
_PAWNS = ("#9fd0ff", "#ffb3c1", "#c9e79a", "#ffd98a", "#d3bcff", "#9be7dc", "#dfe4ec")


class _Plan:
    """A point is `column + row * 1j`, and a space is known by its middle."""

    def __init__(self, book: Book) -> None:
        self.marks = {
            complex(column, row): mark
            for row, marks in enumerate(book.pack.map)
            for column, mark in enumerate(marks)
        }
        self.rooms = {room.letter: room for room in book.pack.rooms}
        self.spaces: defaultdict[str, list[complex]] = defaultdict(list)
        for point, mark in self.marks.items():
            self.spaces[self.rooms[mark].id if mark in self.rooms else _name(point)].append(point)

    def row(self, place: str, end: int) -> tuple[complex, int]:
        """The middle and the length of a place's top (0) or bottom (-1) row of spaces."""
        spaces = self.spaces[place]
        run = [spaces[end]]
        while (following := run[-1] + (-1 if end else 1)) in spaces:
            run.append(following)
        return sum(run) / len(run), len(run)


def plan_sheet(book: Book, view: DilbertView, language: Language) -> Sheet:
    plan = _Plan(book)
    width = _SPACE * max(map(len, book.pack.map)) + 2 * _MARGIN
    height = _SPACE * len(book.pack.map) + 2 * _MARGIN
    walls = "".join(wall for point in plan.marks for wall in _walls(plan, point))
    layers = [
        tag("rect", width=width, height=height, rx=14, fill=PAPER),
        *(_ground(plan, point) for point in plan.marks),
        tag("path", d=walls, fill="none", stroke=INK, stroke_width=4, stroke_linecap="square"),
        *(line for room in book.pack.rooms for line in _label(plan, room, language)),
        *_pawns(plan, view),
    ]
    return Sheet(width, height, layers)


def plan_text(book: Book, view: DilbertView, language: Language) -> str:
    """Employees who share a place stand in one space of it."""
    plan = _Plan(book)
    shown = {point: mark.upper() for point, mark in plan.marks.items()}
    for place, crowd in _crowds(view).items():
        shown[plan.spaces[place][0]] = "".join(map(str, crowd))
    wide, columns = max(map(len, shown.values())), range(max(map(len, book.pack.map)))
    lines = ["   " + " ".join(space_name(column, 0)[0].ljust(wide) for column in columns)]
    for row in range(len(book.pack.map)):
        marks = (shown.get(complex(column, row), " ").ljust(wide) for column in columns)
        lines.append(f"{row + 1:2} {' '.join(marks)}")
    key = [f"{room.letter.upper()} {in_language(room.name, language)}" for room in book.pack.rooms]
    lines += ["", *("; ".join(key[first : first + 4]) for first in range(0, len(key), 4))]
    return "\n".join(printable(line.rstrip()) for line in lines)


def _name(point: complex) -> str:
    return space_name(int(point.real), int(point.imag))


def _on_paper(point: complex) -> complex:
    return _SPACE * (point + 0.5 + 0.5j) + complex(_MARGIN, _MARGIN)


def _ground(plan: _Plan, point: complex) -> str:
    mark, half = plan.marks[point], _SPACE / 2
    room = plan.rooms.get(mark)
    fill = _FIXED[mark] if room is None else _SIGNING if room.signature else _ROOMS[room.kind]
    line = fill if room else "#ddd8cc"
    square = tag("rect", x=-half, y=-half, width=_SPACE, height=_SPACE, fill=fill, stroke=line)
    name = words(_name(point), complex(17 - half, 12 - half), 14, fill=MUTED, font_weight=400)
    return moved(_on_paper(point), square, name if mark == HALLWAY else "")


def _walls(plan: _Plan, point: complex) -> Iterator[str]:
    """Path data for a room's walls round one space, with a gap at each door."""
    room = plan.rooms.get(plan.marks[point])
    for way in (1, 1j, -1, -1j):
        if room and plan.marks.get(point + way) != room.letter:
            has_door = point + way in plan.marks and _name(point + way) in room.doors
            for ends in [(-0.5, -0.3), (0.3, 0.5)] if has_door else [(-0.5, 0.5)]:
                start, end = (_on_paper(point + way * (0.5 + 1j * along)) for along in ends)
                yield f"M{pair(start)}L{pair(end)}"


def _label(plan: _Plan, room: Room, language: Language) -> Iterator[str]:
    middle, spaces = plan.row(room.id, 0)
    lines = wrap(in_language(room.name, language), 6 * spaces + 2, max_lines=2, placeholder="…")
    for index, line in enumerate(lines):
        size = fitting(line, _SPACE * spaces - 8, 17)
        yield words(line, _on_paper(middle) + (18 * index - 22) * 1j, size)


def _crowds(view: DilbertView) -> dict[str, list[int]]:
    crowds: dict[str, list[int]] = {}
    for number, employee in enumerate(view.employees):
        crowds.setdefault(employee.place, []).append(number)
    return crowds


def _pawns(plan: _Plan, view: DilbertView) -> Iterator[str]:
    for place, crowd in _crowds(view).items():
        middle, spaces = plan.row(place, -1)
        step = min(42, (_SPACE * spaces - 8) / len(crowd))
        for index, number in enumerate(crowd):
            at = _on_paper(middle) + step * (index - (len(crowd) - 1) / 2) + 14j
            radius, is_down = min(19, step / 2), view.employees[number].is_down
            body = tag(
                "ellipse",
                rx=radius,
                ry=radius * (0.6 if is_down else 1),
                fill=_PAWNS[number],
                stroke=INK,
                stroke_width=2.5,
            )
            label = words(str(number), 0j, 1.15 * radius)
            yield moved(at, body, label, data_employee=number, data_at=place)
