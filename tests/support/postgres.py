"""Private PostgreSQL clusters, each in a temporary folder and on a free loopback port."""

import asyncio
import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import asyncpg

from scripts.programs import UNPACKED_POSTGRES, find_postgres
from tests.support.servers import PATIENCE, eventually, reserved_port

PASSWORD = "correct-horse"


def sql(url, query, *values):
    """The rows of one statement. It has its own thread, so a running event loop is no obstacle."""

    async def ask():
        db = await asyncpg.connect(url)
        try:
            return [tuple(row) for row in await db.fetch(query, *values)]
        finally:
            await db.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, ask()).result()


class Installation:
    """Runs initdb once. Every cluster starts as a copy of what that made."""

    def __init__(self):
        self._programs = find_postgres()
        assert self._programs, "PostgreSQL is missing. `python3 run.py test` installs it."
        # PostgreSQL refuses to run as root, and others cannot enter pytest's folders.
        self.folder = Path(tempfile.mkdtemp(prefix="dayjob-postgres-"))
        self._as_user = {}
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self._as_user = {"user": "nobody", "group": 65534, "extra_groups": []}
        self._environment = {"PATH": os.defpath, "LC_ALL": "C"}
        if self._programs.is_relative_to(UNPACKED_POSTGRES):
            self._use_copy_of_unpacked()
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        access = ["--username=dayjob", "--auth=password", "--pwfile=password"]
        initdb = self.run("initdb", "blank", *access, "--encoding=UTF8", "--no-sync")
        assert initdb.wait() == 0

    def _use_copy_of_unpacked(self):
        copy = shutil.copytree(UNPACKED_POSTGRES, self.folder / "programs", symlinks=True)
        self._programs = copy / self._programs.relative_to(UNPACKED_POSTGRES)
        libraries = [*copy.glob("usr/lib/*-linux-*"), *copy.glob("lib/*-linux-*")]
        self._environment["LD_LIBRARY_PATH"] = os.pathsep.join(map(str, libraries))

    def run(self, program, *args, log=None):
        return subprocess.Popen(
            [self._programs / program, *args],
            cwd=self.folder,
            env=self._environment,
            stdout=subprocess.DEVNULL,
            stderr=log,
            **self._as_user,
        )

    @contextmanager
    def cluster(self, **settings):
        port = reserved_port()
        data = self.folder / str(port)
        subprocess.run(["cp", "-Rp", self.folder / "blank", data], check=True)
        cluster = Cluster(self, data, port, settings)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.crash()
            shutil.rmtree(data)

    def remove(self):
        shutil.rmtree(self.folder)


class Cluster:
    def __init__(self, installation, data, port, settings):
        self._installation, self._data, self.port = installation, data, port
        self._settings = settings
        self._numbers = itertools.count(1)
        self.log = data / "log"

    def url_of(self, database):
        return f"postgresql://dayjob:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """An empty one. Returns its URL."""
        name = f"games_{next(self._numbers)}"
        sql(self.url_of("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url_of(name)

    def start(self):
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "shared_buffers": "32MB",
            # A test may end PostgreSQL, but never the machine under it.
            "fsync": "off",
            **self._settings,
        }
        flags = [f"--{name}={value}" for name, value in settings.items()]
        with self.log.open("a") as log:
            self.process = self._installation.run("postgres", "-D", self._data, *flags, log=log)
        eventually(self._answers)

    def stop(self):
        """As a service manager would: sessions are ended, and it shuts down cleanly."""
        self._end(signal.SIGINT)

    def crash(self):
        """Every process ends at once, and the next start recovers from the write-ahead log."""
        self._end(signal.SIGQUIT)

    def restart(self):
        self.stop()
        self.start()

    def _end(self, how):
        self.process.send_signal(how)
        self.process.wait(PATIENCE)

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return sql(self.url_of("postgres"), "SELECT 1")
        except (OSError, asyncpg.PostgresError):
            return False
