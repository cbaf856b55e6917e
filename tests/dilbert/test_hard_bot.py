import json
from random import Random

import msgspec
import pytest

from dayjob.core.errors import Unreadable
from dayjob.core.record import read_record, replay
from dayjob.core.simulation import simulate
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack.checks import read_pack
from dayjob.dilbert.rules.actions import Decline, Play, Sign
from tests.dilbert.test_packs import rewrite_a_card
from tests.support.commands import dayjob
from tests.support.office import Office, own_pack


def choice(state, seat):
    view, prompt = DILBERT.view(state, seat), DILBERT.prompt(state, seat)
    return DILBERT.bots["hard"](state.book, view, prompt, Random(0))


def states_of(record):
    return list(replay(DILBERT, read_record(json.loads(msgspec.json.encode(record)))))


def rewritten_pack(seed):
    rng, pack = Random(seed), own_pack()
    for _ in range(40):
        section, index, card = rewrite_a_card(pack, rng)
        old, pack[section][index] = pack[section][index], card
        try:
            read_pack(pack)
        except Unreadable:
            pack[section][index] = old
    return read_pack(pack)


@pytest.mark.parametrize(("players", "is_rewritten"), [(3, False), (6, False), (4, True)])
def test_it_plays_whole_games_that_replay(players, is_rewritten):
    book = rewritten_pack(players) if is_rewritten else None
    record, _ = simulate(DILBERT, {}, ["hard", *["easy"] * (players - 1)], players, book)
    assert DILBERT.result(states_of(record)[-1]) == record.result


def test_a_seed_gives_the_same_game_whatever_the_hashing(tmp_path):
    for hashing in "12":
        flags = "--bots", "medium,hard,medium", "--records", tmp_path / hashing
        dayjob("simulate", "dilbert", *flags, PYTHONHASHSEED=hashing)
    one, two = ((tmp_path / hashing / "dilbert-0.json").read_bytes() for hashing in "12")
    assert one == two


def test_cards_that_it_cannot_see_do_not_change_its_choice():
    record, _ = simulate(DILBERT, {}, ["medium"] * 4, 1)
    asked = [
        state
        for state in states_of(record)
        if (prompt := DILBERT.prompt(state, 0)) and len(prompt.actions) > 1
    ]
    assert len(asked) >= 10
    for state in asked:
        twin = state.copy()
        twin.projects, twin.consultants = state.projects[::-1], state.consultants[::-1]
        for rival in twin.employees[1:]:
            held = len(rival.hand)
            rival.hand, twin.memos = twin.memos[:held], twin.memos[held:] + rival.hand
        assert twin != state and choice(twin, 0) == choice(state, 0)


def test_it_saves_an_attack_for_the_end_and_aims_it_at_the_leader():
    office = Office().give(0, "just-some-feedback")
    assert not isinstance(choice(office.state, 0), Play)
    office.state.boss = 10
    office.set(happiness=[10, 0, 9, 0])
    assert choice(office.state, 0) == Play("just-some-feedback", target=2)


def test_it_kills_the_project_that_weighs_on_it():
    office = Office().project(3, team=[0], signed=["legal"]).walk("a2 b2 c2 accounting")
    assert choice(office.state, 0) == Sign(3)


@pytest.mark.parametrize(("target", "answer"), [(1, Play("out-of-office")), (2, Decline())])
def test_it_cancels_a_late_attack_on_itself_and_not_on_its_rival(target, answer):
    office = Office().give(1, "out-of-office").set(happiness=[0, 10, 10, 0])
    office.state.boss = 10
    assert choice(office.announce("just-some-feedback", target=target).state, 1) == answer
