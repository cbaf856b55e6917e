"""Where the chosen routes get in each other's way, and the two ways out of each clash.

A ban binds a *group*, all candidates with some trait, and not just the one that clashed. So it
still holds when the wiring changes. The two sides of a clash between them allow every build.
"""

from dayjob.factory.solver.native.dialect import copy, count, lowest, members, plus
from dayjob.factory.solver.search.effort import spend
from dayjob.factory.solver.search.limits import MAX_EDGES
from dayjob.factory.solver.search.memory import (
    CLASH_KINDS,
    MAX_PROBES,
    NO_CELLS,
    NO_EDGES,
    Candidate,
    Route,
    Search,
)
from dayjob.factory.solver.search.question import SUPPLY
from dayjob.factory.solver.search.sketches.ledger import (
    EVERYONE,
    ban,
    has_room,
    reserve,
    reserve_prop,
)
from dayjob.factory.solver.search.wirings.candidates import (
    FIRST_COLOR_TRAIT,
    FIRST_SUPPLY_TRAIT,
    supply_traits,
)

SHARED_EDGE = 0
END_IN_THE_WAY = 1
"""A supply or a reservoir stands in a cell that another network uses."""
SPARE_IN_THE_WAY = 2
"""So does a spare reservoir; or the stock does not run to it."""
UNSETTLED_PROP = 3
"""A network leans on an old supply that may have to go. Its place is the supply's number."""

_LIGHTEST = 1 << 10


def chosen_route(s: Search, index: int) -> Route:
    return s.ledger.routes[s.ledger.route_of[s.choice.candidates[index]]]


def is_legal(s: Search) -> bool:
    """Whether the chosen routes make a build as they are."""
    edges, pipes, solids, spares = NO_EDGES, NO_CELLS, NO_CELLS, s.ledger.reserved
    for index in range(s.choice.size):
        claims = chosen_route(s, index).claims
        own_solids = claims.ends | claims.spares
        if claims.edges & edges or own_solids & (pipes | solids) | claims.pipes & solids:
            return False
        if claims.props & ~s.ledger.props:
            return False
        edges |= claims.edges
        pipes |= claims.pipes
        solids |= own_solids
        spares |= claims.spares
    return s.choice.reservoirs + count(spares & s.floor.output_cells) <= s.question.reservoirs


def list_clashes(s: Search) -> None:
    """Keeps the few that have given the most trouble."""
    s.clashes.size = 0
    spend(s, s.choice.size)
    for index in range(s.choice.size):
        for other in range(index):
            _compare(s, chosen_route(s, index), chosen_route(s, other))
    if not s.clashes.size:
        for index in range(s.choice.size):
            spares = chosen_route(s, index).claims.spares & s.floor.output_cells
            for cell in members(spares & ~s.ledger.reserved):
                _consider(s, SPARE_IN_THE_WAY, cell, EVERYONE)
            for supply in members(chosen_route(s, index).claims.props & ~s.ledger.props):
                _consider(s, UNSETTLED_PROP, supply, supply_traits(supply))


def forget_trouble(s: Search) -> None:
    s.clashes.weight = _LIGHTEST
    for index in range(CLASH_KINDS * MAX_EDGES):
        s.clashes.trouble[index] = 0


def note_trouble(s: Search, kind: int, place: int, amount: int) -> None:
    """Each note weighs a little more than the last, so old trouble fades."""
    clashes = s.clashes
    clashes.trouble[kind * MAX_EDGES + place] += amount * clashes.weight
    clashes.weight += clashes.weight // 64
    if clashes.weight > _LIGHTEST << 10:
        clashes.weight >>= 10
        for index in range(CLASH_KINDS * MAX_EDGES):
            clashes.trouble[index] >>= 10


def take_side(s: Search, kind: int, place: int, group: int, gives_way: bool) -> None:
    """Either the group gives way, or it has the place to itself."""
    if not has_room(s, 4):
        return
    if kind == SHARED_EDGE:
        ban(s, group, gives_way).edges = plus(NO_EDGES, place)
        return
    if kind == UNSETTLED_PROP:
        _settle_prop(s, place, group, gives_way)
        return
    here = plus(NO_CELLS, place)
    if gives_way and kind == END_IN_THE_WAY:
        ban(s, group, True).ends = here
    elif gives_way:
        ban(s, EVERYONE, True).spares = here
    elif kind == END_IN_THE_WAY:
        outsiders = ban(s, group, False)
        outsiders.pipes = outsiders.ends = outsiders.spares = here
        insiders = ban(s, group, True)
        insiders.pipes = insiders.spares = here
        if group >> FIRST_SUPPLY_TRAIT:
            insiders.ends = s.floor.free & ~here
    else:
        everyone = ban(s, EVERYONE, True)
        everyone.pipes = everyone.ends = here
        if here & s.floor.output_cells:
            reserve(s, place)


def _settle_prop(s: Search, supply: int, group: int, gives_way: bool) -> None:
    """Either nobody leans on the supply, or it stays at home."""
    if gives_way:
        ban(s, EVERYONE, True).props = plus(0, supply)
        return
    home = s.stock.homes[supply]
    ban(s, EVERYONE, True).pipes = home
    ban(s, group, False).ends = home
    ban(s, group, True).ends = s.floor.free & ~home
    reserve_prop(s, supply)


def _compare(s: Search, one: Route, other: Route) -> None:
    a, b = one.claims, other.claims
    in_a, in_b = a.pipes | a.ends | a.spares, b.pipes | b.ends | b.spares
    if not in_a & in_b:
        return
    first, second = s.catalog.candidates[one.candidate], s.catalog.candidates[other.candidate]
    for cell in members(a.ends & in_b):
        _consider(s, END_IN_THE_WAY, cell, _group(first, second))
    for cell in members(b.ends & in_a & ~a.ends):
        _consider(s, END_IN_THE_WAY, cell, _group(second, first))
    for cell in members(a.spares & b.pipes | b.spares & a.pipes):
        _consider(s, SPARE_IN_THE_WAY, cell, EVERYONE)
    if second.ending == SUPPLY:
        first, second = second, first
    for edge in members(a.edges & b.edges):
        _consider(s, SHARED_EDGE, edge, _group(first, second))


def _group(inside: Candidate, outside: Candidate) -> int:
    """Traits that one candidate has, and the other lacks."""
    if inside.ending == SUPPLY:
        return supply_traits(inside.supply)
    color = plus(0, FIRST_COLOR_TRAIT + inside.color)
    return color if inside.color != outside.color else plus(0, lowest(inside.ports))


def _consider(s: Search, kind: int, place: int, group: int) -> None:
    clashes = s.clashes
    priority = 2 * clashes.trouble[kind * MAX_EDGES + place] + (kind != SHARED_EDGE)
    slot = clashes.size
    while slot and clashes.found[slot - 1].priority < priority:
        slot -= 1
    if slot == MAX_PROBES:
        return
    clashes.size = min(clashes.size + 1, MAX_PROBES)
    for later in range(clashes.size - 1, slot, -1):
        copy(clashes.found[later], clashes.found[later - 1])
    clash = clashes.found[slot]
    clash.kind, clash.place, clash.group, clash.priority = kind, place, group, priority
