"""Installed away from the checkout, `dayjob serve` serves the whole game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.clients import finish, ok, started
from tests.support.floors import position

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def without_node(tmp_path):
    """An environment whose PATH has git and a shell, and no Node."""
    folder = tmp_path / "path"
    folder.mkdir()
    for program in ("git", "sh", "uname"):
        (folder / program).symlink_to(shutil.which(program))
    return {**os.environ, "PATH": str(folder), "PYTHONPATH": ""}


def check_that_it_serves_the_whole_game(server):
    for page in ("", "docs"):
        assets = re.findall(r'"\./(assets/[^"]+)"', server.http.get(page).text)
        assert any(asset.endswith(".js") for asset in assets)
        assert {server.http.get(asset).status_code for asset in assets} == {200}
    verdict = ok(server.http.post("api/games/factory-funner/check", json=position(6, "d2 6/0")))
    assert "Compressor" in verdict["faults"][0]["message"]
    assert finish(started(server)) == {"scores": [1], "winners": [0]}


@pytest.mark.long
def test_a_copy_from_a_wheel_or_from_git_serves_the_whole_game(tmp_path, without_node, own_server):
    """Both go into one environment in turn, so that the dependencies are installed once."""
    # That the build asks for all that it needs is shown by pip, which isolates the one from git.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = [sys.executable, "-m", "pip", "--python", venv]

    for requirement in (wheel, f"git+{ROOT.resolve().as_uri()}"):
        run(*pip, "install", "--no-compile", requirement, env=without_node)
        server = own_server(command=[venv / "bin/dayjob"])
        check_that_it_serves_the_whole_game(server)
        server.stop()
        run(*pip, "uninstall", "--yes", "dayjob", env=without_node)
        assert not list(venv.glob("lib/*/site-packages/dayjob*"))


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "web" / "package-lock.json").read_text()
