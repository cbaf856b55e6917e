"""Steps a second of each PettingZoo environment, on one core. Target: 5,000 with random actions.

python -m benchmarks.env_speed
"""

import sys
import time
from collections import Counter
from collections.abc import Callable
from statistics import median
from typing import Any

import msgspec

from dayjob.core.registry import find_game
from dayjob.core.simulation import simulate
from dayjob.envs import make

TARGET = 5000
RUNS = 5
STEPS_A_RUN = 8000
BOT_GAMES = 8
CASES = [
    ("factory-funner", 2),
    ("factory-funner", 6),
    ("factory-fun", 2),
    ("factory-fun", 5),
    ("dilbert", 4),
    ("dilbert", 6),
]

Policy = Callable[[str, Any], Any]


def episode(env: Any, seed: int, policy: Policy) -> int:
    """Returns the number of steps, without those that retire the agents."""
    steps = 0
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, _, is_over, _, _ = env.last()
        env.step(None if is_over else policy(agent, observation["action_mask"]))
        steps += not is_over
    return steps


def random_policy(env: Any) -> Policy:
    for seed, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seed)
    return lambda agent, mask: env.action_space(agent).sample(mask)


def random_rates(env: Any) -> list[float]:
    """No deal comes twice."""
    policy, rates, seed = random_policy(env), [], 0
    for _ in range(RUNS):
        start, steps = time.perf_counter(), 0
        while steps < STEPS_A_RUN:
            steps, seed = steps + episode(env, seed, policy), seed + 1
        rates.append(steps / (time.perf_counter() - start))
    return rates


def random_habits(env: Any) -> str:
    choose, verbs = random_policy(env), Counter[str]()

    def policy(agent: str, mask: Any) -> Any:
        action = choose(agent, mask)
        verbs[("forced " if mask.sum() == 1 else "") + env.describe(action).split()[0]] += 1
        return action

    while verbs.total() < STEPS_A_RUN / 2:
        episode(env, verbs.total(), policy)
    return ", ".join(f"{verb} {count / verbs.total():.1%}" for verb, count in verbs.most_common())


def bots_rate(env: Any, game: str) -> float:
    """The actions that make the moves of `random` bots, whose builds are legal, are found first."""
    scripts: list[list[int]] = []
    for seed in range(BOT_GAMES):
        record, _ = simulate(find_game(game), {}, ["random"] * len(env.possible_agents), seed)
        env.reset(seed=seed)
        scripts.append([])
        for entry in msgspec.json.decode(msgspec.json.encode(record.log)):
            if entry["seat"] is not None and entry["action"]["type"] != "ready":
                for action in env.actions_for(entry["action"]):
                    scripts[-1].append(action)
                    env.step(action)
    actions = iter([action for script in scripts for action in script])
    start = time.perf_counter()
    steps = sum(episode(env, seed, lambda *_: next(actions)) for seed in range(BOT_GAMES))
    return steps / (time.perf_counter() - start)


if __name__ == "__main__":
    medians = []
    for game, players in CASES:
        env = make(game, players=players)
        rates = random_rates(env)
        medians.append(median(rates))
        print(f"{game}, {players} players: {medians[-1]:,.0f} steps a second", end=" ")
        print(f"({min(rates):,.0f} to {max(rates):,.0f}): {random_habits(env)}")
        if game != "dilbert":
            print(f"    with legal builds: {bots_rate(env, game):,.0f}")
    sys.exit(min(medians) < TARGET)
