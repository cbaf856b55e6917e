"""Turns a tree of cells into pieces, and finds what the tree overlooked.

The tree takes an old T to be free even if it uses only two of its ends, and may put a reservoir
where the network has a pipe. Either is a flaw, for `routing` to repair.
"""

from dayjob.factory.solver.native.dialect import count, has, lowest, members, minus, plus
from dayjob.factory.solver.search.memory import (
    CELL_NODES,
    NO_CELLS,
    NO_PIECES,
    OUTLET_NODE,
    PORT_NODES,
    Candidate,
    Cells,
    Job,
    Search,
)
from dayjob.factory.solver.search.question import NONE, SUPPLY, cell_of, face_of, side_of
from dayjob.factory.solver.search.routes.claims import clear
from dayjob.factory.solver.search.routes.runs import (
    is_drain,
    is_old_reservoir,
    node_at,
    set_outlet,
    walk,
)
from dayjob.factory.solver.search.supplies import at_home_in
from dayjob.factory.solver.search.wirings.candidates import CHAIN

SOUND = -1
CROWDED_RESERVOIR = -2


def lay(s: Search, candidate: Candidate, job: Job) -> int:
    """Fills in `layout.route`. Returns `SOUND`, `CROWDED_RESERVOIR`, or a T with a loose end."""
    site, used = s.site, s.layout.used
    new_cells = s.tree.cells | job.prepaid
    site.stamp += 1
    walk(s, PORT_NODES + lowest(site.ports), new_cells)
    for step in range(site.walked_count):
        used[site.walked[step]] = 0
    for port in members(site.ports):
        _use_path(s, PORT_NODES + port)
    if candidate.ending == SUPPLY:
        _use_path(s, CELL_NODES + s.tree.supply)
    elif site.outlet != NONE:
        _use_path(s, OUTLET_NODE)
    elif candidate.ending != CHAIN:
        _attach_reservoir(s, new_cells)

    s.layout.props = 0
    # Any loose end may be where a port that is still absent will join.
    for step in range(site.walked_count if site.ports == candidate.ports else 0):
        node = site.walked[step]
        if node < PORT_NODES and used[node]:
            job.branch_size = 0
            if not _close_ends(s, node, new_cells, job):
                return node
    return _write_route(s, candidate, job)


def _join(s: Search, node: int, other: int, face: int) -> None:
    """`face` is the one that `other` turns to `node`."""
    used = s.layout.used
    used[other] = plus(used[other], side_of(face))
    used[node] = plus(used[node], side_of(s.question.grid.across[face]))


def _use_path(s: Search, node: int) -> None:
    site = s.site
    while site.came_from[node] != NONE:
        _join(s, site.came_from[node], node, site.came_by[node])
        node = site.came_from[node]


def _attach_reservoir(s: Search, new_cells: Cells) -> None:
    """Of the places that cost what the tree said, takes one that is likely to cause no trouble."""
    site, floor = s.site, s.floor
    taken = new_cells
    for step in range(site.walked_count):
        if s.layout.used[site.walked[step]]:
            taken = plus(taken, floor.nodes[site.walked[step]].cell)
    best_node = best_inlet = best_merit = NONE
    for step in range(site.walked_count):
        index = site.walked[step]
        node = floor.nodes[index]
        if is_old_reservoir(s, index):
            continue
        for side in members(node.sides & site.open_sides[node.cell]):
            inlet = s.question.grid.across[face_of(node.cell, side)]
            cell = cell_of(inlet)
            if has(site.end_cells, cell) and (s.tree.buys_reservoir or _is_old_inlet(s, inlet)):
                is_clear = not has(taken, cell) and not _on_path(s, index, cell)
                merit = 4 * is_clear + has(floor.empty, cell) + (not has(floor.solids, cell))
                merit += has(floor.favored, cell)
                if merit > best_merit:
                    best_node, best_inlet, best_merit = index, inlet, merit
    set_outlet(s, best_inlet)
    s.layout.used[OUTLET_NODE] = 0
    _join(s, best_node, OUTLET_NODE, best_inlet)
    _use_path(s, best_node)


