"""dayjob backup"""

from pathlib import Path
from typing import Annotated

import typer

from dayjob.cli import terminal
from dayjob.server.store.sqlite_file import back_up
from dayjob.server.store.store import UnusableDatabase


def backup(
    target: Annotated[Path, typer.Argument(metavar="COPY", help="The file to write.")],
    db: terminal.Database = None,
) -> None:
    """Copy the database, safely, even while a server is running."""
    try:
        tables = back_up(terminal.database_path(db), target)
    except UnusableDatabase as error:
        terminal.give_up(error)
    print(f"Copied to {target}. Tables: {tables}.")
