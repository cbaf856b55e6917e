"""JSON values to typed values. Letter case and stray spaces are forgiven; errors name the place.

The type drives the tidying, so a name or a chat line is never touched. A type can ask for more
through `Meta(extra=...)`: `LOWER_CASE` beside a pattern, or `ALIASES` for other words with the
same meaning.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, overload
from unicodedata import normalize

import msgspec
from msgspec import Meta, inspect

from dayjob.core.errors import Unreadable
from dayjob.core.syntax import SPACES

T = TypeVar("T")
Tidier = Callable[[Any, str], Any]

LOWER_CASE = "lower_case"
ALIASES = "aliases"
_LEFT_OUT = "left_out"

Word = Annotated[
    str,
    Meta(
        pattern="^[a-z0-9-]+$",
        description="an id: letters, digits and hyphens",
        extra={LOWER_CASE: True},
    ),
]
"""How an action names something of the game's, such as a card or a clock."""

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_TRUTHS = {"true": True, "false": False}
_JSON_NAMES = {
    "int": "a whole number",
    "float": "a decimal number",
    "bool": "true or false",
    "str": "text",
    "array": "a list",
    "object": "an object",
}


@overload
def read(value: Any, shape: type[T], place: str = "") -> T: ...
@overload
def read(value: Any, shape: Any, place: str = "") -> Any: ...
def read(value: Any, shape: Any, place: str = "") -> Any:
    tidy = _tidier_for(shape)(value, place)
    try:
        return msgspec.convert(tidy, shape)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        cause = re.sub(r"`([\w |]+)`", _in_words, cause)
        path = (place + path.rstrip("`").replace("[...]", "")).lstrip(".")
        raise Unreadable(cause[0].lower() + cause[1:], path) from None


def read_mostly_clean(value: Any, shape: Any, place: str = "") -> Any:
    """As `read`, but many times quicker for a value that has nothing to forgive."""
    try:
        given = msgspec.json.encode(value)
        typed = _decoder_for(shape).decode(given)
        ours = msgspec.json.encode(typed)
        # An infinite number is written as null too.
        is_same = (ours == given and b"null" not in given) or msgspec.json.decode(ours) == value
        # A pattern lets a final line break pass, which is a stray space.
        if is_same and b"\\n" not in given:
            return typed
    except (msgspec.DecodeError, ValueError):
        pass
    return read(value, shape, place)


def choose(value: object, choices: Iterable[str], place: str) -> str:
    """The choice that `value` spells, whatever its letter case."""
    return _Choices(choices)(value, place)


def without(shape: Any, words: Iterable[str]) -> Any:
    """This shape, for a reader that neither takes nor suggests these of its fixed words."""
    return Annotated[shape, Meta(extra={_LEFT_OUT: frozenset(words)})]


def with_default(value: Any, key: str, default: object) -> Any:
    """An object that has this key, however it was spelt."""
    if isinstance(value, dict) and key not in map(fold, value):
        return {**value, key: default}
    return value


