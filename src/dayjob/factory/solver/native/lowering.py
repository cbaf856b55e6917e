"""Teaches Numba the dialect. A struct or a table is one pointer, and a bit set one wide integer."""

import ctypes
import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, imputils, types
from numba.core.typing import templates
from numba.extending import intrinsic, models, register_model, typeof_impl

from dayjob.factory.solver.native import dialect
from dayjob.factory.solver.native.dialect import EmptySet, Struct, Width
from dayjob.factory.solver.native.layout import Shape, Table, c_type, fields

_INT = ir.IntType(64)
_ADDRESS = ir.IntType(8).as_pointer()


class BitSet(types.Type):
    def __init__(self, bitwidth: int) -> None:
        self.bitwidth = bitwidth
        super().__init__(f"Set{bitwidth}")


class Place(types.Type):
    """A struct or a table, somewhere in memory."""

    def __init__(self, shape: Any) -> None:
        self.shape = shape
        super().__init__(getattr(shape, "__name__", None) or str(shape))


class Members(types.SimpleIteratorType):
    def __init__(self, bitwidth: int) -> None:
        self.bitwidth = bitwidth
        super().__init__(f"Members{bitwidth}", types.int64)


def numba_type(shape: Shape) -> Any:
    if isinstance(shape, Width):
        return BitSet(shape.bits) if shape.bits > 64 else types.int64
    if isinstance(shape, Table) or (shape and issubclass(shape, Struct)):
        return Place(shape)
    return types.boolean if shape is bool else types.none


def _model(kind: type, llvm_type: Callable[[Any], Any]) -> None:
    register_model(kind)(lambda manager, it: models.PrimitiveModel(manager, it, llvm_type(it)))


_model(BitSet, lambda it: ir.IntType(it.bitwidth))
_model(Members, lambda it: ir.IntType(it.bitwidth).as_pointer())
_model(Place, lambda it: _ADDRESS)
typeof_impl.register(EmptySet)(lambda empty, _: BitSet(empty.width.bits))
imputils.lower_constant(BitSet)(lambda context, builder, kind, _: ir.IntType(kind.bitwidth)(0))


