"""A candidate is a set of ports that could be one network, if there is room to lay it."""

from dayjob.factory.solver.native.dialect import count, lowest, members, minus, plus
from dayjob.factory.solver.search.effort import overflow
from dayjob.factory.solver.search.floor import entry_of
from dayjob.factory.solver.search.limits import COLORS, MAX_CANDIDATES, MAX_PORTS
from dayjob.factory.solver.search.memory import Candidate, Search
from dayjob.factory.solver.search.question import (
    BLACK,
    BLACK_RESERVOIR,
    NONE,
    OUTPUT_RESERVOIR,
    SUPPLY,
    cell_of,
)
from dayjob.factory.solver.search.supplies import color_of, slot_of, supply_number

CHAIN = 0
"""The ending of a network in which machines feed machines. The others end in a kind of part."""

# A candidate's traits are its ports, its colour, and which of that colour's supplies feeds it.
FIRST_COLOR_TRAIT = MAX_PORTS
FIRST_SUPPLY_TRAIT = FIRST_COLOR_TRAIT + COLORS


def supply_traits(supply: int) -> int:
    return plus(plus(0, FIRST_COLOR_TRAIT + color_of(supply)), FIRST_SUPPLY_TRAIT + slot_of(supply))


def add_candidate(s: Search, ports: int, color: int, slot: int) -> int:
    """Returns its index, or `NONE` if these ports make no legal network of this colour."""
    catalog = s.catalog
    if catalog.candidate_count == MAX_CANDIDATES:
        overflow(s)
        return NONE
    index = catalog.candidate_count
    candidate = catalog.candidates[index]
    candidate.ports = ports
    candidate.color = color
    if not _balance(s, candidate):
        return NONE
    candidate.traits, candidate.supply = plus(ports, FIRST_COLOR_TRAIT + color), NONE
    if candidate.ending == SUPPLY:
        candidate.supply = supply_number(color, slot)
        candidate.traits |= supply_traits(candidate.supply)
    candidate.least, candidate.inherited = NONE, 0
    s.ledger.worth[index] = candidate.bonus
    s.ledger.route_of[index] = NONE
    catalog.candidate_count += 1
    return index


def _balance(s: Search, candidate: Candidate) -> bool:
    """Works out what feeds the network and what it earns. Returns whether the rules allow it."""
    made = needed = sources = sinks = 0
    colors = -1
    for index in members(candidate.ports):
        port = s.question.ports[index]
        colors &= port.colors
        if port.is_output:
            made += port.amount
            sources = plus(sources, port.machine)
        else:
            needed += port.amount
            sinks = plus(sinks, port.machine)
    candidate.sources, candidate.sinks, candidate.bonus = sources, sinks, 0
    is_black = candidate.color == BLACK
    if not sources:
        candidate.ending = SUPPLY
        return not is_black
    if candidate.color != lowest(colors):
        return False  # Without a supply its colour makes no difference, so one of them will do.
    if not sinks:
        candidate.ending = BLACK_RESERVOIR if is_black else OUTPUT_RESERVOIR
        return not is_black or count(candidate.ports) == 1 or s.question.black_outputs_may_merge
    candidate.ending = CHAIN
    candidate.bonus = s.question.bonus_per_dot * needed
    return made >= needed and not sources & sinks


def keep_clear_of_other_ports(s: Search, candidate: Candidate) -> None:
    floor = s.floor
    is_black = candidate.color == BLACK
    pieces = floor.pipes | (floor.black_reservoirs if is_black else floor.output_reservoirs)
    end_cells = floor.free
    for port in members(floor.old_ports & ~candidate.ports):
        entry = entry_of(s, port)
        if entry != NONE:
            end_cells = minus(end_cells, cell_of(entry))
            piece = floor.piece_at[entry]
            if piece != NONE:
                pieces = minus(pieces, piece)
    candidate.pieces, candidate.end_cells = pieces, end_cells
