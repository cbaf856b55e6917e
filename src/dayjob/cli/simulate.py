"""dayjob simulate"""

from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import msgspec
import typer
from msgspec import Struct

from dayjob.cli import terminal
from dayjob.core import simulation
from dayjob.core.documents import MEGABYTE, parse
from dayjob.core.errors import Unreadable
from dayjob.core.game import AnyGame, Seating, read_pack
from dayjob.core.reading import choose, read
from dayjob.core.record import Record
from dayjob.core.registry import find_game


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
    bots: Annotated[str, typer.Option(metavar="A,B,…", help="One bot for each seat.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed; the next adds 1.")] = 0,
    options: Annotated[str, typer.Option(metavar="JSON", help="The game's options.")] = "{}",
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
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
    outcomes = []
    for each in range(seed, seed + games):
        record, rounds = simulation.simulate(game, given, seats, each, pack)
        if records:
            _save(record, records / f"{game.id}-{each}.json")
        outcomes.append(_outcome(each, rounds, record))
        if as_json:
            terminal.print_json(outcomes[-1])
    if not as_json:
        _print_summary(game, outcomes)


def _read_options(text: str) -> dict[str, Any]:
    try:
        return read(parse(text.encode(errors="surrogateescape"), MEGABYTE), dict[str, Any])
    except Unreadable as error:
        raise error.within("--options") from None


def _read_bots(game: AnyGame, seating: Seating, names: str) -> list[str]:
    bots = [choose(name, game.bots, "--bots") for name in names.split(",")]
    if not seating.fewest <= len(bots) <= seating.most:
        cause = f"{game.title} seats {seating.fewest} to {seating.most}, not {len(bots)}"
        raise Unreadable(cause, "--bots")
    return bots


def _save(record: Record, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(msgspec.json.encode(record) + b"\n")
    except OSError as error:
        terminal.give_up(f"--records: cannot write {path}: {error.strerror}")


def _outcome(seed: int, rounds: int, record: Record) -> Outcome:
    assert record.result is not None
    scores, winners = record.result.scores, record.result.winners
    seats = [
        SeatOutcome(s.bot, s.role, scores[n], n in winners) for n, s in enumerate(record.seats)
    ]
    return Outcome(seed, rounds, seats)


def _print_summary(game: AnyGame, outcomes: list[Outcome]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table("Seat", "Bot", "Mean", "Lowest", "Highest", "Won", box=box.SIMPLE)
    table.title = f"{game.title}, games: {len(outcomes)}"
    for index, played in enumerate(zip(*(outcome.seats for outcome in outcomes), strict=True)):
        scores = [seat.score for seat in played]
        won = fmean(seat.won for seat in played)
        figures = f"{fmean(scores):.1f}", str(min(scores)), str(max(scores)), f"{won:.0%}"
        table.add_row(str(index), played[0].bot, *figures)
    Console().print(table)
