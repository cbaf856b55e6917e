"""The text of one JSON value to that value. A slip is named, with its line and column."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from json import JSONDecodeError
from string import ascii_lowercase, ascii_uppercase
from typing import Any

import msgspec

from dayjob.core.errors import Unreadable, phrase

MAX_DEPTH = 32
# Marks without width come along with pasted text.
SPACES = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\u200e\u200f\u2060\ufeff"
_CUT_SHORT = "slip-cut-short"

# What is forgiven outside strings. One character stands for one, so columns stay true.
_PLAIN = str.maketrans(ascii_uppercase, ascii_lowercase) | {
    ord(space): ord(" ") for space in SPACES if space != "\n"
}
# The closing quote is optional so that an unclosed string is scanned once, not once per quote.
_STRING = re.compile(r'("[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?)')
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_ALL_SQUARE = bytes.maketrans(b"{}", b"[]")
_NO_PART_OF_OUTLINE = bytes(set(range(256)) - set(b'[]{}"\\'))
_ALL_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_MOST_DIGITS = 99
_LONG_NUMBER = re.compile(rf"[0-9](?<![0-9]{{2}})[0-9]{{{_MOST_DIGITS}}}")
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(?P<half>ud[89a-f])|.)", re.IGNORECASE)

# By what stands where the parser stopped. For all else, its own words will do.
_SLIPS = {
    r",\s*(?:[]}]|\Z)": "slip-comma",
    r"[“”‘’„«»「」＂]": "slip-curly-quote",
    r"'": "slip-single-quote",
    r"[，、：｛｝［］０-９－]": "slip-full-width",
    r"//|/\*|#": "slip-comment",
    r"nan|-?infinity": "slip-nan",
    r"```": "slip-fence",
    r"<": "slip-markup",
    r"\\rtf": "slip-rich-text",
    r"\0": "slip-zero",
}
# The parser stumbles only after a trailing comma (before Python 3.13), or a curly closing quote.
_SLIP_BEHIND = re.compile(r',\s*(?=[]}]\Z)|[“”](?:\s*|\s*[]:,}][][{}:,\s0-9-]*"?)(?s:.)\Z')


class _Slip(Exception):
    """Its arguments are the cause, and the offset in the text."""


def load(text: str, first_line: int = 1) -> Any:
    """`first_line` is the line of its file on which the text starts."""
    try:
        return json.loads(_checked(text), object_pairs_hook=partial(_as_object, text))
    except JSONDecodeError as error:
        cause, offset = _explained(error)
    except _Slip as slip:
        cause, offset = slip.args
    line = first_line + text.count("\n", 0, offset)
    column = offset - text.rfind("\n", 0, offset)
    raise Unreadable(cause, phrase("slip-place", line=line, column=column))


def load_terse(data: bytes) -> Any:
    """What `load` would give, many times sooner, for JSON as a program writes it. Otherwise None.

    Text that comes out the same when it is written back has no repeated key and nothing to forgive.
    """
    if not _is_plainly_shallow(data) or b"0" * (_MOST_DIGITS + 1) in data.translate(_ALL_ZERO):
        return None
    try:
        value = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError):
        return None
    return value if msgspec.json.encode(value) == data else None


def _is_plainly_shallow(data: bytes) -> bool:
    """False too if a string holds a bracket or an escape, since its quotes then stay behind."""
    outline = data.translate(_ALL_SQUARE, _NO_PART_OF_OUTLINE).replace(b'""', b"")
    for _ in range(MAX_DEPTH):
        outline = outline.replace(b"[]", b"")
        if not outline:
            return True
    return False


def depths(text: str) -> list[int]:
    """How deep the text is nested after each of its brackets."""
    return list(_depths(_STRING.sub("", text)))


def _depths(bare: str) -> Iterator[int]:
    return accumulate(filter(None, map(_STEPS.get, bare)))


def _is_open(text: str) -> bool:
    return [0, *depths(text)][-1] > 0


def _checked(text: str) -> str:
    """In plain spelling. Refuses what the parser would let pass, or choke on."""
    try:
        text.encode()
    except UnicodeEncodeError as error:
        is_cut = error.end == len(text) and _is_open(text)
        raise _Slip(phrase(_CUT_SHORT if is_cut else "slip-encoding"), error.start) from None
    for escape in _ESCAPE.finditer(text):
        if escape["half"]:
            raise _Slip(phrase("slip-half-escape"), escape.start())
    # Every other part is a string.
    parts = _STRING.split(text)
    bare = '"'.join(parts[::2]).translate(_PLAIN)
    if max(_depths(bare), default=0) > MAX_DEPTH:
        levels = accumulate(_STEPS.get(mark, 0) for mark in _masked(text))
        offset = next(offset for offset, depth in enumerate(levels) if depth > MAX_DEPTH)
        raise _Slip(phrase("slip-too-deep", limit=MAX_DEPTH), offset)
    if _LONG_NUMBER.search(bare) and (number := _LONG_NUMBER.search(_masked(text))):
        raise _Slip(phrase("slip-long-number"), number.start())
    parts[::2] = bare.split('"')
    return "".join(parts)


def _masked(text: str) -> str:
    """Without its strings, and with all else in its place."""
    return _STRING.sub(lambda string: " " * len(string[0]), text)


def _as_object(text: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        for key, value in pairs:
            if result[key] != value:
                cause = phrase("slip-twice", key=repr(key[:40]))
                raise _Slip(cause, _repeat_of(key, _checked(text)))
    return result


def _repeat_of(key: str, text: str) -> int:
    """Where an object first has this key again. The parser does not tell."""
    has_key = []
    for token in re.finditer(rf"{_STRING.pattern}(?P<colon>\s*:)?|[{{}}]", text):
        if token[0] == "{":
            has_key.append(False)
        elif token[0] == "}":
            has_key.pop()
        elif token["colon"] and json.loads(token[1]) == key:
            if has_key[-1]:
                break
            has_key[-1] = True
    return token.start()


def _explained(error: JSONDecodeError) -> tuple[str, int]:
    text = error.doc
    is_unclosed = error.msg.startswith("Unterminated")
    offset = len(text) if is_unclosed else error.pos
    if behind := _SLIP_BEHIND.search(text, max(0, offset - 200), offset + 1):
        offset = behind.start()
    rest = text[offset:]
    is_cut = is_unclosed or (re.fullmatch(r"[^][{},:\s]*", rest) and _is_open(text))
    known = (key for start, key in _SLIPS.items() if re.match(start, rest))
    said = error.msg.removesuffix(" at")
    id = "-".join(said.replace("','", "comma").replace("':'", "colon").lower().split()[:2])
    cause = phrase(next(known, _CUT_SHORT if is_cut else "slip-other"), said=said, id=id)
    return phrase("slip", cause=cause), offset
