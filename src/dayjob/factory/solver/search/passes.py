"""The outer loop: passes over the placements, each with a lower goal than the last.

A search for a high goal fails fast, and each failure lowers a placement's bound. The search ends
when no bound is above the best build. In a long run, short dives look for any build at all.
"""

from dayjob.factory.solver.native.dialect import fresh
from dayjob.factory.solver.search.bounding import bound
from dayjob.factory.solver.search.floor import index_floor
from dayjob.factory.solver.search.ledger import open_ledger
from dayjob.factory.solver.search.limits import MAX_EDGES
from dayjob.factory.solver.search.memory import CLASH_KINDS, Search
from dayjob.factory.solver.search.menus import list_wirings
from dayjob.factory.solver.search.placements import list_placements, search_placement
from dayjob.factory.solver.search.question import IMPOSSIBLE, NONE, Placement

UNBOUNDED = 100_000
_FIRST_ALLOWANCE = 200_000
_DIVES_START_AT = 200_000
_DIVE_ALLOWANCE = 10_000
_DIVE_SHARE = 5


def search(s: Search) -> None:
    """Goes on until it has finished, is stopped, or has used up its work."""
    progress = s.progress
    s.halt_at, s.halted = progress.work_limit, False
    if not progress.started:
        _start(s)
    if progress.started:
        while _highest_open_bound(s) > IMPOSSIBLE and _may_go_on(s):
            _pass(s)
        progress.bound = _highest_open_bound(s)
        progress.finished = progress.bound == IMPOSSIBLE


def _start(s: Search) -> None:
    progress, plan = s.progress, s.plan
    progress.best, progress.bound, progress.placement_count = NONE, UNBOUNDED, 0
    s.cache.stored = s.clashes.clock = 0
    for kind in range(CLASH_KINDS):
        for place in range(MAX_EDGES):
            s.clashes.useful[kind][place] = 0
    open_ledger(s)
    index_floor(s)
    list_wirings(s)
    s.target = s.question.least_worth
    top = IMPOSSIBLE if s.halted else bound(s)
    if not s.halted:
        list_placements(s, top)
        plan.goal, plan.step, plan.allowance = top, 1, _FIRST_ALLOWANCE
        plan.pass_started, plan.last_pass = progress.work, 0
        plan.dive_work = plan.dives = 0
        progress.started = True


def _may_go_on(s: Search) -> bool:
    progress = s.progress
    is_stopped = progress.overflowed or fresh(progress.stop, 0) != 0
    return progress.work <= progress.work_limit and not is_stopped


def _wanted(s: Search, placement: Placement) -> int:
    """The least worth that would be news at this placement."""
    wanted = max(s.question.least_worth, placement.worth + 1)
    if s.progress.best != NONE:
        wanted = max(wanted, s.progress.placements[s.progress.best].worth - s.question.margin)
    return wanted


def _highest_open_bound(s: Search) -> int:
    highest = IMPOSSIBLE
    for index in range(s.progress.placement_count):
        placement = s.progress.placements[index]
        if placement.bound >= _wanted(s, placement):
            highest = max(highest, placement.bound)
    return highest


def _pass(s: Search) -> None:
    """Asks each placement that might reach the goal whether it does, most promising first."""
    progress, plan = s.progress, s.plan
    for level in range(_highest_open_bound(s), plan.goal - 1, -1):
        for index in range(progress.placement_count):
            placement = progress.placements[index]
            if placement.bound == level and level >= _wanted(s, placement):
                _attempt(s, index, max(plan.goal, _wanted(s, placement)), plan.allowance)
                _dive_if_due(s)
                if not _may_go_on(s):
                    return
    highest = _highest_open_bound(s)
    if highest >= plan.goal:
        plan.allowance *= 2
        return
    work = progress.work - plan.pass_started
    plan.step = plan.step + 1 if work < 2 * plan.last_pass else max(1, plan.step - 1)
    plan.pass_started, plan.last_pass = progress.work, work
    plan.goal = max(min(highest, plan.goal - plan.step), s.question.least_worth)


def _attempt(s: Search, index: int, target: int, allowance: int) -> None:
    s.halt_at, s.halted = min(s.progress.work + allowance, s.progress.work_limit), False
    search_placement(s, index, target)


def _dive_if_due(s: Search) -> None:
    """Each placement in turn gets a short search for anything better than the best so far."""
    progress, plan = s.progress, s.plan
    for _ in range(progress.placement_count):
        if _DIVES_START_AT + _DIVE_SHARE * plan.dive_work > progress.work or not _may_go_on(s):
            return
        index, rounds = (
            plan.dives % progress.placement_count,
            plan.dives // progress.placement_count,
        )
        placement = progress.placements[index]
        if placement.bound >= _wanted(s, placement):
            before = progress.work
            _attempt(s, index, _wanted(s, placement), _DIVE_ALLOWANCE * (rounds + 1))
            plan.dive_work += progress.work - before
        plan.dives += 1
