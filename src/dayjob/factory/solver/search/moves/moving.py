"""Builds that move earlier machines, after the search among those that do not.

A *lift* is one or two earlier machines. They and the new machine are *in hand*. The places of
each are sifted; the machine with the fewest left is put down in each of them in turn; and so on
until the hand is empty. Lifts take turns, with more work in each round, since most end soon and
one that does not may hide a better build in the next. A lift goes on from the places left open.
"""

from dayjob.factory.solver.native.dialect import copy, count, fresh, members, minus, plus
from dayjob.factory.solver.search.floor import index_floor
from dayjob.factory.solver.search.memory import Lift, Places, Search, Tier
from dayjob.factory.solver.search.moves.sifting import sift, target
from dayjob.factory.solver.search.placing.passes import UNBOUNDED, may_go_on
from dayjob.factory.solver.search.question import IMPOSSIBLE, NONE
from dayjob.factory.solver.search.wirings.menus import list_wirings

_FIRST_WORK_OF_A_PAIR = 12_000
# A single move is far the likelier to pay.
_SINGLES_TO_A_PAIR = 8
_GROWTH = 4
# No one placement gets more than this share of a lift's work.
_SHARES = 16


def search_moves(s: Search) -> None:
    """Looks for the best such build that is worth `least_worth`. It cannot be taken up again."""
    progress, moves, question = s.progress, s.moves, s.question
    progress.rearrangement.is_found, progress.rearrangement.bound = False, UNBOUNDED
    progress.finished = progress.overflowed = False
    s.halt_at, s.halted, moves.wanted = progress.work_limit, False, question.least_worth
    index_floor(s, question.machine_count - 1, 0)
    list_wirings(s)
    if s.halted:
        return
    _list_lifts(s)
    work = _FIRST_WORK_OF_A_PAIR
    while _highest_bound(s) >= moves.wanted and may_go_on(s):
        for index in range(moves.lift_count):
            lift = moves.lifts[index]
            if lift.bound >= moves.wanted and may_go_on(s):
                _try_lift(s, lift, work * (_SINGLES_TO_A_PAIR if count(lift.machines) == 1 else 1))
        work *= _GROWTH
    progress.rearrangement.bound = _highest_bound(s)
    progress.finished = progress.rearrangement.bound < moves.wanted


def _list_lifts(s: Search) -> None:
    moves, earlier = s.moves, s.question.machine_count - 1
    moves.lift_count = 0
    for machine in range(earlier):
        copy(moves.origins[machine], s.question.machines[machine])
    for machine in range(earlier):
        _add_lift(s, plus(0, machine))
    for machine in range(earlier):
        for other in range(machine):
            _add_lift(s, plus(plus(0, machine), other))


def _add_lift(s: Search, machines: int) -> None:
    size, question = count(machines), s.question
    if size <= question.moves and size * question.move_cost <= question.funds:
        lift = s.moves.lifts[s.moves.lift_count]
        lift.machines, lift.bound = machines, UNBOUNDED
        s.moves.lift_count += 1
        in_hand = plus(machines, question.machine_count - 1)
        for machine in members(in_hand):
            _list_places(s, _places_of(lift, machine), machine)


def _places_of(lift: Lift, machine: int) -> Places:
    return lift.places[count(lift.machines & (1 << machine) - 1)]


def _highest_bound(s: Search) -> int:
    highest = IMPOSSIBLE
    for index in range(s.moves.lift_count):
        highest = max(highest, s.moves.lifts[index].bound)
    return highest


