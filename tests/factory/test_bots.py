"""The factory bots: what each chooses, what it may know, and that a seed repeats."""

from random import Random

import pytest
from msgspec.structs import replace

from dayjob.core.cancellation import Abandoned, abandoned
from dayjob.core.chance import Chance
from dayjob.core.errors import Unreadable
from dayjob.core.game import draw_all
from dayjob.core.record import replay
from dayjob.core.simulation import simulate
from dayjob.factory.bots import foresight, lookahead
from dayjob.factory.bots.planner import Effort, Future, bit_set, planning
from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.box.grid import cell_at
from dayjob.factory.checker.verdict import check
from dayjob.factory.game import FACTORY_FUN
from dayjob.factory.game import FACTORY_FUNNER as GAME
from dayjob.factory.rules.actions import Abandon, Build, Grab, Pass, Reveal
from dayjob.factory.services.par import par
from dayjob.factory.solver.outlook.request import FEATURES
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from tests.support.solver_cases import as_json, recorded

THINKERS = ["easy", "greedy", "medium", "hard"]
EVERY_MACHINE = bit_set(range(1, 49))


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(lookahead, "STAGES", ((3, 2), (2, 4)))
    monkeypatch.setattr(foresight, "WIDTHS", (1, *[12] * 9))


def ask(bot, state, number=0):
    return GAME.bots[bot](None, GAME.view(state, number), GAME.prompt(state, number), Random(0))


def start(options, seats=1, seed="1"):
    options = GAME.read_options({"countdown_seconds": 0, **options})
    state = GAME.setup(options, None, ["custom" if options.floor else "A1"] * seats)
    return draw_all(GAME, state, Chance(seed))[0]


def score(bot, seed, **options):
    return simulate(GAME, options, [bot], seed)[0].result.scores[0]


@pytest.mark.parametrize("edition", ["classic", "2021"])
@pytest.mark.parametrize("mode", ["speed", "turns"])
def test_all_bots_finish_a_game_together_and_a_seed_repeats_it(edition, mode):
    options = {"edition": edition, "mode": mode}
    record, rounds = simulate(GAME, options, [*THINKERS, "random"], 3)
    assert rounds == 8 and min(record.result.scores[:4]) > 15
    assert simulate(GAME, options, [*THINKERS, "random"], 3)[0] == record


@pytest.mark.parametrize("mode", ["speed", "turns"])
def test_the_bots_finish_a_game_of_factory_fun(mode):
    record, rounds = simulate(FACTORY_FUN, {"mode": mode}, ["easy", "medium", "hard"], 3)
    easy, *stronger = record.result.scores
    assert rounds == 10 and min(stronger) > max(easy, 40)


def test_greedy_moves_machines_where_that_gains_most():
    state, moves = FACTORY_FUN.setup(FACTORY_FUN.read_options({}), None, ["classic-A"]), 0
    for _ in range(6):
        state, _ = draw_all(FACTORY_FUN, state, Chance("1"))
        view = FACTORY_FUN.view(state, 0)
        action = FACTORY_FUN.bots["greedy"](None, view, FACTORY_FUN.prompt(state, 0), Random(0))
        best = solve(view.position, Terms(least_gain=0))
        verdict = check(view.position, action.pieces) if type(action) is Build else None
        assert (verdict and verdict.gain) == best.gain
        moves += len(verdict.moved) if verdict else 0
        state = FACTORY_FUN.apply(state, 0, action)
    assert moves


def test_factory_fun_has_weights_of_its_own():
    with planning(EDITIONS["factory-fun"]["classic"], "classic-A", "compiled") as planner:
        promise = planner.staying(planner.factory((), 2), Future(10, bit_set(range(1, 56)))).promise
    assert 5500 < promise < 7000


def test_greedy_makes_the_build_of_highest_gain_unless_abandoning_scores_more():
    answers = set()
    for seed in range(3):
        record, _ = simulate(GAME, {"floor": "B5"}, ["greedy"] * 3, seed)
        record = replace(
            record, log=tuple(replace(e, action=as_json(e.action)) for e in record.log)
        )
        for state, entry in zip(replay(GAME, record), record.log, strict=False):
            if entry.action["type"] in ("build", "abandon"):
                view, action = GAME.view(state, entry.seat), ask("greedy", state, entry.seat)
                best = solve(view.position, Terms(least_gain=view.abandon_gain))
                gain = check(view.position, action.pieces).gain if type(action) is Build else None
                assert (gain, best.proven) == (best.gain, True)
                answers.add(type(action))
    assert answers == {Build, Abandon}


