"""dayjob simulate"""

import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec
import typer
from msgspec import Struct

from dayjob._library.bots import let_play
from dayjob.cli import own_bots, terminal
from dayjob.cli.parallel import map_seeds
from dayjob.cli.progress import progress
from dayjob.core.documents import MEGABYTE, parse
from dayjob.core.errors import Unreadable
from dayjob.core.game import AnyGame, Seating, read_pack
from dayjob.core.match import dealt
from dayjob.core.reading import choose, read
from dayjob.core.record import Record
from dayjob.core.registry import find_game
from dayjob.core.tally import Tally


class SeatOutcome(Struct):
    bot: str | None
    role: str | None
    score: int
    won: bool


class Outcome(Struct):
    seed: int
    rounds: int
    seats: list[SeatOutcome]


def simulate(
    game_id: Annotated[str, typer.Argument(metavar="GAME", help="Such as factory-funner.")],
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,…",
            help="One for each seat: a name such as hard, or your own as MODULE:NAME.",
        ),
    ],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed; the next adds 1.")] = 0,
    options: Annotated[str, typer.Option(metavar="JSON", help="The game's options.")] = "{}",
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="The most games at once.", show_default="all cores"),
    ] = None,
    pack_file: terminal.PackFile = None,
    as_json: terminal.AsJson = False,
) -> None:
    """Let bots play, and print the scores."""
    try:
        game = find_game(game_id)
        given = _read_options(options)
        owner, pack = terminal.pack_file(pack_file) if pack_file else (game, read_pack(game, None))
        if owner is not game:
            raise Unreadable(f"this pack is for {owner.title}", "--pack")
        seats = _read_bots(game, game.seating(game.read_options(given), pack), bots)
    except Unreadable as error:
        terminal.give_up(error)
    except own_bots.BotFailed as failure:
        _blame(failure, terminal.UNREADABLE)
    play = partial(_play, game.id, given, seats, pack, records is not None)
    tallies = [Tally() for _ in seats]
    try:
        with (
            progress(games, prints_results=as_json) as advance,
            closing(map_seeds(play, range(seed, seed + games), jobs)) as played,
        ):
            for outcome, record in played:
                if records:
                    _save(record, records / f"{game.id}-{outcome.seed}.json")
                if as_json:
                    terminal.print_json(outcome)
                for tally, seat in zip(tallies, outcome.seats, strict=True):
                    tally.add(seat.score, seat.won)
                advance()
    except BrokenExecutor:
        terminal.give_up("a worker process ended before its games did", terminal.NEGATIVE)
    except own_bots.BotFailed as failure:
        _blame(failure, terminal.NEGATIVE)
    if not as_json:
        _print_summary(game, seats, tallies)


def _play(
    game_id: str, given: dict[str, Any], bots: list[str], pack: Any, is_recorded: bool, seed: int
) -> tuple[Outcome, bytes]:
    """May run in a worker, so the record travels only if it is wanted."""
    match = dealt(find_game(game_id), given, pack, bots, seed)
    try:
        # What a user's bot prints must not get among the results.
        with redirect_stdout(sys.stderr):
            let_play(match, [own_bots.load(bot) if own_bots.is_own(bot) else bot for bot in bots])
    except (Exception, SystemExit) as error:
        if not any(map(own_bots.is_own, bots)):
            raise
        raise own_bots.failure(error, seed) from None
    record, rounds = match.record(), match.game.round(match.state)
    return _outcome(seed, rounds, record), msgspec.json.encode(record) if is_recorded else b""


def _blame(failure: own_bots.BotFailed, status: int) -> NoReturn:
    sentence, trace = failure.args
    print(trace, end="", file=sys.stderr)
    terminal.give_up(sentence, status)


def _read_options(text: str) -> dict[str, Any]:
    try:
        return read(parse(text.encode(errors="surrogateescape"), MEGABYTE), dict[str, Any])
    except Unreadable as error:
        raise error.within("--options") from None


def _read_bots(game: AnyGame, seating: Seating, names: str) -> list[str]:
    bots = [
        name.strip() if own_bots.is_own(name) else choose(name, game.bots, "--bots")
        for name in names.split(",")
    ]
    seating.require_room(game.title, len(bots), "--bots")
    with redirect_stdout(sys.stderr):
        for name in filter(own_bots.is_own, bots):
            own_bots.load(name)
    return bots


def _save(record: bytes, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(record + b"\n")
    except OSError as error:
        terminal.give_up(f"--records: cannot write {path}: {error.strerror}")


def _outcome(seed: int, rounds: int, record: Record) -> Outcome:
    assert record.result is not None
    scores, winners = record.result.scores, record.result.winners
    seats = [
        SeatOutcome(s.bot, s.role, scores[n], n in winners) for n, s in enumerate(record.seats)
    ]
    return Outcome(seed, rounds, seats)


def _print_summary(game: AnyGame, bots: list[str], tallies: list[Tally]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    headings = "Seat", "Bot", "Mean", "95% interval", "Lowest", "Highest", "Wins", "Won"
    table = Table(*headings, box=box.SIMPLE, title=f"{game.title}, games: {tallies[0].games}")
    for index, (bot, tally) in enumerate(zip(bots, tallies, strict=True)):
        interval = tally.mean_interval()
        table.add_row(
            str(index),
            bot,
            f"{tally.mean:.1f}",
            f"{interval[0]:.1f} to {interval[1]:.1f}" if interval else "-",
            *map(str, (tally.lowest, tally.highest, tally.wins)),
            f"{tally.wins / tally.games:.0%}",
        )
    Console(markup=False, emoji=False).print(table)
