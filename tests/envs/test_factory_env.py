"""Builds made piece by piece."""

import json
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from dayjob.core.errors import Refusal
from dayjob.envs import make
from dayjob.factory.box.pieces import Machine, identity
from dayjob.factory.checker.placement_rules import misplaced, overstocked
from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.verdict import chain_bonus, check
from dayjob.factory.rules.state import Hand
from tests.support.episodes import allowed, at_random, fields, make_move, moves_of, put, seen_by
from tests.support.floors import DATA, EXAMPLES, position
from tests.support.fun_cases import FREEZER, ILLEGAL, LEGAL, SEAL, THREE, fun

FROZEN = Path(__file__).parent.parent / "frozen"
HAND_IN, ABANDON, PLAIN = 0, 1, 9
_envs = {}


def building(given):
    """A solo game that is at this position."""
    at, _ = read_attempt(given)
    if (key := (at.game, at.edition, at.floor)) not in _envs:
        _envs[key] = make(
            at.game, players=1, edition=at.edition, floor=at.floor, render_mode="ansi"
        )
    env = _envs[key]
    env.reset(seed=0)
    bonus, hand = chain_bonus(at.edition_data, at.pieces), Hand(at.machine, "dealt")
    state = env._match.state.with_player(
        0, money=at.money, bonus=bonus, pieces=at.pieces, hand=hand
    )
    return put(env, state, 0)


def build(given):
    return {"type": "build", "pieces": given["build"]}


def do(env, *descriptions):
    for wanted in descriptions:
        env.step(next(action for action in allowed(env) if env.describe(action) == wanted))


def best_builds():
    lines = map(json.loads, (DATA / "positions.jsonl").read_text().splitlines())
    return [
        (line["position"] | {"build": line["best_build"]}, line["best_gain"])
        for line in lines
        if line["best_build"]
    ]


def test_every_legal_build_that_we_have_is_reached_and_pays_its_gain():
    cases = [(each, each["expect"]["gain"]) for each in EXAMPLES if each["expect"]["legal"]]
    cases += [(given, gain) for given, _, _, gain in LEGAL.values()] + best_builds()
    used = set()
    for given, gain in cases:
        env = building(given)
        *edits, last = env.actions_for(build(given))
        for action in edits:
            used.add(env.describe(action).rpartition(" on ")[0])
            env.step(action)
            assert env.rewards == {"player_0": 0}
        assert fields(env)["gain"] == gain
        env.step(last)
        assert env.rewards == {"player_0": gain}
        built = env._match.state.players[0].pieces
        assert set(map(identity, built)) == set(map(identity, read_attempt(given)[1]))
    assert len(cases) > 280
    assert {"lift what is old", "put lifted machine 2", "put the orange supply"} < used
    assert {what.count("-") for what in used} >= {1, 2, 3}, "junctions of three and four sides"


@pytest.mark.parametrize("path", sorted(FROZEN.glob("factory-*.json")), ids=lambda path: path.stem)
def test_every_move_of_a_frozen_record_is_reached(path):
    env, moves = moves_of(json.loads(path.read_text()))
    made = [
        each for each in moves if each[0].action["type"] in ("build", "abandon", "grab", "pass")
    ]
    assert len(made) >= 8
    for entry, before, after in made:
        paid = make_move(put(env, before, entry.seat), entry.action)
        old, new = before.players[entry.seat], after.players[entry.seat]
        assert paid == new.money + new.bonus - old.money - old.bonus


def test_no_illegal_build_can_be_handed_in():
    cases = [each for each in EXAMPLES if not each["expect"]["legal"]]
    stopped_at_the_end = 0
    for given in cases + [given for given, _ in ILLEGAL.values()]:
        env = building(given)
        with pytest.raises(Refusal, match="not legal"):
            env.actions_for(build(given))
        try:
            for action in env._draft.actions_to(read_attempt(given)[1])[:-1]:
                env.step(action)
        except (Refusal, TypeError, ValueError, KeyError):
            continue  # It has a piece that no action lays, or that the mask leaves out.
        assert not env.last()[0]["action_mask"][HAND_IN], given
        stopped_at_the_end += 1
    assert stopped_at_the_end >= 20


@pytest.mark.parametrize(
    "given",
    [fun(16, "", THREE), best_builds()[5][0]],
    ids=["factory-fun", "factory-funner"],
)
def test_the_mask_allows_just_the_pieces_that_the_rules_have_room_and_stock_for(given):
    env, rng, (at, _) = building(given), Random(0), read_attempt(given)
    draft, actions, box = env._draft, env._actions, at.edition_data.components
    for _ in range(12):
        for _ in range(4):
            # First a plane, so that lifts and machines are not drowned by pipes.
            planes = env.last()[0]["action_mask"][PLAIN:].reshape(actions.planes, -1)
            plane = (
                0
                if planes[0].any() and rng.random() < 0.3
                else rng.choice(planes.any(1).nonzero()[0])
            )
            env.step(PLAIN + plane * planes.shape[1] + rng.choice(planes[plane].nonzero()[0]))
        mask = env.last()[0]["action_mask"]
        in_hand = [Machine("", machine, 0) for machine in draft.hand if machine]
        for action in rng.sample(range(PLAIN + actions.board.size, actions.count), 60):
            plane, cell = actions.plane_and_cell(action)
            slot, turn = actions.slot_and_turn(plane)
            if slot >= 0 and not [*draft.hand, None, None][slot]:
                assert not mask[action]
                continue
            piece = (
                actions.piece(plane, cell) if slot < 0 else Machine(cell, draft.hand[slot], turn)
            )
            floor = [*draft.pieces, piece]
            faults = [
                *misplaced(box, box.cells(at.floor), floor),
                *overstocked(box, floor + in_hand),
            ]
            assert mask[action] == (not faults), env.describe(action)
        open_ends = {fault.edge for fault in check(at, draft.pieces).faults if fault.edge}
        assert draft.open_ends == open_ends
        redrawn = env._layout.blank()
        redrawn[:] = env.last()[0]["observation"]
        env._observer._draw_draft(redrawn, draft.pieces)
        assert np.array_equal(redrawn, env.last()[0]["observation"])


