"""What records and the games' own files share: a version, and being mistaken for each other."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from dayjob.core.errors import Unreadable
from dayjob.core.reading import fold, read
from dayjob.core.registry import games

_RECORD = "record", {"seats", "log"}


class _Versioned(Struct):
    format: int


def check_format(value: Any, newest: int) -> None:
    """Look at the version first: a newer file may differ in any other way."""
    version = read(value, _Versioned).format
    if version > newest:
        raise Unreadable(f"{version} is from a newer dayjob; this one reads {newest}", "format")
    if version < 1:
        raise Unreadable(f"there is no format {version}; this dayjob reads {newest}", "format")


@contextmanager
def expecting(kind: str, value: Any, list_advice: str = "") -> Iterator[None]:
    """If the value cannot be read because it is another kind of file, say that instead."""
    try:
        yield
    except Unreadable:
        if isinstance(value, list):
            raise Unreadable(f"this is a list; give one {kind}{list_advice}, without [ ]") from None
        keys = set(map(fold, value)) if isinstance(value, dict) else set()
        kinds = [_RECORD, *(each for game in games().values() for each in game.files.items())]
        others = [name for name, telling in kinds if telling <= keys]
        if others and not any(telling & keys for name, telling in kinds if name == kind):
            raise Unreadable(f"this is a {others[0]}, not a {kind}") from None
        raise