def test_the_bots_rank_as_their_names_say():
    easy, greedy, hard = (
        sum(score(bot, seed) for seed in range(20)) / 20 for bot in ("easy", "greedy", "hard")
    )
    assert easy + 6 < greedy < hard - 4


def test_hard_builds_the_same_whatever_is_still_to_come():
    first, second = (start({"deal": [5, *rest]}) for rest in (range(10, 17), range(30, 37)))
    assert ask("hard", first) == ask("hard", second)


def table_with_offer(floor, machines):
    state = start({"floor": floor}, seats=len(machines))
    state = replace(state.in_phase("reveal"), deck=frozenset(range(1, 49)))
    return GAME.apply(state, None, Reveal(machines))


@pytest.mark.parametrize("bot", ["greedy", "medium", "hard"])
def test_a_bot_grabs_what_fits_and_passes_when_nothing_does(bot):
    corridor = ["b2", "c2", "d2"]
    assert ask(bot, table_with_offer(corridor, (7, 41, 37))) == Grab(41)
    assert ask(bot, table_with_offer(corridor, (7, 8, 37))) == Pass()


@pytest.mark.parametrize("bot", THINKERS)
def test_a_floor_too_large_for_the_solver_is_played_in_part(bot):
    floor = [cell_at(letter, row) for letter in range(20) for row in range(1, 21)]
    assert score(bot, 1, floor=floor) > 25


@pytest.mark.parametrize("bot", THINKERS)
def test_a_floor_of_one_cell_scores_the_starting_money(bot):
    assert score(bot, 1, floor=["a1"]) == 1


def test_the_outlook_agrees_with_the_checker_and_with_itself_in_plain_python():
    future = Future(3, EVERY_MACHINE)
    for position, _ in recorded("play")[3:40:9] + recorded("untidy")[:2]:
        seen = []
        for mode in "compiled", "python":
            with planning(position.edition_data, position.floor, mode) as planner:
                factory = planner.factory(position.pieces, position.money)
                options = planner.builds(factory, position.machine, future, Effort(8000, 1))
                seen.append([planner.staying(factory, future), *options])
                for option in options:
                    verdict = check(position, planner.pieces(option.factory))
                    assert (verdict.faults, verdict.gain) == ([], option.gain)
                    profit = option.factory.spendable - factory.spendable
                    assert profit == verdict.revenue - verdict.cost
        assert seen[0] == seen[1]


def test_the_weights_fit_the_features():
    with planning(EDITIONS["factory-funner"]["classic"], "A1", "python") as planner:
        promise = planner.staying(planner.factory((), 1), Future(8, EVERY_MACHINE)).promise
        assert planner.engine._memory.outlook.feature_count == FEATURES
    assert 4500 < promise < 5800


def test_par_plays_a_deal_as_hard_does_and_does_better_knowing_it():
    record, _ = simulate(GAME, {}, ["hard"], 5)
    deal = [entry.action.machines[0] for entry in record.log if type(entry.action) is Reveal]
    found = par({"floor": "a1", "deal": deal})
    assert found.hard.score == record.result.scores[0] < found.best.score
    assert [each.machine for each in found.best.rounds] == deal
    assert found.best.score == 1 + sum(each.gain for each in found.best.rounds)


@pytest.mark.parametrize(
    "work",
    [
        lambda: par({"floor": "A1", "deal": list(range(1, 9))}),
        lambda: simulate(GAME, {}, ["hard"], 5),
    ],
    ids=["par", "the daily's game"],
)
def test_work_that_nobody_waits_for_ends_at_its_next_search(work):
    answers = iter([False] * 20 + [True])
    gone = abandoned.set(lambda: next(answers))
    try:
        with pytest.raises(Abandoned):
            work()
    finally:
        abandoned.reset(gone)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"deal": [1, 2]}, "8 different machines"),
        ({"deal": [1] * 8}, "8 different machines"),
        ({"deal": list(range(42, 50))}, "no machine 49"),
        ({"floor": "C1"}, "is not one of"),
        ({"floor": [cell_at(0, row) for row in range(91)]}, "at most 90 cells"),
    ],
)
def test_par_names_what_is_wrong_with_a_deal(change, words):
    with pytest.raises(Unreadable, match=words):
        par({"floor": "A1", "deal": list(range(1, 9)), **change})
