"""Keeping the compiled search. A stand-in for Numba hands back the code that is already cached."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from dayjob.factory.checker.position import read_position
from dayjob.factory.solver import COMPILER, engine, object_file
from dayjob.factory.solver import compile as compiling
from dayjob.factory.solver.solving import solve
from tests.support.solver_cases import CHAIN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="XDG_CACHE_HOME is Linux's")


@pytest.fixture
def disk(tmp_path, monkeypatch):
    """Empty cache and temporary folders. `start()` solves as a new process would."""
    engine.Engine("compiled")
    code, name = object_file.read(), object_file.file_name()
    compiles = []

    def object_code(entry):
        compiles.append(entry)
        return code

    def run_here(command, stdin):
        assert command[1:] == ["-P", "-m", COMPILER]
        try:
            compiling.main()
        except SystemExit as refusal:
            print(refusal, file=sys.stderr)

    def start():
        monkeypatch.setattr(engine, "_idle", {"compiled": []})
        assert solve(read_position(CHAIN), mode="compiled").gain == 7
        return engine._idle["compiled"][0]

    (tmp_path / "tmp").mkdir()
    stand_in = SimpleNamespace(object_code=object_code)
    monkeypatch.setitem(sys.modules, "dayjob.factory.solver.native.compiler", stand_in)
    monkeypatch.setattr(os, "environ", {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")})
    monkeypatch.setattr(os, "nice", lambda _: 0)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))
    monkeypatch.setattr(subprocess, "run", run_here)
    monkeypatch.setattr(engine, "_program", engine._program.__wrapped__)
    return SimpleNamespace(
        start=start,
        compiles=compiles,
        usual=tmp_path / "cache" / "dayjob" / name,
        spare=tmp_path / "tmp" / f"dayjob-{os.getuid()}" / name,
        # A file in the folder's place stops even root, which permissions would not.
        block_cache=(tmp_path / "cache").touch,
    )


def test_it_compiles_once_and_says_so(disk, capsys):
    assert disk.start().is_compiled and disk.usual.exists()
    assert "compiling the solver" in capsys.readouterr().err
    assert disk.start().is_compiled
    assert (len(disk.compiles), capsys.readouterr().err) == (1, "")


def test_a_quiet_compile_says_only_what_goes_wrong(disk, capsys, monkeypatch):
    compiling.main(quiet=True)
    assert (len(disk.compiles), capsys.readouterr().err) == (1, "")
    disk.usual.unlink()
    monkeypatch.setattr(object_file, "writable_folder", lambda: None)
    with pytest.raises(SystemExit, match="will run slowly"):
        compiling.main(quiet=True)


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda whole: whole[:-1], lambda whole: whole[:-1] + bytes([whole[-1] ^ 1])],
    ids=["empty", "cut short", "one bit"],
)
def test_a_damaged_file_is_compiled_again(disk, damage):
    disk.start()
    whole = disk.usual.read_bytes()
    disk.usual.write_bytes(damage(whole))
    assert disk.start().is_compiled
    assert (len(disk.compiles), disk.usual.read_bytes()) == (2, whole)


def test_an_unwritable_cache_falls_back_to_the_temporary_folder(disk):
    disk.block_cache()
    assert disk.start().is_compiled and disk.start().is_compiled
    assert len(disk.compiles) == 1 and disk.spare.exists()


def test_with_nowhere_to_write_it_says_so_and_solves_in_python(disk, capsys):
    disk.block_cache()
    disk.spare.parent.touch()
    assert not disk.start().is_compiled
    assert not disk.compiles and "will run slowly" in capsys.readouterr().err


def test_code_in_a_temporary_folder_that_others_can_write_is_not_run(disk):
    disk.block_cache()
    disk.start()
    disk.spare.parent.chmod(0o777)
    assert not disk.start().is_compiled


def test_another_processor_has_a_file_of_its_own(monkeypatch):
    ours = object_file.file_name()
    monkeypatch.setattr(object_file, "processor", lambda: ("another", ""))
    assert object_file.file_name.__wrapped__() != ours


def test_a_change_deep_in_the_search_changes_the_name(monkeypatch, tmp_path):
    copy = shutil.copytree(Path(object_file.__file__).parent, tmp_path / "solver")
    ours = object_file.file_name()
    monkeypatch.setattr(object_file, "__file__", str(copy / "object_file.py"))
    assert object_file.file_name.__wrapped__() == ours
    with (copy / "search" / "routes" / "steiner.py").open("a") as source:
        source.write("# changed")
    assert object_file.file_name.__wrapped__() != ours
