"""Builds the client and compiles the search, so that a wheel needs neither Node nor a compiler."""

import os
import runpy
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCE = Path(__file__).resolve().parent.parent / "src"
node = runpy.run_path(str(Path(__file__).with_name("node.py")))


class Build(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if node["machine_has_node"]() else [node["NODE_WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        node["install_packages"]()
        node["npm"]("run", "build")
        self._compile_search(version == "editable", build_data)

    def _compile_search(self, in_place: bool, build_data: dict[str, Any]) -> None:
        # The search imports only itself, but `dayjob/__init__.py` needs what is not yet installed.
        sys.modules["dayjob"] = ModuleType("dayjob")
        sys.modules["dayjob"].__path__ = [str(SOURCE / "dayjob")]
        from dayjob.factory.solver import library
        from dayjob.factory.solver.native.compiler import BROWSER, PLATFORMS, compile_to, host
        from dayjob.factory.solver.program import run

        if in_place:
            library.compiled()
            library.compiled(for_a_browser=True)
            return
        wanted = os.environ.get("DAYJOB_PLATFORM")
        platform = PLATFORMS[wanted] if wanted else host()
        build_data.update(pure_python=False, tag=f"py3-none-{platform.tag}")
        self._folder = TemporaryDirectory()
        for each in platform, BROWSER:
            path = Path(self._folder.name, library.file_name(each.suffix))
            compile_to(path, run, each)
            place = library.FOLDER.relative_to(SOURCE) / path.name
            build_data["force_include"][str(path)] = place.as_posix()
