"""How `hard` and the coach judge floors: each is tried against the machines that may come."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from dayjob.factory.bots.planner import Effort, Factory, Future, Option, Planner
from dayjob.factory.solver.native.dialect import members

# At each stage: how many options stay in, and how many machines each has met by its end.
STAGES = ((14, 8), (6, 22), (3, 55))
# An option this many hundredths behind the leader is not worth the time.
HOPELESS = 150
# What a floor's own promise counts for, in machines met.
TRUST = 10
# With more rounds left than this, the floor is so open that its promise is as good as a look.
HORIZON = 6
# For one choice. Only a very large or very tangled floor uses it up.
WORK = 25_000_000
_GLIMPSE = Effort(work=300_000, margin=1)


class Lookahead:
    """Every option meets the same machines, so their luck cancels out."""

    def __init__(self, planner: Planner, future: Future) -> None:
        self._planner, self._future = planner, future
        self._machines = list(members(future.unseen)) if 0 < future.rounds <= HORIZON else []
        self._onward: defaultdict[Factory, list[int]] = defaultdict(list)
        """The value of a floor's best option with each machine that it has met."""

    def best(self, options: Sequence[Option]) -> Option:
        """By successive halving."""
        met, until = 0, self._planner.spent + WORK
        for size, machines in STAGES:
            options = self._leaders(options, met)[:size]
            if len(options) > 1:
                met = self._meet(options, machines, until)
        return self._leaders(options, met)[0]

    def tried(self, options: Sequence[Option]) -> list[Option]:
        """The same options, with what each promises once it has met all the machines."""
        met = self._meet(options, len(self._machines), self._planner.spent + WORK)
        return [self._judged(option, met) for option in options]

    def _meet(self, options: Sequence[Option], most: int, until: int) -> int:
        """Returns how many machines they all have met."""
        for met, machine in enumerate(self._machines[:most]):
            for factory in (option.factory for option in options):
                if len(self._onward[factory]) == met:
                    if self._planner.spent > until:
                        return met
                    best = self._planner.best(
                        factory, machine, self._future.after(machine), _GLIMPSE
                    )
                    self._onward[factory].append(best.value)
        return len(self._machines[:most])

    def _judged(self, option: Option, met: int) -> Option:
        is_exact = self._future.rounds == 1 and 0 < met == len(self._machines)
        trust = 0 if is_exact else TRUST
        total = trust * option.promise + sum(self._onward[option.factory][:met])
        return replace(option, promise=total // (trust + met))

    def _leaders(self, options: Sequence[Option], met: int) -> list[Option]:
        values = {option: self._judged(option, met).value for option in options}
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        return [option for option in ranked if values[option] >= values[ranked[0]] - HOPELESS]
