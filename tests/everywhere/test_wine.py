"""The Windows wheel on Windows' own Python, under Wine, in a folder with a Chinese name."""

import json
import os
import re
import signal
import socket
import struct
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from scripts.everywhere import HOME, ROOT, TAIWAN, WINDOWS_PYTHON
from tests.support.clients import finish, ok, started
from tests.support.commands import dayjob_here
from tests.support.servers import PATIENCE
from tests.support.solver_cases import CHAIN, RECORDED


class Windows:
    def __init__(self, folder):
        self.folder = folder
        own = {"WINEPREFIX": str(HOME / "wine"), "WINEDEBUG": "-all"}
        own |= {"LOCPATH": str(HOME), "LC_ALL": TAIWAN}
        others = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        self._environment = others | own

    def start(self, *command, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(
            ["wine", *command], cwd=self.folder, env=self._environment, **pipes, **options
        )

    def run(self, *command):
        with self.start(*command) as process:
            said, complained = process.communicate(timeout=600)
        assert process.returncode == 0, (said + complained).decode(errors="replace")
        return said

    def dayjob(self, *args):
        return self.run("venv/Scripts/dayjob.exe", *args)

    @contextmanager
    def serving(self, database):
        """Until Ctrl+C, which Wine makes of SIGINT."""
        command = ["venv/Scripts/python.exe", "-m", "dayjob", "serve", "--quiet", "--port", "0"]
        with self.start(*command, "--db", database, start_new_session=True) as process:
            try:
                ready = re.search(rb"http://127.0.0.1:(\d+)/", process.stdout.readline())
                assert ready, process.stderr.read().decode(errors="replace")
                with httpx.Client(
                    base_url=ready[0].decode(), timeout=PATIENCE, trust_env=False
                ) as http:
                    yield SimpleNamespace(http=http, port=int(ready[1]))
            finally:
                os.killpg(process.pid, signal.SIGINT)
                complained = process.communicate(timeout=PATIENCE)[1].decode(errors="replace")
        assert complained == ""

    def shut_down(self):
        subprocess.run(["wineserver", "--kill"], env=self._environment, check=False)


def supply_what_wine_lacks():
    library = HOME / "wine/drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        source = Path(__file__).with_name("bcryptprimitives.c")
        zig = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-shared"]
        subprocess.run([*zig, source, "-ladvapi32", "-o", library], check=True)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows") / "桌面" / "我的 遊戲"
    folder.mkdir(parents=True)
    subprocess.run([sys.executable, "-m", "scripts.wheels", "win-amd64"], cwd=ROOT, check=True)
    wheel = max(ROOT.glob("dist/*win_amd64.whl"), key=lambda each: each.stat().st_mtime)
    machine = Windows(folder)
    try:
        machine.run(WINDOWS_PYTHON / "python.exe", "-m", "venv", "venv")
        supply_what_wine_lacks()
        machine.run("venv/Scripts/python.exe", "-m", "pip", "install", "--no-compile", f"Z:{wheel}")
        yield machine
    finally:
        machine.shut_down()


def test_it_solves_as_on_linux(windows):
    solvable = [each for each in RECORDED[:50] if each["best_gain"] is not None]
    positions = "\n".join(json.dumps(each["position"]) for each in solvable)
    (windows.folder / "局面.jsonl").write_text(positions)
    there = windows.dayjob("factory", "solve", "局面.jsonl", "--json")
    here = dayjob_here("factory", "solve", windows.folder / "局面.jsonl", "--json").stdout

    def answers(lines):
        return [{**json.loads(line), "seconds": 0} for line in lines.splitlines()]

    assert answers(there) == answers(here)
    assert [each["gain"] for each in answers(there)] == [r["best_gain"] for r in solvable]


def test_it_serves_and_restores(windows):
    with windows.serving("遊戲.db") as server:
        assets = re.findall(r'"\./(assets/[^"]+)"', server.http.get("").text)
        assert {server.http.get(asset).status_code for asset in assets} == {200}
        solved = server.http.post("api/games/factory-funner/solve", json=CHAIN)
        assert ok(solved)["gain"] == 7
        (seat,) = started(server, name="小美")
        windows.dayjob("backup", "備份.db", "--db", "遊戲.db")
        with seat.live() as live:
            assert finish([seat]) == {"scores": [1], "winners": [0]}
            live.table(lambda table: table["result"])

    windows.dayjob("restore", "備份.db", "--db", "遊戲.db")
    with windows.serving("遊戲.db") as server:
        seat.server = server
        assert (seat.look()["result"], seat.look()["seats"][0]["name"]) == (None, "小美")
        assert finish([seat])


def test_it_outlasts_callers_who_hang_up(windows):
    with windows.serving("掛斷.db") as server:
        for _ in range(200):
            with socket.create_connection(("127.0.0.1", server.port)) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert server.http.get("healthz").status_code == 200


def test_a_worker_has_the_lowest_priority(windows):
    script = """import ctypes
from dayjob.server.background.workers import _lower_priority
_lower_priority(19)
print(hex(ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))))"""
    assert windows.run("venv/Scripts/python.exe", "-c", script).strip() == b"0x40"
