"""The coach advises as `hard` plays, knows only what it is told, and refuses what it must."""

import random

import pytest

import dayjob
from dayjob.core.simulation import simulate
from dayjob.factory.bots import lookahead
from dayjob.factory.game import FACTORY_FUNNER
from dayjob.factory.rules.actions import Reveal
from dayjob.factory.services.story import tell
from tests.support.clients import ok, refusal
from tests.support.floors import pieces
from tests.support.solver_cases import (
    CHAIN,
    as_json,
    document,
    hexagon,
    junctions,
    recorded,
    spread,
)

ADVISE = "api/games/factory-funner/advise"
advise = FACTORY_FUNNER.queries["advise"].run
ALLEY = [*(f"{letter}{row}" for letter in "cdefg" for row in "12345"), "a3", "b3"]


@pytest.mark.parametrize(
    ("game", "rounds", "tried"), [("factory-funner", 8, 8), ("factory-fun", 10, 4)]
)
def test_following_the_advice_is_playing_as_hard(game, rounds, tried):
    played, seen = dayjob.Game(game, seed=3), []
    for _ in range(tried):
        position = played.position()
        advice = position.advise(rounds_left=rounds - played.round, seen=seen)
        assert advice.action == played.prompt().suggest("hard") and advice.loss is None
        seen.append(position.machine)
        played.play(advice.action)


def test_the_advice_costs_nothing_and_a_shut_in_supply_costs_much():
    question = document(6, ALLEY, rounds_left=6)
    advice = advise(question)
    assert advise({**question, "build": as_json(advice.build)}).loss == 0
    judged = advise({**question, "build": pieces("b3 6/0, a3 red, c3 output/W")})
    assert (judged.own.gain, judged.build) == (advice.gain, advice.build)
    assert 2 < judged.loss <= judged.outlook - judged.own.outlook
    assert "it shuts in the red supply" in judged.own.words["en"]


def test_in_the_last_round_it_is_the_highest_gain_and_the_loss_is_exact():
    for position, best in recorded("play")[5:80:9]:
        given = {**as_json(position), "rounds_left": 0}
        advice = advise({**given, "build": given["pieces"][::-1]})
        assert (advice.gain, advice.outlook, advice.loss) == (max(0, best or 0), 0, advice.gain)
        assert advice.own.build is None


def test_with_one_round_left_the_outlook_is_the_mean_of_the_best_gains():
    position, unseen = dayjob.Position.parse(CHAIN), [1, 9, 23, 41]
    advice = position.advise(rounds_left=1, seen=set(range(1, 49)) - set(unseen))
    gains = [position.after(advice.build, machine=each).solve().gain or 0 for each in unseen]
    assert advice.outlook == pytest.approx(sum(max(0, gain) for gain in gains) / 4, abs=0.01)


@pytest.mark.parametrize("game", ["factory-funner", "factory-fun"])
def test_on_a_small_floor_the_outlook_is_what_games_there_score(game):
    floor = [f"{letter}{row}" for letter in "abcd" for row in "123"]
    scores = [
        dayjob.simulate(game, ["greedy"], seed=n, floor=floor).result.scores[0] for n in range(12)
    ]
    start = dayjob.Game(game, seed=0, floor=floor).position()
    advice = start.advise(rounds_left=7)
    assert abs(start.money + advice.gain + advice.outlook - sum(scores) / 12) < 5


def test_what_abandoning_costs_counts():
    question = document(15, "A1", rounds_left=0, money=10, build=[])
    assert advise(question).build is not None
    assert advise({**question, "abandon_gain": -2}).loss == advise(question).loss + 2


def test_with_a_place_it_advises_only_builds_there_even_at_a_loss():
    advice = advise({**CHAIN, "floor": "A1", "pieces": [], "rounds_left": 3, "at": "d5", "turn": 1})
    assert [(each.at, each.turn) for each in advice.build if hasattr(each, "turn")] == [("d5", 1)]
    assert advise(document(6, rounds_left=3, at="d1", turn=0)).build is None


def test_a_grab_is_judged_beside_the_machines_passed_over():
    question = document(15, rounds_left=0)
    better = advise({**question, "passed_over": [3, 17]}).better_grab
    assert (better.machine, better.loss) == (17, 10)
    assert advise({**question, "machine": 17, "passed_over": [3, 15]}).better_grab is None


def test_a_story_tells_what_each_player_knew_and_passed_over():
    record, _ = simulate(FACTORY_FUNNER, {}, ["greedy"] * 3, 4)
    reveals = [entry.action.machines for entry in record.log if type(entry.action) is Reveal]
    tasks = [[each.task for each in seat.rounds] for seat in tell(FACTORY_FUNNER, record).seats]
    for number, (offer, *of_round) in enumerate(zip(reveals, *tasks, strict=True)):
        for task in filter(None, of_round):
            assert task.rounds_left == 7 - number
            assert (
                set(offer) <= set(task.seen) <= {m for each in reveals[: number + 1] for m in each}
            )
            assert set(task.passed_over) <= set(offer) - {task.position.machine}
    assert sorted(len(each[0].passed_over) for each in tasks) == [0, 1, 2]


def test_any_floor_that_the_solver_takes_gets_advice_within_the_budget(monkeypatch):
    monkeypatch.setattr(lookahead, "WORK", 300_000)
    rng, cells = random.Random(1), hexagon(2)
    untidy = [pieces("d1 6/0, c2 red"), pieces("d1 13/0, e1 14/3"), pieces("c2 6/0, d2 6/0")]
    questions = [document(3, "A1", each, money=rng.choice([-(10**9), 5, 10**9])) for each in untidy]
    questions += [document(3, cells, junctions(cells[:9], 1)), document(3, ["a1"])]
    questions += [document(41, hexagon()[:90], spread([1, 4, 8]))]
    for question in questions:
        advice = advise({**question, "rounds_left": 2})
        assert advice.build is None or dayjob.Position.parse(question).check(advice.build)


def test_the_route_answers_in_the_promised_shape(server):
    answer = ok(server.http.post(ADVISE, json={**CHAIN, "rounds_left": 0}))
    assert (answer["gain"], answer["outlook"], "loss" in answer) == (7, 0, False)
    abandoning = {**CHAIN, "rounds_left": 0, "build": CHAIN["pieces"]}
    assert ok(server.http.post(ADVISE, json=abandoning))["loss"] == 7
    illegal = server.http.post(ADVISE, json={**abandoning, "build": pieces("c2 6/0")})
    assert refusal(illegal) == (422, "illegal-build") and illegal.json()["error"]["faults"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({}, "rounds_left"),
        ({"rounds_left": 8}, "at most 7 are left"),
        ({"rounds_left": -1}, "rounds_left"),
        ({"rounds_left": 1, "seen": [3, 49]}, r"seen\[1]: there is no machine 49"),
        ({"rounds_left": 1, "floor": hexagon()}, "at most 90 cells"),
    ],
)
def test_a_refusal_names_its_cause(change, words):
    with pytest.raises(dayjob.Unreadable, match=words):
        advise({**CHAIN, **change})
