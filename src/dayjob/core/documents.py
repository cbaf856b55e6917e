"""Bytes to JSON values, as people really save them, within limits of size and depth."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple, NoReturn

import msgspec

from dayjob.core.errors import TooLarge, Unreadable

MEGABYTE = 1_000_000
MAX_DEPTH = 32
_LIMITS_SKIPPED = 20

# The closing quote is optional so that an unclosed string is scanned once, not once per quote.
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_LONG_NUMBER = re.compile(r"[0-9]{100}")
_UNDECODABLE = re.compile("[\udc80-\udcff]")
_ODD_SPACE = re.compile(f"({_STRING.pattern})|[\u00a0\u3000\ufeff]")

_LONGEST_PLAIN = 50_000
_DEEPEST_PLAIN = 8
_LONG_NUMBER_MARK = b"0" * 18
_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_NESTING = bytes(set(range(256)) - set(b'[]{}"'))


class Document(NamedTuple):
    """The text of one JSON value, and the line of its file on which it starts."""

    text: str
    line: int = 1
    problem: Unreadable | None = None

    def parse(self) -> Any:
        if self.problem:
            raise self.problem
        if undecodable := _UNDECODABLE.search(self.text):
            line = self.line + self.text.count("\n", 0, undecodable.start())
            raise Unreadable("this is not UTF-8 or UTF-16 text", f"line {line}")
        text = self.text
        if not text.isascii():
            text = _ODD_SPACE.sub(lambda found: found[1] or " ", text)
        try:
            bare = _STRING.sub("", text)
            if max(_depths(bare), default=0) > MAX_DEPTH:
                raise Unreadable(f"nested more than {MAX_DEPTH} deep, which is the limit")
            if _LONG_NUMBER.search(bare):
                raise Unreadable("a number has too many digits")
            value = json.loads(text, object_pairs_hook=_object, parse_constant=_no_constant)
            if _ESCAPED_SURROGATE.search(text):
                json.dumps(value, ensure_ascii=False).encode()
        except json.JSONDecodeError as error:
            raise self._syntax_error(error) from None
        except UnicodeEncodeError:
            raise Unreadable("a \\u escape is half a character", f"line {self.line}") from None
        except Unreadable as error:
            raise error.within(f"line {self.line}") from None
        return value

    def _syntax_error(self, error: json.JSONDecodeError) -> Unreadable:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        if error.pos >= len(self.text):
            cause = "it stops before its closing bracket"
        place = f"line {self.line + error.lineno - 1}, column {error.colno}"
        return Unreadable(f"not valid JSON ({cause[0].lower()}{cause[1:]})", place)


def documents(stream: io.BufferedReader, limit: int) -> Iterator[Document]:
    """Yield each JSON value of a file: one over many lines, or many, one to a line."""
    encoding = _encoding(stream.peek(4))
    text = io.TextIOWrapper(stream, encoding=encoding, errors="surrogateescape")
    found = False
    try:
        for document in _split(text, limit):
            found = True
            yield document
    except UnicodeError:
        raise Unreadable("this is not UTF-8 or UTF-16 text") from None
    finally:
        if not stream.closed:
            text.detach()
    if not found:
        raise Unreadable("it is empty")


def _split(text: io.TextIOWrapper, limit: int) -> Iterator[Document]:
    pending: list[str] = []
    start = size = depth = 0
    previous = ""
    for number, line in enumerate(iter(lambda: text.readline(limit + 1), ""), start=1):
        if pending and _starts_anew(line, previous):
            yield Document("".join(pending).rstrip(), start)
            pending, size, depth = [], 0, 0
        size += len(line)
        if size > limit:
            problem = too_large(limit).within(f"line {start if pending else number}")
            is_one_line = not pending and not line.isspace()
            if not (is_one_line and (line.endswith("\n") or _skip_line(text, limit))):
                raise problem
            yield Document("", number, problem)
            size = 0
        elif content := line.removeprefix("\ufeff").strip():
            start, previous = start if pending else number, content
            pending.append(line.removeprefix("\ufeff"))
            bare = _STRING.sub("", content)
            depth += bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
            if depth <= 0:
                yield Document("".join(pending).rstrip(), start)
                pending, size, depth = [], 0, 0
        elif pending:
            pending.append(line)
    if pending:
        yield Document("".join(pending).rstrip(), start)


def parse(data: bytes, limit: int) -> Any:
    """Read exactly one JSON value."""
    if len(data) > limit:
        raise too_large(limit)
    if (value := _plain(data)) is not None:
        return value
    try:
        text = data.decode(_encoding(data), errors="surrogateescape").removeprefix("\ufeff")
    except UnicodeError:
        raise Unreadable("this is not UTF-8 or UTF-16 text") from None
    if not text.strip():
        raise Unreadable("it is empty")
    return Document(text.rstrip()).parse()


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


def _encoding(start: bytes) -> str:
    # JSON starts with an ASCII character, so a zero byte gives away UTF-16 without its mark.
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    if start.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    return "utf-8"


def _starts_anew(line: str, previous: str) -> bool:
    """Whether the value before `line` was cut short, so that it does not swallow the next."""
    return line.startswith("{") and not previous.endswith((",", "[", ":"))


def _skip_line(text: io.TextIOWrapper, limit: int) -> bool:
    """Pass over the rest of a line that is too long. Gives up on one that seems endless."""
    for _ in range(_LIMITS_SKIPPED):
        rest = text.readline(limit)
        if len(rest) < limit or rest.endswith("\n"):
            return True
    return False


def _depths(bare: str) -> Iterator[int]:
    return accumulate(1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(bare))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if result.setdefault(key, value) != value:
            raise Unreadable(f"the key {key[:40]!r} is given twice, with different values")
    return result


def _no_constant(name: str) -> NoReturn:
    raise Unreadable(f"{name} is not a JSON number")
