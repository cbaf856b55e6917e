"""What holds for all three environments."""

import copy
import json
import pickle
import subprocess
import sys
from collections import Counter
from hashlib import sha256
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import numpy as np
import pytest
from gymnasium.spaces import Discrete
from pettingzoo import test as zoo

from dayjob.core.errors import Refusal, Unreadable
from dayjob.core.record import final_state, read_record
from dayjob.core.registry import find_game
from dayjob.core.simulation import simulate
from dayjob.envs import make
from tests.support.episodes import allowed, at_random, seen_by

GAMES = ["factory-funner", "factory-fun", "dilbert"]
PACK = Path(__file__).parent.parent / "frozen" / "packs" / "branch-office.json"
SMALL = ["k12", "l12", "m12", "k13", "m13", "l14", "z14"]
each_game = pytest.mark.parametrize("game", GAMES)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {}) for game in GAMES),
        ("factory-funner", {"players": 6, "edition": "2021", "floor": SMALL}),
        ("factory-fun", {"players": 5, "mode": "turns", "floor": SMALL, "build_seconds": 5}),
        ("factory-funner", {"deal": list(range(1, 9)), "floor": ["a0"]}),
        ("dilbert", {"players": 3, "pack": PACK, "starter": "random"}),
    ],
)
def test_pettingzoos_own_tests_pass_without_a_warning(game, options):
    zoo.api_test(make(game, **options), num_cycles=200)
    zoo.seed_test(lambda: make(game, **options), num_cycles=20)


# An environment's name promises these. If they must change, that is a new version beside this one.
FROZEN = {
    "factory_funner_v0": (5049, 15813, 1100, "b684cee93e093723"),
    "factory_fun_v0": (3249, 14803, 1600, "8b15dad70129d339"),
    "dilbert_v0": (1198, 895, 136, "f572d3a8586cf323"),
}


@each_game
def test_a_seeded_episode_is_for_ever_the_same_and_pays_the_score_of_its_record(game):
    env, digest, paid, steps = make(game), sha256(), Counter(), 0
    for agent in at_random(env, seed=3):
        paid.update(env.rewards)
        observation = env.observe(agent)
        digest.update(observation["observation"].astype("<f4").tobytes())
        digest.update(observation["action_mask"].tobytes() + str(env.rewards).encode())
        steps += 1
    paid.update(env.rewards)
    sizes = len(observation["action_mask"]), len(observation["observation"])
    assert (*sizes, steps, digest.hexdigest()[:16]) == FROZEN[env.metadata["name"]]

    record = read_record(json.loads(json.dumps(env.record())))
    result = find_game(game).result(final_state(find_game(game), record))
    assert result == record.result
    for seat, agent in enumerate(env.possible_agents):
        assert env.infos[agent] == {"score": paid[agent], "won": seat in result.winners}
        assert paid[agent] == result.scores[seat]
        assert not env.observe(agent)["action_mask"].any()
    for _ in env.agent_iter():
        env.step(None)
    with pytest.raises(Refusal, match=r"call reset\(\)"):
        env.step(0)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("factory-funner", 2, {"mode": "turns"}), ("factory-funner", 3, {}), ("dilbert", 3, {})],
)
def test_the_moves_of_a_simulated_game_give_that_very_game(game, players, options):
    played = msgspec.to_builtins(simulate(find_game(game), options, ["random"] * players, 11)[0])
    played = json.loads(json.dumps(played))
    env = make(game, players=players, **options)
    env.reset(seed=np.int64(11))
    for entry in played["log"]:
        if entry["seat"] is not None and entry["action"]["type"] != "ready":
            assert env.agent_selection == f"player_{entry['seat']}"
            for action in env.actions_for(entry["action"]):
                env.step(action)
    record = env.record()
    assert record["result"] == played["result"]
    assert [seat["role"] for seat in record["seats"]] == [seat["role"] for seat in played["seats"]]
    chance = [[e for e in each["log"] if e["seat"] is None] for each in (record, played)]
    assert chance[0] == chance[1]


