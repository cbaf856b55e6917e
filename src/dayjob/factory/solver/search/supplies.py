"""The stock of supplies. With bonus supplies, a colour has up to three.

Each has a number of its own, and a *home*: the cell where it stood, and may stay for nothing.
A candidate names one. Two may also share a network, but that only ever pays where both are old,
and one closes the loose end of an old T. Such a network is taken as two, cut at that *prop*.
"""

from dayjob.factory.solver.native.dialect import count, members, plus
from dayjob.factory.solver.search.limits import COLORS, MAX_SUPPLIES
from dayjob.factory.solver.search.memory import NO_CELLS, Cells, Search
from dayjob.factory.solver.search.question import ANY_COLOR, NONE, SUPPLY

_SLOTS = (1 << MAX_SUPPLIES) - 1
_ALL_SUPPLIES = (1 << COLORS * MAX_SUPPLIES) - 1


def supply_number(color: int, slot: int) -> int:
    return MAX_SUPPLIES * color + slot


def color_of(supply: int) -> int:
    return supply // MAX_SUPPLIES


def slot_of(supply: int) -> int:
    return supply % MAX_SUPPLIES


def slots_in(supplies: int, color: int) -> int:
    return supplies >> MAX_SUPPLIES * color & _SLOTS


def take_stock(s: Search) -> None:
    stock, question = s.stock, s.question
    stock.of_any_color = 0
    for color in range(COLORS):
        stock.of_color[color], stock.old[color] = 1, 0
    for supply in range(COLORS * MAX_SUPPLIES):
        stock.homes[supply] = NO_CELLS
    for machine in range(question.machine_count):
        bonus = question.machines[machine].bonus_supply
        if bonus == ANY_COLOR:
            stock.of_any_color += 1
        elif bonus != NONE:
            stock.of_color[bonus] += 1
    for index in range(question.piece_count):
        piece = question.pieces[index]
        if piece.kind == SUPPLY:
            # The only supply of a colour is at home wherever an overstocked floor had one.
            slot = stock.old[piece.detail] if most_of(s, piece.detail) > 1 else 0
            stock.old[piece.detail] = slot + 1
            supply = supply_number(piece.detail, slot)
            stock.homes[supply] |= plus(NO_CELLS, piece.cell) & s.floor.free
    for color in range(COLORS):
        stock.slots[color] = max(most_of(s, color), stock.old[color])


def most_of(s: Search, color: int) -> int:
    return s.stock.of_color[color] + s.stock.of_any_color


def borrowed(s: Search, supplies: int, color: int) -> int:
    """How many of this colour's supplies must be those of any colour."""
    slots = slots_in(supplies, color)
    return max(0, count(slots) - s.stock.of_color[color]) if slots & slots - 1 else 0


def possible_props(s: Search, supply: int) -> int:
    props = 0
    if supply != NONE and s.stock.old[color_of(supply)] > 1:
        for slot in range(s.stock.old[color_of(supply)]):
            if slot != slot_of(supply):
                props = plus(props, supply_number(color_of(supply), slot))
    return props


def at_home_in(s: Search, cells: Cells, supplies: int) -> int:
    """Those of the supplies whose home is one of the cells."""
    found = 0
    for supply in members(supplies & _ALL_SUPPLIES if cells & s.floor.solids else 0):
        if s.stock.homes[supply] & cells:
            found = plus(found, supply)
    return found
