"""Answers a prompt from a seat's view alone, given a mind to choose builds with."""

from random import Random

from dayjob.core.game import Prompt
from dayjob.factory.bots.minds import MINDS, Mind, Task
from dayjob.factory.bots.planner import Future, Planner, planning
from dayjob.factory.box.grid import Cell, coordinates
from dayjob.factory.rules.actions import Abandon, Action, Build, Grab, Pass
from dayjob.factory.rules.flows.race import first_token
from dayjob.factory.rules.view import PlayerView, View
from dayjob.factory.solver.engine import usual_mode
from dayjob.factory.solver.outlook.request import POINT
from dayjob.factory.solver.search.limits import MAX_CELLS, MAX_OLD_PIECES


def answer(name: str, view: View, prompt: Prompt, rng: Random) -> Action:
    assert view.seat is not None
    me = view.players[view.seat]
    cells = _cells_to_use(view, me)
    if prompt.kind == "ready" or cells is None:
        listed: Action = prompt.actions[0]
        return listed
    mind = MINDS[name]
    with planning(view.edition_data, cells, usual_mode()) as planner:
        if view.position is None:
            return _grab(mind, planner, view, me, prompt, rng)
        factory = planner.factory(me.pieces, view.position.money)
        task = Task(factory, view.position.machine, _future(view, me), view.abandon_gain)
        chosen = mind.build(planner, task, rng)
        return Build(planner.pieces(chosen.factory)) if chosen.is_built else Abandon()


def _grab(
    mind: Mind, planner: Planner, view: View, me: PlayerView, prompt: Prompt, rng: Random
) -> Action:
    may_pass = Pass() in prompt.actions
    token = (
        first_token(view.edition_data, view.offer, view.round, len(view.players)) if may_pass else 0
    )
    factory, future = planner.factory(me.pieces, me.money + token), _future(view, me)
    appeals = {
        grab: mind.appeal(planner, Task(factory, grab.machine, future, 0), rng) + POINT * token
        for grab in prompt.actions
        if isinstance(grab, Grab)
    }
    best = max(appeals, key=appeals.__getitem__)
    return Pass() if may_pass and appeals[best] <= 0 else best


def _future(view: View, me: PlayerView) -> Future:
    machines = view.edition_data.components.machines
    return Future.among(machines, view.seen, view.rounds - len(me.ledger) - 1)


def _cells_to_use(view: View, me: PlayerView) -> tuple[Cell, ...] | None:
    """Of a floor too large for the solver, the part round what is built; or None if that is."""
    components = view.edition_data.components
    floor = sorted(components.cells(me.floor))
    taken = {coordinates(cell) for piece in me.pieces for cell in components.covered(piece)}
    if len(taken) > MAX_CELLS or len(me.pieces) > MAX_OLD_PIECES:
        return None
    if len(floor) > MAX_CELLS:
        anchors = taken or {coordinates(floor[len(floor) // 2])}
        floor.sort(key=lambda cell: min(_apart(coordinates(cell), each) for each in anchors))
    return tuple(floor[:MAX_CELLS])


def _apart(one: tuple[int, int], other: tuple[int, int]) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
