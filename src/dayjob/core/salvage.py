"""Reading on past the first problem, so that one check can name them all.

`read` stays the only judge: what it refuses is taken apart, and each part is put to it alone. A
part that cannot be read becomes `UNKNOWN`, and any check of sense that touches one is dropped. So a
slip is named once, and not again by all that refers to it.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from types import NoneType, UnionType
from typing import Annotated, Any, NoReturn, TypeVar, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from dayjob.core.errors import Unreadable, phrase
from dayjob.core.reading import choose, fold, quoted, read

T = TypeVar("T")

MOST_PROBLEMS = 200


class Unknowable(Exception):
    """A value that could not be read was put to use."""


class _Unknown:
    def _refuse(self, *_: object) -> NoReturn:
        raise Unknowable

    __bool__ = __eq__ = __hash__ = __len__ = __iter__ = __getitem__ = __str__ = _refuse

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith("__") else Unknowable


UNKNOWN: Any = _Unknown()


def as_far_as_known(results: Iterable[T]) -> Iterator[T]:
    with suppress(Unknowable):
        yield from results


def salvage(value: Any, shape: type[T]) -> tuple[T, list[Unreadable]]:
    """What can be read of a value, and the problems of the rest."""
    reader = _Reader()
    try:
        return reader.part(value, shape, ""), reader.problems
    except _TooMany:
        last = Unreadable(phrase("read-no-further", limit=MOST_PROBLEMS))
        return UNKNOWN, [*reader.problems, last]


class _TooMany(Exception):
    pass


class _Reader:
    def __init__(self) -> None:
        self.problems: list[Unreadable] = []

    def part(self, value: Any, shape: Any, place: str) -> Any:
        if value is UNKNOWN:
            return value
        try:
            return read(value, shape, place)
        except Unreadable as error:
            first = error
        kinds = _alternatives(shape)
        if isinstance(value, list) and get_origin(kinds[0]) is tuple:
            return self._list(value, shape, place)
        if isinstance(value, dict):
            if isinstance(kinds[0], type) and issubclass(kinds[0], Struct):
                return self._struct(self._folded(value, place), kinds, place)
            if get_origin(kinds[-1]) is dict:
                return self._keyed(self._folded(value, place), kinds[-1], place)
        return self._note(first)

    def _note(self, problem: Unreadable) -> Any:
        if len(self.problems) == MOST_PROBLEMS:
            raise _TooMany
        self.problems.append(problem)
        return UNKNOWN

    def _choice(self, value: object, choices: Iterable[str], place: str) -> Any:
        try:
            return value if value is UNKNOWN else choose(value, choices, place.lstrip("."))
        except Unreadable as error:
            return self._note(error)

    def _list(self, value: list[Any], shape: Any, place: str) -> Any:
        plain, *limits = get_args(shape) if get_origin(shape) is Annotated else (shape,)
        for limit in limits:
            try:
                read(value, Annotated[tuple[Any, ...], limit], place)
            except Unreadable as error:
                self._note(error)
        item = get_args(_alternatives(plain)[0])[0]
        most = min((limit.max_length for limit in limits if limit.max_length), default=len(value))
        items = [self.part(each, item, f"{place}[{n}]") for n, each in enumerate(value[:most])]
        return (*items, *[UNKNOWN] * (len(value) > most)) or UNKNOWN

    def _folded(self, value: Mapping[str, Any], place: str) -> dict[str, Any]:
        folded: dict[str, Any] = {}
        for key, item in value.items():
            earlier = folded.setdefault(fold(key), item)
            if earlier is not UNKNOWN and earlier != item:
                cause = phrase("read-twice", key=quoted(fold(key)))
                folded[fold(key)] = self._note(Unreadable(cause, place.lstrip(".")))
        return folded

    def _keyed(self, value: Mapping[str, Any], shape: Any, place: str) -> Any:
        keys, item_shape = get_args(shape)
        for key, item in value.items():
            if (known := self._choice(key, get_args(keys), place)) is not UNKNOWN:
                self.part(item, item_shape, f"{place}.{known}")
        return UNKNOWN

    def _struct(self, value: dict[str, Any], kinds: list[Any], place: str) -> Any:
        kind, tag_key = kinds[0], kinds[0].__struct_config__.tag_field
        if tag_key:
            if tag_key not in value:
                return self._missing(tag_key, place)
            by_tag = {each.__struct_config__.tag: each for each in kinds}
            if (tag := self._choice(value[tag_key], by_tag, f"{place}.{tag_key}")) is UNKNOWN:
                return UNKNOWN
            kind = by_tag[tag]
        keys = [*filter(None, [tag_key]), *(field.encode_name for field in fields(kind))]
        misspelt = set()
        for key in value if kind.__struct_config__.forbid_unknown_fields else ():
            if self._choice(key, keys, place) is UNKNOWN:
                misspelt.update(get_close_matches(key, set(keys) - set(value), 1))
        parts = {}
        for field in fields(kind):
            if (key := field.encode_name) in value:
                parts[field.name] = self.part(value[key], field.type, f"{place}.{key}")
            elif key in misspelt:
                parts[field.name] = UNKNOWN
            elif field.required:
                parts[field.name] = self._missing(key, place)
        return kind(**parts)

    def _missing(self, key: str, place: str) -> Any:
        return self._note(Unreadable(phrase("read-missing", key=key), place.lstrip(".")))


def _alternatives(shape: Any) -> list[Any]:
    if get_origin(shape) is Annotated:
        return _alternatives(get_args(shape)[0])
    if get_origin(shape) in (Union, UnionType):
        return [kind for each in get_args(shape) for kind in _alternatives(each)]
    return [] if shape is NoneType else [shape]
