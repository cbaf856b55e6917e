"""What positions, records and packs share: a version, and being mistaken for each other."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from msgspec import Struct

from dayjob.core.errors import Unreadable
from dayjob.core.reading import fold, read

Kind = Literal["position", "record", "content pack"]

_TELLING_KEYS: dict[Kind, set[str]] = {
    "position": {"floor", "machine"},
    "record": {"seats", "log"},
    "content pack": {"map", "rooms"},
}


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
def expecting(kind: Kind, value: Any) -> Iterator[None]:
    """If the value cannot be read because it is another kind of file, say that instead."""
    try:
        yield
    except Unreadable:
        if isinstance(value, list):
            advice = ", or on the command line one to a line" if kind == "position" else ""
            raise Unreadable(f"this is a list; give one {kind}{advice}, without [ ]") from None
        keys = set(map(fold, value)) if isinstance(value, dict) else set()
        for other, telling in _TELLING_KEYS.items():
            if telling <= keys and not _TELLING_KEYS[kind] & keys:
                raise Unreadable(f"this is a {other}, not a {kind}") from None
        raise
