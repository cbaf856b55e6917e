import copy
import json
import pickle
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import numpy
import pytest

import dayjob
from dayjob.core.registry import games
from tests.support.office import own_pack

TABLES = [("factory-funner", 1), ("factory-funner", 3), ("factory-fun", 2), ("dilbert", 4)]


def play_on(game, moves=100_000, seed=0):
    rng = Random(seed)
    while game.awaited and (moves := moves - 1) >= 0:
        seat = rng.choice(game.awaited)
        game.play(rng.choice(game.actions(seat)), seat)
    return game


def history(game):
    return dayjob.Record(game).to_dict()


def test_playing_checking_and_drawing_load_no_web_framework():
    script = """
import sys, dayjob
for name in ("factory-funner", "factory-fun", "dilbert"):
    game = dayjob.simulate(name, ["random"] * 3, seed=1).resume()
    game.svg(), str(game)
dayjob.Game("factory-fun").position().check([]).svg()
print(*{name.partition(".")[0] for name in sys.modules})
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    heavy = {"litestar", "uvicorn", "websockets", "typer", "numpy", "sqlite3"}
    assert "dayjob" in done.stdout.split()
    assert heavy & set(done.stdout.split()) == set()


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_listed_actions_finish_a_game_whose_record_gives_the_same_result(name, players):
    game = play_on(dayjob.Game(name, players=players, seed=1))
    assert len(game.result.scores) == len(game.roles) == players
    assert (game.awaited, game.actions()) == ((), [])
    assert dayjob.Record.parse(json.dumps(history(game))).result == game.result
    with pytest.raises(dayjob.Refusal, match="The game is over"):
        game.play({"type": "pass"})


def test_a_seed_deals_the_same_and_no_seed_deals_anew():
    assert history(dayjob.Game("dilbert", seed=3)) == history(dayjob.Game("dilbert", seed=3))
    game = dayjob.Game("dilbert")
    assert dayjob.Record(game) != dayjob.Record(dayjob.Game("dilbert"))
    assert dayjob.Record(game) == dayjob.Record(
        dayjob.Game(game.id, seed=game.seed, **game.options)
    )


@pytest.mark.parametrize("name", games())
def test_a_prompt_can_go_to_another_process(name):
    prompt = dayjob.Game(name, seed=1).prompt()
    twin = pickle.loads(pickle.dumps(prompt))
    assert (twin.view, twin.suggest("random")) == (prompt.view, prompt.suggest("random"))


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("chess", {}, 'game: "chess" is not one of dilbert, factory-fun, factory-funner'),
        ("dilbert", {"players": 2}, "players: Dilbert: The Board Game seats 3 to 6, not 2"),
        ("dilbert", {"players": 10**12}, "seats 3 to 6"),
        ("dilbert", {"players": ["Mei"]}, "players: expected a whole number"),
        ("dilbert", {"seed": 1.5}, "seed: expected a whole number"),
        ("dilbert", {"floor": "A1"}, 'options: "floor" is not one of starter'),
        ("factory-fun", {"floor": object()}, "not a JSON value"),
        ("factory-fun", {"pack": {}}, "pack: Factory Fun has no content pack"),
    ],
)
def test_a_game_that_cannot_start_says_why(name, arguments, message):
    with pytest.raises(dayjob.Unreadable, match=message):
        dayjob.Game(name, **arguments)


@pytest.mark.parametrize(
    ("action", "seat", "error", "message"),
    [
        ("grab", None, dayjob.Unreadable, "action: expected a dict .* got a str"),
        ({"type": "grab"}, None, dayjob.Unreadable, 'action: "machine" is missing'),
        ({"type": "grab", "machine": 24}, 2, dayjob.Unreadable, "no seat 2"),
        ({"type": "grab", "machine": 24}, -1, dayjob.Unreadable, "no seat -1"),
        ({"type": "grab", "machine": 24}, 1, dayjob.Refusal, "not possible"),
        ({"type": "grab", "machine": 1}, 0, dayjob.Refusal, "Machine 1 is not on offer"),
        ({"type": "reveal", "machines": [1]}, 0, dayjob.Refusal, "not possible"),
    ],
)
def test_a_bad_action_changes_nothing(action, seat, error, message):
    game = dayjob.Game("factory-funner", players=2, seed=7, mode="turns")
    before = history(game), game.view(0)
    with pytest.raises(error, match=message):
        game.play(action, seat)
    assert (history(game), game.view(0)) == before


def test_a_seat_that_is_not_asked_has_no_actions_prompt_or_position():
    game = dayjob.Game("factory-funner", players=2, seed=7, mode="turns")
    assert game.actions(1) == []
    with pytest.raises(dayjob.Refusal, match="not waiting for seat 1"):
        game.prompt(1)
    with pytest.raises(dayjob.Refusal, match="Seat 0 is asked to grab, not to build"):
        game.position()


def test_an_illegal_build_names_its_fault():
    game = dayjob.Game("factory-funner", seed=7)
    with pytest.raises(dayjob.Refusal, match="open-end") as refused:
        game.play({"type": "build", "pieces": [dayjob.Machine("e2", game.position().machine, 0)]})
    assert refused.value.code == "illegal-build"


def test_numpy_numbers_and_untidy_words_will_do():
    game = dayjob.Game(" Factory-Funner", players=numpy.int64(2), seed=numpy.int32(7), mode="Turns")
    game.play({"Type": "GRAB", "machine": numpy.int64(24)}, numpy.int8(0))
    assert {"seat": 0, "action": {"type": "grab", "machine": 24}} in history(game)["log"]


@pytest.mark.parametrize(
    "twin_of",
    [dayjob.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
@pytest.mark.parametrize("name", ["factory-fun", "dilbert"])
def test_a_copy_goes_on_by_itself_with_the_same_luck(name, twin_of):
    game = play_on(dayjob.Game(name, players=3, seed=2), 10)
    game.prompt().rng.random()
    before, twin = history(game), twin_of(game)
    assert twin.prompt().rng.random() == game.prompt().rng.random()
    play_on(twin, 30)
    assert history(game) == before
    assert history(play_on(game, 30)) == history(twin)


def test_a_copy_with_a_seed_has_other_luck():
    game = dayjob.Game("factory-funner", seed=2)
    same, other = (history(play_on(each))["log"] for each in (game.copy(), game.copy(seed=3)))
    assert same[0] == other[0]
    assert same != other


def test_what_a_caller_does_to_a_view_or_an_action_stays_with_them():
    game = dayjob.Game("dilbert", seed=1)
    view, action = copy.deepcopy(game.view(0)), game.actions()[-1]
    game.view(0)["employees"].clear()
    game.prompt().pack["memos"].clear()
    assert game.view(0) == view
    game.play(action)
    played = history(game)
    action.clear()
    assert history(game) == played


def test_a_spectator_and_a_picture_see_no_hand():
    game = dayjob.Game("dilbert", seed=1)
    names = {memo["id"]: memo["name"]["en"] for memo in game.prompt().pack["memos"]}
    held = names[game.view(1)["hand"][0]["card"]]
    assert game.view()["hand"] == []
    assert held in "".join(ElementTree.fromstring(game.svg(1)).itertext())
    assert "In hand" not in game._repr_svg_() + str(game)


def test_a_pack_is_a_path_or_a_value_and_its_words_stay_text(tmp_path):
    pack = dayjob.Game("dilbert").prompt().pack
    pack["rooms"][0]["name"] = '<b>"&'
    (tmp_path / "pack.json").write_text(json.dumps(pack), encoding="utf-16")
    for given in (pack, tmp_path / "pack.json", str(tmp_path / "pack.json")):
        picture = dayjob.Game("dilbert", pack=given).svg()
        assert '<b>"&' in ElementTree.fromstring(picture).itertext()


@pytest.mark.parametrize("name", games())
def test_a_game_draws_itself_at_every_stage_in_both_languages(name):
    game, pictures = dayjob.Game(name, players=3, seed=5), set()
    while game.awaited:
        for language in ("en", "zh-Hant"):
            picture = ElementTree.fromstring(game.svg(game.awaited[0], language=language))
            pictures.add(picture.find("{*}title").text)
        assert str(game).startswith(f"Round {game.round}")
        play_on(game, 23)
    assert {title.startswith("Round") for title in pictures} == {True, False}


def test_the_office_shows_each_employee_where_they_stand():
    game = play_on(dayjob.Game("dilbert", players=6, seed=5), 90)
    pawns = ElementTree.fromstring(game.svg()).findall(".//*[@data-employee]")
    places = dict(enumerate(each["place"] for each in game.view()["employees"]))
    assert {int(pawn.get("data-employee")): pawn.get("data-at") for pawn in pawns} == places
    assert len(set(places.values())) > 3


def test_a_factory_shows_the_machines_on_offer():
    game = dayjob.Game("factory-fun", players=2, seed=5, mode="turns")
    shown = ElementTree.fromstring(game.svg()).findall(".//*[@data-machine]")
    assert [int(each.get("data-machine")) for each in shown] == game.view()["offer"]


def test_a_packs_names_cannot_steer_the_terminal():
    pack = own_pack()
    for each in *pack["characters"], *pack["rooms"], *pack["projects"]:
        each["name"] = "\x1b[2J\x9b\u202e美"
    shown = str(dayjob.Game("dilbert", players=3, pack=pack))
    assert "\\x1b[2J\\x9b\\u202e美" in shown and shown.replace("\n", "").isprintable()
    with pytest.raises(dayjob.Unreadable) as refused:
        dayjob.Game("\x9b2J")
    assert str(refused.value).isprintable()
