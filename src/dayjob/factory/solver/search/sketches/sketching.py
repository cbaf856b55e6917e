"""A sketch is a wiring with each network routed as if it were alone.

No build is worth more than its sketch, so a branch ends when no sketch reaches the target.
Only chosen candidates are routed, and a route learns of a ban only when it breaks it. So routes
depend on few bans, and the cache usually has them.
"""

from dayjob.factory.solver.native.dialect import copy
from dayjob.factory.solver.search.effort import spend
from dayjob.factory.solver.search.memory import Route, Search
from dayjob.factory.solver.search.question import IMPOSSIBLE, NONE
from dayjob.factory.solver.search.routes.claims import add, clear, overlap
from dayjob.factory.solver.search.sketches.cache import fill_in
from dayjob.factory.solver.search.sketches.choosing import choose
from dayjob.factory.solver.search.sketches.ledger import adopt_route, has_room, set_cost
from dayjob.factory.solver.search.sketches.survey import least_here, survey


def sketch(s: Search) -> int:
    """Leaves the wiring in `choice`. Returns its worth, or `IMPOSSIBLE` short of the target.

    It is the first sketch that reaches the target, so its worth is no bound on the others.
    A candidate's worth only ever falls: a survey's bound is never above a route's cost.
    """
    while choose(s):
        slack = s.choice.worth - s.target
        lost = 0
        for index in range(s.choice.size):
            lost += _bring_up_to_date(s, s.choice.candidates[index])
            if lost > slack or s.halted:
                break
        if not lost and not s.halted:
            return s.choice.worth
    return IMPOSSIBLE


def _bring_up_to_date(s: Search, index: int) -> int:
    """Returns how much the candidate's worth fell. If it did, its route may still break a ban."""
    ledger, candidate = s.ledger, s.catalog.candidates[index]
    before = ledger.worth[index]
    is_new = candidate.ports & s.floor.new_ports != 0
    if is_new and candidate.least == NONE:
        survey(s, index)
        if not s.halted:
            set_cost(s, index, least_here(s, candidate))
    if is_new and s.floor.placement == NONE:
        return before - ledger.worth[index]
    while ledger.worth[index] == before and _reroute(s, index, is_new):
        pass
    return before - ledger.worth[index]


def _reroute(s: Search, index: int, is_new: bool) -> bool:
    """Gives the candidate a route that heeds one more ban. False if it needs none."""
    ledger, candidate = s.ledger, s.catalog.candidates[index]
    broken, least = NONE, 0
    if ledger.route_of[index] != NONE:
        broken = _broken_ban(s, ledger.routes[ledger.route_of[index]], candidate.traits)
        if broken == NONE:
            return False
    if not spend(s, 2) or not has_room(s, 1):
        return False

    route = ledger.routes[ledger.route_count]
    route.candidate = index
    route.placement = s.floor.placement if is_new else NONE
    if broken == NONE:
        clear(route.bans)
        if is_new:
            route.bans.pipes = route.bans.ends = route.bans.spares = s.floor.placed
    else:
        before = ledger.routes[ledger.route_of[index]]
        copy(route.bans, before.bans)
        add(route.bans, ledger.bans[broken].claims)
        least = before.cost
    fill_in(s, route, least)
    if s.halted:
        return False
    if broken == NONE and not is_new:
        set_cost(s, index, route.cost)  # It depends on nothing, so it is kept off the trail.
    adopt_route(s, index)
    set_cost(s, index, route.cost)
    return True


def _broken_ban(s: Search, route: Route, traits: int) -> int:
    ledger = s.ledger
    broken = NONE
    for index in range(ledger.ban_count - 1, -1, -1):
        ban = ledger.bans[index]
        if ban.serial <= route.obeyed:
            break
        if (traits & ban.traits == ban.traits) == ban.insiders and overlap(
            route.claims, ban.claims
        ):
            broken = index
    if broken == NONE:
        route.obeyed = ledger.serial
    return broken
