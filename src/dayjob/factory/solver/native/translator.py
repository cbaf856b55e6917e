"""Writes a function of the dialect, with all that it calls, as one file of C.

What is not in the dialect is a `SyntaxError` at its line of Python. `#line` makes the C compiler's
errors name those lines too.
"""

import ast
import inspect
import json
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from types import FunctionType
from typing import Any, get_type_hints

from dayjob.factory.solver.native import dialect
from dayjob.factory.solver.native.c_types import NOTHING, NUMBER, CTypes, as_value, is_place
from dayjob.factory.solver.native.expressions import Expressions, Signature, Value
from dayjob.factory.solver.native.layout import shape_of


def translate(entry: Callable[[Any], None]) -> str:
    """`entry` takes one struct, which is all the memory that it has."""
    assert isinstance(entry, FunctionType)
    program = _Program()
    name, parameters, _ = program.declare(entry)
    bodies = [line for function in program.functions for line in _Body(function, program).lines()]
    return "\n".join(
        [
            *(f"#define STIRRER_{n} {value:#x}ULL" for n, value in enumerate(dialect.STIRRERS)),
            Path(__file__).with_name("dialect.h").read_text(encoding="utf-8"),
            *program.types.declarations,
            *(f"{program.heading(function)};" for function in program.functions),
            f"ENTRY({name}, {program.types.name(*parameters.values())})",
            *bodies,
            "",
        ]
    )


class _Program:
    def __init__(self) -> None:
        self.types = CTypes()
        self.functions: list[FunctionType] = []
        """It grows while the bodies are written, as each one finds what it calls."""
        self._signatures: dict[FunctionType, Signature] = {}

    def declare(self, function: FunctionType) -> Signature:
        if function not in self._signatures:
            hints = get_type_hints(function, include_extras=True)
            if list(hints) != [*inspect.signature(function).parameters, "return"]:
                where = function.__code__.co_filename, function.__code__.co_firstlineno, None, None
                raise SyntaxError(f"`{function.__name__}` is not annotated in full", where)
            shapes = {name: as_value(shape_of(hint)) for name, hint in hints.items()}
            result, name = shapes.pop("return"), f"{function.__name__}_{len(self.functions)}"
            self._signatures[function] = Signature(name, shapes, result)
            self.functions.append(function)
        return self._signatures[function]

    def heading(self, function: FunctionType) -> str:
        name, parameters, result = self.declare(function)
        listed = ", ".join(f"{self.types.variable(it)} {each}_" for each, it in parameters.items())
        return f"static {self.types.variable(result)} {name}({listed})"


