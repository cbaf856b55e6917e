"""The best line that a beam search finds when it knows the whole deal."""

from collections.abc import Callable, Sequence
from heapq import nlargest

from msgspec import Struct

from dayjob.factory.bots.planner import Effort, Future, Option, Planner, bit_set
from dayjob.factory.solver.outlook.request import POINT

WIDTH = 250
_EFFORT = Effort(work=100_000, margin=3, least_gain=-2)


class _Line(Struct, frozen=True):
    gained: int
    options: tuple[Option, ...]

    def hope(self) -> int:
        return POINT * self.gained + self.options[-1].promise


def best_line(
    planner: Planner, money: int, deal: Sequence[int], cancelled: Callable[[], bool]
) -> tuple[Option, ...]:
    """An option for each round. Once it is cancelled, it hurries to the end on one line."""
    beam = [_Line(0, (Option(planner.factory((), money), 0, 0),))]
    future = Future(len(deal), bit_set(deal))
    for machine in deal:
        future = future.after(machine)
        effort = _EFFORT if future.rounds else Effort(_EFFORT.work, margin=0)
        # Lines that agree in gain and promise are nearly always the same floor.
        lines: dict[tuple[int, int], _Line] = {}
        for line in beam:
            factory = line.options[-1].factory
            builds = planner.builds(factory, machine, future, effort)
            for option in [*builds, planner.staying(factory, future)]:
                gained = line.gained + option.gain
                lines.setdefault((gained, option.promise), _Line(gained, (*line.options, option)))
            if cancelled():
                break
        beam = nlargest(WIDTH, lines.values(), key=_Line.hope)
    return beam[0].options[1:]
