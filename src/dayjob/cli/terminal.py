"""What all commands share: files in, JSON out, and exit statuses."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn, cast

import msgspec
import typer
from platformdirs import user_data_path

from dayjob.core.errors import Unreadable
from dayjob.core.messages import Language

NEGATIVE = 1
UNREADABLE = 2

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone, one object a line.")]
Database = Annotated[
    str | None,
    typer.Option("--db", metavar="FILE", help="The SQLite file.", show_default="your data folder"),
]


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def language() -> Language:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh-Hant" if next(filter(None, names), "").startswith("zh") else "en"


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode(), flush=True)


def printable(text: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join(c if c.isprintable() or c == "\u200d" else ascii(c)[1:-1] for c in text)


def complain(problem: object) -> None:
    print(f"dayjob: {printable(str(problem))}", file=sys.stderr, flush=True)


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
        else:
            with Path(file).open("rb") as stream:
                yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        give_up(f"{file_label(file)}: {(error.strerror or str(error)).lower()}")
    except Unreadable as error:
        give_up(error.within(file_label(file)))


def database_path(given: str | None) -> Path:
    if given is None:
        return user_data_path("dayjob", appauthor=False) / "dayjob.db"
    if "://" in given:
        give_up("--db: this release keeps its games in a SQLite file; give a file's path")
    return Path(given).expanduser()
