"""The floor as one network sees it, with old pipe folded away.

A *run* of old pipe costs nothing, so all the cells that it touches count as neighbours, and the
ports that it joins count as one *terminal*. What is left is a graph of cells that cost 1 each.
"""

from dayjob.factory.solver.native.dialect import has, members, minus, plus
from dayjob.factory.solver.search.floor import entry_of
from dayjob.factory.solver.search.memory import (
    CELL_NODES,
    NO_CELLS,
    OUTLET_NODE,
    PORT_NODES,
    Candidate,
    Cells,
    Job,
    Pieces,
    Search,
)
from dayjob.factory.solver.search.question import NONE, SUPPLY, cell_of, face_of, side_of
from dayjob.factory.solver.search.supplies import at_home_in, possible_props


def see_site(s: Search, candidate: Candidate, ports: int, job: Job) -> None:
    """`ports` are those of the candidate that stand on the floor."""
    floor, site = s.floor, s.site
    site.ports = ports
    site.props = possible_props(s, candidate.supply) & ~job.bans.props
    site.passable = floor.free & ~job.bans.pipes
    site.end_cells = candidate.end_cells & ~job.bans.ends
    if candidate.ending != SUPPLY and candidate.ports & (candidate.ports - 1):
        site.end_cells &= ~_entries(s, ports)
    set_outlet(s, job.inlet)
    for cell in range(s.question.grid.cells):
        site.links[cell] = floor.neighbors[cell]
        site.open_sides[cell] = floor.inner_sides[cell]
    site.pieces = candidate.pieces & ~job.dropped
    for edge in members(job.bans.edges):
        _close(s, floor.edge_face[edge])
        _close(s, s.question.grid.across[floor.edge_face[edge]])
    site.pieces &= ~_shut_out(s, candidate, job)
    _fold_runs(s, job.prepaid)


def set_outlet(s: Search, inlet: int) -> None:
    s.site.outlet = inlet
    if inlet != NONE:
        s.floor.nodes[OUTLET_NODE].cell = cell_of(inlet)
        s.floor.nodes[OUTLET_NODE].sides = 1 << side_of(inlet)


def node_at(s: Search, face: int, new_cells: Cells) -> int:
    """What of this network opens at a face. A new pipe or a supply replaces what was there."""
    if has(new_cells, cell_of(face)):
        return CELL_NODES + cell_of(face)
    port = s.floor.port_at[face]
    if port != NONE and has(s.site.ports, port):
        return PORT_NODES + port
    if face == s.site.outlet:
        return OUTLET_NODE
    piece = s.floor.piece_at[face]
    return piece if piece != NONE and has(s.site.pieces, piece) else NONE


def walk(s: Search, start: int, new_cells: Cells) -> Cells:
    """Lists all that is joined to a node in `walked`, nearest first. Returns the cells touched."""
    site = s.site
    touched = NO_CELLS
    site.seen[start] = site.stamp
    site.came_from[start] = NONE
    site.walked[0] = start
    done, size = 0, 1
    while done < size:
        index = site.walked[done]
        node = s.floor.nodes[index]
        done += 1
        for side in members(node.sides & site.open_sides[node.cell]):
            face = s.question.grid.across[face_of(node.cell, side)]
            touched = plus(touched, cell_of(face))
            other = node_at(s, face, new_cells)
            if other == NONE or site.seen[other] == site.stamp:
                continue
            if not (is_old_reservoir(s, index) and is_old_reservoir(s, other)):
                site.seen[other] = site.stamp
                site.came_from[other] = index
                site.came_by[other] = face
                site.walked[size] = other
                size += 1
    site.walked_count = size
    return touched


def is_old_reservoir(s: Search, node: int) -> bool:
    return node < PORT_NODES and not has(s.floor.pipes, node)


def is_drain(s: Search, node: int) -> bool:
    """Whether it is an old reservoir that the network may end in."""
    return is_old_reservoir(s, node) and has(s.site.end_cells, s.floor.nodes[node].cell)


def _entries(s: Search, ports: int) -> Cells:
    cells = NO_CELLS
    for port in members(ports):
        if entry_of(s, port) != NONE:
            cells = plus(cells, cell_of(entry_of(s, port)))
    return cells


def _close(s: Search, face: int) -> None:
    site, cell = s.site, cell_of(face)
    site.open_sides[cell] = minus(site.open_sides[cell], side_of(face))
    site.links[cell] = minus(site.links[cell], cell_of(s.question.grid.across[face]))
    if s.floor.piece_at[face] != NONE:
        site.pieces = minus(site.pieces, s.floor.piece_at[face])


def _shut_out(s: Search, candidate: Candidate, job: Job) -> Pieces:
    """The old pieces that stand in a banned cell, or that open towards a closed one."""
    floor, bans = s.floor, job.bans
    out = job.dropped
    for cell in members(bans.pipes):
        out |= floor.pieces_in[cell] & floor.pipes
    for cell in members(
        floor.solids & (bans.ends & bans.spares | ~candidate.end_cells) | job.prepaid
    ):
        out |= floor.pieces_in[cell]
    for cell in members(bans.pipes & bans.ends & bans.spares):
        if at_home_in(s, plus(NO_CELLS, cell), s.site.props):
            continue
        for side in members(floor.inner_sides[cell]):
            face = face_of(cell, side)
            piece, port = floor.piece_at[s.question.grid.across[face]], floor.port_at[face]
            if piece != NONE and (port == NONE or not has(s.site.ports, port)):
                out = plus(out, piece)
    return out


def _fold_runs(s: Search, prepaid: Cells) -> None:
    site = s.site
    site.stamp += 1
    site.terminal_count = 0
    site.drains, site.drained = NO_CELLS, False
    for port in members(site.ports):
        _fold_terminal(s, PORT_NODES + port, prepaid)
    if site.outlet != NONE:
        _fold_terminal(s, OUTLET_NODE, prepaid)
    if site.terminal_count == 1:
        site.drained = bool(site.drains)
    for piece in members(site.pieces):
        if site.seen[piece] != site.stamp:
            _fold_run(s, piece, prepaid)
    for cell in members(prepaid):
        if site.seen[CELL_NODES + cell] != site.stamp:
            _fold_run(s, CELL_NODES + cell, prepaid)


def _fold_terminal(s: Search, node: int, prepaid: Cells) -> None:
    site = s.site
    if site.seen[node] != site.stamp:
        site.terminals[site.terminal_count] = _fold_run(s, node, prepaid)
        site.terminal_count += 1


def _fold_run(s: Search, start: int, prepaid: Cells) -> Cells:
    site = s.site
    touched = walk(s, start, prepaid)
    if site.walked_count > 1 or start < PORT_NODES or start >= CELL_NODES:
        for cell in members(touched):
            site.links[cell] |= minus(touched, cell)
        for step in range(site.walked_count):
            if is_drain(s, site.walked[step]):
                site.drains |= touched
    return touched
