"""dayjob factory check"""

from typing import Annotated

import typer

from dayjob.cli import terminal
from dayjob.core.documents import Document, documents
from dayjob.core.errors import Unreadable
from dayjob.factory.build import check as judge
from dayjob.factory.pieces import Piece
from dayjob.factory.position import MAX_POSITION_SIZE, Position, read_attempt
from dayjob.factory.report import explain, report


def check(
    file: Annotated[str, typer.Argument(help="A position as JSON, many as JSON Lines, or -.")],
    as_json: terminal.AsJson = False,
) -> None:
    """Judge the build of each position: its faults and its sum."""
    status = 0
    with terminal.opened(file) as stream:
        for count, document in enumerate(documents(stream, MAX_POSITION_SIZE)):
            try:
                position, build = _read(document)
            except Unreadable as error:
                # The other positions still get their answers, each on its own line.
                terminal.complain(error.within(terminal.file_label(file)))
                if as_json:
                    terminal.print_json({"error": {"code": "unreadable", "message": str(error)}})
                status = terminal.UNREADABLE
                continue
            verdict = judge(position, build)
            if as_json:
                terminal.print_json(report(verdict))
            else:
                lines = explain(position, verdict, terminal.language())
                where = f"{terminal.file_label(file)}:{document.line}"
                print("\n" * (count > 0) + f"{where}: " + "\n".join(lines), flush=True)
            status = max(status, 0 if verdict.legal else terminal.NEGATIVE)
    raise typer.Exit(status)


def _read(document: Document) -> tuple[Position, tuple[Piece, ...]]:
    value = document.parse()
    try:
        return read_attempt(value)
    except Unreadable as error:
        raise error.within("" if "\n" in document.text else f"line {document.line}") from None
