"""The little Python that the search is written in: integers, bit sets, structs and tables.

A struct is a class with annotated fields. A table is `Annotated[list[T], size]`. A bit set is an
integer with a width. Nothing is allocated, and every function is annotated in full. This file
says what the dialect means in Python, and `dialect.h` says the same in C.
"""

import ctypes
import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, cast, get_args


@dataclass(frozen=True)
class Width:
    """Bits of storage. Up to 64 it is a signed number, and beyond that a bit set."""

    bits: int


Int8 = Annotated[int, Width(8)]
Int16 = Annotated[int, Width(16)]
Int32 = Annotated[int, Width(32)]
Set128 = Annotated[int, Width(128)]
Set256 = Annotated[int, Width(256)]


class EmptySet(int):
    """Zero, as a constant that knows how wide it is."""

    width: Width

    def __new__(cls, kind: object) -> "EmptySet":
        empty = super().__new__(cls, 0)
        empty.width = get_args(kind)[1]
        return empty


class Struct:
    """Fields in fixed memory, which starts as zeros and is never cleared."""

    __slots__ = ()


class SharedStruct(Struct):
    """A struct that ordinary Python reads and writes too. It holds no bit set beyond 64."""

    __slots__ = ()


STIRRERS = (0x1E3779B97F4A7C15, 0x3F58476D1CE4E5B9, 0x14D049BB133111EB, 0x2545F4914F6CDD1D)

Place = TypeVar("Place", bound=Struct | list[int])


def has(bits: int, member: int) -> bool:
    return bits >> member & 1 == 1


def plus(bits: int, member: int) -> int:
    return bits | 1 << member


def minus(bits: int, member: int) -> int:
    return bits & ~(1 << member)


def count(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    """The lowest member of a set that has one."""
    return (bits & -bits).bit_length() - 1


def members(bits: int) -> Iterator[int]:
    while bits:
        yield lowest(bits)
        bits &= bits - 1


def scramble(digest: int, bits: int) -> int:
    """Stirs a bit set into a digest of 48 bits."""
    for word, stirrer in enumerate(STIRRERS):
        digest += (bits >> 64 * word) * stirrer
    digest %= 2**64
    return (digest ^ digest >> 32) * STIRRERS[0] % 2**64 >> 16


def copy(into: Place, source: Place) -> None:
    """For shared structs and their tables, and for other structs that hold no table."""
    if not isinstance(source, Struct):
        ctypes.pointer(cast(Any, into))[0] = source
        return
    for name, value in vars(source).items():
        if isinstance(value, Struct):
            copy(getattr(into, name), value)
        else:
            setattr(into, name, value)


def fresh(table: list[int], index: int) -> int:
    """Read what another thread may have written. The compiler must not remember it."""
    return table[index]


def dot(one: list[int], other: list[int]) -> int:
    """Of two shared tables of `Int16`, whose products must add up within 32 bits."""
    return sum(map(operator.mul, one, other))


def raise_to(table: list[int], other: list[int], amount: int) -> None:
    """Makes each item at least the other table's plus the amount. For shared tables of `Int16`."""
    table[:] = [max(item, least + amount) for item, least in zip(table, other, strict=True)]
