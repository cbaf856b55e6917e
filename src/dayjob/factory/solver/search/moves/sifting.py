"""Sifts the places of one machine in hand, while the others are nowhere.

Their ports still belong to networks and earn their bonus, but need no pipe and take no room. So
what the ordinary search finds at a place is a bound on every build with the machine there, and
with no other machine in hand it is a build.
"""

from dayjob.factory.solver.native.dialect import copy, minus
from dayjob.factory.solver.search.effort import spend
from dayjob.factory.solver.search.floor import index_floor
from dayjob.factory.solver.search.memory import Places, Search, Tier
from dayjob.factory.solver.search.placing.placements import faced_cells, fits, search_placement
from dayjob.factory.solver.search.question import IMPOSSIBLE, NONE, Placement
from dayjob.factory.solver.search.routes.steiner import NO_WAY
from dayjob.factory.solver.search.sketches.choosing import drop_hopeless_wirings
from dayjob.factory.solver.search.sketches.ledger import open_ledger, set_cost
from dayjob.factory.solver.search.sketches.sketching import sketch

# A bound need not be the lowest, so it gets little work.
_WORK_FOR_A_BOUND = 5_000
_WORK_OF_A_PLACE = 10


def sift(s: Search, tier: Tier, in_hand: int, machine: int) -> None:
    """Keeps the places that may yet give news, best first."""
    places, others = tier.places[machine], minus(in_hand, machine)
    _begin(s, tier, machine, others)
    if sketch(s) < s.target:
        if not s.halted:
            places.size = 0
        return
    drop_hopeless_wirings(s)
    for index in range(s.catalog.menu_count):
        tier.alive[index] = s.catalog.menus[index].alive

    faced, size = faced_cells(s), places.size
    places.size = 0
    for index in range(size):
        placement = s.progress.placements[index]
        copy(placement, places.placements[index])
        placement.worth = IMPOSSIBLE
        if placement.bound >= target(s) and fits(s, placement.cell, placement.turn, faced):
            _search(s, index, _WORK_FOR_A_BOUND if others else s.moves.allowance)
            if not others and placement.worth >= target(s):
                _keep_build(s, index)
            if placement.bound >= target(s):
                _insert(places, placement)
    _remember_costs(s, tier)


def target(s: Search) -> int:
    return s.moves.wanted + s.moves.fee


def _begin(s: Search, tier: Tier, machine: int, absent: int) -> None:
    """Like a new search, except that the wirings are listed, and some of their costs known."""
    catalog = s.catalog
    s.halt_at, s.halted, s.target = s.moves.until, False, target(s)
    s.progress.best, s.cache.stored, catalog.surveyed_count = NONE, 0, 0
    open_ledger(s)
    index_floor(s, machine, absent)
    for index in range(catalog.candidate_count):
        candidate = catalog.candidates[index]
        candidate.least, candidate.inherited = NONE, tier.costs[index]
        s.ledger.route_of[index] = NONE
        set_cost(s, index, 0)
    for index in range(catalog.menu_count):
        catalog.menus[index].alive, catalog.menus[index].stale = tier.alive[index], True
    spend(s, s.question.grid.cells + catalog.candidate_count // 2)


def _search(s: Search, index: int, allowance: int) -> None:
    s.halt_at, s.halted = min(s.progress.work + allowance, s.moves.until), s.progress.overflowed
    if spend(s, _WORK_OF_A_PLACE + s.catalog.surveyed_count // 4):
        search_placement(s, index, target(s))


def _keep_build(s: Search, index: int) -> None:
    found = s.progress.rearrangement
    found.is_found, found.worth = True, s.progress.placements[index].worth - s.moves.fee
    copy(found.build, s.progress.builds[index])
    found.build.cost += s.moves.fee
    for machine in range(s.question.machine_count):
        copy(found.machines[machine], s.question.machines[machine])
    s.moves.wanted = found.worth + 1


def _insert(places: Places, placement: Placement) -> None:
    slot = places.size
    while slot and places.placements[slot - 1].bound < placement.bound:
        copy(places.placements[slot], places.placements[slot - 1])
        slot -= 1
    copy(places.placements[slot], placement)
    places.size += 1


def _remember_costs(s: Search, tier: Tier) -> None:
    """Those that hold wherever the machine goes."""
    for index in range(s.catalog.candidate_count):
        candidate = s.catalog.candidates[index]
        cost = candidate.least
        if not candidate.ports & s.floor.new_ports:
            cost = min(NO_WAY, candidate.bonus - s.ledger.worth[index])
        tier.costs[index] = max(tier.costs[index], cost)
