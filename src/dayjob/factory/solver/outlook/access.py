"""Roughly what it would net to connect a new port that faces each cell, with and without a chain.

It ignores the new machine's other ports, and loops. The fitted weights make up for that.
"""

from dayjob.factory.solver.native.dialect import copy, has, lowest, members, plus, raise_to
from dayjob.factory.solver.outlook.memory import WALL, ByCell, Network, Outlook
from dayjob.factory.solver.outlook.plant import INPUT
from dayjob.factory.solver.search.memory import NO_CELLS, Cells
from dayjob.factory.solver.search.question import ANY_COLOR, BLACK, NONE, Question, cell_of, face_of

FAR = 10
"""The cost that stands for "out of reach"."""
_NO_OFFER = -1000


def price_access(o: Outlook, question: Question) -> None:
    plant = o.plant
    _price_own_ends(o)
    in_stock = 0
    for color in range(BLACK):
        if plant.supplies_left[color] + plant.supplies_left[ANY_COLOR] > 0:
            in_stock = plus(in_stock, color)
    for kind in range(o.request.box.kind_count):
        port = o.request.box.kinds[kind]
        if port.is_output:
            is_in_stock = has(port.colors, BLACK) or plant.reservoirs_left > 0
        else:
            is_in_stock = port.colors & in_stock != 0
        copy(o.access.plain[kind], o.access.own_end[is_in_stock])
        copy(o.access.chained[kind], o.access.own_end[is_in_stock])
    for index in range(plant.network_count):
        network = plant.networks[index]
        if network.colors != 1 << BLACK:
            _price_network(o, question, network)
    for index in range(plant.item_count):
        item = plant.items[index]
        if item.kind == INPUT and not plant.networks[item.network].made:
            entry = question.grid.across[face_of(item.cell, lowest(item.sides))]
            if plant.networks[item.network].inputs > 1 and entry != NONE:
                _measure(o, NO_CELLS, plus(NO_CELLS, cell_of(entry)))
                _offer_inputs(o, question, item.colors, item.amount, 1)


def _price_own_ends(o: Outlook) -> None:
    lacking, stocked = o.access.own_end[False], o.access.own_end[True]
    lacking[WALL] = stocked[WALL] = -3 * FAR
    o.access.nearness[WALL] = _NO_OFFER
    for cell in members(o.plant.free):
        cost = 1 if has(o.plant.empty, cell) else 3 if has(o.plant.solids, cell) else 2
        lacking[cell], stocked[cell] = -FAR, -cost


def _price_network(o: Outlook, question: Question, network: Network) -> None:
    _measure(o, network.supply, network.pipes | network.reservoirs)
    for kind in range(o.request.box.kind_count):
        port = o.request.box.kinds[kind]
        if not port.colors & network.colors:
            continue
        if port.is_output == (network.made > 0):
            _offer(o, o.access.plain[kind], 0)
            _offer(o, o.access.chained[kind], 0)
        elif not port.is_output and port.amount <= network.made - network.needed:
            _offer(o, o.access.chained[kind], question.bonus_per_dot * port.amount)
    if network.supply:
        _offer_inputs(o, question, network.colors, network.needed, 1)


def _offer_inputs(o: Outlook, question: Question, colors: int, dots: int, extra: int) -> None:
    """A new output could feed these dots in the supply's place."""
    for kind in range(o.request.box.kind_count):
        port = o.request.box.kinds[kind]
        if port.is_output and port.colors & colors and port.amount >= dots:
            _offer(o, o.access.chained[kind], question.bonus_per_dot * dots - extra)


def _offer(o: Outlook, nets: ByCell, earnings: int) -> None:
    raise_to(nets, o.access.nearness, earnings)


def _measure(o: Outlook, for_nothing: Cells, for_one: Cells) -> None:
    """The pipes needed to reach each cell. A supply or reservoir in the way costs two more."""
    plant, nearness = o.plant, o.access.nearness
    reached = cells = for_nothing
    due, due_later = for_one & ~reached, NO_CELLS
    reached |= due
    for cell in members(plant.free):
        nearness[cell] = _NO_OFFER
    for cost in range(FAR):
        around = NO_CELLS
        for cell in members(cells):
            nearness[cell] = -cost
            around |= plant.links[cell]
        around &= ~reached
        reached |= around
        cells, due, due_later = due | around & ~plant.solids, due_later, around & plant.solids
