"""The text of one JSON value to that value. A slip is named in words, with its line and column."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate, count
from typing import Any, NoReturn

from dayjob.core.errors import Unreadable

MAX_DEPTH = 32
UNDECODABLE = "\udc80"
"""Stands in the text for bytes that are no character."""
# Marks without width come along with pasted text.
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
SPACES = "".join(filter(str.isspace, map(chr, range(0x3001)))) + _INVISIBLE

# The closing quote is optional so that an unclosed string is scanned once, not once per quote.
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")
_LONG_NUMBER = re.compile(r"(?<![0-9])[0-9]{100}")
_NO_NUMBER = re.compile(r"NaN|-?Infinity")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(?P<half>ud[89a-f])|.)", re.IGNORECASE)
_KEY_OR_BRACE = re.compile(rf"{_STRING.pattern}(?P<key>\s*:)?|[{{}}]")
_FORGIVEN = re.compile(
    rf"{_STRING.pattern}|(?P<space>[^\S \n]|[{_INVISIBLE}])|(?P<word>(?ai:true|false|null))"
)

_CUT_SHORT = "it stops before its closing bracket, so it may have been cut short"
_CURLY_QUOTE = 'a curly quote; JSON takes only the straight one, "'
_LAST_WORD = re.compile(r"[^][{},:\s]*")
_CURLY_CLOSING = re.compile(r'[“”](?:\s*|\s*[]:,}][][{}:,\s0-9-]*"?)\Z')
_TRAILING_COMMA = re.compile(r",\s*(?:[]}]|\Z)")
# By what stands where the parser stopped.
_SLIPS = {
    r"[“”‘’„«»「」＂]": _CURLY_QUOTE,
    r"'": 'a single quote; JSON takes only the double one, "',
    r"[，、：｛｝［］０-９－]": "a full-width mark; type the plain one",
    r"//|/\*|#": "a comment, which JSON does not allow",
    r"```": "a Markdown fence; remove its line",
    r"<": "this looks like a web page or XML",
    r"\\rtf": "this is rich text; save it as plain text",
    r"None\b": "write null for None",
}
# By how the parser's own message starts.
_COMPLAINTS = {
    "Expecting ','": "a comma or a closing bracket is missing before this",
    "Expecting ':'": "a colon is missing before this",
    "Expecting property": "expected a key in double quotes",
    "Expecting value": "expected a value; text goes in double quotes",
    "Extra data": "something follows the closing bracket",
    "Invalid control": "a line break or tab inside quotes; is a closing quote missing?",
    "Invalid \\": "a backslash that starts no escape; write \\\\ for one",
}


class _Slip(Exception):
    def __init__(self, cause: str, offset: int) -> None:
        self.cause, self.offset = cause, offset


def load(text: str, first_line: int = 1) -> Any:
    """`first_line` is the line of its file on which the text starts."""
    try:
        return _load(text)
    except _Slip as slip:
        line = first_line + text.count("\n", 0, slip.offset)
        column = slip.offset - text.rfind("\n", 0, slip.offset)
        raise Unreadable(slip.cause, f"line {line}, column {column}") from None


def depth_change(text: str) -> int:
    """How many more brackets the text opens than it closes."""
    bare = _STRING.sub("", text)
    return bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")


def _load(text: str) -> Any:
    _require_text(text)
    _require_bounds(text)
    try:
        value = _decode(text)
    except json.JSONDecodeError:
        text = _FORGIVEN.sub(_mended, text)
        try:
            value = _decode(text)
        except json.JSONDecodeError as error:
            cause, offset = _diagnosis(text.rstrip(), error)
            raise _Slip(f"not valid JSON ({cause})", offset) from None
    if _SURROGATE.search(text):
        for escape in _ESCAPE.finditer(text):
            if escape["half"]:
                raise _Slip("a \\u escape is half a character", escape.start())
    return value


def _require_text(text: str) -> None:
    if (offset := text.find(UNDECODABLE)) >= 0:
        if offset == len(text) - 1 and depth_change(text) > 0:
            raise _Slip(f"not valid JSON ({_CUT_SHORT})", offset)
        cause = "this is not UTF-8 or UTF-16 text (Big5 or Windows-1252?); save it as UTF-8"
        raise _Slip(cause, offset)
    if (offset := text.find("\0")) >= 0:
        raise _Slip("a zero byte: the file is damaged, or mixes UTF-8 and UTF-16", offset)


def _require_bounds(text: str) -> None:
    """Python's parser would run out of stack, or take long."""
    bare = _STRING.sub("", text)
    if max(_depths(bare), default=0) > MAX_DEPTH:
        brackets = zip(_BRACKET.finditer(_masked(text)), _depths(bare), strict=True)
        offset = next(bracket.start() for bracket, depth in brackets if depth > MAX_DEPTH)
        raise _Slip(f"nested more than {MAX_DEPTH} deep, which is the limit", offset)
    if _LONG_NUMBER.search(bare) and (number := _LONG_NUMBER.search(_masked(text))):
        raise _Slip("a number has too many digits", number.start())


