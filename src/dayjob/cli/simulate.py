"""dayjob simulate"""

import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import closing, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec
import typer

from dayjob._library.bots import let_play
from dayjob.cli import own_bots, terminal
from dayjob.cli.lineups import Comparison, Lineup, Outcome, SeatOutcome, Standings, lineups
from dayjob.cli.parallel import map_seeds
from dayjob.cli.progress import progress
from dayjob.core.documents import MEGABYTE, parse
from dayjob.core.errors import Unreadable
from dayjob.core.game import AnyGame, Seating, read_pack
from dayjob.core.match import dealt
from dayjob.core.reading import choose, read
from dayjob.core.record import Record
from dayjob.core.registry import find_game


def simulate(
    game_id: Annotated[str, typer.Argument(metavar="GAME", help="Such as factory-funner.")],
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,…",
            help="One for each seat: a name such as hard, or your own as MODULE:NAME.",
        ),
    ],
    games: Annotated[int, typer.Option(min=1, help="How many deals to play.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed; the next adds 1.")] = 0,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Play each deal with each rotation of the bots.")
    ] = False,
    versus: Annotated[
        str | None,
        typer.Option(
            metavar="BOT", help="Play each deal again with this bot for the first, and compare."
        ),
    ] = None,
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
        rival = None if versus is None else _read_bot(game, versus, "--versus")
    except Unreadable as error:
        terminal.give_up(error)
    except own_bots.BotFailed as failure:
        _blame(failure, terminal.UNREADABLE)
    play = partial(_play, game.id, given, pack, records is not None)
    planned = lineups(seats, rotate, rival)
    seeds = range(seed, seed + games)
    standings = Standings(seats, rival)
    try:
        with (
            progress(games, prints_results=as_json) as advance,
            closing(map_seeds(partial(_play_deal, play, planned), seeds, jobs)) as deals,
        ):
            for played in deals:
                for lineup, (outcome, record) in zip(planned, played, strict=True):
                    if records:
                        _save(record, records / f"{game.id}-{outcome.seed}{lineup.suffix}.json")
                    if as_json:
                        terminal.print_json(outcome)
                standings.add_deal(planned, [outcome for outcome, _ in played])
                advance()
    except BrokenExecutor:
        terminal.give_up("a worker process ended before its games did", terminal.NEGATIVE)
    except own_bots.BotFailed as failure:
        _blame(failure, terminal.NEGATIVE)
    if not as_json:
        _print_summary(game, standings, rotate)
    if rival is not None:
        _print_comparison(standings.comparison(), as_json)


def _play_deal(
    play: Callable[[Lineup, int], tuple[Outcome, bytes]], planned: list[Lineup], seed: int
) -> list[tuple[Outcome, bytes]]:
    return [play(lineup, seed) for lineup in planned]


def _play(
    game_id: str, given: dict[str, Any], pack: Any, is_recorded: bool, lineup: Lineup, seed: int
) -> tuple[Outcome, bytes]:
    """May run in a worker, so the record travels only if it is wanted."""
    bots = lineup.bots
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
    return _outcome(seed, rounds, record, lineup), msgspec.json.encode(
        record
    ) if is_recorded else b""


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
    bots = [_read_bot(game, name, "--bots") for name in names.split(",")]
    seating.require_room(game.title, len(bots), "--bots")
    return bots


def _read_bot(game: AnyGame, name: str, flag: str) -> str:
    if not own_bots.is_own(name):
        return choose(name, game.bots, flag)
    with redirect_stdout(sys.stderr):
        own_bots.load(name.strip(), flag)
    return name.strip()


def _save(record: bytes, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(record + b"\n")
    except OSError as error:
        terminal.give_up(f"--records: cannot write {path}: {error.strerror}")


def _outcome(seed: int, rounds: int, record: Record, lineup: Lineup) -> Outcome:
    assert record.result is not None
    scores, winners = record.result.scores, record.result.winners
    seats = [
        SeatOutcome(s.bot, s.role, scores[n], n in winners) for n, s in enumerate(record.seats)
    ]
    return Outcome(seed, rounds, seats, lineup.rotation, lineup.is_versus)


def _print_summary(game: AnyGame, standings: Standings, is_rotated: bool) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    headings = "Seat", "Bot", "Mean", "95% interval", "Lowest", "Highest", "Wins", "Won"
    # A bot that rotates has no seat of its own.
    shown = slice(1 if is_rotated else 0, None)
    title = f"{game.title}, games: {standings.rows[0].games.games}"
    table = Table(*headings[shown], box=box.SIMPLE, title=title)
    for row in standings.rows:
        tally, interval = row.games, row.mean_interval()
        cells = (
            str(row.seat),
            row.bot,
            f"{tally.mean:.1f}",
            f"{interval[0]:.1f} to {interval[1]:.1f}" if interval else "-",
            *map(str, (tally.lowest, tally.highest, tally.wins)),
            f"{tally.wins / tally.games:.0%}",
        )
        table.add_row(*cells[shown])
    Console(markup=False, emoji=False).print(table)


def _print_comparison(found: Comparison, as_json: bool) -> None:
    if as_json:
        terminal.print_json(found)
        return
    low, high = found.interval or (None, None)
    within = f" (95% interval {low:+.2f} to {high:+.2f})" if found.interval else ""
    print(f"{found.bot} minus {found.versus}: {found.difference:+.2f} a game{within}")
