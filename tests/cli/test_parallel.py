import json
import os
import signal
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial
from itertools import islice
from multiprocessing import active_children

import pytest

from dayjob.cli.parallel import map_seeds
from tests.support.commands import dayjob
from tests.support.seeded_work import die_at_150, fail_at_150, once_two_work, with_process

# The command, with workers from the second game on. It hears Ctrl-C as it does in a terminal,
# even if the tests are a background job, which inherits an order to ignore that.
EAGER = """
import signal
from functools import partial
from dayjob.cli import main, simulate
signal.signal(signal.SIGINT, signal.default_int_handler)
simulate.map_seeds = partial(simulate.map_seeds, start_up=0)
main.app()
"""
GAMES = ["simulate", "dilbert", "--bots", "medium,easy,random", "--json"]


def test_workers_give_every_result_in_order(tmp_path):
    play = partial(once_two_work, tmp_path)
    seeds, processes = zip(*map_seeds(play, range(5, 4000), 2, start_up=0), strict=True)
    assert seeds == tuple(range(5, 4000))
    assert len(set(processes) - {os.getpid()}) == 2 and not active_children()


@pytest.mark.parametrize(("games", "jobs", "start_up"), [(1, 8, 0), (50, 1, 0), (50, 8, 3600)])
def test_no_worker_starts_where_it_would_not_pay(games, jobs, start_up):
    played = map_seeds(with_process, range(games), jobs, start_up)
    assert list(played) == [(seed, os.getpid()) for seed in range(games)]


def test_an_endless_run_is_lazy_and_closing_it_ends_the_workers():
    with closing(map_seeds(with_process, range(10**30), 2, start_up=0)) as played:
        assert len(list(islice(played, 500))) == 500 and len(active_children()) == 2
    assert not active_children()


def test_an_error_comes_after_the_results_before_it():
    played = map_seeds(fail_at_150, range(900), 2, start_up=0)
    assert list(islice(played, 150)) == list(range(150))
    with pytest.raises(ValueError, match="no such game"):
        next(played)
    assert not active_children()


def test_a_dead_worker_is_an_error_and_no_hang():
    with pytest.raises(BrokenExecutor):
        list(map_seeds(die_at_150, range(900), 2, start_up=0))
    assert not active_children()


def start(*flags):
    return subprocess.Popen(
        [sys.executable, "-c", EAGER, *GAMES, "--jobs", "2", *map(str, flags)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def test_output_and_records_are_those_of_one_process(tmp_path):
    alone = dayjob(*GAMES, "--games", 8, "--jobs", 1, "--records", tmp_path / "one")
    assert start("--games", 8, "--records", tmp_path / "two").communicate()[0] == alone.stdout
    one, two = ({f.name: f.read_bytes() for f in (tmp_path / d).iterdir()} for d in ("one", "two"))
    assert one == two and len(one) == 8


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda run: os.killpg(run.pid, signal.SIGINT), 130),
        (lambda run: run.stdout.close(), 1),
        (lambda run: run.kill(), -9),
    ],
    ids=["ctrl-c", "closed-pipe", "killed"],
)
def test_a_stopped_run_is_quiet_and_leaves_no_worker(stop, status):
    with start("--games", 1_000_000) as run:
        assert [json.loads(run.stdout.readline())["seed"] for _ in range(3)] == [0, 1, 2]
        stop(run)
        # Workers share standard error, so it ends only when they all have.
        said = run.communicate(timeout=120)[1]
    assert run.returncode == status
    lines = [line for line in said.splitlines() if line and not line.endswith(" games")]
    # Python clears up the pool's semaphores after a killed process, and says so.
    assert [line for line in lines if status != -9 or "resource_tracker" not in line] == []
