"""Searches one placement: bound, and where routes clash, try one way out and then the other."""

from dayjob.factory.solver.search.bounding import bound
from dayjob.factory.solver.search.clashes import is_legal, list_clashes, take_side
from dayjob.factory.solver.search.ledger import undo
from dayjob.factory.solver.search.memory import Clash, Search
from dayjob.factory.solver.search.question import IMPOSSIBLE
from dayjob.factory.solver.search.recording import record_build
from dayjob.factory.solver.search.wiring import drop_hopeless_wirings


def explore(s: Search) -> None:
    """Records the best build of this branch, if it reaches the target. The caller undoes it."""
    while True:
        worth = _bound_or_record(s)
        if worth < s.target:
            return
        drop_hopeless_wirings(s)
        list_clashes(s)
        kind = place = group = best_merit = 0
        gives_way = is_forced = False
        for index in range(s.clashes.size):
            clash = s.clashes.found[index]
            if_yielded, if_held = _probe(s, clash, True), _probe(s, clash, False)
            if max(if_yielded, if_held) < s.target:
                _was_useful(s, clash.kind, clash.place)
                return
            if min(if_yielded, if_held) < s.target:
                _was_useful(s, clash.kind, clash.place)
                take_side(s, clash.kind, clash.place, clash.group, if_yielded >= s.target)
                is_forced = True
                break
            merit = (4 * (worth - if_yielded) + 1) * (4 * (worth - if_held) + 1)
            if merit > best_merit:
                kind, place, group, best_merit = clash.kind, clash.place, clash.group, merit
                gives_way = if_yielded >= if_held
        if not is_forced:
            mark = s.ledger.trail_size
            take_side(s, kind, place, group, gives_way)
            explore(s)
            undo(s, mark)
            take_side(s, kind, place, group, not gives_way)


def _probe(s: Search, clash: Clash, gives_way: bool) -> int:
    mark = s.ledger.trail_size
    take_side(s, clash.kind, clash.place, clash.group, gives_way)
    worth = _bound_or_record(s)
    undo(s, mark)
    return worth


def _bound_or_record(s: Search) -> int:
    """A bound whose routes do not clash is a build, and nothing in its branch is better."""
    worth = bound(s)
    if worth >= s.target and is_legal(s):
        record_build(s, worth)
        return IMPOSSIBLE
    return worth


def _was_useful(s: Search, kind: int, place: int) -> None:
    s.clashes.clock += 1
    s.clashes.useful[kind][place] = s.clashes.clock
