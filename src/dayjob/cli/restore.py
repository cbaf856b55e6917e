"""dayjob restore"""

from pathlib import Path
from typing import Annotated

import typer

from dayjob.cli import terminal
from dayjob.server.store.postgres.url import is_postgres
from dayjob.server.store.sqlite import backups as sqlite_backups
from dayjob.server.store.store import UnusableDatabase


def restore(
    backup: Annotated[Path, typer.Argument(metavar="BACKUP", help="It is only read.")],
    db: terminal.Database = None,
) -> None:
    """Check a backup, and put it in the SQLite database's place. Stop the server first."""
    database = terminal.database_location(db)
    if is_postgres(database):
        terminal.give_up(
            "this restores only SQLite files. PostgreSQL has its own command: pg_restore"
        )
    try:
        restored = sqlite_backups.restore(backup.expanduser(), Path(database))
    except UnusableDatabase as error:
        terminal.give_up(error)
    print(f"Restored to {database}. Tables: {restored.tables}.")
    if restored.replaced:
        print(f"The database that was there is kept as {restored.replaced}.")
