"""What `run.py lint` and `run.py test` do, once run.py has installed the tools."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from loky import cpu_count

from scripts import everywhere, node


def run(tool: str, *args: str) -> None:
    print(f"\n== {tool} {' '.join(args)}"[:100], flush=True)
    subprocess.run([Path(sys.executable).with_name(tool), *args], check=True)


def side_by_side(*steps: Callable[[], None]) -> None:
    with ThreadPoolExecutor(len(steps)) as threads:
        for running in [threads.submit(step) for step in steps]:
            running.result()


def check_python() -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")


def check_client() -> None:
    run("python", "-m", "scripts.write_schema")
    node.npm("run", "lint")
    node.npm("run", "types")


def test_client(*paths: str) -> None:
    node.npm("run", "test", "--", *paths)


def test_some(args: list[str]) -> None:
    """In one process, since workers take longer to start than most files take to run."""
    in_web = [each for each in args if Path(each).resolve().is_relative_to(node.WEB / "tests")]
    others = [each for each in args if each not in in_web]
    if in_web:
        test_client(*(str(Path(each).resolve()) for each in in_web))
    if others:
        run("pytest", "-q", *others)


def test(pytest_args: list[str]) -> None:
    # One more than there are cores, since some test is always waiting for a process.
    workers = min(cpu_count() + 1, 4)
    run("pytest", "-q", f"--numprocesses={workers}", "--dist=worksteal", *pytest_args)


def main(command: str, *args: str) -> None:
    node.install_packages()
    if command == "lint":
        side_by_side(check_python, check_client)
    elif "--everywhere" in args:
        everywhere.install()
        run("pytest", "-q", "tests/everywhere", *(each for each in args if each != "--everywhere"))
    elif args:
        test_some(list(args))
    else:
        side_by_side(check_python, check_client, test_client)
        test([])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as failed:
        print(f"\n== Failed: {' '.join(map(str, failed.cmd))}", file=sys.stderr)
        sys.exit(failed.returncode)
