"""Tries every unseen machine in every empty place, by adding up the access of its ports.

Four sums are kept at once, in the four 16-bit lanes of one integer: with no chain, with chained
inputs, with chained outputs, and with both.
"""

from dayjob.factory.solver.native.dialect import copy, has, lowest, members, plus
from dayjob.factory.solver.outlook.memory import WALL, Item, Outlook
from dayjob.factory.solver.outlook.plant import stand
from dayjob.factory.solver.outlook.request import Blueprint, ring_slot
from dayjob.factory.solver.search.floor import part_cell
from dayjob.factory.solver.search.limits import MAX_SIDES
from dayjob.factory.solver.search.question import (
    NONE,
    OUTPUT_RESERVOIR,
    Grid,
    Question,
    cell_of,
    face_of,
)

PLAIN = 0
FED = 1
FEEDING = 2
BOTH = 3

# Added to each port's net, so that no lane is ever negative.
_LIFT = 64
_ONES = 0x0001_0001_0001_0001
_GUARDS = _ONES << 14
_FED_LANES = 0x3FFF << 16 * FED | 0x3FFF << 16 * BOTH
# Marks the sums in which a port takes over an inlet, by being more than any other could reach.
_INLET = 256
# The machines of one game all have the same shape.
_ANY_BLUEPRINT = 1


def take_glance(o: Outlook, question: Question) -> None:
    glance, box, grid = o.glance, o.request.box, question.grid
    _pack_lanes(o, grid.cells)
    for machine in members(o.request.unseen):
        glance.best[machine] = glance.homes[machine] = 0
    for cell in members(o.plant.empty):
        turns = _look_around(o, grid, cell)
        guests = 0
        for machine in members(o.request.unseen):
            blueprint = box.blueprints[machine]
            best = _best_turn(o, blueprint, turns)
            glance.best[machine] = _higher(glance.best[machine], best)
            pays = (best & 0xFFFF) - _LIFT * blueprint.port_count + blueprint.revenue > 0
            glance.homes[machine] += pays
            guests += pays
        glance.guests[cell] = guests
    for index in range(o.plant.item_count):
        item = o.plant.items[index]
        if item.kind == OUTPUT_RESERVOIR:
            turns = _look_around(o, grid, item.cell)
            _take_inlet(o, question, item)
            for machine in members(o.request.unseen):
                best = _best_turn(o, box.blueprints[machine], turns)
                # Only a chained input can take the reservoir's place, and the rest earn nothing.
                if (best >> 16 * FED & 0xFFFF) > (best & 0xFFFF) + _INLET // 2:
                    best = (best & _FED_LANES) - _INLET * (_ONES & _FED_LANES)
                    glance.best[machine] = _higher(glance.best[machine], best)


def guess(o: Outlook, machine: int, lane: int) -> int:
    """The machine's gain in its best place."""
    blueprint = o.request.box.blueprints[machine]
    total = o.glance.best[machine] >> 16 * lane & 0xFFFF
    return max(-9, total - _LIFT * blueprint.port_count + blueprint.revenue)


def _best_turn(o: Outlook, blueprint: Blueprint, turns: int) -> int:
    """Most of a bot's time goes here, so the ports are spelt out. A missing one has a ring of 0."""
    ring, kinds, slots = o.glance.ring, blueprint.kinds, blueprint.slots
    a, b, c, d = kinds[0], kinds[1], kinds[2], kinds[3]
    i, j, k, m = slots[0] & 63, slots[1] & 63, slots[2] & 63, slots[3] & 63
    best = 0
    for turn in range(MAX_SIDES):
        if has(turns, turn):
            total = ring[i + turn][a] + ring[j + turn][b] + ring[k + turn][c] + ring[m + turn][d]
            best = _higher(best, total)
    return best


def _pack_lanes(o: Outlook, cells: int) -> None:
    for kind in range(o.request.box.kind_count):
        chained_lane = FEEDING if o.request.box.kinds[kind].is_output else FED
        chained_lanes = 1 << 16 * chained_lane | 1 << 16 * BOTH
        plain, chained, lanes = o.access.plain[kind], o.access.chained[kind], o.glance.lanes
        lanes[WALL][kind] = (plain[WALL] + _LIFT) * _ONES
        for cell in range(cells):
            more = chained[cell] - plain[cell]
            lanes[cell][kind] = (plain[cell] + _LIFT) * _ONES + more * chained_lanes


def _look_around(o: Outlook, grid: Grid, cell: int) -> int:
    """Each kind of port on each side of a machine here. Returns the turns that it has room for.

    The sides of its own cell go round twice, so that a turn is an offset.
    """
    for side in range(grid.sides):
        lanes = o.glance.lanes[_faced(o, grid, cell, side)]
        copy(o.glance.ring[side], lanes)
        copy(o.glance.ring[side + grid.sides], lanes)
    machine, turns = o.plant.machine, 0
    stand(o, machine, _ANY_BLUEPRINT, cell, 0)
    if machine.size == 1:
        return (1 << grid.sides) - 1
    for turn in range(grid.sides):
        machine.turn = turn
        other = part_cell(grid, machine, 1)
        if other != NONE and has(o.plant.empty, other):
            turns = plus(turns, turn)
            for side in range(grid.sides):
                faced = _faced(o, grid, other, (side + turn) % grid.sides)
                copy(o.glance.ring[ring_slot(1, side) + turn], o.glance.lanes[faced])
    return turns


def _faced(o: Outlook, grid: Grid, cell: int, side: int) -> int:
    beyond = grid.across[face_of(cell, side)]
    return cell_of(beyond) if beyond != NONE and has(o.plant.free, cell_of(beyond)) else WALL


def _take_inlet(o: Outlook, question: Question, reservoir: Item) -> None:
    """A machine in a reservoir's place has the network at its side for nothing."""
    network, side = o.plant.networks[reservoir.network], lowest(reservoir.sides)
    for kind in range(o.request.box.kind_count):
        port = o.request.box.kinds[kind]
        lanes = o.glance.lanes[WALL][kind]
        is_covered = port.amount <= network.made - network.needed
        if not port.is_output and port.colors & network.colors and is_covered:
            fed = _LIFT + _INLET + question.bonus_per_dot * port.amount
            lanes = lanes & ~_FED_LANES | fed * (_ONES & _FED_LANES)
        o.glance.ring[side][kind] = o.glance.ring[side + question.grid.sides][kind] = lanes


def _higher(a: int, b: int) -> int:
    """Lane by lane. A lane's guard bit survives the subtraction where `a` is not the lower."""
    guards = (a | _GUARDS) - b & _GUARDS
    from_a = guards - (guards >> 14)
    return a & from_a | b & ~from_a
