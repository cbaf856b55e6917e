"""Chooses a wiring for each colour, with the highest sum of bounds that the rules allow.

Three rules tie the colours together: the stock of reservoirs, the funds, and no loops.
"""

from dayjob.factory.solver.native.dialect import count, has, members, minus
from dayjob.factory.solver.search.candidates import CHAIN
from dayjob.factory.solver.search.effort import spend
from dayjob.factory.solver.search.ledger import shorten_menu
from dayjob.factory.solver.search.limits import COLORS, MAX_RESERVOIRS
from dayjob.factory.solver.search.memory import Menu, Search, Wiring
from dayjob.factory.solver.search.question import IMPOSSIBLE, WORTHLESS
from dayjob.factory.solver.search.steiner import NO_WAY


def choose(s: Search) -> bool:
    """Fills in `choice`. Returns whether any reaches the target."""
    catalog, choice = s.catalog, s.choice
    for index in range(catalog.menu_count):
        menu = catalog.menus[index]
        if menu.stale or has(s.ledger.stale_colors, menu.color):
            _rate(s, menu)
    s.ledger.stale_colors = 0
    choice.worth, choice.missed = s.target - 1, IMPOSSIBLE
    reservoirs = s.question.reservoirs - count(s.ledger.reserved)
    for scheme in range(catalog.scheme_count if reservoirs >= 0 else 0):
        bound = _top_of(s, scheme)
        if bound > choice.worth:
            _look_ahead(s, scheme)
            _extend(s, scheme, 0, 0, 0, reservoirs, 0)
        else:
            choice.missed = max(choice.missed, bound)
    if choice.worth < s.target:
        s.missed = max(s.missed, choice.missed)
    return spend(s, 2) and choice.worth >= s.target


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
        for slot in range(menu.first + alive - 1, menu.first - 1, -1):
            bound = catalog.wirings[catalog.order[slot]].worth + menu.others
            if bound < s.target:
                s.missed = max(s.missed, bound)
                alive -= 1
                _swap(s, slot, menu.first + alive)
        shorten_menu(s, index, alive)


def _top_of(s: Search, scheme: int) -> int:
    top = 0
    for color in range(COLORS):
        top += s.catalog.menus[s.catalog.schemes[scheme][color]].tops[MAX_RESERVOIRS]
    return top


def _swap(s: Search, one: int, other: int) -> None:
    order = s.catalog.order
    order[one], order[other] = order[other], order[one]


def _rate(s: Search, menu: Menu) -> None:
    """Sums the bounds of each wiring, and moves the best to the front."""
    tops, cheapest = menu.tops, NO_WAY
    for reservoirs in range(MAX_RESERVOIRS + 1):
        tops[reservoirs] = IMPOSSIBLE
    best_slot, best_worth = menu.first, IMPOSSIBLE
    for slot in range(menu.first, menu.first + menu.alive):
        wiring = s.catalog.wirings[s.catalog.order[slot]]
        worth = 0
        for index in range(wiring.size):
            worth += s.ledger.worth[wiring.candidates[index]]
        wiring.worth = worth
        tops[wiring.reservoirs] = max(tops[wiring.reservoirs], worth)
        cheapest = min(cheapest, wiring.bonus - worth)
        if worth > best_worth:
            best_slot, best_worth = slot, worth
    if best_slot != menu.first:
        _swap(s, menu.first, best_slot)
    for reservoirs in range(MAX_RESERVOIRS):
        tops[reservoirs + 1] = max(tops[reservoirs + 1], tops[reservoirs])
    menu.cheapest, menu.stale = cheapest, False
    spend(s, menu.alive // 8)


def _look_ahead(s: Search, scheme: int) -> None:
    """The most that the colours from each one on can be worth, and the least they can cost."""
    best_after, cheapest_after = s.choice.best_after, s.choice.cheapest_after
    for color in range(COLORS - 1, -1, -1):
        menu = s.catalog.menus[s.catalog.schemes[scheme][color]]
        cheapest_after[color] = cheapest_after[color + 1] + menu.cheapest
        for reservoirs in range(MAX_RESERVOIRS + 1):
            best = IMPOSSIBLE
            for here in range(reservoirs + 1):
                best = max(best, menu.tops[here] + best_after[color + 1][reservoirs - here])
            best_after[color][reservoirs] = best


def _extend(
    s: Search, scheme: int, color: int, worth: int, cost: int, reservoirs: int, chains: int
) -> None:
    """Branch and bound, from this colour on. The first `chains` of `choice.chains` are taken."""
    catalog, choice = s.catalog, s.choice
    if color == COLORS:
        _take(s, worth)
        return
    menu = catalog.menus[catalog.schemes[scheme][color]]
    top = worth + choice.best_after[color][reservoirs]
    funds = s.question.funds - choice.cheapest_after[color + 1]
    for slot in range(menu.first, menu.first + menu.alive):
        if top <= choice.worth:
            choice.missed = max(choice.missed, top)
            return
        wiring = catalog.wirings[catalog.order[slot]]
        left, spent = reservoirs - wiring.reservoirs, cost + wiring.bonus - wiring.worth
        if left < 0 or spent > funds:
            continue
        bound = worth + wiring.worth + choice.best_after[color + 1][left]
        if bound <= choice.worth:
            choice.missed = max(choice.missed, bound)
            continue
        if not spend(s, 1):
            return
        more_chains = _add_chains(s, wiring, chains) if wiring.has_chain else chains
        if more_chains == chains or not _has_loop(s, more_chains):
            choice.trying[color] = catalog.order[slot]
            _extend(s, scheme, color + 1, worth + wiring.worth, spent, left, more_chains)
    spend(s, menu.alive // 16)


def _add_chains(s: Search, wiring: Wiring, chains: int) -> int:
    for index in range(wiring.size):
        if s.catalog.candidates[wiring.candidates[index]].ending == CHAIN:
            s.choice.chains[chains] = wiring.candidates[index]
            chains += 1
    return chains


def _has_loop(s: Search, chains: int) -> bool:
    """Peels off the chains that no remaining chain feeds. A loop is what will not come off."""
    left = (1 << chains) - 1
    while left & (left - 1):
        fed = 0
        for index in members(left):
            fed |= s.catalog.candidates[s.choice.chains[index]].sinks
        before = left
        for index in members(before):
            if not s.catalog.candidates[s.choice.chains[index]].sources & fed:
                left = minus(left, index)
        if left == before:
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
