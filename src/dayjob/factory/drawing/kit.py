"""The paints, measures and shapes in data/art, from which the browser draws too."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from dayjob.core.markup import INK, tag
from dayjob.factory.box.components import BOXES
from dayjob.factory.box.grid import Grid
from dayjob.factory.box.pieces import Color

Stencil = Sequence[Mapping[str, str | float]]
"""The attributes of some paths, from the bottom up. A paint is written `var(--name)`."""


class Look(Struct, frozen=True):
    """One machine's, unturned and round the centre of its first cell."""

    paint: str
    body: str
    at: tuple[float, float]
    """The emblem's centre, where the ports leave most room."""
    size: float
    figure: str
    """The emblem, as path data in a box of 24 by 24."""
    backing: str = ""
    """What shows through the figure's holes."""
    bonus: tuple[float, float] = (0, 0)


class Kit(Struct, frozen=True):
    """What one game has of its own."""

    port_scale: float
    stencils: Mapping[str, Stencil]
    bodies: Mapping[str, str]
    machines: Mapping[int, Look]


class _Parts(Struct, frozen=True):
    measures: Mapping[str, float]
    shapes: Mapping[Color, str]
    stencils: Mapping[str, Stencil]


def _read(name: str) -> str:
    return (files("dayjob.factory") / "data" / "art" / name).read_text("utf-8")


_PARTS = msgspec.json.decode(_read("parts.json"), type=_Parts)
MEASURES, SHAPES, STENCILS = _PARTS.measures, _PARTS.shapes, _PARTS.stencils
_PAINTS: Mapping[str, Mapping[str, str]] = {
    selector: dict(re.findall(r"--([\w-]+): (?:light-dark\()?(#\w+)", rules))
    for selector, rules in re.findall(r"(\S+) \{(.*?)\}", _read("paints.css"), re.DOTALL)
}


@cache
def kit_of(grid: Grid) -> Kit:
    game = next(game for game, box in BOXES.items() if box.grid == grid)
    return msgspec.json.decode(_read(f"{game}.json"), type=Kit)


def paint(name: str, look: str = "plain") -> str:
    """What `var(--NAME)` is within the class `is-LOOK`."""
    return {"outline": INK, **_PAINTS[":root"], **_PAINTS[f".is-{look}"]}[name]


def stamp(stencil: Stencil, look: str = "plain", **more: str | float) -> str:
    paths = (
        tag("path", **{key: value for key, value in layer.items() if key != "class"}, **more)
        for layer in stencil
    )
    return re.sub(r"var\(--([\w-]+)\)", lambda found: paint(found[1], look), "".join(paths))
