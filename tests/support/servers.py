"""Real server processes on loopback."""

import json
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx


def eventually(condition, seconds=60):
    """Wait until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.03)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """`dayjob serve` with `flags`, or, given `settings`, the launcher beside this file.

    Its games are in a SQLite file in the folder, unless `database` is a PostgreSQL URL.
    """

    def __init__(self, folder, *flags, command=None, database=None, log="server.log", **settings):
        self.database = database or Path(folder) / "games.db"
        self.log = Path(folder) / log
        self._folder = folder
        self.port = 0
        self._command = command or [sys.executable, "-m", "dayjob"]
        self._flags, self._settings = flags, settings
        self.start()

    def start(self):
        if self._settings:
            settings = {"database": str(self.database), "port": self.port, **self._settings}
            command = [sys.executable, Path(__file__).with_name("launch.py"), json.dumps(settings)]
        else:
            where = ["--db", self.database, "--port", str(self.port)]
            command = [*self._command, "serve", *where, *self._flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, cwd=self._folder
            )
        link = re.search(r"http://127.0.0.1:(\d+)/", self.process.stdout.readline())
        assert link, self.log.read_text()
        self.url, self.port = link[0], int(link[1])
        # This is plain HTTP, so there is no need to load the certificates.
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False, verify=False)
        assert self.http.get("healthz").status_code == 200

    def kill(self):
        self.process.kill()
        self._reap()

    def restart(self):
        self.kill()
        self.start()

    def stop(self):
        self.process.terminate()
        self._reap()

    def ended_by_itself(self):
        """Waits for that, and returns its status."""
        self._reap()
        return self.process.returncode

    def _reap(self):
        self.process.wait(60)
        self.process.stdout.close()
        self.http.close()
