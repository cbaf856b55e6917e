"""Real processes are killed, starved of disk and robbed of their database."""

import os
import resource
import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.clients import Seat, advance, finish, ok, open_table, refusal, started
from tests.support.commands import dayjob
from tests.support.servers import STOPPED, eventually

ABANDON = {"type": "abandon"}


def lasting(table):
    return {key: value for key, value in table.items() if key not in ("seats", "clocks")}


def test_moves_drafts_and_hidden_builds_survive_a_kill(own_server):
    server = own_server()
    seats = started(server, 3)
    advance(seats, "build")
    move = seats[0].move(seats[0].legal_build())
    ok(seats[0].send("POST", "/actions", move))
    ok(seats[1].keep_draft({"half": "made"}))
    ok(seats[1].send("POST", "/chat", {"text": "brb"}))
    before = [lasting(seat.look()) for seat in seats]
    server.restart()

    ok(seats[0].send("POST", "/actions", move))
    assert [lasting(seat.look()) for seat in seats] == before
    assert 'pieces":[{' not in seats[1].send("GET").text
    advance(seats, "ready")
    assert seats[1].look()["view"]["players"][0]["pieces"] == move["action"]["pieces"]


def test_downtime_costs_no_clock_time_and_a_deadline_fires_once(own_server):
    server = own_server(clock=STOPPED)

    def stored(query):
        with closing(sqlite3.connect(server.database)) as db:
            return db.execute(query).fetchone()[0]

    (seat,) = started(server, build_seconds=600)
    server.step(100)
    eventually(lambda: stored("SELECT game_time FROM heartbeat") == 100)
    server.kill()
    server.step(3600)
    server.start()
    table = seat.look()
    assert (table["view"]["round"], table["clocks"][0]["left"]) == (1, 500)

    server.restart()
    server.step(500)
    # Nobody asks for the table, so only the stored deadline can wake it.
    eventually(lambda: stored("SELECT version FROM tables") == 3)
    server.restart()
    finish([seat])
    log = ok(seat.send("GET", "/record"))["log"]
    assert [entry["action"].get("timer") for entry in log].count("build-1") == 1


def test_bots_play_on_after_a_restart_and_after_their_worker_dies(own_server):
    server = own_server(bot_reaction=[0, 0])
    host = open_table(server, mode="turns")
    ok(host.send("POST", "/seats", {"bot": "random"}))
    ok(host.send("POST", "/start"))
    host.answer()
    server.restart()
    eventually(lambda: host.look()["view"]["players"][1]["ledger"])
    children = ["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"]
    for worker in subprocess.check_output(children).split():
        os.kill(int(worker), signal.SIGKILL)
    assert finish([host])["scores"][1] > 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_refuses_the_action_and_play_goes_on_afterwards(own_server):
    server = own_server()
    (seat,) = started(server)
    before, move = seat.look(), seat.move(ABANDON)
    _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, most))
    assert refusal(seat.send("POST", "/actions", move)) == (503, "store-away")
    assert refusal(seat.keep_draft({})) == (503, "store-away")
    assert seat.look() == before

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
    ok(seat.send("POST", "/actions", move))
    server.restart()
    assert seat.look()["version"] == before["version"] + 1


@pytest.mark.parametrize("restore", [shutil.move, shutil.copy], ids=["moved back", "copied back"])
def test_a_lost_database_refuses_the_action_and_play_goes_on_when_it_is_back(
    own_server, tmp_path, restore
):
    server = own_server()
    (seat,) = started(server)
    before, move = seat.look(), seat.move(ABANDON)
    away = server.database.rename(tmp_path / "away")
    assert refusal(seat.send("POST", "/actions", move)) == (503, "store-away")
    assert refusal(server.http.get("healthz")) == (503, "store-away")
    assert seat.look() == before and not server.database.exists()

    restore(away, server.database)
    ok(seat.send("POST", "/actions", move))
    server.restart()
    assert seat.look()["version"] == before["version"] + 1


def test_two_servers_on_one_file_cannot_fork_a_game(own_server):
    (seat,) = started(own_server())
    twin = Seat(own_server(), seat.table, seat.token)
    moves = [each.move(ABANDON) for each in (seat, twin)]
    with ThreadPoolExecutor(2) as threads:
        answers = threads.map(lambda s, move: s.send("POST", "/actions", move), (seat, twin), moves)
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert seat.look()["version"] == twin.look()["version"] == 3


def test_a_backup_of_a_running_server_serves_its_games(own_server, tmp_path):
    server = own_server()
    (seat,), busy = started(server), started(server, 3)
    ok(seat.act(seat.legal_build()))
    before, copy = seat.look(), tmp_path / "friday.db"
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(finish, busy)
        done = dayjob("backup", copy, "--db", server.database)
        playing.result()
    assert (done.returncode, done.stdout) == (0, f"Copied to {copy}. Tables: 2.\n")
    assert "exists already" in dayjob("backup", copy, "--db", server.database).stderr

    server.kill()
    server.database = copy
    server.start()
    assert seat.look() == before
    finish(busy)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET entry = 'rubbish' WHERE table_id = ?",
        "UPDATE log SET entry = replace(entry, 'reveal', 'deal') WHERE table_id = ?",
        "UPDATE tables SET head = json_set(head, '$.rules', 99), due = 0 WHERE id = ?",
    ],
)
def test_a_table_that_cannot_load_stays_intact_and_stops_nothing_else(own_server, damage):
    server = own_server()
    (broken,), (sound,) = started(server), started(server, build_seconds=600)
    server.kill()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as db:
        db.execute(damage, (broken.table,))
        stored = [line for line in db.iterdump() if broken.table in line]
        server.start()
        assert refusal(broken.send("GET")) == (409, "damaged-table")
        server.step(600)
        eventually(lambda: sound.look()["view"]["round"] > 1)
        assert [line for line in db.iterdump() if broken.table in line] == stored
