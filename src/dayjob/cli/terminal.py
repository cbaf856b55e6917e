"""What all commands share: files in, JSON out, and exit statuses."""

import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn, cast

import msgspec
import typer
from platformdirs import user_data_path

from dayjob.core.documents import parse
from dayjob.core.errors import Unreadable
from dayjob.core.formats import expecting
from dayjob.core.game import MAX_PACK_FILE_SIZE, AnyGame
from dayjob.core.messages import Language
from dayjob.core.printable import printable
from dayjob.core.reading import read
from dayjob.core.registry import find_game
from dayjob.server.store.postgres.url import is_postgres
from dayjob.server.store.sqlite.backups import file_in_use
from dayjob.server.store.store import UnusableDatabase

NEGATIVE = 1
UNREADABLE = 2
DATABASE_VARIABLE = "DAYJOB_DB"

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone, one object a line.")]
PackFile = Annotated[
    str | None,
    typer.Option("--pack", metavar="FILE", help="A content pack, in place of its game's own."),
]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="FILE|URL",
        envvar=DATABASE_VARIABLE,
        help="A SQLite file, or a postgresql:// URL.",
        show_default="your data folder",
    ),
]


class _ForGame(msgspec.Struct):
    game: str


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def language() -> Language:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh-Hant" if next(filter(None, names), "").startswith("zh") else "en"


def print_json(value: object) -> None:
    print(printable(msgspec.json.encode(value).decode(), json.dumps), flush=True)


def complain(problem: object) -> None:
    lines = [printable(str(problem))]
    if isinstance(problem, Unreadable):
        lines = [each.in_language(language()) for each in problem.problems]
    for line in lines:
        print(f"dayjob: {line}", file=sys.stderr, flush=True)


def give_up(problem: object, status: int = UNREADABLE) -> NoReturn:
    complain(problem)
    raise typer.Exit(status)


def file_label(file: str) -> str:
    return "standard input" if file == "-" else file


@contextmanager
def opened(file: str) -> Iterator[io.BufferedReader]:
    """Open a file, or `-` for standard input. Whatever cannot be read ends the command."""
    try:
        if file == "-":
            yield cast(io.BufferedReader, sys.stdin.buffer)
        elif Path(file).is_dir():
            raise Unreadable("this is a folder; name a file in it")
        else:
            with Path(file).open("rb") as stream:
                yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        give_up(f"{file_label(file)}: {(error.strerror or str(error)).lower()}")
    except Unreadable as error:
        give_up(error.within(file_label(file)))


@contextmanager
def json_file(file: str, limit: int) -> Iterator[Any]:
    with opened(file) as stream:
        yield parse(stream.read(limit + 1), limit)


def pack_file(file: str) -> tuple[AnyGame, Any]:
    """A content pack names its own game."""
    with json_file(file, MAX_PACK_FILE_SIZE) as value, expecting("content pack", value):
        game = find_game(read(value, _ForGame).game)
        if game.packs is None:
            raise Unreadable(f"{game.title} has no content pack", "game")
        return game, game.packs.read(value)


def database_location(given: str | None, *, to_serve: bool = False) -> str:
    """A SQLite file's path, or a PostgreSQL URL with its password."""
    if given is None:
        return str(user_data_path("dayjob", appauthor=False) / "dayjob.db")
    if is_postgres(given):
        return given
    if "://" in given:
        give_up("--db: give a SQLite file's path, or a URL that starts with postgresql://")
    try:
        return str(file_in_use(Path(given).expanduser(), to_serve=to_serve))
    except UnusableDatabase as error:
        give_up(error)
