"""Dilbert's actions, observations and secrets."""

import json
from pathlib import Path
from random import Random

import msgspec
import numpy as np
import pytest

from dayjob.core.errors import Refusal
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.rules.actions import Adjust, Move
from dayjob.dilbert.rules.view import pending_of
from dayjob.envs import make
from dayjob.envs._dilbert.observation import Observer
from tests.support.dilbert_contract import random_action, reshuffled
from tests.support.episodes import allowed, fields, make_move, moves_of, put, seen_by
from tests.support.office import Office, own_pack, steady_pack

FROZEN = Path(__file__).parent.parent / "frozen"


def odd_pack():
    """With a manual card, one that makes every choice, and perks from all that can carry them."""
    pack, perks = own_pack(), [{"perk": "score", "amount": 10}, {"perk": "thick-skin"}]
    everything = [{"do": "send", "who": "target"}, {"do": "stand-in"}, {"do": "excuse"}]
    pack["memos"] += [
        {"id": "by-hand", "name": "By hand", "text": "Anything.", "manual": True, "copies": 10},
        {"id": "again", "name": "Again", "text": "Anything.", "manual": True, "copies": 10},
        {"id": "all", "name": "All", "effects": everything, "copies": 10},
        {"id": "stays", "name": "Stays", "lasts": 2, "perks": perks, "copies": 10},
    ]
    for card in pack["projects"][::2] + pack["consultants"][::2] + pack["tokens"]:
        card["perks"] = perks
    return pack


@pytest.mark.parametrize(
    ("players", "pack", "seed"), [(6, None, 0), (3, odd_pack(), 3), (4, odd_pack(), 2)]
)
def test_a_random_game_offers_each_listed_move_and_shows_the_seats_view_alone(players, pack, seed):
    env, rng = make("dilbert", players=players, pack=pack), Random(seed)
    other, afresh = make("dilbert", players=players, pack=pack), Observer(env._pack, players)
    env.reset(seed=seed)
    kinds = set()
    while not env.terminations[agent := env.agent_selection]:
        state, seat = env._match.state, int(agent[-1])
        listed, view = DILBERT.prompt(state, seat).actions, DILBERT.view(state, seat)
        # Every seat takes its step in a pause, so here it is no secret who has yet to.
        view = msgspec.structs.replace(view, pending=pending_of(state))
        assert tuple(env._moves.values()) == listed
        assert allowed(env) == sorted(env._moves)

        # The short cuts, against the whole view and an observer that remembers nothing.
        observation, afresh._shown = env.observe(agent), None
        long_way = afresh.of_view(view, seat, [held.card for held in view.hand])
        assert np.array_equal(observation["observation"], long_way)
        assert env.observation_space(agent).contains(observation)
        if rng.random() < 0.1:
            viewer = rng.randrange(players)
            other._match.state = reshuffled(state, viewer, rng)
            other._select(seat)
            name = f"player_{viewer}"
            assert seen_by(other, name)[0] == seen_by(env, name)[0]

        move = random_action(listed, rng)
        kinds.add("knock" if type(move) is Move and move.knocks else type(move))
        entries = len(env._match.log)
        (action,) = env._spell(move)
        env.step(action)
        assert env._match.log[entries].action == move
    assert kinds >= {"knock", Move, *([Adjust] if pack else [])}


def test_every_move_of_the_frozen_record_is_reached():
    env, moves = moves_of(json.loads((FROZEN / "dilbert-six.json").read_text()))
    made = [each for each in moves if each[0].seat is not None]
    assert len(made) > 200
    for entry, before, _ in made:
        env._match.state, env._match.log = before, []
        env._select(entry.seat)
        if entry.action["type"] != "orders":
            make_move(env, entry.action)
            assert json.loads(msgspec.json.encode(env._match.log[0].action)) == entry.action


def at(office, seat):
    return put(make("dilbert", pack=steady_pack()), office.state, seat)


def test_a_pause_asks_a_seat_whatever_it_holds_and_tells_the_others_nothing():
    told, choices = [], []
    for card in ("long-lunch", "out-of-office"):
        env = at(Office().give(0, "just-some-feedback").give(1, card).give(2, "reply-all"), 0)
        make_move(env, {"type": "play", "card": "just-some-feedback", "target": 2})
        told.append([])
        while fields(env)["pause"].any():
            told[-1] += [seen_by(env, agent) for agent in ("player_0", "player_2", "player_3")]
            if env.agent_selection == "player_1":
                choices.append(list(map(env.describe, allowed(env))))
            env.step(0)
    assert choices == [["pass"], ["pass", "play out-of-office"]]
    assert told[0] == told[1]


def test_seats_are_counted_from_the_observer_as_the_manual_says():
    office = Office().set(happiness=[1, 2, 3, 4], place={0: "c2", 3: "d2"}).project(2, team=[3])
    office.give(0, "just-some-feedback").give(2, "reply-all", "reply-all")
    env, book = at(office, 0), office.state.book
    places = [*book.rooms, *book.office.hallways]
    knock = {"type": "move", "path": ["d2", "e2"], "knocks": [3]}
    (action,) = env.actions_for(knock)
    assert env.action_space("player_0").n - action == (16 - 4) * len(places) - places.index("e2")
    assert env.describe(action) == "move to e2, knocking down player_3"
    with pytest.raises(Refusal, match="No actions lead"):
        env.actions_for({"type": "orders", "ask": "never"})

    make_move(env, {"type": "play", "card": "just-some-feedback", "target": 3})
    seen = fields(env, "player_2")
    assert seen["figures"][:, 1].tolist() == [3, 4, 1, 2, 0]
    assert seen["place"][1].argmax() == places.index("d2")
    assert np.argwhere(seen["teams"]).tolist() == [[1, 2]]
    assert seen["hand"].sum() == seen["hand"][list(book.memos).index("reply-all")] == 2
    assert seen["played"].argmax() == list(book.memos).index("just-some-feedback")
    whose = {
        name: seen[name].argmax() for name in ("turn", "played_by", "played_target", "awaited")
    }
    assert whose == {"turn": 2, "played_by": 2, "played_target": 1, "awaited": 0}