def _load(builder: Any, address: Any, shape: Shape) -> Any:
    if shape is bool:
        return builder.trunc(builder.load(address), ir.IntType(1))
    if not isinstance(shape, Width):
        return address
    pointer = builder.bitcast(address, ir.IntType(shape.bits).as_pointer())
    value = builder.load(pointer, align=min(8, shape.bits // 8))
    return builder.sext(value, _INT) if shape.bits < 64 else value


def _store(context: Any, builder: Any, address: Any, shape: Shape, value: Any, kind: Any) -> None:
    value = context.cast(builder, value, kind, numba_type(shape))
    stored = ir.IntType(shape.bits if isinstance(shape, Width) else 8)
    value = _resize(builder, value, stored)
    builder.store(value, builder.bitcast(address, stored.as_pointer()), min(8, stored.width // 8))


def _resize(builder: Any, value: Any, wanted: Any) -> Any:
    resize = builder.zext if value.type.width < wanted.width else builder.trunc
    return resize(value, wanted)


def _field(builder: Any, struct: Place, address: Any, name: str) -> Any:
    return builder.gep(address, [_INT(getattr(c_type(struct.shape), name).offset)], inbounds=True)


def _item(context: Any, builder: Any, table: Place, address: Any, index: Any) -> Any:
    # Always checked: it costs a fifteenth of the time, and strangers send the positions.
    cgutils.do_boundscheck(context, builder, index, _INT(table.shape.size))
    stride = _INT(ctypes.sizeof(c_type(table.shape.item)))
    return builder.gep(address, [builder.mul(index, stride)], inbounds=True)


@templates.infer_getattr
class _Fields(templates.AttributeTemplate):
    key = Place

    def generic_resolve(self, struct: Place, name: str) -> Any:
        return numba_type(fields(struct.shape)[name])


@imputils.lower_getattr_generic(Place)
def _get_field(context: Any, builder: Any, struct: Place, address: Any, name: str) -> Any:
    return _load(builder, _field(builder, struct, address, name), fields(struct.shape)[name])


@imputils.lower_setattr_generic(Place)
def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    struct, kind = signature.args
    address = _field(builder, struct, args[0], name)
    _store(context, builder, address, fields(struct.shape)[name], args[1], kind)


def _typing(function: Any, rule: Callable[..., Any]) -> None:
    """`rule` gives the result's type and then the arguments', or None where it does not apply."""

    def generic(self: Any, args: Any, kws: Any) -> Any:
        found = rule(*map(types.unliteral, args))
        return found and templates.signature(*found)

    template = type("Rule", (templates.AbstractTemplate,), {"key": function, "generic": generic})
    templates.infer_global(function, types.Function(templates.infer(template)))


def _item_type(table: Any) -> Any:
    return numba_type(table.shape.item) if isinstance(table, Place) else None


_typing(operator.getitem, lambda t, _: _item_type(t) and (_item_type(t), t, types.int64))
_typing(
    operator.setitem, lambda t, *_: _item_type(t) and (types.none, t, types.int64, _item_type(t))
)


@imputils.lower_builtin(operator.getitem, Place, types.Integer)
def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    table = signature.args[0]
    return _load(builder, _item(context, builder, table, *args), table.shape.item)


@imputils.lower_builtin(operator.setitem, Place, types.Integer, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> None:
    table, _, kind = signature.args
    address = _item(context, builder, table, args[0], args[1])
    _store(context, builder, address, table.shape.item, args[2], kind)


def _operator(functions: Any, arity: int, result: Any, emit: Callable[..., Any]) -> None:
    """An operator on bit sets of one width. With no `result`, it gives another such set."""

    def rule(first: Any, *rest: Any) -> Any:
        applies = isinstance(first, BitSet) and all(other == first for other in rest)
        return (result or first, first, *rest) if applies else None

    for function in functions:
        _typing(function, rule)
        imputils.lower_builtin(function, *[BitSet] * arity)(
            lambda context, builder, signature, args: emit(builder, *args)
        )


def _any(builder: Any, bits: Any) -> Any:
    return builder.icmp_unsigned("!=", bits, bits.type(0))


_operator([operator.and_, operator.iand], 2, None, ir.IRBuilder.and_)
_operator([operator.or_, operator.ior], 2, None, ir.IRBuilder.or_)
_operator([operator.invert], 1, None, ir.IRBuilder.not_)
_operator([operator.eq], 2, types.boolean, lambda b, x, y: b.icmp_unsigned("==", x, y))
_operator([bool], 1, types.boolean, _any)
_operator([operator.not_], 1, types.boolean, lambda b, x: b.not_(_any(b, x)))


def _only(builder: Any, like: Any, member: Any) -> Any:
    return builder.shl(like.type(1), _resize(builder, member, like.type))


def _lowest(builder: Any, bits: Any) -> Any:
    return _resize(builder, builder.cttz(bits, cgutils.true_bit), _INT)


def _of_member(result: Any, emit: Callable[..., Any]) -> Any:
    def typer(context: Any, bits: Any, member: Any) -> Any:
        def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            cgutils.do_boundscheck(context, builder, args[1], _INT(args[0].type.width))
            return emit(builder, args[0], _only(builder, *args))

        bits = types.unliteral(bits)
        return (result or bits)(bits, types.int64), lower

    return intrinsic(typer)


def _of_set(result: Callable[[Any], Any], emit: Callable[..., Any]) -> Any:
    def typer(context: Any, bits: Any) -> Any:
        bits = types.unliteral(bits)
        return result(bits)(bits), lambda context, builder, signature, args: emit(builder, *args)

    return intrinsic(typer)


@imputils.lower_builtin("iternext", Members)
@imputils.iternext_impl(imputils.RefType.UNTRACKED)
def _next_member(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    left = builder.load(args[0])
    result.set_valid(_any(builder, left))
    with builder.if_then(result.is_valid()):
        result.yield_(_lowest(builder, left))
        builder.store(builder.and_(left, builder.sub(left, left.type(1))), args[0])


def _copy(context: Any, into: Any, source: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> None:
        cgutils.raw_memmove(builder, *args, _INT(ctypes.sizeof(c_type(into.shape))), 1)

    return types.none(into, into), lower


def _scramble(context: Any, digest: Any, bits: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        digest, bits = args
        for word, stirrer in enumerate(dialect.STIRRERS[: bits.type.width // 64]):
            part = _resize(builder, builder.lshr(bits, bits.type(64 * word)), _INT)
            digest = builder.add(digest, builder.mul(part, _INT(stirrer)))
        digest = builder.xor(digest, builder.lshr(digest, _INT(32)))
        return builder.lshr(builder.mul(digest, _INT(dialect.STIRRERS[0])), _INT(16))

    return types.int64(types.int64, bits), lower


def _fresh(context: Any, table: Any, index: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pointer = builder.bitcast(_item(context, builder, table, *args), _INT.as_pointer())
        return builder.load_atomic(pointer, "monotonic", 8)

    return types.int64(table, types.int64), lower


def self_call(signature: Any) -> Any:
    """Stands for the function being compiled. Numba's own recursion needs its run-time linker."""

    def stand_in() -> None: ...

    def lower(context: Any, builder: Any, _: Any, args: Any) -> Any:
        status, result = context.call_conv.call_function(
            builder, builder.function, signature.return_type, signature.args, args
        )
        with cgutils.if_unlikely(builder, status.is_error):
            context.call_conv.return_status_propagate(builder, status)
        return result

    _typing(stand_in, lambda *_: (signature.return_type, *signature.args))
    imputils.lower_builtin(stand_in, types.VarArg(types.Any))(lower)
    return stand_in


PRIMITIVES = {
    dialect.has: _of_member(types.boolean, lambda b, bits, one: _any(b, b.and_(bits, one))),
    dialect.plus: _of_member(None, ir.IRBuilder.or_),
    dialect.minus: _of_member(None, lambda b, bits, one: b.and_(bits, b.not_(one))),
    dialect.count: _of_set(lambda _: types.int64, lambda b, x: _resize(b, b.ctpop(x), _INT)),
    dialect.lowest: _of_set(lambda _: types.int64, _lowest),
    dialect.members: _of_set(lambda bits: Members(bits.bitwidth), cgutils.alloca_once_value),
    dialect.scramble: intrinsic(_scramble),
    dialect.copy: intrinsic(_copy),
    dialect.fresh: intrinsic(_fresh),
}
