"""Sorts a menu's wirings, best first. Those of equal worth keep their order."""

from dayjob.factory.solver.search.limits import MAX_RESERVOIRS
from dayjob.factory.solver.search.memory import BUCKETS, Menu, Search

_SHORT = 32


def sort_menu(s: Search, menu: Menu) -> int:
    """Returns the steps taken. Few bounds change at a time, which suits an insertion sort."""
    order, wirings, steps = s.catalog.order, s.catalog.wirings, 0
    if menu.alive > _SHORT:
        _sort_roughly(s, menu)
        steps = menu.alive
    for slot in range(menu.first + 1, menu.first + menu.alive):
        index = order[slot]
        while slot > menu.first and wirings[order[slot - 1]].worth < wirings[index].worth:
            order[slot] = order[slot - 1]
            slot -= 1
            steps += 1
        order[slot] = index
    return steps


def _sort_roughly(s: Search, menu: Menu) -> None:
    """A counting sort. All that are far below the best share the last bucket."""
    catalog, starts, top = s.catalog, s.catalog.bucket_starts, menu.tops[MAX_RESERVOIRS]
    for bucket in range(BUCKETS + 1):
        starts[bucket] = 0
    for slot in range(menu.alive):
        index = catalog.unsorted[slot] = catalog.order[menu.first + slot]
        starts[min(top - catalog.wirings[index].worth + 1, BUCKETS)] += 1
    for bucket in range(BUCKETS):
        starts[bucket + 1] += starts[bucket]
    for slot in range(menu.alive):
        index = catalog.unsorted[slot]
        bucket = min(top - catalog.wirings[index].worth, BUCKETS - 1)
        catalog.order[menu.first + starts[bucket]] = index
        starts[bucket] += 1
