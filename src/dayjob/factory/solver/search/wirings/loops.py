"""No product may return to a machine that it has passed, through whatever colours."""

from dayjob.factory.solver.native.dialect import members, minus
from dayjob.factory.solver.search.memory import Search, Wiring
from dayjob.factory.solver.search.question import NONE
from dayjob.factory.solver.search.wirings.candidates import CHAIN


def add_chains(s: Search, wiring: Wiring, chains: int) -> int:
    """Adds a wiring's chains to the first so many. Returns how many, or `NONE` for a loop."""
    if not wiring.has_chain:
        return chains
    for index in range(wiring.size):
        candidate = s.catalog.candidates[wiring.candidates[index]]
        if candidate.ending == CHAIN:
            s.choice.sources[chains], s.choice.sinks[chains] = candidate.sources, candidate.sinks
            chains += 1
    return NONE if _has_loop(s, chains) else chains


def _has_loop(s: Search, chains: int) -> bool:
    """Peels off the chains that no remaining chain feeds. A loop is what will not come off."""
    left = (1 << chains) - 1
    while left & (left - 1):
        fed = 0
        for index in members(left):
            fed |= s.choice.sinks[index]
        before = left
        for index in members(before):
            if not s.choice.sources[index] & fed:
                left = minus(left, index)
        if left == before:
            return True
    return False