def _depths(bare: str) -> Iterator[int]:
    return accumulate(1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(bare))


def _masked(text: str) -> str:
    """Without its strings, and with all else in its place."""
    return _STRING.sub(lambda string: " " * len(string[0]), text)


def _mended(found: re.Match[str]) -> str:
    """Keeps the length, so that columns stay true."""
    return " " if found["space"] else found[0].lower() if found["word"] else found[0]


def _decode(text: str) -> Any:
    objects = count()

    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        number = next(objects)
        result: dict[str, Any] = {}
        for index, (key, value) in enumerate(pairs):
            if result.setdefault(key, value) != value:
                cause = f"the key {key[:40]!r} is given twice, with different values"
                raise _Slip(cause, _key_offsets(text, number)[index])
        return result

    def refuse(name: str) -> NoReturn:
        first = next(_NO_NUMBER.finditer(_masked(text)))
        raise _Slip(f"{name} is not a JSON number", first.start())

    return json.loads(text, object_pairs_hook=as_object, parse_constant=refuse)


def _key_offsets(text: str, number: int) -> list[int]:
    """Where the keys of one object stand. Objects are numbered as they close, from 0."""
    open_objects: list[list[int]] = []
    closed = count()
    for token in _KEY_OR_BRACE.finditer(text):
        if token["key"]:
            open_objects[-1].append(token.start())
        elif token[0] == "{":
            open_objects.append([])
        elif token[0] == "}":
            if next(closed) == number:
                break
            open_objects.pop()
    return open_objects[-1]


def _diagnosis(text: str, error: json.JSONDecodeError) -> tuple[str, int]:
    is_unclosed = error.msg.startswith("Unterminated")
    offset = len(text) if is_unclosed else min(error.pos, len(text))
    before, rest = text[:offset].rstrip(), text[offset:]
    # The parser takes a curly closing quote for text, and stumbles only after it.
    if curly := _CURLY_CLOSING.search(before, max(0, len(before) - 80)):
        return _CURLY_QUOTE, curly.start()
    for start, cause in _SLIPS.items():
        if re.match(start, rest):
            return cause, offset
    if is_unclosed or (_LAST_WORD.fullmatch(rest) and depth_change(text) > 0):
        return _CUT_SHORT, len(text)
    # Python stops at a trailing comma since 3.13, and after it before.
    for comma in (offset, max(0, len(before) - 1)):
        if _TRAILING_COMMA.match(text, comma):
            return "a trailing comma; remove it", comma
    if error.msg == "Extra data" and rest.startswith("{"):
        return "a second value starts here; give one at a time", offset
    known = (cause for start, cause in _COMPLAINTS.items() if error.msg.startswith(start))
    return next(known, error.msg), offset
