"""Each piece as SVG round the origin, put together as web/src/factory/art/ does it."""

from cmath import phase, rect
from collections.abc import Sequence
from math import degrees, pi
from typing import Literal

from dayjob.core.markup import INK, moved, number, pair, tag
from dayjob.factory.box.grid import Side
from dayjob.factory.box.pieces import BlackReservoir, Color, Machine, Piece, Pipe, Supply
from dayjob.factory.checker.networks import Part
from dayjob.factory.drawing.geometry import centre, towards
from dayjob.factory.drawing.kit import MEASURES, SHAPES, STENCILS, kit_of, paint, stamp
from dayjob.factory.drawing.scene import Scene

PITCH = 100
_EMBLEM_BOX = 24


def piece_art(scene: Scene, piece: Piece) -> str:
    match piece:
        case Machine():
            return _machine(scene, piece)
        case Pipe():
            return _pipe(scene, piece)
        case Supply():
            return (
                _stubs(scene, piece, scene.outlets(piece))
                + stamp(STENCILS["supply"], piece.color)
                + _product(piece.color, MEASURES["supply_shape"])
            )
        case BlackReservoir():
            return _stubs(scene, piece, [piece.inlet]) + stamp(STENCILS["black-reservoir"])
        case _:
            color = scene.color(piece)
            held = _badge(color, MEASURES["held_shape"]) if color and color != "black" else ""
            return _stubs(scene, piece, [piece.inlet]) + stamp(STENCILS["reservoir"]) + held


def stroke(d: str, color: str, width: float, **more: str | float) -> str:
    return tag("path", d=d, fill="none", stroke=color, stroke_width=width, **more) if d else ""


def _pipe(scene: Scene, pipe: Pipe) -> str:
    color = scene.color(pipe)
    first, *others = ways = [towards(scene.grid, side) for side in pipe.sides]
    is_crossed, is_junction = len(scene.standing[pipe.at]) > 1, len(ways) > 2
    hub = 0j
    if is_crossed and is_junction:
        # A junction makes room for the pipe that crosses it, so that they do not seem to join.
        away = sum(ways)
        hub = MEASURES["hub_shift"] * (away / abs(away) if abs(away) > 0.02 else first)

    def layer(fill: str, width: float, reach: float) -> str:
        start = f"M{pair(first * reach)}{'L' if is_junction else 'Q'}{pair(hub)}"
        art = stroke("".join(f"{start} {pair(way * reach)}" for way in others), fill, width)
        radius = MEASURES["hub"] + (width - MEASURES["bore"]) / 2
        return art + (moved(hub, tag("circle", r=radius, fill=fill)) if is_junction else "")

    art = _flanges(ways) + layer(INK, MEASURES["casing"], PITCH / 2)
    # The bore is a little longer than its casing, so that no seam shows between cells.
    art += layer(paint("product", color or "plain"), MEASURES["bore"], PITCH / 2 + 1)
    if color:
        along = 0.2 if is_crossed else 0.5
        on_curve = PITCH / 2 * ((1 - along) ** 2 * first + along**2 * others[0])
        art += moved(hub if is_junction else on_curve, _product(color, MEASURES["product"]))
    return art


def _flanges(ways: Sequence[complex]) -> str:
    inner = PITCH / 2 - MEASURES["flange_length"]
    d = "".join(f"M{pair(way * inner)}L{pair(way * PITCH / 2)}" for way in ways)
    return stroke(d, INK, MEASURES["flange"])


def _stubs(scene: Scene, piece: Piece, sides: Sequence[Side]) -> str:
    ways = [towards(scene.grid, side) for side in sides]
    casing, bore = (
        "".join(f"M0 0L{pair(way * reach)}" for way in ways) for reach in (PITCH / 2, PITCH / 2 + 1)
    )
    return (
        _flanges(ways)
        + stroke(casing, INK, MEASURES["casing"])
        + stroke(bore, paint("product", scene.color(piece) or "plain"), MEASURES["bore"])
    )


