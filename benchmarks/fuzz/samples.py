"""Sound files of each format, for the fuzzers to start from."""

from pathlib import Path
from typing import Any

import msgspec

from dayjob.core.registry import find_game
from dayjob.core.simulation import simulate
from dayjob.dilbert.pack.checks import own_book, read_pack
from dayjob.factory.checker.position import read_attempt
from tests.support import fun_cases

TESTS = Path(__file__).parents[2] / "tests"
MEMOS_IN_A_SMALL_PACK = 6


def as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def positions() -> list[Any]:
    examples = (TESTS / "factory" / "data" / "examples.jsonl").read_bytes().splitlines()
    found = [*map(msgspec.json.decode, examples), *(case[0] for case in fun_cases.LEGAL.values())]
    return [as_json(read_attempt(each)[0]) for each in found]


def packs() -> list[Any]:
    """Ours, cut into small ones, so that a short game meets the card that was changed."""
    ours = _without_jokes(as_json(own_book().pack))

    def share(section: str, number: int, size: int) -> list[Any]:
        cards = ours[section]
        return [cards[(number * size + index) % len(cards)] for index in range(size)]

    def rooms(number: int) -> list[Any]:
        kept = share("rooms", number, 2)
        return [room if room in kept else room | {"table": []} for room in ours["rooms"]]

    sizes = {"memos": MEMOS_IN_A_SMALL_PACK, "projects": 7, "consultants": 2}
    return [
        ours
        | {"rooms": rooms(number)}
        | {section: share(section, number, size) for section, size in sizes.items()}
        for number in range(len(ours["memos"]) // MEMOS_IN_A_SMALL_PACK + 1)
    ]


def records() -> list[Any]:
    frozen = sorted((TESTS / "frozen").glob("factory-*.json"))
    offices = [
        simulate(find_game("dilbert"), {"turn_seconds": 9}, ["random"] * 3, 1, read_pack(pack))[0]
        for pack in packs()[::3]
    ]
    return [*(msgspec.json.decode(path.read_bytes()) for path in frozen), *as_json(offices)]


def _without_jokes(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_jokes(item) for item in value]
    if isinstance(value, dict):
        if "en" in value:
            return value["en"][:8]
        return {key: _without_jokes(item) for key, item in value.items()}
    return value
