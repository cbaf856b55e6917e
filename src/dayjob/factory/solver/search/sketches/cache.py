"""Remembers routes. One without a new port serves every placement of the new machine."""

from dayjob.factory.solver.native.dialect import copy, scramble
from dayjob.factory.solver.search.limits import CACHED_ROUTES
from dayjob.factory.solver.search.memory import Route, Search
from dayjob.factory.solver.search.routes.claims import same
from dayjob.factory.solver.search.routes.routing import find_route


def fill_in(s: Search, route: Route, least: int) -> None:
    """Completes a route whose candidate, placement and bans are given."""
    cache, bans = s.cache, route.bans
    digest = scramble(bans.props << 30 | route.placement + 1 << 20 | route.candidate, bans.edges)
    digest = scramble(scramble(scramble(digest, bans.pipes), bans.ends), bans.spares)
    slot = digest % CACHED_ROUTES
    # Slots are never cleared, so the one found may be anybody's.
    known = cache.routes[cache.slots[slot]]
    if cache.slots[slot] >= cache.stored or not _same_terms(known, route):
        find_route(s, s.catalog.candidates[route.candidate], bans, least)
        if s.halted:
            return
        cache.slots[slot] = cache.stored % CACHED_ROUTES
        cache.stored += 1
        known = cache.routes[cache.slots[slot]]
        copy(known, s.best_route)
        known.candidate, known.placement, known.obeyed = route.candidate, route.placement, 0
        copy(known.bans, bans)
    copy(route, known)


def _same_terms(a: Route, b: Route) -> bool:
    return a.candidate == b.candidate and a.placement == b.placement and same(a.bans, b.bans)