@each_game
def test_a_wrong_action_is_refused_in_words_and_changes_nothing(game):
    env = make(game)
    agent = list(islice(at_random(env, seed=1), 6))[-1]
    before, twin = seen_by(env, agent), pickle.loads(pickle.dumps(env))
    observation, count = env.observe(agent), env.action_space(agent).n
    masked = int(observation["action_mask"].argmin())
    observation["action_mask"][:] = observation["observation"][:] = 1
    with pytest.raises(Refusal, match=rf"Action {masked} \(.+\) is outside {agent}'s mask"):
        env.step(masked)
    for wrong in (None, -1, count, 1.0, "1"):
        with pytest.raises(Refusal, match=f"a whole number from 0 to {count - 1}"):
            env.step(wrong)
    with pytest.raises(Refusal, match="secrets"):
        env.record()
    assert seen_by(env, agent) == before

    for each in (copy.deepcopy(env), twin):
        each.step(allowed(each)[-1])
    assert seen_by(env, agent) == before != seen_by(twin, agent)
    env.step(allowed(env)[-1])
    assert seen_by(env, agent) == seen_by(twin, agent)


@each_game
def test_each_action_has_its_own_description(game):
    env = make(game)
    count = env.action_space("player_0").n
    assert len(set(map(env.describe, range(count)))) == count


def test_a_reset_without_a_seed_deals_anew_but_follows_from_the_last_seed():
    def deals(env):
        env.reset(seed=5)
        return [env.reset() or env.observe("player_0")["observation"].tobytes() for _ in range(3)]

    assert deals(make("dilbert")) == deals(make("dilbert"))
    assert len(set(deals(make("dilbert")))) == 3


@each_game
def test_each_render_mode(game, capsys):
    text, svg, human = (make(game, render_mode=mode) for mode in ("ansi", "svg", "human"))
    for env in (text, svg, human):
        env.reset(seed=0)
    assert capsys.readouterr().out == text.render() + "\n"
    assert ElementTree.fromstring(svg.render()).tag.endswith("svg")
    with pytest.raises(Refusal, match="render_mode"):
        make(game).render()


def test_an_action_space_samples_just_as_gymnasiums_own():
    ours = make("dilbert").action_space("player_0")
    theirs, rng = Discrete(ours.n, seed=1), np.random.default_rng(0)
    ours.seed(1)
    assert ours == theirs
    for share in (0, 0.001, 0.01, 0.5, 1) * 10:
        mask = (rng.random(ours.n) < share).astype(np.int8)
        assert (ours.sample(mask), ours.sample()) == (theirs.sample(mask), theirs.sample())
    with pytest.raises(AssertionError, match="0 or 1"):
        ours.sample(np.arange(ours.n).astype(np.int8))


@pytest.mark.parametrize(
    ("game", "options", "error"),
    [
        ("chess", {}, 'game: "chess" is not one of dilbert, factory-fun, factory-funner'),
        ("dilbert", {"players": 2}, "players: .* seats 3 to 6, not 2"),
        ("dilbert", {"players": "many"}, "players: expected a whole number"),
        ("dilbert", {"render_mode": "rgb_array"}, "render_mode: .* ansi, human, svg"),
        ("dilbert", {"pack": __file__}, ".py: line 1"),
        ("dilbert", {"pack": {"format": 1}}, "pack: .* is missing"),
        ("dilbert", {"floor": "A1"}, 'options: "floor" is not one of'),
        ("factory-fun", {"pack": PACK}, "pack: Factory Fun has no content pack"),
        ("factory-fun", {"edition": "2021"}, 'options.edition: "2021" is not one of classic'),
        ("factory-funner", {"floor": ("a1", "1a")}, r"options.floor\[1\]: .* is not a cell"),
    ],
)
def test_a_wrong_option_is_named(game, options, error):
    with pytest.raises(Unreadable, match=error):
        make(game, **options)


def test_it_says_how_to_get_its_extra_and_then_loads_no_web_framework():
    script = f"""
import sys
sys.modules["pettingzoo"] = None
try:
    import dayjob.envs
except ImportError as error:
    print(error)
del sys.modules["pettingzoo"]
from dayjob.envs import make
for game in {GAMES}:
    make(game, render_mode="svg").render()
print(sorted({{"litestar", "uvicorn"}} & sys.modules.keys()))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.endswith('pip install ".[rl]"\n[]\n'), done.stderr