def _is_old_inlet(s: Search, face: int) -> bool:
    piece = s.floor.piece_at[face]
    return piece != NONE and has(s.site.pieces, piece) and is_drain(s, piece)


def _on_path(s: Search, node: int, cell: int) -> bool:
    while node != NONE and s.floor.nodes[node].cell != cell:
        node = s.site.came_from[node]
    return node != NONE


def _close_ends(s: Search, piece: int, new_cells: Cells, job: Job) -> bool:
    """Follows each unused end of an old piece until it meets the network, a spare or a prop.

    If one leads nowhere, `job.loose_branch` is left holding the way to that dead end.
    """
    used, node = s.layout.used, s.floor.nodes[piece]
    while node.sides & ~used[piece]:
        face = s.question.grid.across[face_of(node.cell, lowest(node.sides & ~used[piece]))]
        job.loose_branch[job.branch_size] = face
        job.branch_size += 1
        other = node_at(s, face, new_cells)
        if other == NONE:
            prop = at_home_in(s, plus(NO_CELLS, cell_of(face)), s.site.props)
            if not prop:
                return False
            s.layout.props |= prop
            used[piece] = plus(used[piece], side_of(s.question.grid.across[face]))
            job.branch_size -= 1
            continue
        if is_old_reservoir(s, other) and has(job.bans.spares, cell_of(face)):
            return False
        is_news = other < PORT_NODES and not used[other]
        _join(s, piece, other, face)
        if is_news and not _close_ends(s, other, new_cells, job):
            return False
        job.branch_size -= 1
    return True


def _trim_stub(s: Search, node: int, new_cells: Cells) -> None:
    """A prepaid pipe with one end is no pipe. Reshaping the T that it serves costs no more."""
    used = s.layout.used
    while count(used[node]) == 1 and node != CELL_NODES + s.tree.supply:
        face = s.question.grid.across[face_of(s.floor.nodes[node].cell, lowest(used[node]))]
        used[node] = 0
        node = node_at(s, face, new_cells)
        used[node] = minus(used[node], side_of(face))


def _write_route(s: Search, candidate: Candidate, job: Job) -> int:
    site, floor, used, route = s.site, s.floor, s.layout.used, s.layout.route
    for cell in members(job.prepaid):
        if site.seen[CELL_NODES + cell] == site.stamp:
            _trim_stub(s, CELL_NODES + cell, s.tree.cells | job.prepaid)
    claims = route.claims
    clear(claims)
    claims.props = s.layout.props
    route.paid, route.kept, route.end = NO_CELLS, NO_PIECES, site.outlet
    for step in range(site.walked_count):
        index = site.walked[step]
        cell = floor.nodes[index].cell
        if not used[index] or PORT_NODES <= index < CELL_NODES:
            continue
        for side in members(used[index]):
            claims.edges = plus(claims.edges, floor.edge_at[face_of(cell, side)])
        if index >= CELL_NODES and cell == s.tree.supply:
            route.end = face_of(cell, 0)
        elif index >= CELL_NODES or used[index] != floor.nodes[index].sides:
            route.paid = plus(route.paid, cell)
            claims.pipes = plus(claims.pipes, cell)
        else:
            route.kept = plus(route.kept, index)
            if has(floor.pipes, index):
                claims.pipes = plus(claims.pipes, cell)
            else:
                claims.spares = plus(claims.spares, cell)
    route.cost = count(route.paid)
    if route.end == NONE:
        return SOUND
    end = cell_of(route.end)
    claims.ends = plus(NO_CELLS, end)
    if candidate.ending == SUPPLY:
        route.cost += not has(s.stock.homes[candidate.supply], end)
        return SOUND
    route.cost += not _is_old_inlet(s, route.end)
    return CROWDED_RESERVOIR if has(claims.pipes | claims.spares, end) else SOUND
