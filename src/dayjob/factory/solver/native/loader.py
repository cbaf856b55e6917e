"""Runs a compiled object file. It needs LLVM's linker, but not Numba, which is slow to import."""

import ctypes

import llvmlite.binding as llvm

ENTRY = "entry"

# Numba's calling convention: places for the result and for an exception, then the arguments.
_Entry = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p)
_RETURNED = (0, -2)


def processor() -> tuple[str, str]:
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        return "generic", ""


def this_machine() -> llvm.TargetMachine:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(*processor(), opt=3, reloc=relocation, jit=True)


class Program:
    """Calling it lets other threads run."""

    def __init__(self, object_code: bytes) -> None:
        self._linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), this_machine())
        self._linker.add_object_file(llvm.ObjectFileRef.from_data(object_code))
        self._linker.finalize_object()
        self._entry = _Entry(self._linker.get_function_address(ENTRY))
        self._unread = ctypes.create_string_buffer(16)

    def __call__(self, address: int) -> None:
        if self._entry(self._unread, self._unread, address) not in _RETURNED:
            raise IndexError("the compiled search went past the end of a table")
