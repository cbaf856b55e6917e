"""Work is counted, not timed, so that a capped search gives the same answer on every machine."""

from dayjob.factory.solver.native.dialect import fresh
from dayjob.factory.solver.search.memory import Search


def spend(s: Search, work: int) -> bool:
    """Returns whether to go on. After a halt, every result on the way back up is void."""
    s.progress.work += work
    if s.progress.work > s.halt_at or fresh(s.progress.stop, 0):
        s.halted = True
    return not s.halted


def overflow(s: Search) -> None:
    """A table is full."""
    s.progress.overflowed = True
    s.halted = True
