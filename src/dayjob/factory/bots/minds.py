"""How each bot chooses a build, and how much it wants a machine."""

from random import Random
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from dayjob.factory.bots.lookahead import Lookahead
from dayjob.factory.bots.planner import Effort, Factory, Future, Option, Planner
from dayjob.factory.solver.outlook.request import POINT

_NO_FUTURE = Future(rounds=0, unseen=0)


class Task(Struct, frozen=True):
    factory: Factory
    machine: int
    future: Future
    abandon_gain: int


class Mind(Protocol):
    def build(self, planner: Planner, task: Task, rng: Random) -> Option: ...

    def appeal(self, planner: Planner, task: Task, rng: Random) -> int:
        """What the machine is worth over having none, in hundredths of a point."""


def abandoning(planner: Planner, task: Task, future: Future) -> Option:
    return replace(planner.staying(task.factory, future), gain=task.abandon_gain)


def _best(options: list[Option]) -> Option:
    return max(options, key=lambda option: option.value)


class Greedy(Struct, frozen=True):
    """The build of highest gain, unless abandoning scores more."""

    work: int

    def build(self, planner: Planner, task: Task, rng: Random) -> Option:
        effort = Effort(self.work, 0, task.abandon_gain, work_for_moves=self.work // 5)
        builds = planner.builds(task.factory, task.machine, _NO_FUTURE, effort)
        return _best([*builds, abandoning(planner, task, _NO_FUTURE)])

    def appeal(self, planner: Planner, task: Task, rng: Random) -> int:
        return self.build(planner, task, rng).value


class Human(Struct, frozen=True):
    """Notices only some of the placements, and tires before it finds the intricate ones."""

    work: int
    margin: int
    notices: float
    looks_ahead: bool
    work_for_moves: int = 0

    def build(self, planner: Planner, task: Task, rng: Random) -> Option:
        future = task.future if self.looks_ahead else _NO_FUTURE
        whim = 1 + int(999 * rng.random())
        effort = Effort(self.work, self.margin, task.abandon_gain, whim, self.work_for_moves)
        builds = planner.builds(task.factory, task.machine, future, effort)
        # It goes on looking until it has one, as anyone would.
        builds.sort(key=lambda _: rng.random())
        noticed = builds[: 1 + int(self.notices * len(builds))]
        return _best([*noticed, abandoning(planner, task, future)])

    def appeal(self, planner: Planner, task: Task, rng: Random) -> int:
        if not self.looks_ahead:
            return POINT * planner.revenue(task.machine)
        return self.build(planner, task, rng).value - abandoning(planner, task, task.future).value


class Hard(Struct, frozen=True):
    """Values the floor that a build leaves, and tries the best few against what may come."""

    def build(self, planner: Planner, task: Task, rng: Random) -> Option:
        return Lookahead(planner, task.future).best(self.options(planner, task))

    def options(self, planner: Planner, task: Task) -> list[Option]:
        # A small loss now can pay later, as a source for chains.
        builds = self.builds(planner, task, least_gain=task.abandon_gain - 1)
        return [*builds, abandoning(planner, task, task.future)]

    def builds(self, planner: Planner, task: Task, least_gain: int) -> list[Option]:
        effort = Effort(3_000_000, 4 if task.future.rounds else 0, least_gain)
        # The search settles ties between routes on a whim, and the way it does so matters later.
        whims = [replace(effort, work=300_000, margin=2, whim=whim) for whim in range(1, 5)]
        effort = replace(effort, work_for_moves=5_000_000)
        efforts = [*whims, effort] if task.future.rounds else [effort]
        builds = {
            (option.gain, option.promise): option
            for each in efforts
            for option in planner.builds(task.factory, task.machine, task.future, each)
        }
        return list(builds.values())

    def appeal(self, planner: Planner, task: Task, rng: Random) -> int:
        effort = Effort(1_000_000, margin=3, work_for_moves=500_000)
        best = planner.best(task.factory, task.machine, task.future, effort)
        return best.value - abandoning(planner, task, task.future).value


MINDS: dict[str, Mind] = {
    "easy": Human(work=100_000, margin=6, notices=0.04, looks_ahead=False),
    "greedy": Greedy(work=100_000_000),
    "medium": Human(work=200_000, margin=3, notices=0.23, looks_ahead=True, work_for_moves=200_000),
    "hard": Hard(),
}
