"""The `random` bot: any machine, anywhere that it can be plumbed in."""

from random import Random

from dayjob.core.game import Prompt
from dayjob.factory.bots.plumber import plumb
from dayjob.factory.box.pieces import Machine
from dayjob.factory.checker.placement_rules import stacks
from dayjob.factory.checker.position import Position
from dayjob.factory.checker.verdict import check
from dayjob.factory.rules.actions import Abandon, Action, Build, Pass
from dayjob.factory.rules.view import View

PLACES_TO_TRY = 40


def random_bot(pack: None, view: View, prompt: Prompt, rng: Random) -> Action:
    if view.position is not None:
        return _any_build(view.position, rng)
    eager: list[Action] = [action for action in prompt.actions if action != Pass()]
    return rng.choice(eager)


def _any_build(position: Position, rng: Random) -> Build | Abandon:
    components = position.edition_data.components
    free = components.cells(position.floor).difference(stacks(components, position.pieces))
    turns = range(len(components.grid.sides))
    anywhere = (Machine(cell, position.machine, turn) for cell in sorted(free) for turn in turns)
    places = [machine for machine in anywhere if free.issuperset(components.covered(machine))]
    for machine in rng.sample(places, min(PLACES_TO_TRY, len(places))):
        pieces = plumb(position, machine)
        if pieces and (verdict := check(position, pieces)).legal and verdict.gain >= 0:
            return Build(pieces)
    return Abandon()
