"""How the factory commands go through a file of positions."""

from collections.abc import Callable
from typing import Annotated, Any, NoReturn

import typer

from dayjob.cli import terminal
from dayjob.core.documents import Document, documents
from dayjob.core.errors import Unreadable
from dayjob.factory.checker.position import MAX_POSITION_SIZE

PositionFile = Annotated[str, typer.Argument(help="A position as JSON, many as JSON Lines, or -.")]

Answerer = Callable[[Any, int, str], bool]
"""Takes a position's JSON, its number and a heading. Prints, and says if the answer is positive."""


def answer_each(file: str, as_json: bool, answer: Answerer) -> NoReturn:
    status = 0
    with terminal.opened(file) as stream:
        for number, document in enumerate(documents(stream, MAX_POSITION_SIZE), 1):
            heading = "\n" * (number > 1) + f"{terminal.file_label(file)}:{document.line}: "
            try:
                is_positive = _answer(document, number, heading, answer)
                status = max(status, 0 if is_positive else terminal.NEGATIVE)
            except Unreadable as error:
                # The other positions still get their answers, each on its own line.
                terminal.complain(error.within(terminal.file_label(file)))
                if as_json:
                    terminal.print_json({"error": {"code": "unreadable", "message": str(error)}})
                status = terminal.UNREADABLE
    raise typer.Exit(status)


def _answer(document: Document, number: int, heading: str, answer: Answerer) -> bool:
    value = document.parse()
    try:
        return answer(value, number, heading)
    except Unreadable as error:
        raise error.within("" if "\n" in document.text else f"line {document.line}") from None
