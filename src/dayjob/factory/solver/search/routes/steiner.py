"""The fewest cells that join all terminals: a Steiner tree, by Dreyfus and Wagner's method.

`within[group][n]` holds each cell that lies in some connected set of at most `n` cells that
touches every terminal in `group`. A cell gets there as a neighbour of one on the level below, or
as the fork where the trees of two halves of the group meet. Levels fill one by one, as bit sets.
"""

from dayjob.factory.solver.native.dialect import has, lowest, members, plus
from dayjob.factory.solver.search.effort import overflow, spend
from dayjob.factory.solver.search.limits import MAX_JOINED_TERMINALS, MAX_LEVELS
from dayjob.factory.solver.search.memory import NO_CELLS, Candidate, Cells, Search
from dayjob.factory.solver.search.question import NONE, SUPPLY
from dayjob.factory.solver.search.wirings.candidates import CHAIN

NO_WAY = 1000
"""The cost of what cannot be joined."""


def cheapest_tree(s: Search, candidate: Candidate, limit: int) -> int:
    """Returns its cost with the network's ending, or `NO_WAY` beyond the limit."""
    site, tree = s.site, s.tree
    tree.cells, tree.supply, tree.buys_reservoir = NO_CELLS, NONE, False
    terminals = site.terminal_count
    # Where a tree may stop: at its own cost, for 1 less, or for 1 more with a new reservoir.
    goals = free_goals = reservoir_cells = NO_CELLS
    if candidate.ending == SUPPLY:
        goals = site.end_cells
        free_goals = goals & s.stock.homes[candidate.supply]
    elif candidate.ending == CHAIN or site.outlet != NONE:
        if terminals == 1:
            return 0
        terminals -= 1
        goals = site.terminals[terminals] & site.passable
    else:
        if site.drained:
            return 0
        goals = site.drains & site.passable
        reservoir_cells = site.end_cells
    if not start_levels(s, terminals):
        return NO_WAY

    everyone = (1 << terminals) - 1
    within = tree.within[everyone]
    for level in range(1, min(limit + 1 + int(bool(free_goals)), MAX_LEVELS)):
        if level > 1 and not fill_level(s, terminals, level):
            break
        if within[level] & free_goals:
            _trace_from(s, candidate, everyone, level, within[level] & free_goals)
            return level - 1
        if level > limit:
            break
        if within[level] & goals:
            _trace_from(s, candidate, everyone, level, within[level] & goals)
            return level
        if within[level] & reservoir_cells and _hang_reservoir(s, everyone, level):
            return level
        if not _may_yet_meet(s, terminals, level, goals | reservoir_cells):
            break
    return NO_WAY


def start_levels(s: Search, terminals: int) -> bool:
    if terminals > MAX_JOINED_TERMINALS:
        overflow(s)
        return False
    tree = s.tree
    tree.within[0][1] = ~NO_CELLS
    for group in range(1, 1 << terminals):
        cells = tree.within[group & (group - 1)][1] & s.site.terminals[lowest(group)]
        tree.within[group][0] = NO_CELLS
        tree.within[group][1] = cells
        tree.first_level[group] = 1 if cells else MAX_LEVELS
    return True


def fill_level(s: Search, terminals: int, level: int) -> bool:
    """Returns whether to go on."""
    tree = s.tree
    for group in range(1, 1 << terminals):
        within = tree.within[group]
        cells = within[level - 1]
        cells |= _around(s, cells & ~within[level - 2] & s.site.passable)
        first = group & -group
        half = others = group ^ first
        forks = 0
        while half:
            one, other = tree.within[half], tree.within[group ^ half]
            # The fork's cell is in both halves, and is paid for once.
            for share in range(tree.first_level[half], level + 2 - tree.first_level[group ^ half]):
                cells |= one[share] & other[level + 1 - share]
            half = (half - 1) & others
            forks += 1
        within[level] = cells
        if cells and not within[level - 1]:
            tree.first_level[group] = level
        if not spend(s, 1 + forks // 2):
            return False
    return True


def _around(s: Search, cells: Cells) -> Cells:
    around = NO_CELLS
    for cell in members(cells):
        around |= s.site.links[cell]
    return around


def _may_yet_meet(s: Search, terminals: int, level: int, goals: Cells) -> bool:
    """False once the terminals that can spread no farther have no goal in common."""
    for terminal in range(terminals):
        within = s.tree.within[1 << terminal]
        if within[level] == within[level - 1]:
            goals &= within[level]
    return bool(goals)


def _hang_reservoir(s: Search, everyone: int, level: int) -> bool:
    """A reservoir has one inlet, so it is a leaf: beside the tree, or at its only terminal."""
    if level == 1:
        s.tree.buys_reservoir = everyone == 1
        return s.tree.buys_reservoir
    beside = NO_CELLS
    for cell in members(s.tree.within[everyone][level - 1] & s.site.passable):
        if s.site.links[cell] & s.site.end_cells:
            beside = plus(beside, cell)
    if beside:
        s.tree.buys_reservoir = True
        _trace(s, everyone, level - 1, _pick(s, beside))
    return s.tree.buys_reservoir


def _trace_from(s: Search, candidate: Candidate, everyone: int, level: int, roots: Cells) -> None:
    root = _pick(s, roots)
    if candidate.ending == SUPPLY:
        s.tree.supply = root
    _trace(s, everyone, level, root)


def _trace(s: Search, group: int, level: int, cell: int) -> None:
    """Adds the cells of the tree that joins `cell` to a group."""
    tree = s.tree
    within = tree.within[group]
    while True:
        tree.cells = plus(tree.cells, cell)
        while has(within[level - 1], cell):
            level -= 1
        if level == 1:
            return
        nearer = s.site.links[cell] & within[level - 1] & s.site.passable
        if not nearer:
            break
        cell, level = _pick(s, nearer), level - 1
    half = others = group & (group - 1)
    while half:
        for share in range(1, level + 1):
            if has(tree.within[half][share] & tree.within[group ^ half][level + 1 - share], cell):
                _trace(s, half, share, cell)
                _trace(s, group ^ half, level + 1 - share, cell)
                return
        half = (half - 1) & others


def _pick(s: Search, cells: Cells) -> int:
    """Of equally good cells, one that other networks are least likely to want."""
    floor = s.floor
    return lowest(cells & floor.favored or cells & floor.empty or cells & ~floor.solids or cells)
