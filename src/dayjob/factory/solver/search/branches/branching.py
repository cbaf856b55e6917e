"""Searches one placement: sketch, and where routes clash, try one way out and then the other."""

from dayjob.factory.solver.search.branches.clashes import (
    is_legal,
    list_clashes,
    note_trouble,
    take_side,
)
from dayjob.factory.solver.search.branches.recording import record_build
from dayjob.factory.solver.search.memory import Clash, Search
from dayjob.factory.solver.search.question import IMPOSSIBLE
from dayjob.factory.solver.search.sketches.choosing import drop_hopeless_wirings
from dayjob.factory.solver.search.sketches.ledger import undo
from dayjob.factory.solver.search.sketches.sketching import sketch


def explore(s: Search) -> None:
    """Records the best build of this branch, if it reaches the target. The caller undoes it."""
    while True:
        if _next_clashing_sketch(s) < s.target:
            return
        drop_hopeless_wirings(s)
        list_clashes(s)
        # A clash with one way out costs no branch, so look a step ahead at a few of them.
        kind = place = group = 0
        gives_way = is_forced = False
        for index in range(s.clashes.size):
            clash = s.clashes.found[index]
            if_yielded, if_held = _probe(s, clash, True), _probe(s, clash, False)
            if if_yielded == if_held == IMPOSSIBLE:
                note_trouble(s, clash.kind, clash.place, 2)
                return
            is_forced = IMPOSSIBLE in (if_yielded, if_held)
            if is_forced or index == 0:
                kind, place, group = clash.kind, clash.place, clash.group
                gives_way = if_yielded >= if_held
            if is_forced:
                break
        if not is_forced:
            mark = s.ledger.trail_size
            take_side(s, kind, place, group, gives_way)
            explore(s)
            undo(s, mark)
            gives_way = not gives_way
        note_trouble(s, kind, place, 1)
        take_side(s, kind, place, group, gives_way)


def _probe(s: Search, clash: Clash, gives_way: bool) -> int:
    """The worth of some sketch on that side. Only `IMPOSSIBLE` says anything of the whole side."""
    mark = s.ledger.trail_size
    take_side(s, clash.kind, clash.place, clash.group, gives_way)
    worth = _next_clashing_sketch(s)
    undo(s, mark)
    return worth


def _next_clashing_sketch(s: Search) -> int:
    """Routes that do not clash are a build. That raises the target, and the branch goes on."""
    worth = sketch(s)
    while worth >= s.target and is_legal(s):
        record_build(s, worth)
        worth = sketch(s)
    return worth
