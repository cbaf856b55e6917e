"""The hall: its tiles, walls and pillars, as web/src/factory/floor/Ground.tsx draws them."""

from collections.abc import Iterator, Mapping
from math import pi, tan

from dayjob.core.markup import INK, moved, number, pair, polygon
from dayjob.factory.box.grid import Cell, Edge, coordinates
from dayjob.factory.drawing.art import PITCH, stroke
from dayjob.factory.drawing.geometry import corners, towards
from dayjob.factory.drawing.kit import MEASURES, kit_of, paint, stamp
from dayjob.factory.drawing.scene import Scene


def ground(scene: Scene, places: Mapping[Cell, complex]) -> Iterator[str]:
    grid = scene.grid
    inside = {cell: at for cell, at in places.items() if cell in scene.floor | scene.pillars}
    outer = [
        (cell, towards(grid, side))
        for cell in inside
        for side in grid.sides
        if grid.across(Edge(cell, side)).at not in inside
    ]
    half_side = PITCH / 2 * tan(pi / len(grid.sides))

    def along(cell: Cell, way: complex, reach: float, half: float) -> str:
        start, end = (inside[cell] + way * complex(reach, each) for each in (-half, half))
        return f"M{pair(start)}L{pair(end)}"

    walls = "".join(along(cell, way, PITCH / 2, half_side) for cell, way in outer)
    windows = "".join(
        along(cell, way, PITCH / 2 + MEASURES["wall"] / 4, half_side / 2)
        for cell, way in outer
        if _is_other(scene, cell)
    )
    yield stroke(walls, paint("wall"), MEASURES["wall"], stroke_linecap="round")
    yield stroke(windows, paint("window"), MEASURES["window"], stroke_linecap="round")
    slab = polygon(corners(grid, 50.5), fill=paint("slab"))
    yield from (moved(at, slab) for at in inside.values())
    for cell, at in inside.items():
        if cell in scene.pillars:
            yield moved(at, stamp(kit_of(grid).stencils["pillar"]))
        else:
            is_new = any(map(scene.is_new, scene.standing.get(cell, ())))
            old = "tile-other" if _is_other(scene, cell) else "tile"
            fill = paint("tile-building" if is_new else old)
            yield moved(at, polygon(corners(grid, MEASURES["tile"]), fill=fill))
    drop = f"translate(0 {number(MEASURES['shadow_drop'])})"
    yield stroke(
        walls, INK, MEASURES["shadow"], stroke_linecap="round", stroke_opacity=0.14, transform=drop
    )


def _is_other(scene: Scene, cell: Cell) -> bool:
    """Whether a tile has the second shade. No two such tiles touch."""
    letter, row = coordinates(cell)
    return (letter - row) % (len(scene.grid.sides) // 2) == 0
