"""dayjob factory solve"""

import math
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from dayjob.cli import terminal
from dayjob.cli.positions import PositionFile, answer_each
from dayjob.cli.progress import reassurance
from dayjob.core.errors import Unreadable
from dayjob.core.markup import document
from dayjob.core.reading import read
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.checker.position import Position, read_position
from dayjob.factory.solver.solution import DEFAULT_SECONDS, Solution, Terms


def solve(
    file: PositionFile,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="S",
            help="The time for each position.",
            show_default=f"{DEFAULT_SECONDS}, unless --work is given",
        ),
    ] = None,
    work: Annotated[
        int | None,
        typer.Option(metavar="N", help="A limit that gives the same answer on every machine."),
    ] = None,
    at: Annotated[str | None, typer.Option(metavar="CELL", help="Put the machine here.")] = None,
    turn: Annotated[int | None, typer.Option(metavar="N", help="Turn it so often.")] = None,
    least_gain: Annotated[
        int | None, typer.Option(metavar="N", help="Ignore builds that gain less.")
    ] = None,
    margin: Annotated[
        int | None,
        typer.Option(metavar="N", help="Also list each placement this close to the best."),
    ] = None,
    moves: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Move at most so many earlier machines. 0 is far quicker to prove.",
            show_default="as the rules allow",
        ),
    ] = None,
    svg: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the picture. Later ones get -2, -3 and so on."),
    ] = None,
    as_json: terminal.AsJson = False,
) -> None:
    """Find the build of highest gain for each position, and prove that none is better."""
    # Imported here so that the other commands start without the search.
    from dayjob.factory.solver import solving

    if seconds is None and work is None:
        seconds = DEFAULT_SECONDS
    if seconds is not None and math.isnan(seconds):
        terminal.give_up("--seconds: expected a number")
    flags = {"seconds": seconds, "work": work, "at": at, "turn": turn, "moves": moves}
    try:
        terms = read({**flags, "least_gain": least_gain, "margin": margin}, Terms)
    except Unreadable as error:
        terminal.give_up(_naming_flags(error))

    def answer(value: object, number: int, heading: str) -> bool:
        position = read_position(value)
        try:
            with reassurance(partial(_still_at_work, terms)):
                solution = solving.solve(position, terms)
        except Unreadable as error:
            raise _naming_flags(error) from None
        if as_json:
            terminal.print_json(solution)
        else:
            _show(heading, position, terms, solution)
        if svg:
            _save(svg.with_stem(f"{svg.stem}-{number}") if number > 1 else svg, position, solution)
        return solution.build is not None

    answer_each(file, as_json, answer)


def _naming_flags(error: Unreadable) -> Unreadable:
    """The terms are flags here."""
    if error.place and error.place[0] in Terms.__struct_fields__:
        return Unreadable(error.cause, f"--{error.place[0].replace('_', '-')}")
    return error


def _still_at_work(terms: Terms, spent: int) -> str:
    is_limited = terms.seconds is not None and math.isfinite(terms.seconds)
    key = "solution-searching-until" if is_limited else "solution-searching"
    return MESSAGES.say(
        terminal.language(), key, {"spent": spent, "seconds": f"{terms.seconds or 0:g}"}
    )


def _show(heading: str, position: Position, terms: Terms, solution: Solution) -> None:
    from rich.console import Console

    from dayjob.factory.drawing.solutions import tell

    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    console.print(heading, end="")
    for paragraph in tell(position, terms, solution, terminal.language()):
        console.print(paragraph)


def _save(path: Path, position: Position, solution: Solution) -> None:
    from dayjob.factory.drawing.solutions import picture

    try:
        sheet = picture(position, solution, terminal.language())
        path.write_text(document(sheet), encoding="utf-8")
    except OSError as error:
        terminal.give_up(f"--svg: cannot write {path}: {error.strerror}")
