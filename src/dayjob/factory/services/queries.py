"""The services that need no table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct, defstruct
from msgspec.structs import fields, replace

from dayjob.core.cancellation import abandoned
from dayjob.core.game import AnyGame, Query
from dayjob.core.reading import read, with_default
from dayjob.core.record import MAX_RECORD_SIZE, Record, read_record
from dayjob.factory.box.components import GameId
from dayjob.factory.checker.faults import Fault
from dayjob.factory.checker.paint import Paint, paint
from dayjob.factory.checker.position import (
    MAX_POSITION_SIZE,
    Attempt,
    Position,
    read_attempt,
    read_position,
)
from dayjob.factory.checker.report import Report, report
from dayjob.factory.checker.verdict import check
from dayjob.factory.coach.advice import Advice, AdviceQuestion, read_question
from dayjob.factory.services.clean_position import PositionFile, clean_position
from dayjob.factory.services.own_floors import FloorQuestion, FloorReport, check_floor
from dayjob.factory.services.par import Par, SoloDeal, par, read_deal
from dayjob.factory.services.story import Story, tell
from dayjob.factory.solver.solution import Solution, Terms

USUAL_SOLVE_SECONDS = 2
MAX_SOLVE_SECONDS = 10

# A position and the terms, side by side in one object.
SolveQuestion = defstruct(
    "SolveQuestion",
    [(field.name, field.type, field.default) for field in fields(Terms)],
    bases=(Position,),
    frozen=True,
    kw_only=True,
)


class Inspection(Struct, frozen=True):
    faults: list[Fault]
    revenue: int
    cost: int
    moved: tuple[int, ...]
    bonus: int
    bonus_before: int
    gain: int
    paint: Paint


def queries(game: AnyGame, id: GameId) -> dict[str, Query]:
    usual = {
        "check": Query("Judge a build", Attempt, Report, _check, MAX_POSITION_SIZE),
        "inspect": Query(
            "Judge a build, for an editor to draw", Attempt, Inspection, _inspect, MAX_POSITION_SIZE
        ),
        "read": Query(
            "Read a position file, and give it back in clean form",
            PositionFile,
            PositionFile,
            clean_position,
            MAX_POSITION_SIZE,
        ),
        "check-floor": Query(
            "Say why a player's own floor cannot be played on",
            FloorQuestion,
            FloorReport,
            partial(check_floor, id),
            MAX_POSITION_SIZE,
        ),
        "solve": Query(
            "Find the build of highest gain",
            SolveQuestion,
            Solution,
            _solve,
            MAX_POSITION_SIZE,
            slow=True,
        ),
        "advise": Query(
            "Advise the build that is best for the final score, and judge another",
            AdviceQuestion,
            Advice,
            _advise,
            MAX_POSITION_SIZE,
            slow=True,
        ),
        "par": Query(
            "Play a solo deal as the best bot, and with all its machines known",
            SoloDeal,
            Par,
            par,
            MAX_POSITION_SIZE,
            slow=True,
            kept_by=partial(_about, id, read_deal),
        ),
        "story": Query(
            "Replay a record into each floor, round by round",
            Record,
            Story,
            lambda record: tell(game, read_record(record)),
            MAX_RECORD_SIZE,
            slow=True,
        ),
    }
    return {name: replace(each, run=partial(_about, id, each.run)) for name, each in usual.items()}


def _about(game: GameId, run: Callable[[Any], Any], question: Any) -> Any:
    """A question that names no game is about the one that it was put to."""
    return run(with_default(question, "game", game))


def _check(question: Any) -> Report:
    return report(check(*read_attempt(question)))


def _inspect(question: Any) -> Inspection:
    position, build = read_attempt(question)
    verdict = check(position, build)
    return Inspection(
        faults=verdict.faults,
        revenue=verdict.revenue,
        cost=verdict.cost,
        moved=verdict.moved,
        bonus=verdict.bonus,
        bonus_before=verdict.bonus_before,
        gain=verdict.gain,
        paint=paint(build, verdict.networks),
    )


def _solve(question: Any) -> Solution:
    # Imported here so that only workers load the search.
    from dayjob.factory.solver.solving import solve

    position, terms = read_position(question), read(question, Terms)
    seconds = terms.seconds
    if seconds is None:
        seconds = USUAL_SOLVE_SECONDS if terms.work is None else MAX_SOLVE_SECONDS
    return solve(position, replace(terms, seconds=min(seconds, MAX_SOLVE_SECONDS)), abandoned.get())


def _advise(question: Any) -> Advice:
    from dayjob.factory.coach.advising import advise

    return advise(read_question(question))
