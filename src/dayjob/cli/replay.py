"""dayjob replay"""

from typing import Annotated

import typer

from dayjob.cli import terminal
from dayjob.core.errors import Refusal
from dayjob.core.game import Result
from dayjob.core.printable import printable
from dayjob.core.record import MAX_RECORD_SIZE, Record, clean_record, game_of, read_record


def replay(
    file: Annotated[str, typer.Argument(metavar="RECORD", help="A game's record, or -.")],
    as_json: terminal.AsJson = False,
) -> None:
    """Play a record's log, and print the result that it leads to."""
    label = terminal.file_label(file)
    with terminal.json_file(file, MAX_RECORD_SIZE) as value:
        given = read_record(value)
        game = game_of(given)
        try:
            record = clean_record(game, given)
        except Refusal as refusal:
            terminal.give_up(f"{label}: {refusal}", terminal.NEGATIVE)
    if (result := record.result) is None:
        terminal.give_up(f"{label}: log: it ends before the game does", terminal.NEGATIVE)
    if as_json:
        terminal.print_json(result)
    else:
        print(f"{game.title}, {len(record.log)} steps, all legal.")
        _print_scores(record, result)
    if given.result not in (None, result):
        terminal.give_up(f"{label}: result: not what the log leads to", terminal.NEGATIVE)


def _print_scores(record: Record, result: Result) -> None:
    for index, (seat, score) in enumerate(zip(record.seats, result.scores, strict=True)):
        name = printable(seat.name or f"Seat {index}")
        won = ", wins" if index in result.winners and len(record.seats) > 1 else ""
        print(f"{score:5}  {name} ({printable(seat.role or '')}){won}{_bots_part(record, index)}")


def _bots_part(record: Record, seat: int) -> str:
    by_bot = [entry.bot is not None for entry in record.log if entry.seat == seat]
    if record.seats[seat].bot or not any(by_bot):
        return ""
    return f"; a bot made {sum(by_bot)} of {len(by_bot)} moves"
