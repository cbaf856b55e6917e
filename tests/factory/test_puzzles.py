import json
from collections import Counter
from random import Random
from statistics import mean

import pytest

from dayjob.factory.bots.planner import Future, bit_set, planning
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.verdict import check, paid_for
from dayjob.factory.solver.engine import usual_mode
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from scripts import find_pairs
from scripts.find_puzzles import DATA, SEARCHES, find, name_of
from tests.support.floors import position


def stored(game, suffix=""):
    lines = (DATA / f"{game}{suffix}.jsonl").read_text("utf-8").splitlines()
    return [{**json.loads(line), "game": game} for line in lines]


PUZZLES = [puzzle for game in SEARCHES for puzzle in stored(game)]
PAIRS = [pair for game in SEARCHES for pair in stored(game, "-pairs")]


def attempt(puzzle, build):
    terms = {key: puzzle[key] for key in ("game", "floor", "money")}
    return read_attempt(position(puzzle["machine"], build, puzzle["pieces"], **terms))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle["id"])
def test_every_answer_is_legal_the_best_and_rightly_graded(puzzle):
    question, answer = attempt(puzzle, puzzle["answer"])
    verdict = check(question, answer)
    assert (verdict.faults, verdict.gain) == ([], puzzle["gain"])
    solution = solve(question, Terms(margin=0))
    assert (solution.proven, solution.gain) == (True, puzzle["gain"])

    placements = sum(each.gain == solution.gain for each in solution.placements)
    removed = len(paid_for(answer, question.pieces))
    measures = puzzle["placements"], puzzle["bought"], puzzle["removed"]
    assert (placements, verdict.cost, removed) == measures
    assert bool(verdict.moved) == (placements == 0)
    (grade,) = (each for each in SEARCHES[question.game].grades if each.name == puzzle["grade"])
    assert verdict.cost + removed in grade.changes
    assert placements in grade.placements and removed >= grade.least_removed


def test_each_grade_is_full_and_no_puzzle_comes_twice():
    for game, search in SEARCHES.items():
        grades = Counter(puzzle["grade"] for puzzle in stored(game))
        assert grades == {grade.name: search.per_grade for grade in search.grades}
    assert len({puzzle["id"] for puzzle in PUZZLES + PAIRS}) == len(PUZZLES + PAIRS)


def test_the_released_puzzles_keep_the_ids_that_browsers_remember():
    assert name_of([puzzle["id"] for puzzle in stored("factory-funner")]) == "999e5a"


def test_a_seed_decides_what_the_search_finds():
    search = SEARCHES["factory-funner"]._replace(games=4, per_grade=1)
    found = find(search, seed=3)
    assert found and found == find(search, seed=3) != find(search, seed=4)
    for puzzle in map(json.loads, found):
        verdict = check(*attempt({**puzzle, "game": "factory-funner"}, puzzle["answer"]))
        assert (verdict.faults, verdict.gain) == ([], puzzle["gain"])


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["id"])
def test_a_pair_is_two_legal_builds_of_like_gain_with_a_reason_to_show(pair):
    for side in pair["better"], pair["worse"]:
        verdict = check(*attempt(pair, side["build"]))
        assert (verdict.faults, verdict.gain) == ([], side["gain"])
    assert abs(pair["better"]["gain"] - pair["worse"]["gain"]) <= find_pairs.NEARLY_EQUAL
    assert any(reason["cells"] for reason in pair["reasons"])
    for reason in pair["reasons"]:
        words = MESSAGES.say("en", f"reason-{reason['code']}", reason["args"])
        assert "{" not in words and "reason-" not in words


@pytest.mark.parametrize("game", SEARCHES)
def test_neither_the_side_nor_the_gain_gives_a_pair_away(game):
    pairs = stored(game, "-pairs")
    edges = [pair["better"]["gain"] - pair["worse"]["gain"] for pair in pairs]
    signs = Counter((edge > 0) - (edge < 0) for edge in edges)
    assert signs == dict.fromkeys([-1, 0, 1], len(pairs) // 3)
    assert abs(sum(1 if pair["answer"] == "A" else -1 for pair in pairs)) <= 1


def leads(pair, deals):
    floors = []
    edition = SEARCHES[pair["game"]].edition
    future = Future(pair["rounds_left"], bit_set(edition.components.machines.keys() - pair["seen"]))
    with planning(edition, pair["floor"], usual_mode()) as planner:
        for side in pair["better"], pair["worse"]:
            question, build = attempt(pair, side["build"])
            verdict = check(question, build)
            floors.append(planner.factory(build, question.money + verdict.revenue - verdict.cost))
        return list(find_pairs.leads(planner, *floors, future, deals, Random(pair["id"])))


def test_the_better_floors_gain_more_on_deals_that_did_not_choose_them():
    assert mean(lead for pair in PAIRS for lead in leads(pair, deals=2)) > 2
