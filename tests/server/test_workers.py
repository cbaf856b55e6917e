import asyncio
import errno
import subprocess
import sys
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool

import pytest

from dayjob.server.background import workers
from dayjob.server.errors import TooMany
from tests.support.endless import search_for_ever
from tests.support.servers import PATIENCE
from tests.support.stores import until

# Says that it has begun, and ends when its file is taken away.
DEAF_JOB = """
import os, pathlib, sys, time
sign, parent = pathlib.Path(sys.argv[1]), os.getppid()
sign.touch()
while sign.exists() and os.getppid() == parent:
    time.sleep(0.01)
"""


def test_a_queue_of_one_kind_lets_another_kind_go_next(monkeypatch):
    monkeypatch.setattr(workers, "MAX_WORKERS", 1)
    done = []

    async def scenario():
        pool = workers.Workers("tests", max_waiting=10, niceness=0)

        async def ask(lane):
            done.append(await pool.run(str, lane, lane=lane))

        try:
            await asyncio.gather(*map(ask, ["par", "par", "par", "story"]))
        finally:
            pool.close()

    asyncio.run(scenario())
    assert done == ["par", "story", "par", "par"]


def test_a_pool_that_could_not_start_takes_the_next_job(monkeypatch):
    monkeypatch.setattr(workers, "MAX_WORKERS", 1)

    def out_of_files(**_):
        raise OSError(errno.EMFILE, "Too many open files")

    async def scenario():
        pool = workers.Workers("tests", max_waiting=10, niceness=0)
        try:
            with monkeypatch.context() as patch, pytest.raises(OSError):
                patch.setattr(workers, "ProcessPoolExecutor", out_of_files)
                await pool.run(str, 1)
            return await asyncio.wait_for(pool.run(str, 2), PATIENCE)
        finally:
            pool.close()

    assert asyncio.run(scenario()) == "2"


def test_a_job_cancelled_behind_one_that_cannot_stop_never_starts(monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "MAX_WORKERS", 1)
    sign, second = tmp_path / "first", tmp_path / "second"

    async def scenario():
        pool = workers.Workers("tests", max_waiting=10, niceness=0)
        try:
            command = [sys.executable, "-c", DEAF_JOB, sign]
            job = asyncio.create_task(pool.run(subprocess.call, command))
            await until(sign.exists)
            job.cancel()
            job = asyncio.create_task(pool.run(second.touch))
            # Nothing on its way to a worker waits for time, so it needs only turns of the loop.
            for _ in range(50):
                await asyncio.sleep(0)
            job.cancel()
            await asyncio.gather(job, return_exceptions=True)
            sign.unlink()
            return await asyncio.wait_for(pool.run(str, 3), PATIENCE)
        finally:
            sign.unlink(missing_ok=True)
            pool.close()

    assert asyncio.run(scenario()) == "3"
    assert not second.exists()


def test_long_jobs_of_one_kind_leave_a_worker_for_another(monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "MAX_WORKERS", 2)
    signs = [tmp_path / "first", tmp_path / "second"]

    async def scenario():
        pool = workers.Workers("tests", max_waiting=10, niceness=0)
        commands = [[sys.executable, "-c", DEAF_JOB, sign] for sign in signs]
        long = [asyncio.create_task(pool.run(subprocess.call, c, lane="par")) for c in commands]
        try:
            await until(signs[0].exists)
            hint = await asyncio.wait_for(pool.run(str, "hint", lane="solve"), PATIENCE)
            return hint, long[0].done(), signs[1].exists()
        finally:
            for job in reversed(long):
                job.cancel()
            for sign in signs:
                sign.unlink(missing_ok=True)
            await asyncio.gather(*long, return_exceptions=True)
            pool.close()

    assert asyncio.run(scenario()) == ("hint", False, False)


def test_a_quick_job_waits_for_nobodys_long_ones(monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "MAX_WORKERS", 1)

    async def scenario():
        pool = workers.Workers("tests", max_waiting=3, niceness=0)
        signs = [tmp_path / caller for caller in "ab"]
        long = [
            asyncio.create_task(pool.run_for(sign.name, search_for_ever, sign, lane="solve"))
            for sign in [signs[0], *signs]
        ]
        try:
            # Each has been tried briefly, and then started in earnest.
            await until(lambda: [s.exists() and len(s.read_text()) for s in signs] == [3, 2])
            with pytest.raises(TooMany):
                await pool.run_for("a", str, "one too many", lane="solve")
            return await pool.run_for("c", str, "hint", lane="solve"), [j.done() for j in long]
        finally:
            for job in long:
                job.cancel()
            await asyncio.gather(*long, return_exceptions=True)
            pool.close()

    assert asyncio.run(asyncio.wait_for(scenario(), 2 * PATIENCE)) == ("hint", [False] * 3)


def test_a_job_that_a_dying_pool_loses_goes_to_a_new_one(monkeypatch):
    class Forgetful:
        has_broken = False

        def submit(self, *_):
            if self.has_broken:
                raise BrokenProcessPool
            self.has_broken = True
            return Future()

    async def scenario():
        pool = workers.Workers("tests", max_waiting=10, niceness=0)
        pool._pool = Forgetful()
        try:
            return await asyncio.wait_for(pool.run(str, 1), 120)
        finally:
            pool.close()

    monkeypatch.setattr(workers, "_SECONDS_BETWEEN_LOOKS", 0.05)
    assert asyncio.run(scenario()) == "1"
