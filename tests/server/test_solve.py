import json
import select
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from dayjob.core.registry import games
from dayjob.factory.checker.position import read_position
from dayjob.factory.solver import solving
from dayjob.factory.solver.solution import Terms
from tests.support.clients import finish, ok, open_table, refusal, started
from tests.support.floors import judge
from tests.support.servers import eventually
from tests.support.solver_cases import CHAIN, NO_ROOM, as_json, document, endless, hexagon

SOLVE = "/api/games/factory-funner/solve"
PATIENT = [sys.executable, Path(__file__).parent.parent / "support" / "patient_server.py"]


def solve(server, question, **terms):
    return server.http.post(SOLVE, json={**question, **terms})


def send_without_waiting(server, question):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=600)
    connection.request("POST", SOLVE, json.dumps(question), {"Content-Type": "application/json"})
    return connection


def is_answered(connection):
    return bool(select.select([connection.sock], [], [], 0)[0])


def test_it_answers_with_the_best_build(server):
    answer = ok(solve(server, CHAIN))
    assert (answer["gain"], answer["bound"], answer["proven"]) == (7, 7, True)
    verdict = judge({**CHAIN, "build": answer["build"]})
    assert (verdict.faults, verdict.gain) == ([], 7)


def test_no_build_is_an_answer_and_not_a_refusal(server):
    answer = ok(solve(server, NO_ROOM))
    assert (answer["build"], answer["gain"], answer["proven"]) == (None, None, True)


@pytest.mark.parametrize(
    "terms", [{"at": "d2", "turn": 3}, {"least_gain": 99}, {"margin": 1}, {"work": 5}]
)
def test_the_terms_stand_beside_the_position(server, terms):
    expected = as_json(solving.solve(read_position(document(44)), Terms(**terms)))
    assert {**ok(solve(server, document(44), **terms)), "seconds": 0} == {**expected, "seconds": 0}


def test_a_solve_that_is_out_of_time_answers_without_a_proof(server):
    answer = ok(solve(server, endless(), seconds=0.05))
    assert answer["proven"] is False and type(answer["bound"]) is int


@pytest.mark.parametrize(
    ("terms", "seconds"),
    [({}, 2), ({"seconds": 5}, 5), ({"seconds": 1e9}, 10), ({"work": 10**15}, 10)],
)
def test_every_solve_has_a_time_limit(monkeypatch, terms, seconds):
    monkeypatch.setattr(solving, "solve", lambda position, terms, cancelled: terms)
    assert games()["factory-funner"].queries["solve"].run({**CHAIN, **terms}).seconds == seconds


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ({**CHAIN, "machine": 99}, "machine"),
        ({**CHAIN, "seconds": -1}, "seconds"),
        ({**CHAIN, "work": 10**30}, "work"),
        ({**CHAIN, "turn": 6}, "turn"),
        ({**CHAIN, "margin": "wide"}, "margin"),
        (document(6, hexagon()), "at most 90 cells"),
        (document(6, "A1", "c2 red, c2 blue"), "overlap at c2"),
    ],
)
def test_a_refusal_says_what_is_wrong(server, question, reason):
    response = solve(server, question)
    assert refusal(response) == (400, "unreadable")
    assert reason in response.json()["error"]["message"]


@pytest.mark.parametrize("body", [b"", b"{nonsense", b"[]"])
def test_a_body_that_is_no_position_is_refused(server, body):
    assert refusal(server.http.post(SOLVE, content=body)) == (400, "unreadable")


def test_a_long_solve_holds_up_no_game_and_ends_with_its_caller_or_the_server(own_server):
    server = own_server("--no-rate-limit", command=PATIENT)

    def has_jobs(number):
        return f'dayjob_jobs{{pool="queries"}} {number}' in server.http.get("metrics").text

    ok(solve(server, CHAIN))
    caller = send_without_waiting(server, {**endless(), "seconds": 3600})
    eventually(lambda: has_jobs(1))

    assert finish(started(server))["scores"]
    host = open_table(server, mode="turns")
    ok(host.send("POST", "/seats", {"bot": "random"}))
    ok(host.send("POST", "/start"))
    # The rounds pass only if the bot takes machines and builds.
    eventually(lambda: (host.answer(), host.look()["view"]["round"] > 2)[1])
    assert not is_answered(caller)

    caller.close()
    eventually(lambda: has_jobs(0))
    assert ok(solve(server, CHAIN))["gain"] == 7

    caller = send_without_waiting(server, {**endless(), "seconds": 3600})
    eventually(lambda: has_jobs(1))
    server.stop()
    assert json.load(caller.getresponse())["error"]["message"].startswith("The server is stopping")
    caller.close()