def quoted(value: object) -> str:
    """A short, printable form of a value, for an error message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else f"{text[:39]}…"


def fold(text: str) -> str:
    """One spelling for all that differ only in letter case, width and the spaces around them."""
    # NFKC turns the full-width letters that a Chinese keyboard types into plain ones.
    return (text.strip() if text.isascii() else normalize("NFKC", text).strip(SPACES)).lower()


def _in_words(types: re.Match[str]) -> str:
    return " or ".join(_JSON_NAMES.get(name, name) for name in types[1].split(" | "))


class _Choices:
    def __init__(self, choices: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self.choices = list(choices)
        self.spellings = {**{choice.lower(): choice for choice in self.choices}, **(aliases or {})}

    def __call__(self, value: object, place: str) -> str:
        if isinstance(value, str | int) and (found := self.spellings.get(fold(str(value)))):
            return found
        raise Unreadable(f"{quoted(value)} is not one of {', '.join(self.choices)}", place)


@cache
def _decoder_for(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


@cache
def _tidier_for(shape: Any) -> Tidier:
    return _tidier(inspect.type_info(shape), frozenset())


def _tidier(shape: inspect.Type, left_out: frozenset[str]) -> Tidier:
    extra: Mapping[str, Any] = {}
    description = ""
    if isinstance(shape, inspect.Metadata):
        extra = shape.extra or {}
        description = (shape.extra_json_schema or {}).get("description", "")
        left_out |= extra.get(_LEFT_OUT, frozenset())
        shape = shape.type
    match shape:
        case inspect.StructType():
            return _struct(shape, left_out)
        case inspect.UnionType():
            return _union(shape, left_out)
        case inspect.VarTupleType() | inspect.ListType():
            return _sequence(shape, left_out)
        case inspect.DictType(key_type=inspect.LiteralType()):
            return _keyed(shape, left_out)
        case inspect.LiteralType(values=[str(), *_]):
            words = [word for word in map(str, shape.values) if word not in left_out]
            return _Choices(words, extra.get(ALIASES))
        case inspect.BoolType():
            return _truth
        case inspect.IntType():
            return _whole_number
        case inspect.StrType(pattern=str(pattern)) if extra.get(LOWER_CASE):
            return _lower_case(re.compile(pattern), description)
        case _:
            return lambda value, _place: value


def _whole_number(value: Any, _place: str) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(digits := fold(value)):
        return int(digits)
    return value


def _truth(value: Any, _place: str) -> Any:
    return _TRUTHS.get(fold(value), value) if isinstance(value, str) else value


def _lower_case(pattern: re.Pattern[str], description: str) -> Tidier:
    def tidy(value: Any, place: str) -> str:
        if isinstance(value, str) and pattern.match(folded := fold(value)):
            return folded
        raise Unreadable(f"{quoted(value)} is not {description}", place)

    return tidy


def _sequence(shape: inspect.VarTupleType | inspect.ListType, left_out: frozenset[str]) -> Tidier:
    tidy_item = _tidier(shape.item_type, left_out)

    def tidy(value: Any, place: str) -> Any:
        if not isinstance(value, list | tuple):
            return value
        if shape.max_length is not None and len(value) > shape.max_length:
            raise Unreadable(f"more than {shape.max_length} items, which is the limit", place)
        return [tidy_item(item, f"{place}[{index}]") for index, item in enumerate(value)]

    return tidy


def _keyed(shape: inspect.DictType, left_out: frozenset[str]) -> Tidier:
    tidy_key = _tidier(shape.key_type, left_out)

    def tidy(value: Any, place: str) -> Any:
        if not isinstance(value, dict):
            return value
        return {tidy_key(key, place): item for key, item in _folded_keys(value, place).items()}

    return tidy


def _folded_keys(value: Any, place: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Unreadable(f"expected an object in curly brackets, got {quoted(value)}", place)
    folded: dict[str, Any] = {}
    for key, item in value.items():
        if folded.setdefault(fold(key), item) != item:
            raise Unreadable(f"{quoted(fold(key))} is given twice, with different values", place)
    return folded


def _inside(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _struct(shape: inspect.StructType, left_out: frozenset[str]) -> Tidier:
    fields = [
        (field.encode_name, _tidier(field.type, left_out), field.required) for field in shape.fields
    ]
    known = _Choices([*filter(None, [shape.tag_field]), *(name for name, _, _ in fields)])

    def tidy(value: Any, place: str) -> dict[str, Any]:
        given = _folded_keys(value, place)
        if shape.forbid_unknown_fields:
            for key in given:
                known(key, place)
        result: dict[str, Any] = {shape.tag_field: shape.tag} if shape.tag_field else {}
        for name, tidy_field, required in fields:
            if name in given:
                result[name] = tidy_field(given[name], _inside(place, name))
            elif required:
                raise Unreadable(f'"{name}" is missing', place)
        return result

    return tidy


def _union(shape: inspect.UnionType, left_out: frozenset[str]) -> Tidier:
    structs = [each for each in shape.types if isinstance(each, inspect.StructType)]
    if len(structs) > 1:
        return _tagged(structs, left_out)
    tidiers = [
        _tidier(each, left_out) for each in shape.types if not isinstance(each, inspect.NoneType)
    ]

    def tidy(value: Any, place: str) -> Any:
        # Each tidier lets through what is not its own kind of value.
        for tidier in tidiers if value is not None else ():
            value = tidier(value, place)
        return value

    return tidy


def _tagged(structs: list[inspect.StructType], left_out: frozenset[str]) -> Tidier:
    key = str(structs[0].tag_field)
    tidiers = {str(each.tag): _struct(each, left_out) for each in structs}
    tags = _Choices(tidiers)

    def tidy(value: Any, place: str) -> Any:
        given = _folded_keys(value, place)
        if key not in given:
            raise Unreadable(f'"{key}" is missing', place)
        return tidiers[tags(given[key], _inside(place, key))](given, place)

    return tidy
