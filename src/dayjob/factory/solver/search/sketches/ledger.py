"""What holds at this point of the search: bans, routes and bounds, with a trail to undo them."""

from dayjob.factory.solver.native.dialect import minus, plus
from dayjob.factory.solver.search.effort import overflow
from dayjob.factory.solver.search.limits import MAX_BANS, MAX_LIVE_ROUTES, MAX_TRAIL
from dayjob.factory.solver.search.memory import NO_CELLS, Claims, Search
from dayjob.factory.solver.search.question import IMPOSSIBLE
from dayjob.factory.solver.search.routes.claims import clear
from dayjob.factory.solver.search.routes.steiner import NO_WAY

_BAN = 0
_ROUTE = 1
_MENU = 2
_RESERVATION = 3
_PROP = 4

EVERYONE = 0
"""The group that asks for no trait."""


def open_ledger(s: Search) -> None:
    ledger = s.ledger
    ledger.route_count = ledger.ban_count = ledger.serial = ledger.trail_size = 0
    ledger.stale_colors = ledger.props = 0
    ledger.reserved = NO_CELLS


def has_room(s: Search, changes: int) -> bool:
    ledger = s.ledger
    is_full = (
        ledger.trail_size + changes > MAX_TRAIL
        or ledger.ban_count + changes > MAX_BANS
        or ledger.route_count + changes > MAX_LIVE_ROUTES
    )
    if is_full:
        overflow(s)
    return not is_full


def ban(s: Search, group: int, insiders: bool) -> Claims:
    """Adds a ban on a group, or on all outside it. The caller says what is banned."""
    ledger = s.ledger
    added = ledger.bans[ledger.ban_count]
    ledger.ban_count += 1
    ledger.serial += 1
    added.traits, added.insiders, added.serial = group, insiders, ledger.serial
    clear(added.claims)
    _note(s, _BAN, 0, 0, 0)
    return added.claims


def reserve(s: Search, cell: int) -> None:
    s.ledger.reserved = plus(s.ledger.reserved, cell)
    _note(s, _RESERVATION, cell, 0, 0)


def reserve_prop(s: Search, supply: int) -> None:
    s.ledger.props = plus(s.ledger.props, supply)
    _note(s, _PROP, supply, 0, 0)


def adopt_route(s: Search, candidate: int) -> None:
    """Gives a candidate the route that has just been written past the end of `routes`."""
    ledger = s.ledger
    _note(s, _ROUTE, candidate, ledger.worth[candidate], ledger.route_of[candidate])
    ledger.route_of[candidate] = ledger.route_count
    ledger.route_count += 1


def set_cost(s: Search, index: int, cost: int) -> None:
    candidate = s.catalog.candidates[index]
    cost = max(cost, candidate.inherited)
    worth = IMPOSSIBLE if cost >= NO_WAY else candidate.bonus - cost
    if worth != s.ledger.worth[index]:
        s.ledger.worth[index] = worth
        s.ledger.stale_colors = plus(s.ledger.stale_colors, candidate.color)


def shorten_menu(s: Search, index: int, alive: int) -> None:
    menu = s.catalog.menus[index]
    if alive < menu.alive and has_room(s, 1):
        _note(s, _MENU, index, menu.alive, 0)
        menu.alive = alive


def undo(s: Search, mark: int) -> None:
    """Goes back to when the trail had this size."""
    ledger = s.ledger
    while ledger.trail_size > mark:
        ledger.trail_size -= 1
        change = ledger.trail[ledger.trail_size]
        if change.kind == _BAN:
            ledger.ban_count -= 1
        elif change.kind == _ROUTE:
            if ledger.worth[change.subject] != change.number:
                ledger.worth[change.subject] = change.number
                color = s.catalog.candidates[change.subject].color
                ledger.stale_colors = plus(ledger.stale_colors, color)
            ledger.route_of[change.subject] = change.route
            ledger.route_count -= 1
        elif change.kind == _MENU:
            s.catalog.menus[change.subject].alive = change.number
            s.catalog.menus[change.subject].stale = True
        elif change.kind == _PROP:
            ledger.props = minus(ledger.props, change.subject)
        else:
            ledger.reserved = minus(ledger.reserved, change.subject)


def _note(s: Search, kind: int, subject: int, number: int, route: int) -> None:
    change = s.ledger.trail[s.ledger.trail_size]
    change.kind, change.subject, change.number, change.route = kind, subject, number, route
    s.ledger.trail_size += 1
