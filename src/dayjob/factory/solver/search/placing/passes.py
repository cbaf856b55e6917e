"""The outer loop: passes over the placements, each with a lower goal than the last.

A search for a high goal fails fast, and each failure lowers a placement's bound. The search ends
when no bound is above the best build.
"""

from dayjob.factory.solver.native.dialect import fresh
from dayjob.factory.solver.search.branches.clashes import forget_trouble
from dayjob.factory.solver.search.floor import index_floor
from dayjob.factory.solver.search.memory import Search
from dayjob.factory.solver.search.placing.placements import list_placements, search_placement
from dayjob.factory.solver.search.question import IMPOSSIBLE, NONE, Placement
from dayjob.factory.solver.search.sketches.ledger import open_ledger
from dayjob.factory.solver.search.sketches.sketching import sketch
from dayjob.factory.solver.search.wirings.menus import list_wirings

UNBOUNDED = 100_000

# A placement that takes more waits for the next pass: another may have an easy build.
_FIRST_ALLOWANCE = 100_000


def search(s: Search) -> None:
    """Goes on until it has finished, is stopped, or has used up its work."""
    progress = s.progress
    s.halt_at, s.halted = progress.work_limit, False
    if not progress.started:
        _start(s)
    if progress.started:
        while _highest_open_bound(s) > IMPOSSIBLE and may_go_on(s):
            _pass(s)
        progress.bound = _highest_open_bound(s)
        progress.finished = progress.bound == IMPOSSIBLE


def _start(s: Search) -> None:
    progress, plan = s.progress, s.plan
    progress.best, progress.bound, progress.placement_count = NONE, UNBOUNDED, 0
    s.cache.stored = 0
    forget_trouble(s)
    open_ledger(s)
    index_floor(s, s.question.machine_count - 1, 0)
    list_wirings(s)
    s.target, top = s.question.least_worth, IMPOSSIBLE
    while not s.halted and sketch(s) >= s.target:
        top = s.choice.worth
        s.target = top + 1
    if not s.halted:
        list_placements(s, top)
        plan.goal, plan.step, plan.allowance = top, 1, _FIRST_ALLOWANCE
        plan.pass_started, plan.last_pass = progress.work, 0
        progress.started = True


def may_go_on(s: Search) -> bool:
    progress = s.progress
    is_stopped = progress.overflowed or fresh(progress.stop, 0) != 0
    return progress.work <= progress.work_limit and not is_stopped


def _wanted_anywhere(s: Search) -> int:
    """The least worth that would be news at a placement with no build yet."""
    if s.progress.best == NONE:
        return s.question.least_worth
    best, margin = s.progress.placements[s.progress.best].worth, s.question.margin
    return max(s.question.least_worth, best + 1 if margin == NONE else best - margin)


def _wanted(s: Search, placement: Placement) -> int:
    return max(_wanted_anywhere(s), placement.worth + 1)


def _highest_open_bound(s: Search) -> int:
    highest = IMPOSSIBLE
    for index in range(s.progress.placement_count):
        placement = s.progress.placements[index]
        highest = max(highest, placement.bound if placement.bound > placement.worth else IMPOSSIBLE)
    return highest if highest >= _wanted_anywhere(s) else IMPOSSIBLE


def _pass(s: Search) -> None:
    """Asks each placement that might reach the goal whether it does, most promising first."""
    progress, plan = s.progress, s.plan
    is_desperate = progress.work > s.question.any_build_after and progress.best == NONE
    goal = s.question.least_worth if is_desperate else plan.goal
    for level in range(_highest_open_bound(s), goal - 1, -1):
        for index in range(progress.placement_count):
            placement = progress.placements[index]
            if placement.bound == level and level >= _wanted(s, placement):
                s.halt_at = min(progress.work + plan.allowance, progress.work_limit)
                s.halted = False
                search_placement(s, index, max(goal, _wanted(s, placement)))
                if not may_go_on(s) or (is_desperate and progress.best != NONE):
                    return
    highest = _highest_open_bound(s)
    if highest >= goal:
        plan.allowance *= 2
        return
    work = progress.work - plan.pass_started
    plan.step = 2 * plan.step if work < 2 * plan.last_pass else max(1, plan.step - 1)
    plan.pass_started, plan.last_pass = progress.work, work
    plan.goal = max(min(highest, plan.goal - plan.step), s.question.least_worth)
