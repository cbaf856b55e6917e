"""How `hard` chooses: the most promising builds are tried against the machines that may come."""

from collections.abc import Sequence

from dayjob.factory.bots.planner import Effort, Future, Option, Planner
from dayjob.factory.solver.native.dialect import members

# At each stage: how many options stay in, and how many machines each has met by its end.
STAGES = ((14, 8), (6, 22), (3, 48))
# An option this many hundredths behind the leader is not worth the time.
HOPELESS = 150
# What a floor's own promise counts for, in machines met.
TRUST = 10
# With more rounds left than this, the floor is so open that its promise is as good as a look.
HORIZON = 6
_GLIMPSE = Effort(work=300_000, margin=1)


def look_ahead(planner: Planner, options: Sequence[Option], future: Future) -> Option:
    """Successive halving. Every option meets the same machines, so their luck cancels out."""
    machines = list(members(future.unseen))
    totals = {option: TRUST * option.value for option in options}
    met = 0
    for size, until in STAGES if 0 < future.rounds <= HORIZON else ():
        least = max(totals.values()) - HOPELESS * (TRUST + met)
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)[:size]
        totals = {option: totals[option] for option in ranked if totals[option] >= least}
        for machine in machines[met:until] if len(totals) > 1 else ():
            for option in totals:
                onward = planner.best(option.factory, machine, future.after(machine), _GLIMPSE)
                totals[option] += option.value - option.promise + onward.value
        met = min(until, len(machines))
    return max(totals, key=totals.__getitem__)
