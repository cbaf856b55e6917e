"""Writes the chosen routes down as a build."""

from dayjob.factory.solver.native.dialect import has, lowest, members, plus
from dayjob.factory.solver.search.branches.clashes import chosen_route
from dayjob.factory.solver.search.memory import Route, Search
from dayjob.factory.solver.search.question import (
    KEPT,
    NONE,
    PIPE,
    SUPPLY,
    Build,
    cell_of,
    face_of,
    side_of,
)
from dayjob.factory.solver.search.supplies import color_of


def record_build(s: Search, worth: int) -> None:
    """From here on, only a better build is of interest."""
    progress, placement = s.progress, s.floor.placement
    build = progress.builds[placement]
    build.size = build.cost = 0
    props = feeding = 0
    for index in range(s.choice.size):
        route = chosen_route(s, index)
        _add_route(s, build, route)
        props |= route.claims.props
        if s.catalog.candidates[route.candidate].ending == SUPPLY:
            feeding = plus(feeding, s.catalog.candidates[route.candidate].supply)
    for supply in members(props & ~feeding):
        _add_part(build, SUPPLY, lowest(s.stock.homes[supply]), color_of(supply))
    if progress.best == NONE or worth > progress.placements[progress.best].worth:
        progress.best = placement
    progress.placements[placement].worth = worth
    s.target = worth + 1


def _add_route(s: Search, build: Build, route: Route) -> None:
    build.cost += route.cost
    for piece in members(route.kept):
        _add_part(build, KEPT, 0, piece)
    for cell in members(route.paid):
        _add_part(build, PIPE, cell, _new_sides(s, route, cell))
    if route.end != NONE:
        candidate = s.catalog.candidates[route.candidate]
        detail = candidate.color if candidate.ending == SUPPLY else 1 << side_of(route.end)
        _add_part(build, candidate.ending, cell_of(route.end), detail)


def _new_sides(s: Search, route: Route, cell: int) -> int:
    sides = 0
    for side in members(s.floor.inner_sides[cell]):
        if has(route.claims.edges, s.floor.edge_at[face_of(cell, side)]):
            sides = plus(sides, side)
    for piece in members(route.kept & s.floor.pieces_in[cell]):
        sides &= ~s.floor.nodes[piece].sides
    return sides


def _add_part(build: Build, kind: int, cell: int, detail: int) -> None:
    part = build.parts[build.size]
    part.kind, part.cell, part.detail = kind, cell, detail
    build.size += 1
