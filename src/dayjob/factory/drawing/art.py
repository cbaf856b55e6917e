"""Each piece as SVG round the origin, in the shapes and colours of web/src/factory/art/."""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from math import degrees, pi
from typing import Literal

from dayjob.core.markup import ACCENT, INK, WHITE, moved, number, pair, polygon, tag, words
from dayjob.factory.box.grid import Side
from dayjob.factory.box.pieces import BlackReservoir, Color, Machine, Piece, Pipe, Supply
from dayjob.factory.checker.networks import Part
from dayjob.factory.drawing.geometry import centre, corners, towards
from dayjob.factory.drawing.scene import Scene

PITCH = 100
TILE, NEW_TILE = "#fffdf8", "#e9e1ff"

_PRODUCT: dict[Color | None, str] = {
    "red": "#e5484d",
    "yellow": "#ffcf33",
    "orange": "#ffb547",
    "green": "#38b877",
    "blue": "#1f56d6",
    "black": "#1b1f27",
    None: "#b4bcc8",
}
_TRIANGLE = "M-1.6-12.5Q0-14.5 1.6-12.5L12.4 6.5Q13.2 9 10.6 9H-10.6Q-13.2 9-12.4 6.5Z"
# Each colour of a game has a shape of its own, so that colour is never the only signal.
_SHAPES: dict[Color, str] = {
    "red": "M0-10A10 10 0 1 0 0 10A10 10 0 1 0 0-10Z",
    "yellow": _TRIANGLE,
    "orange": _TRIANGLE,
    "green": "M-7.5-9H7.5Q9-9 9-7.5V7.5Q9 9 7.5 9H-7.5Q-9 9-9 7.5V-7.5Q-9-9-7.5-9Z",
    "blue": "M0-12.5L12.5 0L0 12.5L-12.5 0Z",
    "black": "M-5.5-9.5H5.5L11 0L5.5 9.5H-5.5L-11 0Z",
}
_TINTS = ("#f5c9ae", "#cfd8b0", "#bfdcee", "#ead9b0", "#eec2cb", "#b2d8d8")
_STAR = [rect(0.42 if step % 2 else 1, pi * (step / 5 - 0.5)) for step in range(10)]
_NEW_GLOW = "#b49cff"
_PORT_REACH = 36


def piece_art(scene: Scene, piece: Piece) -> str:
    match piece:
        case Machine():
            return _machine(scene, piece)
        case Pipe():
            return _pipe(scene, piece)
        case Supply():
            return (
                _stubs(scene, piece, scene.outlets(piece))
                + tag("circle", r=33, fill=_PRODUCT[piece.color], stroke=INK, stroke_width=3.5)
                + _shape(piece.color, 16, fill=_on(piece.color))
            )
        case BlackReservoir():
            return _stubs(scene, piece, [piece.inlet]) + _bin("#3a414e", "#1b1f27") + _star(13)
        case _:
            color = scene.color(piece)
            held = _badge(color, 11) if color else ""
            return _stubs(scene, piece, [piece.inlet]) + _bin("#dfe4ec", WHITE) + held


def _pipe(scene: Scene, pipe: Pipe) -> str:
    color = scene.color(pipe)
    ways = [towards(scene.grid, side) for side in pipe.sides]
    here = scene.standing[pipe.at]
    is_crossed, is_junction = len(here) > 1, len(ways) > 2
    hub = 0j
    if is_crossed and is_junction:
        # A junction makes room for the pipe that crosses it, so that they do not seem to join.
        theirs = [s for each in here if type(each) is Pipe and each != pipe for s in each.sides]
        away = sum(ways) - sum(towards(scene.grid, side) for side in theirs)
        hub = 20 * (away / abs(away) if abs(away) > 0.01 else ways[0])

    def layer(paint: str, width: float, reach: float = PITCH / 2) -> str:
        if not is_junction:
            return _stroke(f"M{pair(ways[0] * reach)}Q0 0 {pair(ways[1] * reach)}", paint, width)
        # Wherever the hub is, each arm meets its side squarely.
        d = "".join(f"M{pair(hub)}Q{pair(way * 30)} {pair(way * reach)}" for way in ways)
        return _stroke(d, paint, width) + moved(hub, tag("circle", r=width / 2 + 5, fill=paint))

    art = ""
    if is_crossed:
        # A gap on both sides shows that this pipe passes over the one before.
        art += layer(NEW_TILE if any(map(scene.is_new, here)) else TILE, 33, PITCH / 2 - 4)
    if scene.is_new(pipe):
        art += layer(_NEW_GLOW, 34)
    art += layer(INK, 24)
    # The bore is a little longer than its casing, so that no seam shows between cells.
    art += layer(_PRODUCT[color], 17, PITCH / 2 + 1)
    if color:
        along = 0.2 if is_crossed else 0.5
        on_curve = PITCH / 2 * ((1 - along) ** 2 * ways[0] + along**2 * ways[1])
        art += moved(hub if is_junction else on_curve, _shape(color, 5.2, fill=_on(color)))
    return art


