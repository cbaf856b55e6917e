"""Builds the browser client into the package, so that a wheel needs no Node."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

node = runpy.run_path(str(Path(__file__).with_name("node.py")))


class ClientBuild(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if node["machine_has_node"]() else [node["NODE_WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        node["install_packages"]()
        node["npm"]("run", "build")
