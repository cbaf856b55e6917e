"""What Windows and macOS do differently, with their answers imitated. See also everywhere/."""

import asyncio
import ctypes
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import AsyncMock, Mock
from zipfile import ZipFile

import editables
import pytest

import run
from dayjob.server.background import workers
from dayjob.server.sockets.windows_loop import keep_accepting
from dayjob.server.wall_clock import WallClock

ROOT = Path(__file__).parent.parent
HUNG_UP = OSError(22, "The specified network name is no longer available")


def test_a_caller_who_hangs_up_does_not_end_the_accepting():
    accept = AsyncMock(side_effect=[HUNG_UP, ConnectionResetError(), "the next caller"])
    with socket.socket() as listener:
        assert asyncio.run(keep_accepting(accept, listener)) == "the next caller"
    with pytest.raises(OSError, match="no longer"):
        asyncio.run(keep_accepting(AsyncMock(side_effect=[HUNG_UP]), listener))


@pytest.mark.parametrize(("niceness", "priority_class"), [(10, 0x4000), (19, 0x40)])
def test_workers_give_way_on_windows(monkeypatch, niceness, priority_class):
    windows = Mock()
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(workers, "sys", Mock(platform="win32"))
    workers._lower_priority(niceness)
    process, priority = windows.kernel32.SetPriorityClass.call_args.args
    assert (process.value, priority) == (ctypes.c_void_p(-1).value, priority_class)


def test_grabs_within_one_tick_of_windows_are_told_apart(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 15.625)
    clock, first = WallClock(), WallClock().monotonic()
    assert any(clock.monotonic() > first for _ in range(100_000))


def test_ctrl_c_on_windows_is_left_to_the_command():
    command = """import signal, sys
signal.signal(signal.SIGINT, lambda *_: sys.exit(7))
print("ready", flush=True)
sys.stdin.read()"""
    script = "import run, sys; sys.platform = 'win32'; run.hand_over(sys.argv[1:])"
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    both = [sys.executable, "-c", script, sys.executable, "-c", command]
    with subprocess.Popen(both, cwd=ROOT, start_new_session=True, **pipes) as console:
        console.stdout.readline()
        os.killpg(console.pid, signal.SIGINT)
        assert (console.wait(), console.stderr.read()) == (7, b"")


def test_on_macos_the_source_is_found_without_a_pth_file(monkeypatch):
    monkeypatch.setattr(run, "sys", Mock(platform="darwin", version_info=sys.version_info))
    monkeypatch.setenv("PYTHONPATH", "mine")
    for step in ("make_venv", "install", "hand_over"):
        monkeypatch.setattr(run, step, Mock())
    run.main(["serve"])
    assert os.environ["PYTHONPATH"].split(os.pathsep) == [str(run.ROOT / "src"), "mine"]


def test_a_clone_in_a_chinese_folder_has_a_pth_file_that_any_code_page_reads(tmp_path):
    clone = tmp_path / "桌面"
    (clone / "src/dayjob").mkdir(parents=True)
    (clone / "src/dayjob/__init__.py").touch()
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    build = "import hatchling.build; hatchling.build.build_editable('.')"
    environment = {**os.environ, "HATCH_BUILD_NO_HOOKS": "1"}
    subprocess.run([sys.executable, "-c", build], cwd=clone, env=environment, check=True)
    with ZipFile(next(clone.glob("*.whl"))) as wheel:
        (paths,) = (wheel.read(name) for name in wheel.namelist() if name.endswith(".pth"))
        assert paths.isascii()
        wheel.extractall(tmp_path / "site")
    find = "import site; site.addsitedir('site'); import dayjob; print(dayjob.__file__)"
    shutil.copytree(Path(editables.__file__).parent, tmp_path / "site/editables")
    found = subprocess.check_output([sys.executable, "-ISc", find], cwd=tmp_path, text=True)
    assert Path(found.strip()).is_relative_to(clone.resolve())
