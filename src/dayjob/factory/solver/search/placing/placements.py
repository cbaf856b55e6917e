"""Where the new machine can stand, and the search of one such placement."""

from dayjob.factory.solver.native.dialect import has, members, plus
from dayjob.factory.solver.search.branches.branching import explore
from dayjob.factory.solver.search.floor import (
    enter_ports,
    entry_of,
    face_of_port,
    footprint,
    remove_ports,
)
from dayjob.factory.solver.search.memory import NO_CELLS, Cells, Search
from dayjob.factory.solver.search.question import IMPOSSIBLE, NONE, WORTHLESS, cell_of
from dayjob.factory.solver.search.sketches.ledger import EVERYONE, ban, set_cost, undo
from dayjob.factory.solver.search.sketches.survey import least_here
from dayjob.factory.solver.search.supplies import at_home_in


def list_placements(s: Search, bound: int) -> None:
    question, progress = s.question, s.progress
    faced = faced_cells(s)
    for cell in members(s.floor.free):
        for turn in range(question.grid.sides):
            is_wanted = question.only_cell in (NONE, cell) and question.only_turn in (NONE, turn)
            if is_wanted and fits(s, cell, turn, faced):
                placement = progress.placements[progress.placement_count]
                placement.cell, placement.turn = cell, turn
                placement.worth, placement.bound = IMPOSSIBLE, bound
                progress.placement_count += 1


def faced_cells(s: Search) -> Cells:
    faced = NO_CELLS
    for port in members(s.floor.old_ports):
        if entry_of(s, port) != NONE:
            faced = plus(faced, cell_of(entry_of(s, port)))
    return faced


def search_placement(s: Search, index: int, target: int) -> None:
    """Unless it is halted, it ends with a build that reaches the target, or a lower bound."""
    floor, placement = s.floor, s.progress.placements[index]
    mark = s.ledger.trail_size
    floor.placed = _move_to(s, placement.cell, placement.turn)
    floor.placement = index
    enter_ports(s, floor.new_ports)
    _make_room(s)
    for slot in range(s.catalog.surveyed_count):
        candidate = s.catalog.surveyed[slot]
        set_cost(s, candidate, least_here(s, s.catalog.candidates[candidate]))

    s.target, s.missed = target, IMPOSSIBLE
    explore(s)
    if not s.halted:
        placement.bound = max(placement.worth, s.missed if s.missed > WORTHLESS else IMPOSSIBLE)
    undo(s, mark)
    remove_ports(s, floor.new_ports)


def _move_to(s: Search, cell: int, turn: int) -> Cells:
    machine = s.question.machines[s.floor.new_machine]
    machine.cell, machine.turn = cell, turn
    return footprint(s.question.grid, machine)


def fits(s: Search, cell: int, turn: int, faced: Cells) -> bool:
    """It stands on free cells, and no port, new or old, is left without a way out."""
    floor = s.floor
    cells = _move_to(s, cell, turn)
    if not cells or cells & ~floor.free:
        return False
    free = floor.free & ~cells
    for port in members(floor.new_ports):
        if not _has_way_out(s, port, s.question.grid.across[face_of_port(s, port)], free):
            return False
    has_room = True
    if cells & faced:
        enter_ports(s, floor.new_ports)
        for port in members(floor.old_ports):
            has_room = has_room and _has_way_out(s, port, entry_of(s, port), free)
        remove_ports(s, floor.new_ports)
    return has_room


def _has_way_out(s: Search, index: int, entry: int, free: Cells) -> bool:
    if entry == NONE:
        return False
    if s.floor.port_at[entry] == NONE:
        return has(free, cell_of(entry))
    port, other = s.question.ports[index], s.question.ports[s.floor.port_at[entry]]
    return port.is_output != other.is_output and port.colors & other.colors != 0


def _make_room(s: Search) -> None:
    """Nobody uses the machine's cells, and no stranger's reservoir or supply blocks its ports."""
    everyone = ban(s, EVERYONE, True)
    everyone.pipes = everyone.ends = everyone.spares = s.floor.placed
    everyone.props = at_home_in(s, s.floor.placed, -1)
    for port in members(s.floor.new_ports):
        strangers = ban(s, plus(0, port), False)
        strangers.ends = strangers.spares = plus(NO_CELLS, cell_of(entry_of(s, port)))
