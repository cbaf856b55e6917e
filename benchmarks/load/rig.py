"""The processes of a load test, each on its core, and what Linux tells of them."""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from platformdirs import user_cache_path

from dayjob.server.store.moving import move
from tests.support.postgres import Installation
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
    _require_disk(CACHE, "XDG_CACHE_HOME")
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        yield Path(folder)


@contextmanager
def postgres(games: Path) -> Iterator[tuple[int, str]]:
    """A cluster that holds the games of this SQLite file. Gives its process id and their URL."""
    _require_disk(Path(tempfile.gettempdir()), "TMPDIR")
    installation = Installation()
    try:
        # PostgreSQL's own defaults, in place of those that make tests quick.
        with installation.cluster(fsync="on", shared_buffers="128MB") as cluster:
            asyncio.run(move(games, url := cluster.new_database()))
            yield cluster.process.pid, url
    finally:
        installation.remove()


@contextmanager
def our_server(
    folder: Path, seeded: bool = True, url: str | None = None
) -> Iterator[tuple[int, int]]:
    """Gives its process id and port, once /healthz has answered.

    It serves `games.db` on one core, or else the PostgreSQL at `url`, on any.
    """
    command = [sys.executable, *([str(HERE / "launch.py")] if seeded else ["-m", "dayjob"])]
    command = command if url else _on(SERVER_CORE, *command)
    # The whole load comes from one address.
    server = Server(folder, "--no-rate-limit", command=command, database=url)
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
def generator(script: str, plan: Path, server: str, *ports: int) -> Iterator[Iterator[str]]:
    """Gives the lines that it prints."""
    with _node(GENERATOR_CORE, script, str(plan), server, *map(str, ports)) as (_, lines):
        yield lines


def write_plan(folder: Path, **plan: Any) -> Path:
    file = folder / "plan.json"
    file.write_bytes(msgspec.json.encode(plan))
    return file


def cpu_seconds(pid: int) -> float:
    """User and system time of all its threads, without its children."""
    return _seconds(_status(pid)[11:13])


def family_cpu_seconds(pid: int) -> float:
    """With its children, both those that run and those that have ended."""
    ticks = _status(pid)[11:15]
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        with suppress(FileNotFoundError, ProcessLookupError):
            ticks += _status(int(child))[11:13]
    return _seconds(ticks)


def megabytes(pid: int, peak: bool = False) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)[0]) * 1024 / 1e6


def conclude(targets: dict[str, bool]) -> None:
    for target, is_met in targets.items():
        print("met:   " if is_met else "MISSED:", target)
    sys.exit(not all(targets.values()))


def _require_disk(folder: Path, variable: str) -> None:
    if subprocess.check_output(["stat", "-f", "-c", "%T", folder], text=True).strip() == "tmpfs":
        sys.exit(f"{folder} is in memory, where a flush is free. Set {variable} to a disk.")


def _status(pid: int) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _seconds(ticks: Sequence[str]) -> float:
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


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