def _machine(scene: Scene, machine: Machine) -> str:
    kit = kit_of(scene.grid)
    look = kit.machines[machine.id]
    turn = rect(1, 2 * pi * machine.turn / len(scene.grid.sides))
    body, dark, lip = kit.bodies[look.body], paint("body-dark", look.paint), MEASURES["lip"]
    low, high = (f"translate(0 {drop}) {_towards(turn)}" for drop in (lip, -lip))
    emblem = tag(
        "g",
        tag("path", d=look.backing, fill=dark) if look.backing else "",
        tag("path", d=look.figure, fill=paint("cream")),
        transform=f"scale({number(look.size / _EMBLEM_BOX)}) translate(-12 -12)",
        fill_rule="evenodd",
    )
    bonus = scene.components.machines[machine.id].bonus_supply
    return "".join(
        [
            *(stroke(body, INK, 2 * MEASURES["body_rim"], transform=each) for each in (low, high)),
            tag("path", d=body, transform=low, fill=dark),
            tag("path", d=body, transform=high, fill=paint("body", look.paint)),
            stamp(kit.stencils["trim"], look.paint, transform=high),
            moved(complex(*look.at) * turn - lip * 1j, emblem),
            moved(complex(*look.bonus) * turn, _bonus(scene, bonus)) if bonus else "",
            *(_port(scene, machine, port) for port in scene.parts(machine)),
        ]
    )


def _bonus(scene: Scene, color: Color | Literal["any"]) -> str:
    face = _rosette(scene.components.colors) if color == "any" else _badge(color, MEASURES["badge"])
    small = tag("g", face, transform=f"scale({MEASURES['bonus_scale']})")
    return stamp(STENCILS["bonus"]) + moved(MEASURES["bonus_shift"], small)


def _port(scene: Scene, machine: Machine, port: Part) -> str:
    """As on the tiles: an input has dots, and an output has a number and an arrow."""
    (opening,) = port.openings
    grid, scale = scene.grid, kit_of(scene.grid).port_scale
    way = towards(grid, opening.side)
    colors = sorted(port.colors)
    look = colors[0] if len(colors) == 1 else "several"
    # An arrow would hide the dots of an input that it touches.
    has_arrow = port.role == "output" and grid.across(opening) not in scene.chained
    mark = "end-product" if look == "black" else f"{port.role}-{port.amount}"
    art = tag(
        "g",
        stamp(STENCILS["chain"]) if opening in scene.chained else "",
        stamp(STENCILS["arrow" if has_arrow else "collar"], look, transform=_towards(way)),
        _rosette(colors) if look == "several" else _badge(colors[0], MEASURES["badge"]),
        stamp(STENCILS[mark], look),
        transform=f"scale({scale})",
    )
    cell = PITCH * (centre(grid, opening.at) - centre(grid, machine.at))
    return moved(cell + way * (PITCH / 2 - MEASURES["port_inset"] * scale), art)


def _rosette(colors: Sequence[Color]) -> str:
    petals = (
        moved(
            rect(MEASURES["petal_reach"], pi * (2 * index / len(colors) - 0.75)),
            _badge(color, MEASURES["petal"]),
        )
        for index, color in enumerate(sorted(colors))
    )
    return "".join(petals) + stamp(STENCILS["hub"])


def _towards(way: complex) -> str:
    return f"rotate({round(degrees(phase(way))) % 360})"


def _shape(color: Color, size: float, **look: str | float) -> str:
    return tag("path", d=SHAPES[color], transform=f"scale({number(size / 10)})", **look)


def _product(color: Color, size: float) -> str:
    return _shape(color, size, fill=paint("on-product", color))


def _badge(color: Color, size: float) -> str:
    rim = MEASURES["badge_rim"]
    return _shape(
        color, size, fill=paint("product", color), stroke=paint("cream"), stroke_width=rim
    )
