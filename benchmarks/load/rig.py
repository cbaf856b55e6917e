"""The processes of a load test, each on its core, and what Linux tells of them."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from platformdirs import user_cache_path

from tests.support.servers import Server

HERE = Path(__file__).parent
CACHE = user_cache_path("dayjob-benchmarks", ensure_exists=True)
SERVER_CORE, *_, GENERATOR_CORE = sorted(os.sched_getaffinity(0))
MOST_MEGABYTES = 400


def install_packages() -> None:
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "ci"], cwd=HERE, check=True)


@contextmanager
def folder_on_disk() -> Iterator[Path]:
    if subprocess.check_output(["stat", "-f", "-c", "%T", CACHE], text=True).strip() == "tmpfs":
        sys.exit(f"{CACHE} is in memory, where a flush is free. Set XDG_CACHE_HOME to a disk.")
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        yield Path(folder)


@contextmanager
def our_server(folder: Path, seeded: bool = True) -> Iterator[tuple[int, int]]:
    """Gives its process id and port, once /healthz has answered. It serves `games.db`."""
    program = [str(HERE / "launch.py")] if seeded else ["-m", "dayjob"]
    # The whole load comes from one address.
    server = Server(folder, "--no-rate-limit", command=_on(SERVER_CORE, sys.executable, *program))
    try:
        yield server.process.pid, server.port
    finally:
        server.stop()
        lines = server.log.read_text().splitlines(keepends=True)
        sys.stderr.writelines(line for line in lines if " INFO " not in line)


@contextmanager
def peer_server(plan: Path) -> Iterator[tuple[int, int]]:
    with _node(SERVER_CORE, "peer-server.js", str(plan)) as (pid, lines):
        yield pid, int(next(lines))


@contextmanager
def generator(script: str, plan: Path, server: str, port: int) -> Iterator[Iterator[str]]:
    """Gives the lines that it prints."""
    with _node(GENERATOR_CORE, script, str(plan), server, str(port)) as (_, lines):
        yield lines


def write_plan(folder: Path, **plan: Any) -> Path:
    file = folder / "plan.json"
    file.write_bytes(msgspec.json.encode(plan))
    return file


def cpu_seconds(pid: int) -> float:
    """User and system time of all its threads, without its children."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, peak: bool = False) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)[0]) * 1024 / 1e6


def conclude(targets: dict[str, bool]) -> None:
    for target, is_met in targets.items():
        print("met:   " if is_met else "MISSED:", target)
    sys.exit(not all(targets.values()))


def _on(core: int, *command: str) -> list[str]:
    return ["taskset", "-c", str(core), *command]


@contextmanager
def _node(core: int, script: str, *args: str) -> Iterator[tuple[int, Iterator[str]]]:
    command = _on(core, "node", str(HERE / script), *args)
    environment = {**os.environ, "NODE_ENV": "production"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:

        def lines() -> Iterator[str]:
            yield from process.stdout or ()
            if process.wait():
                sys.exit(f"{script} has failed.")

        try:
            yield process.pid, lines()
        finally:
            process.kill()
