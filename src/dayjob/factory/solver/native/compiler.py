"""Compiles a function of the dialect, with all that it calls, into one object file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from graphlib import TopologicalSorter
from types import FunctionType
from typing import Any, get_type_hints

import llvmlite.binding as llvm
import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target

from dayjob.factory.solver.native.layout import shape_of
from dayjob.factory.solver.native.loader import ENTRY, this_machine
from dayjob.factory.solver.native.lowering import PRIMITIVES, numba_type, self_call

_OPTIONS: dict[str, Any] = {
    "_nrt": False,  # Nothing is allocated, so nothing needs a reference count.
    "error_model": "numpy",  # No divisor is ever zero.
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}


def object_code(entry: Callable[..., None]) -> bytes:
    with _as_bare_modules():
        (result,) = _Compiler().compile(entry).overloads.values()
    module = llvm.parse_assembly(result.library.get_llvm_str())
    for library in _callers_first(result.library)[1:]:
        module.link_in(library._get_module_for_linking(), preserve=True)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration:
            symbol.linkage = "internal"
    door = module.get_function(result.fndesc.llvm_func_name)
    door.name, door.linkage = ENTRY, "external"

    machine = this_machine()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    code: bytes = machine.emit_object(module)
    return code


class _BareModule(JITCodeLibrary):
    """Numba would link every callee into each caller, and make machine code of it all again."""

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


@contextmanager
def _as_bare_modules() -> Iterator[None]:
    codegen = cpu_target.target_context.codegen()
    codegen._library_class, codegen.set_env = _BareModule, lambda *_: None
    try:
        yield
    finally:
        del codegen._library_class, codegen.set_env


def _callers_first(entry: Any) -> list[Any]:
    """The linker drops a function that nothing so far has called."""
    callees, waiting = {}, [entry]
    while waiting:
        library = waiting.pop()
        if library not in callees:
            callees[library] = library._linking_libraries
            waiting += callees[library]
    return list(TopologicalSorter(callees).static_order())[::-1]


class _Compiler:
    def __init__(self) -> None:
        self._jit = numba.njit(**_OPTIONS)
        self._done: dict[Any, Any] = dict(PRIMITIVES)

    def compile(self, function: Any) -> Any:
        """Compiles a twin with globals of its own, so that `function` stays plain Python."""
        if function not in self._done:
            signature = _signature(function)
            scope: dict[str, Any] = {"__name__": function.__module__}
            for name in function.__code__.co_names:
                value = function.__globals__.get(name)
                if value is function:
                    scope[name] = self_call(signature)
                elif value is not None:
                    scope[name] = self.compile(value) if type(value) is FunctionType else value
            twin = self._done[function] = self._jit(FunctionType(function.__code__, scope))
            twin.compile(signature)
            twin.disable_compile()
        return self._done[function]


def _signature(function: Any) -> Any:
    hints = get_type_hints(function, include_extras=True)
    result, *arguments = (numba_type(shape_of(h)) for h in [hints.pop("return"), *hints.values()])
    return result(*arguments)
