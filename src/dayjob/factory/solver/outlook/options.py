"""A bot's options with one machine: the best build of each placement, and what each promises."""

from dayjob.factory.solver.native.dialect import copy, dot
from dayjob.factory.solver.outlook.access import price_access
from dayjob.factory.solver.outlook.features import describe
from dayjob.factory.solver.outlook.glance import take_glance
from dayjob.factory.solver.outlook.memory import Outlook
from dayjob.factory.solver.outlook.plant import chained_dots, stand, trace_plant
from dayjob.factory.solver.outlook.request import (
    HIDDEN,
    POINT,
    WEIGHT_BITS,
    Option,
    Works,
)
from dayjob.factory.solver.search.limits import MAX_OLD_PIECES, MAX_PARTS
from dayjob.factory.solver.search.memory import Search
from dayjob.factory.solver.search.moves.moving import search_moves
from dayjob.factory.solver.search.placing.passes import search
from dayjob.factory.solver.search.question import KEPT, NONE, Build, Question


def list_options(o: Outlook, s: Search) -> None:
    request, progress = o.request, s.progress
    if request.machine == NONE:
        request.options[0].promise = _promise(o, s.question, request.works, request.spendable)
        return
    revenue = request.box.blueprints[request.machine].revenue
    trace_plant(o, s.question, request.works)
    gain_less_worth = revenue - s.question.bonus_per_dot * chained_dots(o)
    _ask(o, s.question)
    s.question.funds = max(-1, min(MAX_PARTS, request.spendable + revenue))
    s.question.least_worth = max(-s.question.funds, request.least_gain - gain_less_worth)
    progress.started = progress.finished = progress.overflowed = False
    progress.work = progress.stop[0] = 0
    search(s)

    request.option_count, request.best = 0, NONE
    if progress.best != NONE:
        best = progress.placements[progress.best].worth
        new = s.question.machines[s.question.machine_count - 1]
        for index in range(progress.placement_count):
            placement = progress.placements[index]
            if placement.worth >= best - max(0, s.question.margin):
                new.cell, new.turn = placement.cell, placement.turn
                _add_option(
                    o, s.question, progress.builds[index], gain_less_worth + placement.worth
                )
        s.question.least_worth = best + 1
    if request.work_for_moves and s.question.moves:
        progress.work_limit = progress.work + request.work_for_moves
        search_moves(s)
        found = progress.rearrangement
        if found.is_found:
            for index in range(s.question.machine_count):
                copy(s.question.machines[index], found.machines[index])
            _add_option(o, s.question, found.build, gain_less_worth + found.worth)


def _add_option(o: Outlook, question: Question, build: Build, gain: int) -> None:
    """The machines stand as in the question."""
    request = o.request
    if build.size > MAX_OLD_PIECES:
        return
    option = request.options[request.option_count]
    option.gain = gain
    option.profit = request.box.blueprints[request.machine].revenue - build.cost
    _write_build(o, question, build, option.works)
    option.promise = _promise(o, question, option.works, request.spendable + option.profit)
    if request.best == NONE or _value(option) > _value(request.options[request.best]):
        request.best = request.option_count
    request.option_count += 1


def _value(option: Option) -> int:
    return POINT * option.gain + option.promise


def _ask(o: Outlook, question: Question) -> None:
    works = o.request.works
    question.machine_count = question.port_count = 0
    for index in range(works.machine_count):
        standing = works.machines[index]
        _add_machine(o, question, standing.blueprint, standing.cell, standing.turn)
    _add_machine(o, question, o.request.machine, 0, 0)
    question.piece_count = works.part_count
    for index in range(works.part_count):
        copy(question.pieces[index], works.parts[index])


def _add_machine(o: Outlook, question: Question, blueprint: int, cell: int, turn: int) -> None:
    stand(o, question.machines[question.machine_count], blueprint, cell, turn)
    for number in range(o.request.box.blueprints[blueprint].port_count):
        port = question.ports[question.port_count]
        copy(port, o.request.box.blueprints[blueprint].ports[number])
        port.machine = question.machine_count
        question.port_count += 1
    question.machine_count += 1


def _write_build(o: Outlook, question: Question, build: Build, works: Works) -> None:
    before = o.request.works
    copy(works, before)
    works.machines[works.machine_count].blueprint = o.request.machine
    works.machine_count += 1
    for index in range(works.machine_count):
        standing, machine = works.machines[index], question.machines[index]
        standing.cell, standing.turn = machine.cell, machine.turn
    works.part_count = build.size
    for number in range(build.size):
        part = build.parts[number]
        copy(works.parts[number], before.parts[part.detail] if part.kind == KEPT else part)


def _promise(o: Outlook, question: Question, works: Works, spendable: int) -> int:
    """A small neural network, in whole numbers so that every machine agrees on it."""
    request = o.request
    if request.rounds_left == 0:
        return 0
    trace_plant(o, question, works)
    price_access(o, question)
    take_glance(o, question)
    describe(o, question.grid, works, spendable)
    output = request.weights.output[request.rounds_left]
    total = output[HIDDEN] << WEIGHT_BITS
    for index in range(HIDDEN):
        unit = request.weights.hidden[index]
        signal = unit.bias + dot(unit.weights, request.features)
        total += output[index] * max(0, signal)
    return max(0, total >> WEIGHT_BITS)
