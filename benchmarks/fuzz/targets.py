"""What is done with each fuzzed file: all that a command or a route would do with it."""

import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any, NamedTuple

import msgspec

from benchmarks.fuzz import samples
from dayjob.core.documents import documents, parse
from dayjob.core.errors import Refusal, Unreadable
from dayjob.core.game import MAX_PACK_FILE_SIZE
from dayjob.core.match import dealt
from dayjob.core.record import MAX_RECORD_SIZE, Record, clean_record, read_record
from dayjob.core.registry import find_game, games
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack.checks import inspect_pack, read_pack
from dayjob.dilbert.pack.format import Pack
from dayjob.dilbert.pack.handbook import handbook
from dayjob.factory.checker.position import MAX_POSITION_SIZE, Attempt, read_attempt
from dayjob.factory.checker.report import explain
from dayjob.factory.checker.verdict import check
from tests.support.dilbert_contract import random_action

MOVES_WITH_A_PACK = 60
BOTS_SHARE = 0.1
SOLVER_WORK = 20_000


class Target(NamedTuple):
    run: Callable[[bytes], str]
    """Says how far the file got. `Unreadable` is the only error that it may raise."""
    samples: Callable[[], list[Any]]
    shapes: list[Any]


def try_position(data: bytes) -> str:
    try:
        uploaded = [parse(data, MAX_POSITION_SIZE)]
    except Unreadable:
        pass
    else:
        with _no_refusal("the command line refuses what an upload may hold"):
            assert list(_values(data)) == uploaded, "the command line reads it differently"
    outcome = "unreadable"
    for value in _values(data):
        position, build = read_attempt(value)
        assert read_attempt(samples.as_json(position)) == (position, build)
        verdict = check(position, build)
        "".join(explain(position, verdict, "zh-Hant")).encode()
        queries, question = find_game(position.game).queries, samples.as_json(position)
        msgspec.json.encode(queries["inspect"].run(question))
        with suppress(Unreadable):  # The solver takes only floors of a usual size.
            best = queries["solve"].run(question | {"work": SOLVER_WORK}).build
            assert best is None or check(position, best).legal, "the solver's build is illegal"
        outcome = "legal" if verdict.legal else "illegal"
    return outcome


def _values(data: bytes) -> Iterator[Any]:
    stream: io.BufferedReader = io.BufferedReader(io.BytesIO(data))
    return (document.parse() for document in documents(stream, MAX_POSITION_SIZE))


@contextmanager
def _no_refusal(why: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise AssertionError(why) from error


def try_record(data: bytes) -> str:
    given = read_record(parse(data, MAX_RECORD_SIZE))
    game = find_game(given.game, given.rules)
    try:
        record = clean_record(game, given)
    except Refusal:
        return "illegal"
    with _no_refusal("the clean form is refused"):
        story = game.queries["story"].run(samples.as_json(record))
    assert story.result == record.result, "the clean form is another game"
    msgspec.json.encode(story)
    return "legal"


def try_pack(data: bytes) -> str:
    book, problems = inspect_pack(parse(data, MAX_PACK_FILE_SIZE))
    if problems:
        return "unsound"
    with _no_refusal("a sound pack is refused later"):
        assert read_pack(samples.as_json(book.pack)) == book, "it is stored as another pack"
        msgspec.json.encode(handbook(book))
        _play(book, Random(zlib.crc32(data)))
    return "played"


def _play(book: Any, rng: Random) -> None:
    players = rng.randint(3, min(6, len(book.pack.characters)))
    options = {"real_players": rng.random() < 0.7}
    match = dealt(DILBERT, options, book, [None] * players, rng.randrange(1000))
    for _ in range(MOVES_WITH_A_PACK):
        if DILBERT.result(match.state):
            break
        seat = rng.choice(DILBERT.awaited(match.state))
        prompt = DILBERT.prompt(match.state, seat)
        assert prompt and prompt.actions, "the game is stuck"
        action = random_action(prompt.actions, rng)
        if rng.random() < BOTS_SHARE:
            bot = rng.choices(["easy", "medium", "hard"], [10, 10, 1])[0]
            action = DILBERT.bots[bot](book, DILBERT.view(match.state, seat), prompt, rng)
        match.play(seat, action)
    msgspec.json.encode(DILBERT.view(match.state, None))


_OF_GAMES = [
    shape for game in games().values() for shape in (game.action_shape, game.options_shape)
]
TARGETS = {
    "position": Target(try_position, samples.positions, [Attempt]),
    "record": Target(try_record, samples.records, [Record, *_OF_GAMES]),
    "pack": Target(try_pack, samples.packs, [Pack]),
}
