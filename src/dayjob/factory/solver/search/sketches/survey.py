"""First bounds on what a candidate with a new port costs, from its old ports alone.

One pass of `steiner` prices the way to every cell at once, so it serves all placements.
"""

from dayjob.factory.solver.native.dialect import members
from dayjob.factory.solver.search.floor import entry_of
from dayjob.factory.solver.search.memory import Candidate, Search
from dayjob.factory.solver.search.question import NONE, SUPPLY, cell_of
from dayjob.factory.solver.search.routes.claims import clear
from dayjob.factory.solver.search.routes.routing import old_ends, start_job
from dayjob.factory.solver.search.routes.runs import see_site
from dayjob.factory.solver.search.routes.steiner import (
    NO_WAY,
    cheapest_tree,
    fill_level,
    start_levels,
)
from dayjob.factory.solver.search.wirings.candidates import CHAIN

# Cells that cost more than this above the least are all priced alike.
_RANGE = 4


def survey(s: Search, index: int) -> None:
    catalog, candidate = s.catalog, s.catalog.candidates[index]
    job = start_job(s, candidate)
    clear(job.bans)
    old_ports = candidate.ports & s.floor.old_ports
    see_site(s, candidate, old_ports, job)
    has_old_end = _add_old_end(s, candidate)
    if old_ports:
        least = cheapest_tree(s, candidate, s.question.funds)
    else:
        least = int(candidate.ending != CHAIN and not has_old_end)
    for cell in range(s.question.grid.cells):
        candidate.least_through[cell] = 0
    if least < NO_WAY and old_ports:
        _price_cells(s, candidate, least, has_old_end)
    if not s.halted:
        candidate.least = least
        catalog.surveyed[catalog.surveyed_count] = index
        catalog.surveyed_count += 1


def least_here(s: Search, candidate: Candidate) -> int:
    """A bound on the cost of a surveyed candidate, with the new machine where it now stands."""
    least = candidate.least
    if s.floor.placement != NONE:
        for port in members(candidate.ports & s.floor.new_ports):
            entry = entry_of(s, port)
            # A port that meets an old opening may need no new pipe.
            if s.floor.piece_at[entry] == NONE and s.floor.port_at[entry] == NONE:
                least = max(least, candidate.least_through[cell_of(entry)])
    return least


def _add_old_end(s: Search, candidate: Candidate) -> bool:
    """Puts the old supply, or the old reservoirs, after the last terminal."""
    ends = old_ends(s, candidate)
    s.site.terminals[s.site.terminal_count] = ends
    return bool(ends)


def _price_cells(s: Search, candidate: Candidate, least: int, has_old_end: bool) -> None:
    """A tree through the cell either buys its ending, or reaches an old one."""
    is_supplied = candidate.ending == SUPPLY
    new_end_costs = int(not is_supplied and candidate.ending != CHAIN)
    old_end_saves = int(is_supplied)
    ports = (1 << s.site.terminal_count) - 1
    terminals = s.site.terminal_count + has_old_end
    if not start_levels(s, terminals):
        return
    unpriced = s.floor.free
    filled = 1
    for cost in range(least, min(least + _RANGE, s.question.grid.cells)):
        while filled < cost + old_end_saves:
            filled += 1
            if not fill_level(s, terminals, filled):
                return
        cells = s.tree.within[ports][max(0, cost - new_end_costs)]
        if has_old_end:
            cells |= s.tree.within[2 * ports + 1][cost + old_end_saves]
        unpriced &= ~cells
        for cell in members(unpriced):
            candidate.least_through[cell] = cost + 1
