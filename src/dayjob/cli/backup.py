"""dayjob backup"""

from pathlib import Path
from typing import Annotated

import typer

from dayjob.cli import terminal
from dayjob.server.store.postgres.url import is_postgres
from dayjob.server.store.sqlite.backups import back_up
from dayjob.server.store.store import UnusableDatabase


def backup(
    target: Annotated[Path, typer.Argument(metavar="COPY", help="The file to write.")],
    db: terminal.Database = None,
) -> None:
    """Copy a SQLite database, safely, even while a server is running."""
    database = terminal.database_location(db)
    if is_postgres(database):
        terminal.give_up(
            "this copies only SQLite files. PostgreSQL has its own command, which is also safe "
            "while servers run: pg_dump --format=custom --file=COPY URL"
        )
    try:
        tables = back_up(Path(database), target)
    except UnusableDatabase as error:
        terminal.give_up(error)
    print(f"Copied to {target}. Tables: {tables}.")
