"""Compiles a function of the dialect for any platform, with the C compiler that `ziglang` has."""

import platform
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from dayjob.factory.solver.native.translator import translate


class Platform(NamedTuple):
    target: str
    """Zig's name for it."""
    suffix: str
    tag: str
    """A wheel's name for it."""


PLATFORMS = {
    "linux-x86_64": Platform("x86_64-linux-gnu.2.17", ".so", "manylinux2014_x86_64"),
    "linux-aarch64": Platform("aarch64-linux-gnu.2.17", ".so", "manylinux2014_aarch64"),
    "macos-x86_64": Platform("x86_64-macos.11.0", ".dylib", "macosx_11_0_x86_64"),
    "macos-arm64": Platform("aarch64-macos.11.0", ".dylib", "macosx_11_0_arm64"),
    "win-amd64": Platform("x86_64-windows-gnu", ".dll", "win_amd64"),
    "win-arm64": Platform("aarch64-windows-gnu", ".dll", "win_arm64"),
}
BROWSER = Platform("wasm32-freestanding", ".wasm", "")

_FLAGS = (
    *("-O3", "-g0", "-s", "-fwrapv", "-Xclang", "-fexperimental-max-bitint-width=256"),
    *("-Werror=return-type", "-Werror=uninitialized", "-Wno-parentheses-equality"),
    "-mcpu=baseline",  # The oldest processor of the platform.
)
# It runs in its host's memory, on a stack that the host gives it.
_IN_A_BROWSER = "-Wl,--no-entry,--import-memory,--export=__stack_pointer"


def host() -> Platform:
    name = f"macos-{platform.machine()}" if sys.platform == "darwin" else sysconfig.get_platform()
    if name in PLATFORMS and (sys.platform != "linux" or platform.libc_ver()[0] == "glibc"):
        return PLATFORMS[name]
    return Platform("native", ".so", name.replace("-", "_").replace(".", "_"))


def compile_to(path: Path, entry: Callable[[Any], None], where: Platform) -> None:
    """The file appears whole or not at all, so two processes may compile at once."""
    path.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        Path(folder, "search.c").write_text(translate(entry), encoding="utf-8")
        kind, made = _IN_A_BROWSER if where == BROWSER else "-shared", f"search{where.suffix}"
        compiler = [sys.executable, "-m", "ziglang", "cc", "-target", where.target, *_FLAGS]
        subprocess.run([*compiler, kind, "search.c", "-o", made], cwd=folder, check=True)
        Path(folder, made).replace(path)
