"""Everything that CI checks. Arguments go to pytest."""

import os
import subprocess
import sys
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from loky import cpu_count

from dayjob.factory.solver import COMPILER
from scripts import node, programs


def run(tool: str, *args: str) -> None:
    print(f"\n== {tool} {' '.join(args)}"[:100], flush=True)
    subprocess.run([Path(sys.executable).with_name(tool), *args], check=True)


def side_by_side(*steps: Callable[[], None]) -> None:
    with ThreadPoolExecutor(len(steps)) as threads:
        for running in [threads.submit(step) for step in steps]:
            running.result()


def install_tools() -> None:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["dependency-groups"]["dev"]
    if not node.machine_has_node():
        wanted.append(node.NODE_WHEEL)
    run("pip", "install", "--quiet", "--no-compile", *wanted)
    node.install_packages()


def compile_solver() -> None:
    run("python", "-m", COMPILER)


def install_programs() -> None:
    programs.install_chromium()
    programs.install_nginx()
    programs.install_postgres()


def check_python() -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")


def check_client() -> None:
    run("python", "-m", "scripts.write_schema")
    for script in ("lint", "types", "test"):
        node.npm("run", script)


def install_and_check() -> None:
    install_tools()
    side_by_side(install_programs, check_python, check_client)


def test(pytest_args: list[str]) -> None:
    # A server's workers lower their own priority, so other tests would starve them.
    # From the lowest priority there is no lower to go.
    if hasattr(os, "nice"):
        os.nice(19)
    # One more than there are cores, since some test is always waiting for a clock.
    workers = min(cpu_count() + 1, 4)
    run("pytest", "-q", f"--numprocesses={workers}", "--dist=worksteal", *pytest_args)


if __name__ == "__main__":
    # The tests start Python hundreds of times, and each would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        side_by_side(install_and_check, compile_solver)
        test(sys.argv[1:])
    except subprocess.CalledProcessError as failed:
        print(f"\n== Failed: {' '.join(map(str, failed.cmd))}", file=sys.stderr)
        sys.exit(failed.returncode)
