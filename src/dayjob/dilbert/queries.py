"""The services that need no table."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dayjob.core.errors import Finding
from dayjob.core.game import MAX_PACK_FILE_SIZE, AnyGame, Query, Result, under_rules
from dayjob.core.reading import choose
from dayjob.core.record import MAX_RECORD_SIZE, Record, read_record, replay
from dayjob.dilbert.lesson import Lesson, lesson
from dayjob.dilbert.pack.checks import inspect_pack
from dayjob.dilbert.pack.format import Pack
from dayjob.dilbert.pack.handbook import Handbook, handbook
from dayjob.dilbert.rules.state import State
from dayjob.dilbert.rules.view import DilbertView, view

_NOTHING_SIZE = 100


class Nothing(Struct, frozen=True):
    pass


class PackReport(Struct, frozen=True):
    problems: list[str]
    pack: Pack | None
    """The pack in clean form, if it has no problem."""
    findings: list[Finding]
    """The same problems, in every language."""


class Diary(Struct, frozen=True):
    handbook: Handbook
    turns: list[DilbertView]
    """What a spectator saw as each turn began, with the events since the last; then the end."""
    result: Result | None


def queries(game: AnyGame) -> dict[str, Query]:
    return {
        "check-pack": Query(
            "Check a content pack", Pack, PackReport, _check_pack, MAX_PACK_FILE_SIZE, slow=True
        ),
        "lesson": Query(
            "The scripted opening that teaches the game",
            Nothing,
            Lesson,
            lambda _: lesson(game),
            _NOTHING_SIZE,
            slow=True,
        ),
        "story": Query(
            "Replay a record, turn by turn",
            Record,
            Diary,
            lambda record: _story(game, read_record(record)),
            MAX_RECORD_SIZE,
            slow=True,
        ),
    }


def _check_pack(question: Any) -> PackReport:
    book, problems = inspect_pack(question)
    findings = [problem.finding() for problem in problems]
    return PackReport(list(map(str, problems)), None if problems else book.pack, findings)


def _story(game: AnyGame, record: Record) -> Diary:
    choose(record.game, [game.id], "game")
    game = under_rules(game, record.rules)
    turns: list[DilbertView] = []
    state: State
    heard = 0
    for state in replay(game, record):
        news = state.events_after(heard)
        if any(event.kind in ("turn", "end") for event in news):
            turns.append(replace(view(state, None), events=tuple(news)))
            heard = state.last_event
    return Diary(handbook(state.book), turns, game.result(state))