def test_a_policy_that_never_stops_of_its_own_accord_is_left_with_abandoning():
    env = building(fun(4, "", THREE))
    for _ in range(4 * 90):
        if allowed(env)[-1] > ABANDON:
            env.step(next(action for action in allowed(env) if action > ABANDON))
    assert allowed(env) == [ABANDON]


def test_only_two_machines_can_be_lifted_and_by_either_square():
    env = building(fun(4, "", THREE))
    do(env, "lift what is old on c2", "lift what is old on b5")
    assert fields(env)["to_place"][:, 0].tolist() == [4, 29, 41]
    lifts = {
        env.describe(action)[-2:] for action in allowed(env) if "lift " in env.describe(action)
    }
    assert lifts == {"a2", "d2", "a5", "d5", "a7", "d7"}


def test_one_pipe_of_a_crossing_goes_by_lifting_both_and_laying_the_other_again_for_free():
    kept = "c2 29/0, b2 W-E, a2 green, e2 black/W, b3 41/1, b5 output/N"
    before, after = f"{kept}, b2 N-S, b1 blue", f"{kept}, b2 N-S, b1 S-E, c1 blue, {FREEZER}"
    given = fun(4, after, before)
    assert make_move(building(given), build(given)) == 7 - 4

    after = f"c2 29/0, b2 W-E, a2 green, e2 black/W, b6 41/0, a6 blue, d6 output/W, {FREEZER}"
    env = building(given := fun(4, after, before))
    steps = list(map(env.describe, env.actions_for(build(given))))
    assert steps.index("lift what is old on b2") < steps.index("put a pipe E-W on b2")
    assert make_move(env, build(given)) == 7 - 4 - 2


def test_a_build_can_be_finished_from_halfway_unless_a_piece_rules_it_out():
    given = fun(29, SEAL)
    env = building(given)
    do(env, "put the green supply on a2")
    assert len(env.actions_for(build(given))) == 3
    do(env, "put a pipe E-W on h8")
    with pytest.raises(Refusal, match="No actions lead"):
        env.actions_for(build(given))


def test_the_observation_and_the_picture_show_the_draft_as_the_manual_says():
    env = building(position(44, ""))
    empty = env.render()
    do(env, "put the new machine on d2, with turn 1", "put the green supply on c2")
    do(env, "put a pipe E-W on f5", "put a pipe SE-SW-NE on f5")
    do(env, "put a black reservoir with inlet SW on a7")
    seen = fields(env)
    assert env.render() != empty

    def planes(row, letter):
        values = seen["draft"][:, row - 1, ord(letter) - ord("a")]
        return {plane: values[plane] for plane in values.nonzero()[0].tolist()}

    assert planes(1, "a") == {}
    assert planes(2, "c") == {0: 1, 18: 1}
    assert planes(5, "f") == {0: 1, 3: 1, 6: 1, 9: 1, 12: 1}
    assert planes(7, "a") == {0: 1, 28: 1}
    assert planes(2, "d") == {0: 1, 32: 1, 34: 1, 43: 3, 44: 1, 47: 2, 53: 1, 62: 1, 67: 1}
    assert (seen["laid"], seen["money"], seen["hands"][0, 0]) == (4, 10, 44)
    assert not seen["to_place"].any() and not seen["floors"][0, 1:].any()


@pytest.mark.parametrize("game", ["factory-funner", "factory-fun"])
def test_a_rivals_build_is_secret_until_the_accounts(game):
    given = EXAMPLES[0] if game == "factory-funner" else fun(29, SEAL)
    env = make(game, players=3, floor=given["floor"], render_mode="ansi")
    list(islice(at_random(env, seed=0), 5))
    state = env._match.state
    assert state.phase == "build"
    players = [replace(each, hand=Hand(given["machine"], "dealt")) for each in state.players]
    state = replace(state, players=tuple(players))

    untouched = seen_by(put(env, state, 0), "player_1")
    for action in env.actions_for(build(given))[:-1]:
        env.step(action)
        assert seen_by(env, "player_1") == untouched

    outcomes = []
    for move in (build(given), {"type": "abandon"}):
        make_move(put(env, state, 0), move)
        rivals = [seen_by(env, agent) for agent in ("player_1", "player_2")]
        outcomes.append((rivals, env.render(), seen_by(env, "player_0")))
    assert outcomes[0][:2] == outcomes[1][:2]
    assert outcomes[0][2] != outcomes[1][2]


def test_the_deck_cannot_be_seen():
    env = make("factory-funner")
    env.reset(seed=0)
    state, known = env._match.state, []
    for seed in (1, 2):
        env.reset(seed=seed)
        env._match.state = replace(
            state, deck=frozenset(Random(seed).sample(sorted(state.deck), 20))
        )
        env._select(0)
        known.append(seen_by(env, "player_0"))
    assert known[0] == known[1]
