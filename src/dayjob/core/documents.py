"""Bytes to JSON values, as people really save them, within a limit of size."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple, cast

import msgspec

from dayjob.core.errors import TooLarge, Unreadable
from dayjob.core.syntax import SPACES, UNDECODABLE, depth_change, load

MEGABYTE = 1_000_000
_LIMITS_SKIPPED = 20

_CONTROL = re.compile(r"[\x00-\x08]")
_TELLING_BYTES = 32
# Unlike a piece on a line of its own, a whole position has its format.
_WHOLE_FILE = re.compile(r"\{.*format", re.IGNORECASE)

_LONGEST_PLAIN = 50_000
_DEEPEST_PLAIN = 8
_LONG_NUMBER_MARK = b"0" * 18
_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_NESTING = bytes(set(range(256)) - set(b'[]{}"'))

# Bad bytes are marked, so that one line of a file can be refused, and by its number.
_MARKING = "dayjob-mark"
codecs.register_error(_MARKING, lambda error: (UNDECODABLE, cast(UnicodeDecodeError, error).end))


class Document(NamedTuple):
    """The text of one JSON value, and the line of its file on which it starts."""

    text: str
    line: int = 1
    problem: Unreadable | None = None

    def parse(self) -> Any:
        if self.problem:
            raise self.problem
        return load(self.text, self.line)


def documents(stream: io.BufferedReader, limit: int) -> Iterator[Document]:
    """Yield each JSON value of a file: one over many lines, or many, one to a line."""
    text = _as_text(stream, stream.peek(_TELLING_BYTES))
    found = False
    try:
        for document in _split(text, limit):
            found = True
            yield document
    finally:
        if not stream.closed:
            text.detach()
    if not found:
        raise Unreadable("it is empty")


def parse(data: bytes, limit: int) -> Any:
    """Read exactly one JSON value."""
    if len(data) > limit:
        raise too_large(limit)
    if (value := _plain(data)) is not None:
        return value
    text = _as_text(io.BytesIO(data), data).read().rstrip(SPACES)
    if not text:
        raise Unreadable("it is empty")
    return load(text)


def _as_text(stream: BinaryIO, start: bytes) -> io.TextIOWrapper:
    start = start[:_TELLING_BYTES]
    encoding = json.detect_encoding(start)
    opening = start.decode(encoding, _MARKING)
    if _CONTROL.search(opening) and not opening.lstrip(SPACES).startswith("{"):
        raise Unreadable("this is not a text file; save it as plain text, in UTF-8")
    return io.TextIOWrapper(stream, encoding, _MARKING)


def _split(text: io.TextIOWrapper, limit: int) -> Iterator[Document]:
    pending: list[str] = []
    start = size = depth = 0
    previous = ""
    for number, line in enumerate(iter(lambda: text.readline(limit + 1), ""), start=1):
        if pending and _starts_anew(line, previous):
            yield from _unclosed(pending, start)
            pending, size, depth = [], 0, 0
        size += len(line)
        if size > limit:
            problem = too_large(limit).within(f"line {start if pending else number}")
            is_one_line = not pending and not line.isspace()
            if not (is_one_line and (line.endswith("\n") or _skip_line(text, limit))):
                raise problem
            yield Document("", number, problem)
            size = 0
        elif content := line.strip(SPACES):
            start, previous = start if pending else number, content
            pending.append(line)
            depth += depth_change(line)
            if depth <= 0:
                yield Document("".join(pending).rstrip(SPACES), start)
                pending, size, depth = [], 0, 0
        elif pending:
            pending.append(line)
    if pending:
        yield from _unclosed(pending, start)


def _unclosed(lines: list[str], start: int) -> list[Document]:
    """A line of JSON Lines that was cut after a comma takes the next one in. Part them again."""
    texts = (line.rstrip(SPACES) for line in lines)
    each = [Document(text, number) for number, text in enumerate(texts, start) if text]
    if all(_WHOLE_FILE.match(document.text) for document in each[1:]):
        return each
    return [Document("".join(lines).rstrip(SPACES), start)]


def _plain(data: bytes) -> Any:
    """A short cut for what programs send. None if anything might need forgiving or refusing."""
    if (
        b"\\" in data
        or len(data) > _LONGEST_PLAIN
        or _LONG_NUMBER_MARK in data.translate(_AS_ZEROS)
    ):
        return None
    # With no brackets inside strings, each round takes off the innermost pairs.
    nesting = data.translate(_AS_SQUARE, _ALL_BUT_NESTING).replace(b'""', b"")
    for _ in range(_DEEPEST_PLAIN):
        if not (nesting := nesting.replace(b"[]", b"")):
            break
    else:
        return None
    try:
        value = msgspec.json.decode(data)
    except ValueError:
        return None
    has_each_key_once = msgspec.json.encode(value).count(b":") == data.count(b":")
    return value if has_each_key_once else None


def too_large(limit: int) -> TooLarge:
    size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // 1000} kB"
    return TooLarge(f"larger than {size}, which is the limit")


def _starts_anew(line: str, previous: str) -> bool:
    """Whether the value before `line` was cut short, so that it does not swallow the next."""
    opens = line.rstrip() == "{" or _WHOLE_FILE.match(line) is not None
    return opens and not previous.endswith((",", "[", ":"))


def _skip_line(text: io.TextIOWrapper, limit: int) -> bool:
    """Pass over the rest of a line that is too long. Gives up on one that seems endless."""
    for _ in range(_LIMITS_SKIPPED):
        rest = text.readline(limit)
        if len(rest) < limit or rest.endswith("\n"):
            return True
    return False