def _try_lift(s: Search, lift: Lift, work: int) -> None:
    moves, question, tier = s.moves, s.question, s.moves.tiers[0]
    in_hand = plus(lift.machines, question.machine_count - 1)
    moves.fee = count(lift.machines) * question.move_cost
    moves.until = min(s.progress.work + work, s.progress.work_limit)
    moves.allowance = work // _SHARES
    for machine in members(in_hand):
        _copy_open(s, tier.places[machine], _places_of(lift, machine))
    for index in range(s.catalog.candidate_count):
        tier.costs[index] = 0
    for index in range(s.catalog.menu_count):
        tier.alive[index] = s.catalog.menus[index].size
    question.funds -= moves.fee
    lift.bound = min(lift.bound, _put_down(s, 0, in_hand) - moves.fee)
    question.funds += moves.fee
    for machine in members(in_hand):
        _copy_open(s, _places_of(lift, machine), tier.places[machine])
    for machine in members(lift.machines):
        copy(question.machines[machine], moves.origins[machine])


def _list_places(s: Search, places: Places, machine: int) -> None:
    question = s.question
    is_lifted = machine != question.machine_count - 1
    places.size = 0
    for cell in range(question.grid.cells):
        for turn in range(question.grid.sides):
            is_wanted = question.only_cell in (NONE, cell) and question.only_turn in (NONE, turn)
            if (is_lifted or is_wanted) and not _stood_there(s, machine, cell, turn):
                placement = places.placements[places.size]
                placement.cell, placement.turn, placement.bound = cell, turn, UNBOUNDED
                places.size += 1


def _stood_there(s: Search, machine: int, cell: int, turn: int) -> bool:
    """It or its twin: to the checker, a machine in its twin's very place is that twin, unmoved."""
    number = s.question.machines[machine].number
    for earlier in range(s.question.machine_count - 1):
        origin = s.moves.origins[earlier]
        if origin.number == number and origin.cell == cell and origin.turn == turn:
            return True
    return False


def _put_down(s: Search, depth: int, in_hand: int) -> int:
    """Returns a bound on what it had to leave unsearched, or `IMPOSSIBLE` if nothing."""
    tier, unsifted = s.moves.tiers[depth], in_hand
    while unsifted and _has_work_left(s):
        machine = _narrowest(tier, unsifted)
        sift(s, tier, in_hand, machine)
        if not tier.places[machine].size:
            return IMPOSSIBLE
        unsifted = minus(unsifted, machine)
    bound = UNBOUNDED
    for machine in members(in_hand):
        places = tier.places[machine]
        bound = min(bound, places.placements[0].bound if places.size else IMPOSSIBLE)
    if count(in_hand) == 1:
        return bound

    machine, left_open = _narrowest(tier, in_hand), IMPOSSIBLE
    for index in range(tier.places[machine].size):
        placement = tier.places[machine].placements[index]
        if min(bound, placement.bound) < target(s):
            break
        if not _has_work_left(s):
            return min(bound, max(left_open, placement.bound))
        standing = s.question.machines[machine]
        standing.cell, standing.turn = placement.cell, placement.turn
        _hand_down(s, tier, s.moves.tiers[depth + 1], minus(in_hand, machine))
        below = _put_down(s, depth + 1, minus(in_hand, machine))
        left_open = max(left_open, min(placement.bound, below))
        if below < target(s):
            placement.bound = IMPOSSIBLE
    return min(bound, left_open)


def _has_work_left(s: Search) -> bool:
    progress = s.progress
    return progress.work <= s.moves.until and not (progress.overflowed or fresh(progress.stop, 0))


def _narrowest(tier: Tier, machines: int) -> int:
    narrowest = NONE
    for machine in members(machines):
        if narrowest == NONE or tier.places[machine].size <= tier.places[narrowest].size:
            narrowest = machine
    return narrowest


def _copy_open(s: Search, into: Places, places: Places) -> None:
    into.size = 0
    for index in range(places.size):
        if places.placements[index].bound >= target(s):
            copy(into.placements[into.size], places.placements[index])
            into.size += 1


def _hand_down(s: Search, tier: Tier, below: Tier, in_hand: int) -> None:
    for machine in members(in_hand):
        _copy_open(s, below.places[machine], tier.places[machine])
    for index in range(s.catalog.candidate_count):
        below.costs[index] = tier.costs[index]
    for index in range(s.catalog.menu_count):
        below.alive[index] = tier.alive[index]
