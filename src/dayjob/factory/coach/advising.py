"""Advises as the bot `hard` plays, and judges other choices by the same look ahead."""

from collections.abc import Sequence
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from dayjob.factory.bots.lookahead import Lookahead
from dayjob.factory.bots.minds import Hard, Task, abandoning
from dayjob.factory.bots.planner import Future, Option, Planner, planning
from dayjob.factory.box.pieces import Piece, identity
from dayjob.factory.checker.verdict import check
from dayjob.factory.coach.advice import Advice, AdviceQuestion, BetterGrab, Choice
from dayjob.factory.coach.reasons import reasons_against
from dayjob.factory.coach.survey import Survey
from dayjob.factory.coach.wording import NOTABLE, words
from dayjob.factory.rules.building import require_legal
from dayjob.factory.solver.asking import Asking, has_room_for, require_room_for_pieces
from dayjob.factory.solver.engine import usual_mode
from dayjob.factory.solver.outlook.request import POINT
from dayjob.factory.solver.search.limits import MAX_PARTS

# The advice is the best of many estimates, so it seems about this much better than it is.
WINNERS_CURSE = 0.1
# A grab is judged with no look ahead, so only a clear difference counts.
NOTABLE_GRAB = 1.5

_HARD = Hard()


def advise(asked: AdviceQuestion) -> Advice:
    on_floor = Asking(asked).numbers  # It refuses what the search has no room for.
    with planning(asked.edition_data, asked.floor, usual_mode()) as planner:
        factory = planner.factory(asked.pieces, asked.money)
        task = Task(factory, asked.machine, _future(asked, on_floor), asked.abandon_gain)
        options, lookahead = _options(planner, asked, task), Lookahead(planner, task.future)
        if asked.build is None:
            rival = max(options, key=lambda option: (option.gain, option.value))
        else:
            rival = _option_of(planner, asked, task, asked.build)
        advised, other = (
            Survey(planner, asked, option, task.future)
            for option in lookahead.tried([lookahead.best(options), rival])
        )
        own = greedy = None
        if asked.build is not None:
            own = _judge(other, advised)
        elif rival.is_built and rival.gain > advised.option.gain:
            greedy = _judge(other, advised)
        before = Future(asked.rounds_left + 1, task.future.unseen | 1 << asked.machine)
        return Advice(
            build=advised.build,
            gain=advised.option.gain,
            outlook=advised.option.promise / POINT,
            loss=own.loss if own else UNSET,
            outlook_before=Lookahead(planner, before).promise(factory) / POINT,
            own=own,
            greedy=greedy,
            better_grab=_better_grab(planner, asked, task, on_floor),
        )


def _future(asked: AdviceQuestion, on_floor: Sequence[int]) -> Future:
    components = asked.edition_data.components
    others = [
        machine
        for machine in components.machines
        if machine not in on_floor and has_room_for(components, [*on_floor, machine])
    ]
    return Future.among(others, asked.seen, asked.rounds_left)


def _options(planner: Planner, asked: AdviceQuestion, task: Task) -> list[Option]:
    if asked.at is None:
        return _HARD.options(planner, task)
    with planner.only_at(asked.at, asked.turn):
        builds = _HARD.builds(planner, task, least_gain=-MAX_PARTS)
    return builds or [abandoning(planner, task, task.future)]


def _option_of(
    planner: Planner, asked: AdviceQuestion, task: Task, build: Sequence[Piece]
) -> Option:
    if len(build) == len(asked.pieces) and {*map(identity, build)} == {
        *map(identity, asked.pieces)
    }:
        return abandoning(planner, task, task.future)
    verdict = check(asked, build)
    require_legal(verdict)
    require_room_for_pieces(build, "build")
    factory = planner.factory(build, asked.money + verdict.revenue - verdict.cost)
    return Option(factory, verdict.gain, planner.staying(factory, task.future).promise)


def _judge(choice: Survey, advised: Survey) -> Choice:
    option = choice.option
    loss = (advised.option.value - option.value) / POINT
    # Nothing is estimated where the floors promise the same.
    loss = max(0, round(loss - WINNERS_CURSE * (option.promise != advised.option.promise), 2))
    reasons = reasons_against(choice, advised) if loss >= NOTABLE else ()
    said = words(option, advised.option, loss, reasons)
    return Choice(choice.build, option.gain, option.promise / POINT, float(loss), reasons, said)


def _better_grab(
    planner: Planner, asked: AdviceQuestion, task: Task, on_floor: Sequence[int]
) -> BetterGrab | None:
    def appeal(machine: int) -> int:
        return _HARD.appeal(planner, replace(task, machine=machine), Random(0))

    components, earlier = asked.edition_data.components, on_floor[:-1]
    appeals = {
        machine: appeal(machine)
        for machine in asked.passed_over
        if machine not in on_floor and has_room_for(components, [*earlier, machine])
    }
    if not appeals:
        return None
    best = max(appeals, key=appeals.__getitem__)
    loss = (appeals[best] - appeal(asked.machine)) / POINT
    return BetterGrab(best, loss) if loss >= NOTABLE_GRAB else None
