"""Changes to a JSON value that often leave it readable, and so reach the code behind the reader."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import msgspec

ODD_VALUES: list[Any] = [
    *(None, True, False, [], {}, [[]], [None], {"": {}}, 0.5, 1e308, -0.0),
    *(0, -1, 1, 6, 99, 1000, 2**31, 2**63, -(2**63) - 1, 10**30),
    *("", " ", "\0", "\n", "{ $x }", "<b>", "İ", "²", "٣", "\U0001f600", "x" * 500, "a0", "z999"),
]


class Spot(NamedTuple):
    """Where a value stands. `name` is its key, or its list's with `[]` added."""

    holder: Any
    key: str | int
    name: str


class Mutator:
    def __init__(self, samples: list[Any], shapes: list[Any]) -> None:
        """Learns what can stand where from the samples, and from the types' words and bounds."""
        self._values: defaultdict[str, set[bytes]] = defaultdict(set)
        self._keys: defaultdict[str, set[str]] = defaultdict(set)
        for sample in samples:
            for holder, key, name in _spots(sample):
                self._values[name].add(msgspec.json.encode(holder[key]))
                if isinstance(holder[key], dict):
                    self._keys[name] |= set(holder[key])
        for schema in msgspec.json.schema_components(shapes)[1].values():
            self._learn_fields(schema.get("properties", {}))
        self._choices = {name: sorted(values) for name, values in self._values.items()}

    def mutate(self, value: Any, rng: Random) -> None:
        by_name = defaultdict(list)
        for spot in _spots(value):
            by_name[spot.name].append(spot)
        # First a name, so that the many cells do not drown the one `money`.
        for name in rng.sample(list(by_name), min(len(by_name), rng.choice([1, 1, 2, 3]))):
            holder, key, _ = rng.choice(by_name[name])
            if rng.random() < 0.05 and isinstance(holder, dict):
                del holder[key]
            elif isinstance(holder, dict) or int(key) < len(holder):
                holder[key] = self._changed(holder[key], name, rng)

    def _learn_fields(self, fields: dict[str, Any]) -> None:
        for name, field in fields.items():
            for holder, key, _ in _spots(field):
                if key in ("enum", "minimum", "maximum"):
                    values = holder[key] if key == "enum" else [holder[key]]
                    self._values[name].update(map(msgspec.json.encode, values))
        for keys in self._keys.values():
            if keys and keys <= set(fields):
                keys.update(fields)

    def _likely(self, name: str, rng: Random) -> Any:
        choices = self._choices.get(name)
        return msgspec.json.decode(rng.choice(choices)) if choices else _odd(rng)

    def _changed(self, value: Any, name: str, rng: Random) -> Any:
        luck = rng.random()
        if luck < 0.1:
            return _odd(rng)
        if luck < 0.5:
            return self._likely(name, rng)
        match value:
            case bool():
                return not value
            case int():
                return value + rng.choice([-2, -1, 1, 2])
            case str() if value:
                at = rng.randrange(len(value))
                retyped = value[:at] + rng.choice("abcdez0129.#=") + value[at + 1 :]
                return rng.choice([retyped, retyped, value.upper(), f" {value}\u3000"])
            case list():
                return self._changed_list(value, name, rng)
            case dict() if self._keys[name]:
                key = rng.choice(sorted(self._keys[name]))
                return value | {key: self._likely(key, rng)}
        return self._likely(name, rng)

    def _changed_list(self, items: list[Any], name: str, rng: Random) -> list[Any]:
        at = rng.randint(0, len(items))
        before, after = items[:at], items[at:]
        return rng.choice(
            [
                [*before, self._likely(f"{name}[]", rng), *after],
                [*before, *after[:1] * rng.choice([1, 1, 6]), *after],
                [*before, *after[1:]],
                [*before, *after[1::-1], *after[2:]],
                before,
            ]
        )


def _odd(rng: Random) -> Any:
    return msgspec.json.decode(msgspec.json.encode(rng.choice(ODD_VALUES)))


def _spots(value: Any, name: str = "") -> Iterator[Spot]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield Spot(value, key, key)
            yield from _spots(item, key)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield Spot(value, index, f"{name}[]")
            yield from _spots(item, f"{name}[]")