def _machine(scene: Scene, machine: Machine) -> str:
    def offset(cell: str) -> complex:
        return PITCH * (centre(scene.grid, cell) - centre(scene.grid, machine.at))

    tint = _TINTS[(machine.id - 1) % len(_TINTS)]
    edge, width = (ACCENT, 7) if scene.is_new(machine) else (INK, 3.5)
    blueprint = scene.components.machines[machine.id]
    centres = [offset(cell) for cell in scene.components.covered(machine)]
    middle = sum(centres) / len(centres)
    outline = (max(centres, key=lambda at: (at / c).real) + c for c in corners(scene.grid, 46))
    return "".join(
        [
            polygon(outline, fill=tint, stroke=edge, stroke_width=width),
            words(f"#{machine.id}", middle - 7j, 16),
            words(f"${blueprint.revenue}", middle + 10j, 13, font_weight=400),
            moved(middle + 31j, _bonus(scene, blueprint.bonus_supply))
            if blueprint.bonus_supply
            else "",
            *(moved(offset(p.openings[0].at), _port(scene, p)) for p in scene.parts(machine)),
        ]
    )


def _bonus(scene: Scene, color: Color | Literal["any"]) -> str:
    if color == "any":
        face = tag("g", _rosette(scene.components.colors), transform="scale(0.65)")
        return face + words("+", 0, 13)
    return _badge(color, 9) + words("+", 0, 13, fill=_on(color))


def _port(scene: Scene, port: Part) -> str:
    """As on the tiles: an input has dots, and an output has a number and a pointed nozzle."""
    (opening,) = port.openings
    way = towards(scene.grid, opening.side)
    colors = [color for color in _SHAPES if color in port.colors]
    color = colors[0] if len(colors) == 1 else None
    nozzle = tag(
        "path",
        d="M36-11H48L60 0L48 11H36Z" if port.role == "output" else "M36-9H51V9H36Z",
        transform=f"rotate({number(degrees(phase(way)))})",
        fill=_PRODUCT[color] if color else WHITE,
        stroke=INK,
        stroke_width=2.5,
    )
    glow = ""
    if opening in scene.chained:
        glow = tag("circle", r=17.5, fill="#fff6c2", stroke="#d18000", stroke_width=3.5)
    if port.role == "input":
        amount = _dots(port.amount, _on(color))
    else:
        amount = _star(8) if color == "black" else words(str(port.amount), 0, 18, fill=_on(color))
    face = _badge(color, 13) if color else _rosette(colors)
    return moved(way * _PORT_REACH, glow) + nozzle + moved(way * _PORT_REACH, face, amount)


def _rosette(colors: Sequence[Color]) -> str:
    petals = (
        moved(rect(10, pi * (2 * index / len(colors) - 0.75)), _badge(color, 8.5))
        for index, color in enumerate(colors)
    )
    return "".join(petals) + tag("circle", r=9.5, fill=WHITE, stroke=INK, stroke_width=1.6)


def _dots(count: int, fill: str) -> str:
    start = -pi / 2 if count % 2 else 0
    spots = (rect(5 if count > 1 else 0, start + 2 * pi * i / count) for i in range(count))
    return "".join(tag("circle", cx=spot.real, cy=spot.imag, r=3.4, fill=fill) for spot in spots)


def _stubs(scene: Scene, piece: Piece, sides: Iterable[Side]) -> str:
    ways = [towards(scene.grid, side) for side in sides]
    casing, bore = (
        "".join(f"M0 0L{pair(way * reach)}" for way in ways) for reach in (PITCH / 2, PITCH / 2 + 1)
    )
    return _stroke(casing, INK, 24) + _stroke(bore, _PRODUCT[scene.color(piece)], 17)


def _bin(wall: str, well: str) -> str:
    def square(half: float, **look: str | float) -> str:
        return tag("rect", x=-half, y=-half, width=2 * half, height=2 * half, **look)

    outer = square(29, rx=13, fill=wall, stroke=INK, stroke_width=3.5)
    return outer + square(20, rx=7, fill=well, stroke="#8b95a5", stroke_width=2)


def _stroke(d: str, paint: str, width: float) -> str:
    return tag("path", d=d, fill="none", stroke=paint, stroke_width=width) if d else ""


def _shape(color: Color, size: float, **look: str | float) -> str:
    return tag("path", d=_SHAPES[color], transform=f"scale({number(size / 10)})", **look)


def _badge(color: Color, size: float) -> str:
    return _shape(color, size, fill=_PRODUCT[color], stroke=INK, stroke_width=1.6)


def _star(size: float) -> str:
    return polygon((size * point for point in _STAR), fill=WHITE)


def _on(color: Color | None) -> str:
    return INK if color in ("yellow", "orange", "green", None) else WHITE
