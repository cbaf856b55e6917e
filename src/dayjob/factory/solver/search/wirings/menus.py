"""Lists each colour's wirings: the ways to split its ports into candidates.

A port that accepts several colours is given one by a *scheme*, so each scheme has its own ports
for each colour, and with them a *menu* of wirings. Most floors have a single scheme.
"""

from dayjob.factory.solver.native.dialect import count, has, lowest, members, plus
from dayjob.factory.solver.search.effort import overflow, spend
from dayjob.factory.solver.search.limits import COLORS, MAX_WIRINGS
from dayjob.factory.solver.search.memory import Search
from dayjob.factory.solver.search.question import NONE, OUTPUT_RESERVOIR, SUPPLY
from dayjob.factory.solver.search.supplies import most_of
from dayjob.factory.solver.search.wirings.candidates import CHAIN, add_candidate
from dayjob.factory.solver.search.wirings.loops import add_chains

_UNKNOWN = -2


def list_wirings(s: Search) -> None:
    catalog = s.catalog
    catalog.candidate_count = catalog.surveyed_count = catalog.wiring_count = catalog.menu_count = 0
    catalog.scheme_count = 1
    for port in range(s.question.port_count):
        catalog.scheme_count *= count(s.question.ports[port].colors)
    for color in range(COLORS):
        size = _number_ports(s, color)
        for scheme in range(catalog.scheme_count):
            ports = _ports_in_scheme(s, scheme, color)
            catalog.schemes[scheme][color] = _menu_for(s, color, ports, size)


def _number_ports(s: Search, color: int) -> int:
    """Gives the ports that could take this colour local numbers, outputs first."""
    size = 0
    for is_output in (True, False):
        for index in range(s.question.port_count):
            port = s.question.ports[index]
            if has(port.colors, color) and port.is_output == is_output:
                s.catalog.local_ports[size] = index
                size += 1
    for subset in range(1 << size):
        s.catalog.known[subset] = _UNKNOWN
    return size


def _ports_in_scheme(s: Search, scheme: int, color: int) -> int:
    """A scheme's number has one digit for each port: which of its colours it takes."""
    ports = 0
    for port in range(s.question.port_count):
        colors = s.question.ports[port].colors
        if count(colors) > 1:
            digit, scheme = scheme % count(colors), scheme // count(colors)
            for _ in range(digit):
                colors &= colors - 1
        if lowest(colors) == color:
            ports = plus(ports, port)
    return ports


def _menu_for(s: Search, color: int, ports: int, size: int) -> int:
    catalog = s.catalog
    for index in range(catalog.menu_count):
        if catalog.menus[index].color == color and catalog.menus[index].ports == ports:
            return index
    menu = catalog.menus[catalog.menu_count]
    menu.color, menu.ports, menu.first, menu.stale = color, ports, catalog.wiring_count, True
    local = 0
    for number in range(size):
        if has(ports, catalog.local_ports[number]):
            local = plus(local, number)
    _split(s, color, local, 0, s.question.reservoirs, 0)
    menu.size = menu.alive = catalog.wiring_count - menu.first
    catalog.menu_count += 1
    return catalog.menu_count - 1


def _split(s: Search, color: int, left: int, chosen: int, reservoirs: int, slots: int) -> None:
    """Tries every candidate for the first port that is left. The outputs come first."""
    if not left:
        # Only a prop can keep a supply at home that no network has.
        if s.stock.old[color] > 1 or not slots & slots + 1:
            _add_wiring(s, chosen)
        return
    first = left & -left
    is_output = s.question.ports[s.catalog.local_ports[lowest(left)]].is_output
    may_split = is_output or count(slots) + 1 < most_of(s, color)
    company = others = left ^ first
    while spend(s, 1):
        candidate, rest = _candidate(s, color, first | company), others ^ company
        if candidate != NONE and is_output:
            needs = int(s.catalog.candidates[candidate].ending == OUTPUT_RESERVOIR)
            if needs <= reservoirs:
                s.catalog.draft[chosen] = candidate
                _split(s, color, rest, chosen + 1, reservoirs - needs, slots)
        elif candidate != NONE:
            for slot in range(s.stock.slots[color]):
                # Supplies without a home are alike, so they are taken in order.
                if not has(slots, slot) and (slot <= s.stock.old[color] or has(slots, slot - 1)):
                    s.catalog.draft[chosen] = candidate + slot
                    _split(s, color, rest, chosen + 1, reservoirs, plus(slots, slot))
        if not company or not may_split:
            return
        company = (company - 1) & others


def _candidate(s: Search, color: int, local: int) -> int:
    """Inputs alone make a candidate for each supply, and this is the first."""
    catalog = s.catalog
    if catalog.known[local] == _UNKNOWN:
        ports = 0
        for number in members(local):
            ports = plus(ports, catalog.local_ports[number])
        first = add_candidate(s, ports, color, 0)
        if first != NONE and catalog.candidates[first].ending == SUPPLY:
            for slot in range(1, s.stock.slots[color]):
                add_candidate(s, ports, color, slot)
        catalog.known[local] = NONE if s.halted else first
    return catalog.known[local]


def _add_wiring(s: Search, size: int) -> None:
    catalog = s.catalog
    if catalog.wiring_count == MAX_WIRINGS:
        overflow(s)
        return
    wiring = catalog.wirings[catalog.wiring_count]
    wiring.size, wiring.bonus, wiring.reservoirs, wiring.has_chain = size, 0, 0, False
    wiring.supplies = 0
    for index in range(size):
        wiring.candidates[index] = catalog.draft[index]
        candidate = catalog.candidates[catalog.draft[index]]
        wiring.bonus += candidate.bonus
        wiring.reservoirs += int(candidate.ending == OUTPUT_RESERVOIR)
        wiring.has_chain |= candidate.ending == CHAIN
        if candidate.supply != NONE:
            wiring.supplies = plus(wiring.supplies, candidate.supply)
    if add_chains(s, wiring, 0) != NONE:
        catalog.order[catalog.wiring_count] = catalog.wiring_count
        catalog.wiring_count += 1
