"""The best line that a beam search finds when it knows the whole deal."""

from collections.abc import Sequence
from heapq import heappushpop, nlargest

from msgspec import Struct

from dayjob.factory.bots.planner import Effort, Future, Option, Planner, bit_set
from dayjob.factory.solver.outlook.request import POINT

# The lines that are kept after each round, by the rounds left. Early floors are easier to rank.
WIDTHS = (1, 400, 550, 650, 650, 550, 350, 120, 120, 120)
# For a round. It is spent on the best lines first, and runs out on large floors or with moves.
WORK_OF_A_ROUND = 30_000_000
# Each line takes several times as long where machines can move.
_SHARE_WITH_MOVES = 6
_WORK = 100_000
_WORK_FOR_MOVES = 200_000
_MARGIN = 4
_LEAST_GAIN = -2
# How much more a floor is taken to promise at most, for having one more machine to chain with.
_NEW_CHAINS = 2 * POINT


class _Line(Struct, frozen=True):
    gained: int
    options: tuple[Option, ...]

    def hope(self) -> int:
        return POINT * self.gained + self.options[-1].promise


def best_line(planner: Planner, money: int, deal: Sequence[int]) -> tuple[Option, ...]:
    """An option for each round."""
    beam = [_Line(0, (Option(planner.factory((), money), 0, 0),))]
    future = Future(len(deal), bit_set(deal))
    for machine in deal:
        future = future.after(machine)
        beam = _extended(planner, beam, machine, future)
    return beam[0].options[1:]


def _extended(planner: Planner, beam: list[_Line], machine: int, future: Future) -> list[_Line]:
    share = _SHARE_WITH_MOVES if planner.edition.movable_machines else 1
    width, until = max(1, WIDTHS[future.rounds] // share), planner.spent + WORK_OF_A_ROUND
    # Lines that agree in gain and promise are nearly always the same floor.
    lines: dict[tuple[int, int], _Line] = {}
    top_hopes, margin = [0] * width, _MARGIN if future.rounds else 0
    for line in beam:
        if planner.spent > until:
            break
        staying = planner.staying(line.options[-1].factory, future)
        # A poor build is the slowest to find, so ask for none that could not enter the beam.
        most_promise = staying.promise + _NEW_CHAINS * (future.rounds > 0)
        least_gain = max(_LEAST_GAIN, (top_hopes[0] - most_promise) // POINT - line.gained + 1)
        effort = Effort(_WORK, margin, least_gain, work_for_moves=_WORK_FOR_MOVES)
        for option in [*planner.builds(staying.factory, machine, future, effort), staying]:
            longer = _Line(line.gained + option.gain, (*line.options, option))
            is_new = (longer.gained, option.promise) not in lines
            if is_new and (hope := longer.hope()) >= top_hopes[0]:
                lines[longer.gained, option.promise] = longer
                heappushpop(top_hopes, hope)
    return nlargest(width, lines.values(), key=_Line.hope)
