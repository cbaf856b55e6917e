"""How `hard` and the coach judge floors: each is tried against the machines that may come."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from dayjob.factory.bots.planner import Effort, Factory, Future, Option, Planner
from dayjob.factory.solver.native.dialect import members, scramble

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
# The network has never seen a floor with less than this share of the smallest in the box.
_FAMILIAR = 0.8
_PLAYING_OUT = Effort(work=30_000, margin=0)


class Lookahead:
    """Every option meets the same machines, so their luck cancels out.

    On a small floor of someone's own the promises mean nothing, so the game is played out instead.
    """

    def __init__(self, planner: Planner, future: Future) -> None:
        self._planner, self._future = planner, future
        smallest = min(map(len, planner.edition.components.floors.values()))
        self._plays_out = planner.cells < _FAMILIAR * smallest
        looks = future.rounds and (future.rounds <= HORIZON or self._plays_out)
        self._machines = list(members(future.unseen)) if looks else []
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

    def promise(self, factory: Factory) -> int:
        """The network's own, where that can be trusted."""
        staying = self._planner.staying(factory, self._future)
        return (self.tried([staying])[0] if self._plays_out else staying).promise

    def _meet(self, options: Sequence[Option], most: int, until: int) -> int:
        """Returns how many machines they all have met."""
        for met, machine in enumerate(self._machines[:most]):
            for factory in (option.factory for option in options):
                if len(self._onward[factory]) == met:
                    if self._planner.spent > until:
                        return met
                    self._onward[factory].append(self._onward_value(factory, machine))
        return len(self._machines[:most])

    def _onward_value(self, factory: Factory, first: int) -> int:
        if not self._plays_out:
            return self._planner.best(factory, first, self._future.after(first), _GLIMPSE).value
        others = sorted(set(self._machines) - {first}, key=lambda each: scramble(first, each))
        value = 0
        for machine in [first, *others][: self._future.rounds]:
            best = self._planner.best(factory, machine, Future(0, 0), _PLAYING_OUT)
            factory, value = best.factory, value + best.value
        return value

    def _judged(self, option: Option, met: int) -> Option:
        is_exact = self._future.rounds == 1 and 0 < met == len(self._machines)
        trust = 0 if is_exact or self._plays_out else TRUST
        total = trust * option.promise + sum(self._onward[option.factory][:met])
        return replace(option, promise=total // max(1, trust + met))

    def _leaders(self, options: Sequence[Option], met: int) -> list[Option]:
        values = {option: self._judged(option, met).value for option in options}
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        return [option for option in ranked if values[option] >= values[ranked[0]] - HOPELESS]
