"""Features of the machines alone. Pipes can be laid again, but these stay to the end."""

from dayjob.factory.solver.native.dialect import count, has, lowest, members, plus
from dayjob.factory.solver.outlook.access import FAR
from dayjob.factory.solver.outlook.memory import Item, Outlook
from dayjob.factory.solver.outlook.plant import INPUT, OUTPUT
from dayjob.factory.solver.outlook.tally import add, add_counters
from dayjob.factory.solver.search.limits import MAX_SIDES
from dayjob.factory.solver.search.memory import NO_CELLS, Cells
from dayjob.factory.solver.search.question import BLACK, NONE, Grid, cell_of, face_of

# The roles of a port.
_SUPPLIED_ONE_DOT = 0
_SUPPLIED = 1
_CHAINED = 2
_SPARE_ONE_DOT = 3
_SPARE = 4
_BLACK = 5
_ROLES = 6

_PER_ROLE = 6


def describe_skeleton(o: Outlook, grid: Grid) -> None:
    _cells(o, grid)
    _ports(o, grid)
    _colors(o, grid)


def _cells(o: Outlook, grid: Grid) -> None:
    """How open the cells between the machines are, and how many are necks between two areas."""
    plant, features = o.plant, o.request.features
    by_degree, necks = add_counters(o, MAX_SIDES), add_counters(o, 4)
    blind = 0
    for cell in members(plant.free):
        around, open_sides = NO_CELLS, 0
        for side in range(grid.sides):
            beyond = grid.across[face_of(cell, side)]
            if beyond != NONE and has(plant.free, cell_of(beyond)):
                around, open_sides = plus(around, cell_of(beyond)), plus(open_sides, side)
            elif beyond != NONE and plant.item_at[beyond] == NONE:
                blind += 1
        plant.around[cell] = around
        features[by_degree + max(1, count(open_sides)) - 1] += 1
        turned = open_sides << 1 | open_sides >> grid.sides - 1
        if count(open_sides & ~turned) > 1:
            is_narrow = count(open_sides) <= 3
            features[necks + 2 * is_narrow + has(plant.empty, cell)] += 1
    add(o, blind)


def _ports(o: Outlook, grid: Grid) -> None:
    """For each role: how many ports have a way out, how wide it is, and how far it has to go."""
    plant, features = o.plant, o.request.features
    first, shared = add_counters(o, _ROLES * _PER_ROLE), add_counters(o, 3)
    faced = faced_twice = NO_CELLS
    for index in range(plant.item_count):
        item = plant.items[index]
        entry = _entry(o, grid, item)
        if entry == NONE:
            continue
        here = plus(NO_CELLS, entry)
        features[shared] += bool(here & faced)
        features[shared + 1] += bool(here & faced_twice)
        features[shared + 2] += bool(here & faced) and count(plant.around[entry]) <= 2
        faced_twice |= here & faced
        faced |= here
        slot = first + _PER_ROLE * _role(o, item)
        ways = count(plant.around[entry])
        features[slot] += 1
        features[slot + 1] += ways <= 1
        features[slot + 2] += ways == 2
        features[slot + 3] += ways == 3
        features[slot + 4] += _remoteness(o, here)
        features[slot + 5] += count(plant.around[entry] & plant.empty)
    # No machine is likely to stand where a port needs its way out.
    unfaced = plant.free & ~faced
    by_degree = add_counters(o, MAX_SIDES + 1)
    for cell in members(unfaced):
        features[by_degree + count(plant.around[cell] & unfaced)] += 1


def _colors(o: Outlook, grid: Grid) -> None:
    """How far the open floor is from each colour's nearest input, the farthest colour first."""
    plant, features = o.plant, o.request.features
    first, missed = add_counters(o, BLACK), add_counters(o, 2)
    for color in range(BLACK):
        inputs, spare, fewest_dots = NO_CELLS, 0, FAR
        for index in range(plant.item_count):
            item = plant.items[index]
            entry = _entry(o, grid, item)
            if entry != NONE and has(item.colors, color):
                network = plant.networks[item.network]
                spare = max(spare, network.made - network.needed)
                if not network.made:
                    inputs, fewest_dots = plus(inputs, entry), min(fewest_dots, item.amount)
        if fewest_dots <= spare:
            features[missed] += 1
            features[missed + 1] += fewest_dots
        distance = _remoteness(o, inputs) if inputs else 0
        for slot in range(first, first + BLACK):
            features[slot], distance = max(features[slot], distance), min(features[slot], distance)


def _entry(o: Outlook, grid: Grid, item: Item) -> int:
    """The free cell that a port faces, or `NONE`."""
    if item.kind != INPUT and item.kind != OUTPUT:
        return NONE
    entry = grid.across[face_of(item.cell, lowest(item.sides))]
    return cell_of(entry) if entry != NONE and has(o.plant.free, cell_of(entry)) else NONE


def _role(o: Outlook, item: Item) -> int:
    network = o.plant.networks[item.network]
    if not network.made:
        return _SUPPLIED_ONE_DOT if item.amount == 1 else _SUPPLIED
    if has(item.colors, BLACK):
        return _BLACK
    if item.kind == INPUT or network.made == network.needed:
        return _CHAINED
    return _SPARE_ONE_DOT if network.made - network.needed == 1 else _SPARE


def _remoteness(o: Outlook, start: Cells) -> int:
    """Twice the mean number of steps from these cells to an empty one, through any pipes."""
    reached = edge = start
    total = 0
    for _ in range(FAR):
        total += count(o.plant.empty & ~reached)
        around = NO_CELLS
        for cell in members(edge):
            around |= o.plant.around[cell]
        edge = around & ~reached
        reached |= edge
        if not o.plant.empty & ~reached:
            break
    return 2 * total // max(1, count(o.plant.empty))
