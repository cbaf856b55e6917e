"""A search that is stopped early stays honest, and one capped by work repeats exactly."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier, Event

import pytest

from dayjob.factory.checker.position import read_position
from dayjob.factory.solver.engine import Engine, borrowed, usual_mode
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from tests.support.small_floors import small_position
from tests.support.solver_cases import CHAIN, assert_sound, endless, recorded, untimed

MODES = ["compiled", "python"]
ENDLESS = read_position(endless())
EVERY_PLACE = Terms(margin=1000)


def test_every_cap_on_a_small_search_gives_a_sound_answer():
    proofs = set()
    for seed in range(400, 440):
        position = small_position(random.Random(seed))
        whole = solve(position)
        for work in range(0, whole.work + 2, 1 + whole.work // 40):
            solution = solve(position, Terms(work=work))
            assert_sound(position, solution, whole.gain)
            proofs.add(solution.proven)
        assert untimed(solve(position, Terms(work=whole.work))) == untimed(whole)
    assert proofs == {True, False}


def test_caps_on_large_searches_give_sound_answers():
    rng = random.Random(0)
    outcomes = set()
    for position, best in [*recorded("hard", "untidy"), *recorded("play")[7::8]]:
        for digits in range(1, 7):
            work = int(10 ** (digits - rng.random()))
            solution = solve(position, Terms(work=work, margin=rng.choice([None, 2])))
            assert_sound(position, solution, best)
            outcomes.add((solution.proven, solution.build is not None))
    assert outcomes >= {(False, False), (False, True), (True, True)}


def test_a_search_that_is_out_of_time_gives_a_sound_answer():
    for position, best in recorded("hard"):
        assert_sound(position, solve(position, Terms(seconds=0.02)), best)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seconds", [0, 0.05])
def test_time_ends_an_endless_search(mode, seconds):
    solution = solve(ENDLESS, Terms(seconds=seconds, margin=1000), mode=mode)
    assert not solution.proven and solution.bound is not None


@pytest.mark.parametrize("mode", MODES)
def test_cancelling_ends_an_endless_search_and_spoils_no_later_one(mode):
    before = solve(read_position(CHAIN), mode=mode)
    asked = count()
    solution = solve(ENDLESS, EVERY_PLACE, lambda: next(asked) >= 10, mode)
    assert not solution.proven and solution.bound is not None
    assert next(asked) > 10
    assert untimed(solve(read_position(CHAIN), mode=mode)) == untimed(before)


def test_an_interrupt_stops_the_search_and_is_passed_on():
    asked = count()

    def interrupt():
        if next(asked) == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(ENDLESS, EVERY_PLACE, interrupt)
    assert solve(read_position(CHAIN)).gain == 7


@pytest.fixture(scope="module")
def questions():
    rng = random.Random(1)
    positions = [position for position, _ in [*recorded("hard"), *recorded("play", "untidy")[::9]]]
    return [
        (position, Terms(work=rng.choice([3000, 50_000, 500_000]), margin=rng.choice([None, 2])))
        for position in positions
    ]


@pytest.fixture(scope="module")
def answers(questions):
    return [untimed(solve(*question, mode="compiled")) for question in questions]


def test_a_capped_answer_does_not_depend_on_what_was_solved_before(questions, answers):
    for index in random.Random(2).sample(range(len(questions)), len(questions)):
        solve(ENDLESS, Terms(work=index * 1000))
        assert untimed(solve(*questions[index])) == answers[index]


def test_a_new_engine_answers_as_a_used_one(questions, answers, monkeypatch):
    for question, answer in zip(questions[::3], answers[::3], strict=True):
        monkeypatch.setattr("dayjob.factory.solver.engine._idle", {"compiled": []})
        assert untimed(solve(*question, mode="compiled")) == answer


def test_all_modes_give_the_same_answer_for_the_same_work():
    rng = random.Random(3)
    positions = [small_position(random.Random(seed)) for seed in range(500, 530)]
    positions += [position for position, _ in recorded("play", "untidy", "hard")[::19]]
    cases = [
        (position, Terms(work=rng.choice([100, 2000, 20_000]), margin=rng.choice([None, 2])))
        for position in positions
    ]
    # Int32 enough to be paused and taken up again.
    cases.append((recorded("hard")[0][0], Terms(work=250_000, margin=1000)))
    for case in cases:
        compiled, python = (untimed(solve(*case, mode=mode)) for mode in MODES)
        assert compiled == python


def test_threads_solve_at_once(questions, answers):
    all_searching, done = Barrier(3), Event()

    def search_until_done():
        asked = count()

        def cancelled():
            if next(asked) == 1:
                all_searching.wait(60)
            return done.is_set()

        return solve(ENDLESS, EVERY_PLACE, cancelled, "compiled")

    with ThreadPoolExecutor(5) as pool:
        others = [pool.submit(search_until_done) for _ in range(2)]
        try:
            all_searching.wait(60)
            found = pool.map(lambda each: untimed(solve(*each, mode="compiled")), questions[::3])
            assert list(found) == answers[::3]
            assert not any(other.done() for other in others)
        finally:
            done.set()
    assert not any(other.result().proven for other in others)


def test_an_engine_is_lent_to_one_borrower_and_not_again_after_a_failure():
    with borrowed("compiled") as first, borrowed("compiled") as second:
        assert first is not second
    with pytest.raises(IndexError), borrowed("compiled") as failed:
        raise IndexError
    with borrowed("compiled") as later:
        assert later is not failed


@pytest.mark.parametrize(("switch", "mode"), [("", "compiled"), ("python", "python")])
def test_a_switch_chooses_the_mode(monkeypatch, switch, mode):
    monkeypatch.setenv("DAYJOB_SEARCH", switch)
    assert usual_mode() == mode
    assert Engine(mode).is_compiled == (mode != "python")