class _Body:
    """A variable keeps the type of its first assignment."""

    def __init__(self, function: FunctionType, program: _Program) -> None:
        self._function, self._program, self._types = function, program, program.types
        self._signature = program.declare(function)
        self._in_c = Expressions(function, program.types, program.declare)
        self._in_c.variables.update(self._signature.parameters)
        self._temporaries = (f"t{number}" for number in count())

    def lines(self) -> list[str]:
        source, first = inspect.getsourcelines(self._function)
        (definition,) = ast.increment_lineno(ast.parse("".join(source)), first - 1).body
        assert isinstance(definition, ast.FunctionDef)
        block = list(self._block(definition.body))
        declarations = [
            f"{self._types.variable(shape)} {name}_;"
            for name, shape in self._in_c.variables.items()
            if name not in self._signature.parameters
        ]
        return [
            f"#line {first} {json.dumps(Path(self._function.__code__.co_filename).name)}",
            " ".join([self._program.heading(self._function), "{", *declarations]),
            *block,
            f"#line {definition.end_lineno}",
            "}",
        ]

    def _block(self, statements: list[ast.stmt]) -> Iterator[str]:
        for statement in statements:
            yield f"#line {statement.lineno}"
            yield from (f"    {line}" for line in self._statement(statement))

    def _statement(self, node: ast.stmt) -> list[str]:
        in_c = self._in_c
        match node:
            case ast.Pass() | ast.Expr(ast.Constant(str())):
                return []
            case ast.Break() | ast.Continue() | ast.Return(None):
                return [f"{ast.unparse(node)};"]
            case ast.Return(ast.expr() as value):
                return [f"return {in_c.of(self._signature.result, value)};"]
            case ast.Expr(ast.Call() as call):
                return [f"(void)({in_c.value(call).text});"]
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                return [self._assignment([[target] for target in targets], values)]
            case ast.Assign(targets, value):
                return [self._assignment([targets], [value])]
            case ast.AugAssign(ast.Name() as target, _, value):
                return [self._store(target, in_c.combined(in_c.bits(target), node, value))]
            case ast.AugAssign(target, _, value):
                (text, shape), at = in_c.storage(target), next(self._temporaries)
                result = in_c.combined(in_c.read(Value(f"*{at}", shape)), node, value)
                return [f"{{ {self._types.name(shape)}* {at} = &{text}; *{at} = {result.text}; }}"]
            case ast.If(test, body, orelse):
                lines = [f"if ({in_c.condition(test)}) {{", *self._block(body)]
                return [*lines, *(["} else {", *self._block(orelse)] if orelse else []), "}"]
            case ast.While(test, body, []):
                return [f"while ({in_c.condition(test)}) {{", *self._block(body), "}"]
            case ast.For(target, over, body, []):
                loop, item = self._loop(over)
                heading = f"for ({loop}) {{ {self._store(target, Value(item, NUMBER))}"
                return [heading, *self._block(body), "}"]
        raise in_c.slip(node)

    def _assignment(self, targets: list[list[ast.expr]], nodes: list[ast.expr]) -> str:
        """As in Python, every value is worked out before any is stored."""
        values = list(map(self._in_c.value, nodes))
        if len(targets) == len(targets[0]) == 1:
            return self._store(targets[0][0], values[0])
        held, stores = [], []
        for group, value in zip(targets, values, strict=True):
            name = next(self._temporaries)
            held.append(f"{self._types.variable(value.shape)} {name} = {value.passed};")
            value = Value(f"*{name}" if is_place(value.shape) else name, value.shape)
            stores += [self._store(target, value) for target in group]
        return " ".join(["{", *held, *stores, "}"])

    def _store(self, target: ast.expr, value: Value) -> str:
        if isinstance(target, ast.Name) and value.shape is not NOTHING:
            text, shape = f"{target.id}_", self._in_c.variables.setdefault(target.id, value.shape)
        else:
            text, shape = self._in_c.storage(target)
            if is_place(shape):
                raise self._in_c.slip(target, "a struct or a table cannot be stored: use `copy`")
        self._in_c.expect(target, as_value(shape), value.shape)
        return f"{text} = {value.passed};"

    def _loop(self, over: ast.expr) -> tuple[str, str]:
        """The three parts of C's `for`, and the item. The body may change its variable freely."""
        in_c, at = self._in_c, next(self._temporaries)
        match over:
            case ast.Tuple([*items, last]) if all(map(self._is_constant, over.elts)):
                cases = [f"{at} == {n} ? {in_c.of(NUMBER, it)} : " for n, it in enumerate(items)]
                item = "".join([*cases, in_c.of(NUMBER, last)])
                return f"Int64 {at} = 0; {at} <= {len(items)}; {at}++", item
            case ast.Call(function, [bits], []) if in_c.outside(function) is dialect.members:
                text, shape = in_c.bits(bits)
                kind = self._types.name(shape)
                return f"{kind} {at} = {text}; {at}; {at} &= {at} - 1", f"lowest_{kind}({at})"
            case ast.Call(function, [_, *_] as given, []) if in_c.outside(function) is range:
                numbers = [in_c.of(NUMBER, each) for each in given]
                start, end, step = [*["0"] * (len(numbers) == 1), *numbers, "1"][:3]
                first = f"Int64 {at} = {start}, {at}_end = {end}, {at}_step = {step}"
                goes_on = f"{at}_step > 0 ? {at} < {at}_end : {at} > {at}_end"
                return f"{first}; {goes_on}; {at} += {at}_step", at
        raise in_c.slip(over, "a loop goes over `range`, `members`, or a tuple of constants")

    def _is_constant(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Constant) or self._in_c.outside(node) is not None
