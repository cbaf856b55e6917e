import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from dayjob.cli.serve import welcome
from dayjob.server import addresses
from dayjob.server.settings import Settings
from tests.support.commands import dayjob


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's")
def test_games_are_kept_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    command = [sys.executable, "-m", "dayjob", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        first_line = server.stdout.readline()
        server.terminate()
    assert first_line.startswith("dayjob is ready: http://127.0.0.1:")
    assert (tmp_path / "dayjob" / "dayjob.db").exists()


def test_a_port_in_use_is_named(server, tmp_path):
    done = dayjob("serve", "--port", server.port, "--db", tmp_path / "a.db")
    assert done.returncode == 2 and f"port {server.port} is in use" in done.stderr


@pytest.mark.parametrize(
    "url", ["games.example", "ftp://a.example", "http://localhost:8000", "http://a:b"]
)
def test_a_public_url_that_friends_cannot_open_is_refused(url, tmp_path):
    done = dayjob("serve", "--public-url", url, "--db", tmp_path / "a.db")
    assert done.returncode == 2 and "--public-url" in done.stderr


@pytest.fixture
def laptop(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.3"),
        adapter("wlan0", "10.0.0.7", ("fe80::1", 0, 3)),
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)


def test_on_loopback_it_says_how_friends_could_reach_it(laptop):
    settings = Settings(database=Path("a.db"))
    said = " ".join(welcome(settings))
    assert "--host 0.0.0.0" in said and "--public-url" in said and "10.0.0.7" not in said
    assert addresses.url_for_friends(settings, "http://localhost:8000/") is None


@pytest.mark.parametrize("has_terminal", [True, False])
def test_only_a_terminal_is_told_of_ctrl_c(laptop, monkeypatch, has_terminal):
    monkeypatch.setattr(os, "isatty", lambda _: has_terminal)
    assert ("Ctrl+C" in " ".join(welcome(Settings(database="a.db")))) == has_terminal


def test_on_all_interfaces_links_carry_the_wifi_address(laptop):
    settings = Settings(database=Path("a.db"), host="0.0.0.0")
    assert "Friends on your network open: http://10.0.0.7:8000/" in " ".join(welcome(settings))
    for local in ("localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000", "a.localhost"):
        assert addresses.url_for_friends(settings, f"http://{local}/") == "http://10.0.0.7:8000/"
