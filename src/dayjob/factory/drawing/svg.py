"""A floor as SVG, on its own paper so that any page can show it."""

from cmath import rect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, pi

from dayjob.core.markup import (
    ACCENT,
    INK,
    MUTED,
    PAPER,
    WHITE,
    Sheet,
    fitting,
    moved,
    polygon,
    tag,
    words,
)
from dayjob.core.messages import Language
from dayjob.factory.box.components import Components, Floor
from dayjob.factory.box.grid import Cell, is_nameable
from dayjob.factory.box.pieces import Color, Machine, Piece, Pipe
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.drawing.art import PITCH, piece_art
from dayjob.factory.drawing.geometry import centre, corners, reading_order, towards
from dayjob.factory.drawing.ground import ground
from dayjob.factory.drawing.scene import Scene

_FAULT = "#c2185b"
_MARGIN = 74
_TITLE_HEIGHT = 44
_KEY_WIDTH, _KEY_HEIGHT = 190, 24
_WIDEST_GAP = 2 * PITCH


def floor_sheet(
    components: Components,
    floor: Floor | frozenset[Cell],
    pieces: Sequence[Piece],
    new: Iterable[Piece] = (),
    marked: Iterable[Cell] = (),
    title: str = "",
    labels: Mapping[Cell, str] | None = None,
    colors: Mapping[Piece, Color] | None = None,
    language: Language = "en",
) -> Sheet:
    """Highlight the `new` pieces, ring the `marked` cells, and write `labels` large on theirs.

    `colors` overrides what pieces carry. `language` is for the machines' names under the floor.
    """
    scene = Scene(components, floor, pieces, new, colors)
    marked, labels = sorted(set(marked)), labels or {}
    top = _TITLE_HEIGHT if title else 0
    places = _places(scene, {*scene.cells, *marked, *labels}, top)
    width, height = _size(places, top)

    machines = sorted({piece.id for piece in pieces if type(piece) is Machine})
    names = [_name(components, id, language) for id in machines]
    key, key_height = _key(names, width, height)
    height += key_height

    ring = polygon(
        corners(scene.grid, 49), fill="none", stroke=_FAULT, stroke_width=6, stroke_dasharray="12 7"
    )
    layers = [
        tag("rect", width=width, height=height, rx=14, fill=PAPER),
        words(title, complex(width / 2, 30), fitting(title, width - 24, 24)) if title else "",
        *ground(scene, places),
        *_pieces(scene, places),
        *_cell_names(scene, places),
        *(moved(places[cell], ring, data_marked=cell) for cell in marked),
        *(_haloed(text, places[at], fitting(text, 84, 40), INK) for at, text in labels.items()),
        *key,
    ]
    return Sheet(width, height, layers, title)


def bare_sheet(components: Components, floor: Floor, pieces: Sequence[Piece]) -> Sheet:
    """A floor as the browser shows it: with no paper, and no names."""
    scene = Scene(components, floor, pieces, ())
    places = _places(scene, scene.cells, 0)
    return Sheet(*_size(places, 0), [*ground(scene, places), *_pieces(scene, places)])


def machine_sheet(components: Components, id: int, caption: str, language: Language) -> Sheet:
    """A machine that is on no floor yet, unturned."""
    machine = Machine("b1", id, 0)
    cells = components.covered(machine)
    scene = Scene(components, cells, [machine], ())
    width, height = PITCH * (len(cells) + 1), PITCH + 2 * _TITLE_HEIGHT + 20
    name = _name(components, id, language)
    layers = [
        tag("rect", width=width, height=height, rx=14, fill=PAPER),
        words(caption, complex(width / 2, 30), fitting(caption, width - 24, 20)),
        moved(complex(PITCH, height / 2), piece_art(scene, machine), data_machine=id),
        words(name, complex(width / 2, height - 26), fitting(name, width - 24, 16)),
    ]
    return Sheet(width, height, layers)


def _name(components: Components, id: int, language: Language) -> str:
    name = MESSAGES.say(language, f"machine-{components.machine_key(id)}")
    return f"#{id} {name} ${components.machines[id].revenue}"


