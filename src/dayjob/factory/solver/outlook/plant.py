"""Traces a finished floor: its networks, and the room that they leave."""

from dayjob.factory.solver.native.dialect import copy, has, members, minus, plus
from dayjob.factory.solver.outlook.memory import Network, Outlook
from dayjob.factory.solver.outlook.request import Works
from dayjob.factory.solver.search.floor import footprint, part_cell
from dayjob.factory.solver.search.memory import NO_CELLS
from dayjob.factory.solver.search.question import (
    ANY_COLOR,
    BLACK,
    BLACK_RESERVOIR,
    NONE,
    OUTPUT_RESERVOIR,
    PIPE,
    SUPPLY,
    Machine,
    Question,
    cell_of,
    face_of,
)

# Kinds of item, after the kinds of part.
INPUT = BLACK_RESERVOIR + 1
OUTPUT = INPUT + 1

_ALL_COLORS = -1


def trace_plant(o: Outlook, question: Question, works: Works) -> None:
    plant = o.plant
    plant.free = plant.solids = NO_CELLS
    for cell in range(question.grid.cells):
        plant.free = plus(plant.free, cell)
        for side in range(question.grid.sides):
            plant.item_at[face_of(cell, side)] = NONE
    plant.item_count = plant.network_count = 0
    for color in range(ANY_COLOR + 1):
        plant.supplies_left[color] = int(color < BLACK)
    _add_machines(o, question, works)
    _add_parts(o, question, works)
    _link_cells(o, question)
    for index in range(plant.item_count):
        if plant.items[index].network == NONE:
            _flood(o, question, index)


def chained_dots(o: Outlook) -> int:
    dots = 0
    for index in range(o.plant.network_count):
        if o.plant.networks[index].made:
            dots += o.plant.networks[index].needed
    return dots


def stand(o: Outlook, machine: Machine, blueprint: int, cell: int, turn: int) -> None:
    copy(machine, o.request.box.blueprints[blueprint].unplaced)
    machine.cell, machine.turn = cell, turn


def _add_machines(o: Outlook, question: Question, works: Works) -> None:
    plant, grid = o.plant, question.grid
    for index in range(works.machine_count):
        standing = works.machines[index]
        stand(o, plant.machine, standing.blueprint, standing.cell, standing.turn)
        plant.free &= ~footprint(grid, plant.machine)
        if plant.machine.bonus_supply != NONE:
            plant.supplies_left[plant.machine.bonus_supply] += 1
        blueprint = o.request.box.blueprints[standing.blueprint]
        for number in range(blueprint.port_count):
            port = blueprint.ports[number]
            cell = part_cell(grid, plant.machine, port.part)
            sides = 1 << (port.side + standing.turn) % grid.sides
            _add_item(o, OUTPUT if port.is_output else INPUT, cell, sides, port.colors, port.amount)


def _add_parts(o: Outlook, question: Question, works: Works) -> None:
    plant = o.plant
    plant.empty, plant.reservoirs_left = plant.free, question.reservoirs
    for index in range(works.part_count):
        part = works.parts[index]
        plant.empty = minus(plant.empty, part.cell)
        plant.reservoirs_left -= part.kind == OUTPUT_RESERVOIR
        if part.kind != PIPE:
            plant.solids = plus(plant.solids, part.cell)
        if part.kind == SUPPLY:
            plant.supplies_left[part.detail if plant.supplies_left[part.detail] else ANY_COLOR] -= 1
            _add_item(o, SUPPLY, part.cell, (1 << question.grid.sides) - 1, 1 << part.detail, 0)
        else:
            _add_item(o, part.kind, part.cell, part.detail, _ALL_COLORS, 0)


def _add_item(o: Outlook, kind: int, cell: int, sides: int, colors: int, amount: int) -> None:
    plant = o.plant
    item = plant.items[plant.item_count]
    item.kind, item.cell, item.sides, item.colors = kind, cell, sides, colors
    item.amount, item.network = amount, NONE
    for side in members(sides):
        plant.item_at[face_of(cell, side)] = plant.item_count
    plant.item_count += 1


def _link_cells(o: Outlook, question: Question) -> None:
    plant = o.plant
    for cell in members(plant.free):
        links = NO_CELLS
        for side in range(question.grid.sides):
            face = face_of(cell, side)
            beyond = question.grid.across[face]
            if beyond != NONE and (plant.item_at[face] == NONE or plant.item_at[beyond] == NONE):
                links = plus(links, cell_of(beyond))
        plant.links[cell] = links & plant.free


def _flood(o: Outlook, question: Question, first: int) -> None:
    plant = o.plant
    network = plant.networks[plant.network_count]
    network.colors, network.made, network.needed, network.inputs = _ALL_COLORS, 0, 0, 0
    network.pipes = network.supply = network.reservoirs = NO_CELLS
    plant.items[first].network = plant.network_count
    plant.stack[0] = first
    size = 1
    while size:
        size -= 1
        item = plant.items[plant.stack[size]]
        _count_in(network, item.kind, item.cell, item.amount)
        network.colors &= item.colors
        for side in members(item.sides):
            beyond = question.grid.across[face_of(item.cell, side)]
            other = NONE if beyond == NONE else plant.item_at[beyond]
            is_news = other != NONE and plant.items[other].network == NONE
            if is_news and not (item.kind == SUPPLY and has(plant.solids, cell_of(beyond))):
                plant.items[other].network = plant.network_count
                plant.stack[size] = other
                size += 1
    plant.network_count += 1


def _count_in(network: Network, kind: int, cell: int, amount: int) -> None:
    if kind == INPUT:
        network.needed += amount
        network.inputs += 1
    elif kind == OUTPUT:
        network.made += amount
    elif kind == PIPE:
        network.pipes = plus(network.pipes, cell)
    elif kind == SUPPLY:
        network.supply = plus(network.supply, cell)
    else:
        network.reservoirs = plus(network.reservoirs, cell)
