"""Declares the dialect's types in C. A table is a struct too, so both are passed as pointers."""

import ctypes

from dayjob.factory.solver.native.dialect import Width
from dayjob.factory.solver.native.layout import Shape, Table, c_type, fields

NUMBER = Width(64)
NOTHING = type(None)


def as_value(shape: Shape) -> Shape:
    """Once it is read, a truth value or a narrow number is a number like any other."""
    return NUMBER if shape is bool or (isinstance(shape, Width) and shape.bits < 64) else shape


def is_place(shape: Shape) -> bool:
    return not isinstance(as_value(shape), Width) and shape is not NOTHING


def in_words(shape: Shape) -> str:
    if isinstance(shape, Width):
        return "a number" if shape == NUMBER else f"a Set{shape.bits}"
    if isinstance(shape, Table):
        return f"a table of {shape.size}"
    return "nothing" if shape is NOTHING else f"a {shape.__name__}"


class CTypes:
    def __init__(self) -> None:
        self.declarations: list[str] = []
        self._names: dict[Shape, str] = {bool: "bool", NOTHING: "void"}

    def name(self, shape: Shape) -> str:
        if isinstance(shape, Width):
            return f"{'Set' if shape.bits > 64 else 'Int'}{shape.bits}"
        if shape not in self._names:
            self._declare(shape)
        return self._names[shape]

    def variable(self, shape: Shape) -> str:
        return f"{self.name(shape)}{'*' * is_place(shape)}"

    def _declare(self, shape: Shape) -> None:
        if isinstance(shape, Table):
            kind, members = "Table", [f"{self.name(shape.item)} at[{shape.size}];"]
        else:
            kind = shape.__name__
            members = [f"{self.name(field)} {name}_;" for name, field in fields(shape).items()]
        name = self._names[shape] = f"{kind}_{len(self._names)}"
        self.declarations += [
            f"typedef struct {{ {' '.join(members)} }} {name};",
            f'_Static_assert(sizeof({name}) == {ctypes.sizeof(c_type(shape))}, "unlike ctypes");',
        ]
