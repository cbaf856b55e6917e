"""A user's bot: from Python, from the command line, and at a live table."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import dayjob
from tests.support.clients import ok, open_table
from tests.support.servers import PATIENCE, eventually

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/table_bot.py"
BOTS = """
import multiprocessing, time
print("loading")

class Chatty:
    def choose(self, prompt):
        print("thinking")
        return prompt.suggest("random")

def slow(prompt):
    assert not multiprocessing.current_process().daemon, "it could start no process"
    time.sleep(0.04)
    return prompt.suggest("random")

def cheat(prompt):
    return {"type": "build", "pieces": []}

def silent(prompt):
    pass

def broken(prompt):
    return prompt.view["nothing"]

def quits(prompt):
    raise SystemExit

class Idle:
    pass
"""


@pytest.fixture
def simulate(tmp_path):
    """The installed command, which unlike `python -m` does not look in the present folder."""
    (tmp_path / "my_module.py").write_text(BOTS)
    (tmp_path / "typo.py").write_text("import no_such_thing")

    def run(bots, *flags):
        command = [Path(sys.executable).with_name("dayjob"), "simulate", "factory-funner"]
        flags = ["--bots", bots, *map(str, flags)]
        return subprocess.run([*command, *flags], cwd=tmp_path, capture_output=True, text=True)

    return run


class Mimic:
    def choose(self, prompt):
        return prompt.suggest("easy")


@pytest.mark.parametrize("game", ["factory-funner", "factory-fun", "dilbert"])
def test_a_class_an_object_or_a_function_is_asked_just_as_our_own_bot_is(game):
    theirs = dayjob.simulate(game, [Mimic, Mimic(), Mimic().choose], seed=4)
    assert theirs.names == ("Mimic", "Mimic", "choose")
    assert theirs.to_dict()["log"] == dayjob.simulate(game, ["easy"] * 3, seed=4).to_dict()["log"]


def test_each_seat_has_its_own_instance_and_its_own_view():
    made = []

    class Watcher:
        def __init__(self):
            self.seats = set()
            made.append(self)

        def choose(self, prompt):
            assert len(prompt.actions) > 1
            self.seats |= {prompt.seat, prompt.view["seat"]}
            return prompt.actions[0]

    dayjob.simulate("dilbert", [Watcher] * 3, seed=1)
    assert [bot.seats for bot in made] == [{0}, {1}, {2}]


def test_a_bot_that_never_answers_the_question_is_stopped(monkeypatch):
    monkeypatch.setattr("dayjob.core.simulation.MAX_LOG_ENTRIES", 100)
    with pytest.raises(dayjob.Refusal, match="goes on for ever"):
        dayjob.simulate("dilbert", [lambda _: {"type": "orders", "ask": "never"}] * 3, seed=1)


@pytest.mark.parametrize(
    ("bots", "message"),
    [("hard", "expected a list"), ([], "seats 1 to"), ([5], "int is no function")],
)
def test_what_is_no_list_of_bots_is_named(bots, message):
    with pytest.raises(dayjob.Unreadable, match=message):
        dayjob.simulate("factory-funner", bots)


def test_the_command_plays_a_users_bot_and_keeps_its_prints_out_of_the_json(simulate, tmp_path):
    done = simulate("my_module:Chatty, hard", "--seed", 3, "--json", "--records", tmp_path)
    same = dayjob.simulate("factory-funner", ["random", "hard"], seed=3)
    seats = json.loads(done.stdout)["seats"]
    assert [seat["bot"] for seat in seats] == ["my_module:Chatty", "hard"]
    assert dayjob.Record.load(tmp_path / "factory-funner-3.json").result == same.result
    assert {"loading", "thinking"} == set(done.stderr.split())


def test_files_of_one_name_are_different_bots_and_no_module_hides_them(simulate, tmp_path):
    for name in ("old/bot", "new/bot", "code"):
        file = tmp_path / f"{name}.py"
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"def play(prompt):\n    print('{name}')\n    return prompt.actions[0]")
    done = simulate("old/bot.py:play,new/bot.py:play,code:play")
    assert set(done.stderr.split()) == {"old/bot", "new/bot", "code"}


def test_workers_find_the_bot_too(simulate):
    done = simulate("./my_module.py:slow", "--games", 12, "--jobs", 2, "--json")
    scores = [json.loads(line)["seats"][0]["score"] for line in done.stdout.splitlines()]
    same = [dayjob.simulate("factory-funner", ["random"], seed=seed) for seed in range(12)]
    assert scores == [record.result.scores[0] for record in same]
    assert done.stderr.count("loading") > 1


@pytest.mark.parametrize(
    ("bot", "status", "message", "has_traceback"),
    [
        ("nowhere:Bot", 2, "no module nowhere is installed, or in", False),
        ("nowhere.py:Bot", 2, "there is no file nowhere.py", False),
        ("my_module:", 2, "is not MODULE:NAME", False),
        ("my_module.Chatty", 2, "is not MODULE:NAME", False),
        ("my_module:quits", 1, "seed 0: SystemExit", True),
        ("my_module:Nobody", 2, "my_module.py has no Nobody", False),
        ("my_module:Idle", 2, "has no method choose", False),
        ("typo:Bot", 2, "typo cannot be imported: ModuleNotFoundError", True),
        (
            "my_module:cheat",
            1,
            "seed 0, my_module:cheat .seat 0.* 1: The build is not legal",
            False,
        ),
        ("my_module:silent", 1, "action: expected a dict .* got None", False),
        ("my_module:broken", 1, "in round 1: KeyError: 'nothing'", True),
    ],
)
def test_a_bot_that_fails_is_told_why(simulate, bot, status, message, has_traceback):
    done = simulate(bot)
    assert (done.returncode, done.stdout) == (status, "")
    assert re.search(message, done.stderr.splitlines()[-1])
    assert ("Traceback" in done.stderr) == has_traceback


@pytest.mark.parametrize(
    ("game", "options"), [("factory-funner", {"countdown_seconds": 0}), ("dilbert", {})]
)
def test_the_example_plays_a_live_table_to_its_end(server, game, options):
    assert len(EXAMPLE.read_text().splitlines()) <= 40
    host = open_table(server, game=game, **options)
    guest = host.invite("Guest")
    command = [sys.executable, EXAMPLE, f"{server.url}t/{host.table}?openExternalBrowser=1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={"no_proxy": "*"}) as bot:
        try:
            eventually(lambda: len(host.look()["seats"]) == 3)
            ok(host.send("POST", "/start"))
            eventually(
                lambda: [host.answer(), guest.answer(), bot.poll()][-1] is not None, 3 * PATIENCE
            )
        finally:
            bot.kill()
        assert bot.stdout.read() == f"Scores: {host.look()['result']['scores']}\n"
    log = ok(host.send("GET", "/record"))["log"]
    assert {"build", "move"} & {entry["action"]["type"] for entry in log if entry["seat"] == 2}
