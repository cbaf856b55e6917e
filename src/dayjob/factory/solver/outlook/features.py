"""Describes a floor in numbers that say how well more machines will fit."""

from dayjob.factory.solver.native.dialect import count, has, lowest, members, plus
from dayjob.factory.solver.outlook.access import FAR
from dayjob.factory.solver.outlook.glance import BOTH, FED, FEEDING, PLAIN, guess
from dayjob.factory.solver.outlook.memory import Outlook
from dayjob.factory.solver.outlook.plant import INPUT, chained_dots
from dayjob.factory.solver.outlook.request import Works
from dayjob.factory.solver.outlook.skeleton import describe_skeleton
from dayjob.factory.solver.outlook.tally import add, add_counters
from dayjob.factory.solver.search.limits import MAX_RESERVOIRS, MAX_SIDES
from dayjob.factory.solver.search.memory import NO_CELLS, Cells
from dayjob.factory.solver.search.question import BLACK, Grid

_MOST_DOTS = 3


def describe(o: Outlook, grid: Grid, works: Works, spendable: int) -> None:
    o.feature_count = 0
    add(o, o.request.rounds_left)
    add(o, min(count(o.request.unseen), 24))
    add(o, min(spendable, 16))
    add(o, works.machine_count)
    add(o, works.part_count)
    _room(o)
    _stock(o)
    _plain_access(o, False)
    _plain_access(o, True)
    _chain_access(o)
    _guesses(o)
    describe_skeleton(o, grid)


def _room(o: Outlook) -> None:
    plant = o.plant
    add(o, count(plant.empty))
    add(o, count(plant.solids))
    _by_neighbors(o, plant.empty, plant.empty)
    _by_neighbors(o, plant.empty, plant.free & ~plant.solids)
    largest = second = edges = 0
    left = plant.empty
    while left:
        region = _region(o, lowest(left), plant.empty)
        left &= ~region
        largest, second = max(largest, count(region)), max(second, min(largest, count(region)))
    for cell in members(plant.free & ~plant.empty & ~plant.solids):
        edges += count(plant.links[cell])
    add(o, largest)
    add(o, second)
    add(o, edges)


def _by_neighbors(o: Outlook, cells: Cells, neighbors: Cells) -> None:
    """How many cells have two such neighbours, three, and so on."""
    first = add_counters(o, MAX_SIDES - 1)
    for cell in members(cells):
        number = count(o.plant.links[cell] & neighbors)
        if number >= 2:
            o.request.features[first + number - 2] += 1


def _region(o: Outlook, start: int, within: Cells) -> Cells:
    region = edge = plus(NO_CELLS, start)
    while edge:
        around = NO_CELLS
        for cell in members(edge):
            around |= o.plant.links[cell]
        edge = around & within & ~region
        region |= edge
    return region


def _stock(o: Outlook) -> None:
    plant = o.plant
    for left in range(MAX_RESERVOIRS):
        add(o, 4 * (plant.reservoirs_left > left))
    supplies = spare = sealed = 0
    for index in range(plant.network_count):
        network = plant.networks[index]
        supplies += count(network.supply)
        if not network.pipes | network.supply | network.reservoirs:
            sealed += 1
        elif network.made and network.colors != 1 << BLACK:
            spare += network.made - network.needed
    add(o, supplies)
    add(o, spare)
    add(o, sealed)
    add(o, chained_dots(o))
    for dots in range(1, _MOST_DOTS + 1):
        inputs = 0
        for index in range(plant.item_count):
            item = plant.items[index]
            if item.kind == INPUT and item.amount == dots:
                inputs += not plant.networks[item.network].made
        add(o, inputs)


def _plain_access(o: Outlook, is_output: bool) -> None:
    """For each colour, the mean and least cost from the empty cells, and how many are cut off."""
    features, first = o.request.features, o.feature_count
    for color in range(BLACK):
        nets = o.access.plain[_kind(o, color, is_output)]
        total, least, cut_off = 0, FAR, 0
        for cell in members(o.plant.empty):
            total -= nets[cell]
            least = min(least, -nets[cell])
            cut_off += nets[cell] == -FAR
        add(o, 4 * total // max(1, count(o.plant.empty)))
        add(o, least)
        add(o, cut_off)
        # Which colour is the hardest to reach matters far less than how hard it is.
        for slot in range(o.feature_count - 3, first, -3):
            if features[slot] > features[slot - 3]:
                for index in range(slot, slot + 3):
                    features[index], features[index - 3] = features[index - 3], features[index]


def _kind(o: Outlook, color: int, is_output: bool) -> int:
    kind = 0
    while o.request.box.kinds[kind].colors != 1 << color or (
        o.request.box.kinds[kind].is_output != is_output
    ):
        kind += 1
    return kind


def _chain_access(o: Outlook) -> None:
    """For inputs and outputs of each size, what chains add: on average, and at best."""
    features, first = o.request.features, add_counters(o, 4 * _MOST_DOTS)
    for kind in range(o.request.box.kind_count):
        port = o.request.box.kinds[kind]
        if count(port.colors) == 1 and not has(port.colors, BLACK):
            total = most = 0
            for cell in members(o.plant.empty):
                total += o.access.chained[kind][cell] - o.access.plain[kind][cell]
                most = max(most, o.access.chained[kind][cell] + 1)
            slot = first + 4 * (port.amount - 1) + 2 * port.is_output
            features[slot] += 2 * total // max(1, count(o.plant.empty))
            features[slot + 1] += most


def _guesses(o: Outlook) -> None:
    unseen, machines = o.request.unseen, max(1, count(o.request.unseen))
    for lane in (PLAIN, FED, FEEDING, BOTH):
        total = paying = rich = 0
        for machine in members(unseen):
            gain = guess(o, machine, lane)
            o.request.guesses[machine][lane] = max(0, gain)
            total += max(0, gain)
            paying += gain > 0
            rich += gain > 7
        add(o, 16 * total // machines)
        add(o, 32 * paying // machines)
        add(o, 32 * rich // machines)
    either = homes = few_homes = revenue = 0
    for machine in members(unseen):
        gain = max(0, guess(o, machine, FED), guess(o, machine, FEEDING))
        either += gain
        homes += o.glance.homes[machine]
        few_homes += min(4, o.glance.homes[machine])
        revenue += o.request.box.blueprints[machine].revenue
    add(o, 16 * either // machines)
    add(o, 4 * homes // machines)
    add(o, 16 * few_homes // machines)
    add(o, 16 * revenue // machines)
    for quarters in range(1, 4):
        cells = 0
        for cell in members(o.plant.empty):
            cells += 4 * o.glance.guests[cell] >= quarters * machines
        add(o, cells)
