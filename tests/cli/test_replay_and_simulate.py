import json
from pathlib import Path
from statistics import fmean

import pytest

from tests.support.commands import dayjob, dayjob_here

FOLDER = Path(__file__).parent.parent / "frozen"
FROZEN = sorted(FOLDER.glob("*.json"))


def replay(record, *flags):
    return dayjob_here("replay", "-", *flags, stdin=json.dumps(record))


@pytest.fixture
def record():
    return json.loads((FOLDER / "factory-funner-2021-turns.json").read_text("utf-8"))


def first_build(record):
    return next(n for n, entry in enumerate(record["log"]) if entry["action"]["type"] == "build")


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)
def test_a_frozen_record_replays_to_its_result(path):
    done = dayjob_here("replay", path, "--json")
    assert (done.returncode, json.loads(done.stdout)) == (
        0,
        json.loads(path.read_bytes())["result"],
    )


def test_the_result_is_worked_out_not_copied(record):
    done = replay({**record, "result": {"scores": [99], "winners": [0]}}, "--json")
    assert (done.returncode, json.loads(done.stdout)) == (1, record["result"])
    assert "not what the log leads to" in done.stderr


def test_an_illegal_build_in_the_log_exits_1_and_names_the_entry(record):
    record["log"][first_build(record)]["action"]["pieces"].pop()
    done = replay(record)
    assert (
        done.returncode == 1
        and f"log[{first_build(record)}]: The build is not legal" in done.stderr
    )


def test_a_log_that_stops_early_exits_1(record):
    done = replay({**record, "log": record["log"][:-1]})
    assert done.returncode == 1 and "ends before the game does" in done.stderr


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format: 2 is from a newer dayjob"),
        ({"rules": 9}, "rules: this dayjob knows versions up to 1"),
        ({"game": "chess"}, 'game: "chess" is not one of'),
        ({"options": {"edition": "x"}}, 'options.edition: "x" is not one of'),
        ({"seats": []}, "seats: Factory Funner seats 1 to 6, not 0"),
        ({"log": [{"seat": 7, "action": {}}]}, "log[0].seat: this game has no seat 7"),
        ({"log": [{"seat": 0, "action": {"type": "x"}}]}, 'log[0].action.type: "x" is not one of'),
    ],
)
def test_an_unreadable_record_exits_2(record, change, message):
    done = replay({**record, **change})
    assert done.returncode == 2 and message in done.stderr


def test_a_name_cannot_steer_the_terminal(record):
    record["seats"][0]["name"] = "[bold]\x1b[2J美"
    assert "[bold]\\x1b[2J美" in replay(record).stdout


def simulate(*flags, **environment):
    done = dayjob("simulate", "factory-funner", "--json", *flags, **environment)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_game_i_uses_seed_s_plus_i_on_any_run(tmp_path):
    flags = ("--bots", "random, Random", "--options", '{"edition": "2021"}')
    three = simulate(*flags, "--games", 3, "--seed", 7, "--records", tmp_path, PYTHONHASHSEED="1")
    assert simulate(*flags, "--seed", 9, PYTHONHASHSEED="2") == three[2:]
    assert [(game["seed"], game["rounds"]) for game in three] == [(7, 8), (8, 8), (9, 8)]
    assert [(seat["bot"], seat["role"]) for seat in three[0]["seats"]] == [
        ("random", "A1"),
        ("random", "A2"),
    ]
    replayed = json.loads(dayjob("replay", tmp_path / "factory-funner-7.json", "--json").stdout)
    assert replayed["scores"] == [seat["score"] for seat in three[0]["seats"]]


def test_the_summary_agrees_with_the_games():
    flags = ("--bots", "random", "--games", 2)
    low, high = sorted(game["seats"][0]["score"] for game in simulate(*flags))
    mean, margin = (low + high) / 2, 12.706 * (high - low) / 2
    row = f"0 random {mean:.1f} {mean - margin:.1f} to {mean + margin:.1f} {low} {high} 2 100%"
    assert row in " ".join(dayjob("simulate", "factory-funner", *flags).stdout.split())


