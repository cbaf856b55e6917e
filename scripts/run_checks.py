"""Everything that CI checks. Arguments go to pytest."""

import subprocess
import sys
import tomllib
from pathlib import Path

from scripts import node, programs


def run(tool: str, *args: str) -> None:
    print(f"\n== {tool} {' '.join(args)}"[:100], flush=True)
    subprocess.run([Path(sys.executable).with_name(tool), *args], check=True)


def install() -> None:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["dependency-groups"]["dev"]
    run(
        "pip",
        "install",
        "--quiet",
        *wanted,
        *([] if node.machine_has_node() else [node.NODE_WHEEL]),
    )
    node.install_packages()
    programs.install_chromium()
    programs.install_nginx()
    programs.install_postgres()


def check(pytest_args: list[str]) -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    run("python", "-m", "scripts.write_schema")
    for script in ("lint", "types", "test"):
        node.npm("run", script)
    run("pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", *pytest_args)


if __name__ == "__main__":
    try:
        install()
        check(sys.argv[1:])
    except subprocess.CalledProcessError as failed:
        sys.exit(failed.returncode)
