import json
from collections import Counter

import pytest

from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.verdict import check, paid_for
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from scripts.find_puzzles import GRADES, TARGET, find
from tests.support.floors import position

PUZZLES = [json.loads(line) for line in TARGET.read_text("utf-8").splitlines()]


def attempt(puzzle):
    terms = {key: puzzle[key] for key in ("floor", "money")}
    return read_attempt(position(puzzle["machine"], puzzle["answer"], puzzle["pieces"], **terms))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle["id"])
def test_every_answer_is_legal_the_best_and_rightly_graded(puzzle):
    question, answer = attempt(puzzle)
    verdict = check(question, answer)
    assert (verdict.faults, verdict.gain) == ([], puzzle["gain"])
    solution = solve(question, Terms(margin=0))
    assert (solution.proven, solution.gain) == (True, puzzle["gain"])

    placements, removed = len(solution.placements), len(paid_for(answer, question.pieces))
    stored = puzzle["placements"], puzzle["bought"], puzzle["removed"]
    assert (placements, verdict.cost, removed) == stored
    (grade,) = (grade for grade in GRADES if grade.name == puzzle["grade"])
    assert verdict.cost + removed in grade.changes
    assert placements <= grade.most_placements and removed >= grade.least_removed


def test_each_grade_is_full_and_no_puzzle_comes_twice():
    assert Counter(puzzle["grade"] for puzzle in PUZZLES) == {grade.name: 15 for grade in GRADES}
    assert len({puzzle["id"] for puzzle in PUZZLES}) == len(PUZZLES)


def test_a_seed_decides_what_the_search_finds():
    found = find(seed=3, games=4, count=1)
    assert found and found == find(seed=3, games=4, count=1) != find(seed=4, games=4, count=1)
    for puzzle in map(json.loads, found):
        verdict = check(*attempt(puzzle))
        assert (verdict.faults, verdict.gain) == ([], puzzle["gain"])