def lines(*flags):
    done = dayjob_here("simulate", "factory-funner", "--jobs", 1, "--json", *flags)
    return [json.loads(line) for line in done.stdout.splitlines()]


def summary(*flags):
    return " ".join(dayjob_here("simulate", "factory-funner", "--jobs", 1, *flags).stdout.split())


def two_deals(first, second):
    """The mean, and its interval."""
    mean, margin = (first + second) / 2, 12.706 * abs(first - second) / 2
    return mean, mean - margin, mean + margin


def test_rotating_gives_each_bot_each_seat_and_sums_up_by_bot(tmp_path):
    flags = ("--bots", "easy,random,random", "--games", 2)
    games = lines(*flags, "--rotate", "--records", tmp_path)
    seats = [[seat["bot"] for seat in game["seats"]].index("easy") for game in games]
    assert seats == [game.get("rotation", 0) for game in games] == [0, 1, 2] * 2
    assert games[::3] == lines(*flags)
    assert len(list(tmp_path.iterdir())) == 6
    scores = [game["seats"][seat]["score"] for game, seat in zip(games, seats, strict=True)]
    row = "easy {:.1f} {:.1f} to {:.1f}".format(
        *two_deals(sum(scores[:3]) / 3, sum(scores[3:]) / 3)
    )
    shown = summary(*flags, "--rotate")
    assert f"{row} {min(scores)} {max(scores)}" in shown and "Seat" not in shown


@pytest.mark.parametrize(("others", "more"), [("", []), (",random", []), (",random", ["--rotate"])])
def test_versus_compares_two_bots_deal_by_deal(others, more):
    flags = ("--games", 2, *more, "--bots")
    *games, last = lines(*flags, f"easy{others}", "--versus", "random")
    own, again = lines(*flags, f"easy{others}"), lines(*flags, f"random{others}")
    assert [game for game in games if "versus" not in game] == own
    assert [game for game in games if "versus" in game] == [g | {"versus": True} for g in again]

    def score(played, seed):
        return fmean(g["seats"][g.get("rotation", 0)]["score"] for g in played if g["seed"] == seed)

    mean, low, high = two_deals(*(score(own, seed) - score(again, seed) for seed in (0, 1)))
    figures = {"difference": pytest.approx(mean), "interval": pytest.approx([low, high])}
    assert last == {"bot": "easy", "versus": "random", "deals": 2, **figures}
    sentence = f"easy minus random: {mean:+.2f} a game (95% interval {low:+.2f} to {high:+.2f})"
    assert summary(*flags, f"easy{others}", "--versus", "random").endswith(sentence)


def test_one_deal_gives_no_interval_and_an_unknown_rival_is_refused():
    flags = ("--bots", "random", "--versus")
    assert summary(*flags, "random").endswith("random minus random: +0.00 a game")
    for rival in "nobody", "nowhere.py:Bot":
        done = dayjob_here("simulate", "factory-funner", *flags, rival)
        assert done.returncode == 2 and "--versus" in done.stderr


def test_the_random_bot_builds():
    games = simulate("--bots", "random", "--games", 10)
    assert sum(game["seats"][0]["score"] for game in games) > 100


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--bots", "genius"], '--bots: "genius" is not one of'),
        (["--bots", ",".join(["random"] * 7)], "seats 1 to 6, not 7"),
        (["--bots", "random", "--options", "{"], "--options: line 1"),
        (["--bots", "random", "--options", '{"flor": "A1"}'], '"flor" is not one of'),
    ],
)
def test_simulate_names_what_is_wrong(flags, message):
    done = dayjob_here("simulate", "factory-funner", *flags)
    assert done.returncode == 2 and message in done.stderr


def test_a_seed_deals_the_same_whichever_bots_play(tmp_path):
    def dealt(game, bots):
        dayjob_here("simulate", game, "--bots", bots, "--seed", 4, "--records", tmp_path)
        record = json.loads((tmp_path / f"{game}-4.json").read_bytes())
        return [seat["role"] for seat in record["seats"]], record["log"][0]

    assert dealt("dilbert", "medium,easy,random") == dealt("dilbert", "random,random,medium")
