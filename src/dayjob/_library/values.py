"""Values cross the public surface as JSON, just as they do over HTTP and in files."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeAlias, cast, get_args

import msgspec

from dayjob.core.documents import parse
from dayjob.core.errors import Unreadable
from dayjob.core.game import MAX_PACK_FILE_SIZE, AnyGame, read_pack
from dayjob.core.messages import Language
from dayjob.core.reading import choose, read

Action: TypeAlias = dict[str, Any]
FilePath: TypeAlias = str | PathLike[str]
Data: TypeAlias = str | bytes | Mapping[str, Any]


def plain(value: object) -> Any:
    """A copy that is made of dicts, lists, text and numbers alone."""
    try:
        return msgspec.json.decode(_ENCODER.encode(value))
    except (TypeError, ValueError, RecursionError) as error:
        raise Unreadable(f"not a JSON value ({error})") from None


def read_action(game: AnyGame, action: object) -> Any:
    if not isinstance(action, Mapping):
        given = "None" if action is None else f"a {type(action).__name__}"
        wanted = 'a dict with a "type", such as a listed action or a solution\'s .action'
        raise Unreadable(f"expected {wanted}, got {given}", "action")
    return read(plain(action), game.action_shape, "action")


def parsed(data: Data, limit: int) -> Any:
    if isinstance(data, str):
        data = data.encode(errors="surrogatepass")
    return parse(data, limit) if isinstance(data, bytes) else plain(data)


@contextmanager
def json_file(path: FilePath, limit: int) -> Iterator[Any]:
    with Path(path).open("rb") as stream:
        data = stream.read(limit + 1)
    try:
        yield parse(data, limit)
    except Unreadable as error:
        raise error.within(fspath(path)) from None


def write_json(path: FilePath, value: object) -> None:
    Path(path).write_bytes(_ENCODER.encode(value) + b"\n")


def pack_of(game: AnyGame, given: FilePath | Mapping[str, Any] | None) -> Any:
    if isinstance(given, str | PathLike):
        with json_file(given, MAX_PACK_FILE_SIZE) as value:
            return read_pack(game, value)
    return read_pack(game, plain(given))


def known_language(name: str) -> Language:
    return cast(Language, choose(name, get_args(Language), "language"))


def _as_builtin(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")


_ENCODER = msgspec.json.Encoder(enc_hook=_as_builtin)
