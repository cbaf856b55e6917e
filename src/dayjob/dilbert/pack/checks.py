"""Reading a pack, and naming all that is wrong with it."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from dayjob.core.errors import Unreadable
from dayjob.core.formats import OtherVersion, check_format, expecting
from dayjob.core.reading import read
from dayjob.core.salvage import salvage
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import FORMAT, Pack
from dayjob.dilbert.pack.sense import items, problems_of_sense

_IN_AN_ITEM = re.compile(r"(\w+\[\d+\])\.?(.*)")


@cache
def own_book() -> Book:
    text = (files("dayjob.dilbert") / "data" / "pack.json").read_bytes()
    return read_pack(msgspec.json.decode(text))


def inspect_pack(value: Any) -> tuple[Book, list[Unreadable]]:
    """A pack of the wrong form raises `Unreadable`, which has every problem in `problems`."""
    with expecting("content pack", value):
        try:
            check_format(value, FORMAT)
            pack = read(value, Pack)
        except OtherVersion:
            raise
        except Unreadable as error:
            raise error.among(*_all_problems(value)) from None
    return Book(pack), list(problems_of_sense(pack))


def read_pack(value: Any) -> Book:
    book, problems = inspect_pack(value)
    if problems:
        raise Unreadable(problems[0].cause, *problems[0].place).among(*problems)
    return book


def _all_problems(value: Any) -> list[Unreadable]:
    pack, problems = salvage(value, Pack)
    places = {place.partition(" ")[0]: place for place, _ in items(pack)}

    def with_its_id(problem: Unreadable) -> Unreadable:
        found = _IN_AN_ITEM.fullmatch("".join(problem.place))
        if found and found[1] in places:
            return Unreadable(problem.cause, places[found[1]], found[2])
        return problem

    return [*map(with_its_id, problems), *problems_of_sense(pack)]