def _places(scene: Scene, cells: Iterable[Cell], top: float) -> dict[Cell, complex]:
    """Each cell's centre, in reading order, with long empty stretches closed up."""
    true = {cell: PITCH * centre(scene.grid, cell) for cell in sorted(cells, key=reading_order)}
    xs = _closed_up(point.real for point in true.values())
    ys = _closed_up(point.imag for point in true.values())
    return {cell: complex(xs[point.real], ys[point.imag] + top) for cell, point in true.items()}


def _size(places: Mapping[Cell, complex], top: float) -> tuple[float, float]:
    return (
        max((place.real for place in places.values()), default=0) + _MARGIN,
        max((place.imag for place in places.values()), default=top) + _MARGIN,
    )


def _closed_up(values: Iterable[float]) -> dict[float, float]:
    ordered = sorted(set(values))
    closed: dict[float, float] = dict.fromkeys(ordered[:1], _MARGIN)
    for last, value in pairwise(ordered):
        closed[value] = closed[last] + min(value - last, _WIDEST_GAP)
    return closed


def _pieces(scene: Scene, places: Mapping[Cell, complex]) -> Iterator[str]:
    def depth(piece: Piece) -> tuple[bool, int]:
        # Arrows reach over the next cell, and junctions lie under the pipes that cross them.
        return type(piece) is Machine, -len(piece.sides) if type(piece) is Pipe else 0

    drawn = []
    for cell, here in scene.standing.items():
        for index, piece in enumerate(here):
            if piece.at != cell:
                continue
            place, art = places[cell], piece_art(scene, piece)
            if scene.is_overfull(cell):
                # Smaller and side by side, or one would hide the other.
                place -= rect(21, 2 * pi * index / len(here))
                art = tag("g", art, transform="scale(0.6)")
            kind = str(piece.__struct_config__.tag)
            state = {"data_new": "true"} if scene.is_new(piece) else {}
            drawn.append((depth(piece), moved(place, art, data_kind=kind, data_at=cell, **state)))
    return (art for _, art in sorted(drawn, key=lambda each: each[0]))


def _cell_names(scene: Scene, places: Mapping[Cell, complex]) -> Iterator[str]:
    # Pipes use the sides, so names go in a corner: on a machine, one with no port beside it.
    from_top = sorted(corners(scene.grid, 36), key=lambda point: (round(point.imag), point.real))
    corner = from_top[0]
    for cell in filter(is_nameable, places):
        place, here = places[cell], scene.standing.get(cell, [])
        fill = ACCENT if any(map(scene.is_new, here)) else MUTED
        if len(here) == 1 and type(here[0]) is Machine:
            ports = [towards(scene.grid, p.openings[0].side) for p in scene.ports_in(here[0], cell)]
            free = (at for at in from_top if all(abs(at - 41 * way) > 30 for way in ports))
            name = f"{cell} #{here[0].id}" if here[0].at == cell else cell
            yield _labelled(name, place + 1.15 * next(free, corner), fill)
        elif here:
            yield _haloed(cell, place + 1.08 * corner, 12, fill)
        elif cell not in scene.pillars:
            yield words(cell, place + corner, 12, fill=fill, font_weight=400)


def _key(names: Sequence[str], width: float, top: float) -> tuple[list[str], float]:
    """The machines' names, which are too long for their tiles, and the height that they take."""
    across = max(1, min(len(names), int(width // _KEY_WIDTH)))
    column = (width - 2 * _KEY_HEIGHT) / across
    entries = []
    for index, name in enumerate(names):
        line, place = divmod(index, across)
        at = complex(_KEY_HEIGHT + place * column, top + line * _KEY_HEIGHT + 6)
        size = fitting(name, column, 14)
        entries.append(words(name, at, size, text_anchor="start", font_weight=400))
    return entries, ceil(len(names) / across) * _KEY_HEIGHT + (6 if names else 0)


def _labelled(text: str, at: complex, fill: str) -> str:
    width = 8 * len(text) + 6
    label = tag("rect", x=-width / 2, y=-8, width=width, height=16, rx=5, fill=WHITE)
    return moved(at, label, words(text, 0, 12, fill=fill))


def _haloed(text: str, at: complex, size: float, fill: str) -> str:
    return words(
        text, at, size, fill=fill, stroke=WHITE, stroke_width=size / 4, paint_order="stroke"
    )
