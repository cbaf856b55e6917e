"""Where the fields of a struct lie in memory, and how to make one."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from dayjob.factory.solver.native.dialect import SharedStruct, Struct, Width

_NUMBERS = {8: ctypes.c_int8, 16: ctypes.c_int16, 32: ctypes.c_int32, 64: ctypes.c_int64}


@dataclass(frozen=True)
class Table:
    item: "Shape"
    size: int


Shape = Any
"""A `Width`, a `Table`, a subclass of `Struct`, or `bool`."""


def shape_of(annotation: Any) -> Shape:
    if get_origin(annotation) is Annotated:
        inner, detail = get_args(annotation)
        return detail if inner is int else Table(shape_of(get_args(inner)[0]), detail)
    return Width(64) if annotation is int else annotation


@cache
def fields(struct: Shape) -> dict[str, Shape]:
    hints = get_type_hints(struct, include_extras=True)
    return {name: shape_of(annotation) for name, annotation in hints.items()}


@cache
def c_type(shape: Shape) -> Any:
    if isinstance(shape, Width):
        return _NUMBERS.get(shape.bits) or ctypes.c_uint64 * (shape.bits // 64)
    if isinstance(shape, Table):
        return c_type(shape.item) * shape.size
    if not issubclass(shape, Struct):
        return ctypes.c_bool
    laid_out = [(name, c_type(field)) for name, field in fields(shape).items()]
    return type(shape.__name__, (ctypes.Structure,), {"_fields_": laid_out})


def python_object(shape: Shape) -> Any:
    """A zeroed value for the search to use when it is not compiled."""
    if isinstance(shape, Width):
        return 0
    if isinstance(shape, Table):
        item = shape.item
        return _LazyTable(lambda: python_object(item), shape.size)
    if not issubclass(shape, Struct):
        return False
    if issubclass(shape, SharedStruct):
        return c_type(shape)()
    struct = shape()
    vars(struct).update({name: python_object(field) for name, field in fields(shape).items()})
    return struct


class _LazyTable(dict[int, Any]):
    def __init__(self, make: Callable[[], Any], size: int) -> None:
        self._make = make
        self._size = size

    def __missing__(self, index: int) -> Any:
        if not 0 <= index < self._size:
            raise IndexError(f"index {index} is outside a table of {self._size}")
        return self.setdefault(index, self._make())
