"""An observation is one flat vector, made of named fields."""

from collections.abc import Mapping
from math import inf, prod
from typing import NamedTuple, TypeVar

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

Vector = NDArray[np.float32]
Mask = NDArray[np.int8]
Number = TypeVar("Number", bound=np.generic)


class Field(NamedTuple):
    shape: tuple[int, ...]
    low: float
    high: float


def flags(*shape: int) -> Field:
    return Field(shape, 0, 1)


def counts(*shape: int, most: float = inf) -> Field:
    return Field(shape, 0, most)


def numbers(*shape: int) -> Field:
    return Field(shape, -inf, inf)


class Layout:
    def __init__(self, fields: Mapping[str, Field]) -> None:
        self._fields = fields
        self.start: dict[str, int] = {}
        self.span: dict[str, slice] = {}
        self.size = 0
        for name, field in fields.items():
            self.start[name] = self.size
            self.size += prod(field.shape)
            self.span[name] = slice(self.start[name], self.size)

    def blank(self) -> Vector:
        return np.zeros(self.size, np.float32)

    def unpack(self, vector: NDArray[Number]) -> dict[str, NDArray[Number]]:
        """Each field in its own shape, sharing the vector's memory. It may be a batch."""
        return {
            name: vector[..., self.span[name]].reshape(vector.shape[:-1] + field.shape)
            for name, field in self._fields.items()
        }

    def space(self) -> Box:
        low, high = self.blank(), self.blank()
        for name, field in self._fields.items():
            low[self.span[name]], high[self.span[name]] = field.low, field.high
        return Box(low, high)
