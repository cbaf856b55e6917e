"""Chooses a wiring for each colour, such that the sum of their bounds reaches the target.

Three rules tie the colours together: the stock, the funds, and no loops.
"""

from dayjob.factory.solver.native.dialect import count, has
from dayjob.factory.solver.search.effort import spend
from dayjob.factory.solver.search.limits import COLORS, MAX_RESERVOIRS
from dayjob.factory.solver.search.memory import Menu, Search
from dayjob.factory.solver.search.question import IMPOSSIBLE, NONE, WORTHLESS
from dayjob.factory.solver.search.routes.steiner import NO_WAY
from dayjob.factory.solver.search.sketches.ledger import shorten_menu
from dayjob.factory.solver.search.sketches.sorting import sort_menu
from dayjob.factory.solver.search.supplies import borrowed
from dayjob.factory.solver.search.wirings.loops import add_chains


def choose(s: Search) -> bool:
    """Fills in `choice`, if any reaches the target. Better wirings are tried first."""
    catalog, choice = s.catalog, s.choice
    for index in range(catalog.menu_count):
        menu = catalog.menus[index]
        if menu.stale or has(s.ledger.stale_colors, menu.color):
            _rate(s, menu)
    s.ledger.stale_colors = 0
    choice.missed = IMPOSSIBLE
    reservoirs = s.question.reservoirs - count(s.ledger.reserved)
    if reservoirs < 0 or not spend(s, 2):
        return False
    for scheme in range(catalog.scheme_count):
        if _reaches_target(s, _top_of(s, scheme)):
            _look_ahead(s, scheme)
            if _extend(s, scheme, 0, 0, 0, reservoirs, s.stock.of_any_color, 0):
                return True
    s.missed = max(s.missed, choice.missed)
    return False


def drop_hopeless_wirings(s: Search) -> None:
    """Shortens the menus for the rest of this branch. It follows a `choose`."""
    catalog = s.catalog
    for index in range(catalog.menu_count):
        catalog.menus[index].others = IMPOSSIBLE
    for scheme in range(catalog.scheme_count):
        top = _top_of(s, scheme)
        for color in range(COLORS if top > WORTHLESS else 0):
            menu = catalog.menus[catalog.schemes[scheme][color]]
            menu.others = max(menu.others, top - menu.tops[MAX_RESERVOIRS])
    for index in range(catalog.menu_count):
        menu = catalog.menus[index]
        alive = menu.alive
        while alive:
            bound = catalog.wirings[catalog.order[menu.first + alive - 1]].worth + menu.others
            if bound >= s.target:
                break
            s.missed = max(s.missed, bound)
            alive -= 1
        shorten_menu(s, index, alive)


def _top_of(s: Search, scheme: int) -> int:
    top = 0
    for color in range(COLORS):
        top += s.catalog.menus[s.catalog.schemes[scheme][color]].tops[MAX_RESERVOIRS]
    return top


def _rate(s: Search, menu: Menu) -> None:
    """Sums the bounds of each wiring, and sorts the menu by them."""
    order, wirings = s.catalog.order, s.catalog.wirings
    tops, cheapest = menu.tops, NO_WAY
    for reservoirs in range(MAX_RESERVOIRS + 1):
        tops[reservoirs] = IMPOSSIBLE
    for slot in range(menu.first, menu.first + menu.alive):
        wiring = wirings[order[slot]]
        worth = 0
        for index in range(wiring.size):
            worth += s.ledger.worth[wiring.candidates[index]]
        wiring.worth = worth = worth if worth > WORTHLESS else IMPOSSIBLE
        tops[wiring.reservoirs] = max(tops[wiring.reservoirs], worth)
        cheapest = min(cheapest, wiring.bonus - worth)
    for reservoirs in range(MAX_RESERVOIRS):
        tops[reservoirs + 1] = max(tops[reservoirs + 1], tops[reservoirs])
    menu.cheapest, menu.stale = cheapest, False
    spend(s, (menu.alive + sort_menu(s, menu)) // 8)


def _look_ahead(s: Search, scheme: int) -> None:
    """The most that the colours from each one on can be worth, and the least they can cost."""
    best_after, cheapest_after = s.choice.best_after, s.choice.cheapest_after
    for color in range(COLORS - 1, 0, -1):
        menu = s.catalog.menus[s.catalog.schemes[scheme][color]]
        cheapest_after[color] = cheapest_after[color + 1] + menu.cheapest
        for reservoirs in range(MAX_RESERVOIRS + 1):
            best = IMPOSSIBLE
            for here in range(reservoirs + 1):
                best = max(best, menu.tops[here] + best_after[color + 1][reservoirs - here])
            best_after[color][reservoirs] = best


def _reaches_target(s: Search, bound: int) -> bool:
    if bound < s.target:
        s.choice.missed = max(s.choice.missed, bound)
    return bound >= s.target


def _extend(
    s: Search,
    scheme: int,
    color: int,
    worth: int,
    cost: int,
    reservoirs: int,
    wild: int,
    chains: int,
) -> bool:
    """Completes the choice from this colour on. The other arguments sum up the earlier ones."""
    catalog, choice = s.catalog, s.choice
    if color == COLORS:
        _take(s, worth)
        return True
    menu = catalog.menus[catalog.schemes[scheme][color]]
    best_after = choice.best_after[color + 1]
    funds = s.question.funds - choice.cheapest_after[color + 1]
    for slot in range(menu.first, menu.first + menu.alive):
        wiring = catalog.wirings[catalog.order[slot]]
        if not _reaches_target(s, worth + wiring.worth + best_after[reservoirs]) or not spend(s, 1):
            return False
        left, spent = reservoirs - wiring.reservoirs, cost + wiring.bonus - wiring.worth
        wild_left = wild - borrowed(s, wiring.supplies | s.ledger.props, color)
        is_affordable = left >= 0 and wild_left >= 0 and spent <= funds
        if is_affordable and _reaches_target(s, worth + wiring.worth + best_after[left]):
            choice.trying[color] = catalog.order[slot]
            more = add_chains(s, wiring, chains)
            if more != NONE and _extend(
                s, scheme, color + 1, worth + wiring.worth, spent, left, wild_left, more
            ):
                return True
    return False


def _take(s: Search, worth: int) -> None:
    choice = s.choice
    choice.worth, choice.size, choice.reservoirs = worth, 0, 0
    for color in range(COLORS):
        wiring = s.catalog.wirings[choice.trying[color]]
        choice.reservoirs += wiring.reservoirs
        for index in range(wiring.size):
            choice.candidates[choice.size] = wiring.candidates[index]
            choice.size += 1
