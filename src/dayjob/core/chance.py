"""Chance from a seed, the same on every machine and every version of Python."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T", int, str)


class Chance(Struct, frozen=True):
    """Each draw depends on the seed and its `purpose` alone, so no choice of a player shifts it."""

    seed: str

    def shuffled(self, purpose: str, items: Iterable[T]) -> list[T]:
        """Distinct items in random order. Leaving some out keeps the order of the rest."""
        return sorted(items, key=lambda item: self.number(f"{purpose}/{item}"))

    def number(self, purpose: str) -> int:
        return int.from_bytes(blake2b(f"{self.seed}/{purpose}".encode(), digest_size=8).digest())
