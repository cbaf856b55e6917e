"""What every installed game must do, checked at each step of random games."""

import json
import pickle
from random import Random

import msgspec
import pytest

from dayjob.core.errors import Refusal
from dayjob.core.game import read_pack, view_writer_of
from dayjob.core.record import read_record, replay
from dayjob.core.registry import games
from dayjob.core.simulation import simulate

VARIANTS = {
    "factory-funner": [
        {"edition": edition, "mode": mode}
        for edition in ("classic", "2021")
        for mode in ("speed", "turns")
    ],
    "factory-fun": [{"mode": "speed"}, {"mode": "turns"}],
}


def tables():
    for game in games().values():
        for options in VARIANTS.get(game.id, [{}]):
            seating = game.seating(game.read_options(options), read_pack(game, None))
            sizes = range(seating.fewest, seating.most + 1)
            for players in (size for size in sizes if size in (*sizes[:2], 3, seating.most)):
                name = "-".join([game.id, *options.values(), str(players)])
                yield pytest.param((game, options, players), id=name)


@pytest.fixture(params=list(tables()), scope="module")
def played(request):
    game, options, players = request.param
    weakest = next(iter(game.bots))
    record, _ = simulate(game, options, [weakest] * players, seed=players)
    saved = read_record(json.loads(msgspec.json.encode(record)))
    return game, record, list(replay(game, saved))


def test_a_saved_record_replays_to_its_result(played):
    game, record, states = played
    assert game.result(states[-1]) == record.result
    assert not any(game.result(state) for state in states[:-1])


def test_saving_and_loading_at_every_step_changes_nothing(played):
    game, record, states = played
    for entry, before, after in zip(record.log, states, states[1:], strict=False):
        assert game.apply(pickle.loads(pickle.dumps(before)), entry.seat, entry.action) == after


def test_the_views_that_are_sent_are_the_views(played):
    game, record, states = played
    write, seats = view_writer_of(game), [None, *range(len(record.seats))]
    for state in states[:: 1 if game.view_writer else 50]:
        views = [game.view(state, seat) for seat in seats]
        assert msgspec.json.encode(write(state, seats)) == msgspec.json.encode(views)


def test_a_view_has_the_stated_shape(played):
    game, record, states = played
    for state in (*states[::20], states[-1]):
        for seat in (None, *range(len(record.seats))):
            sent = msgspec.json.encode(game.view(state, seat))
            read_back = msgspec.json.decode(sent, type=game.view_shape)
            assert json.loads(msgspec.json.encode(read_back)) == json.loads(sent)


def test_the_awaited_have_a_prompt_and_none_is_answered_twice_under_one_id(played):
    game, record, states = played
    answered = set()
    for entry, state in zip(record.log, states, strict=False):
        prompts = {seat: game.prompt(state, seat) for seat in range(len(record.seats))}
        assert list(game.awaited(state)) == [seat for seat, prompt in prompts.items() if prompt]
        if entry.seat is not None:
            assert (entry.seat, prompts[entry.seat].id) not in answered
            answered.add((entry.seat, prompts[entry.seat].id))


def test_every_listed_action_is_legal_and_someone_can_always_move(played):
    game, record, states = played
    for entry, state in zip(record.log, states, strict=False):
        listed = [
            (seat, action)
            for seat in range(len(record.seats))
            for prompt in (game.prompt(state, seat), game.aside(state, seat))
            if prompt
            for action in prompt.actions
        ]
        assert listed or entry.seat is None
        for seat, action in listed:
            assert game.apply(state, seat, action) != state


def test_an_action_out_of_place_is_refused_or_legal_and_never_a_crash(played):
    game, record, states = played
    rng, refused = Random(0), 0
    for state in states:
        before = pickle.dumps(state)
        for entry in rng.sample(record.log, min(5, len(record.log))):
            try:
                game.apply(state, rng.choice([None, *range(len(record.seats))]), entry.action)
            except Refusal:
                refused += 1
        assert state == pickle.loads(before)
    assert refused > len(states)


def test_no_player_can_act_for_chance_or_the_clock(played):
    game, record, states = played
    for entry, state in zip(record.log, states, strict=False):
        if entry.seat is None:
            with pytest.raises(Refusal):
                game.apply(state, 0, entry.action)
