"""Playing the PettingZoo environments."""

from random import Random

import numpy as np

from dayjob.core.record import game_of, read_record, replay
from dayjob.envs import make


def allowed(env):
    return np.flatnonzero(env.last()[0]["action_mask"]).tolist()


def at_random(env, seed):
    """Plays an episode, and yields before each live step."""
    env.reset(seed=seed)
    rng = Random(seed)
    while not env.terminations[env.agent_selection]:
        yield env.agent_selection
        actions = allowed(env)
        env.step(actions[int(rng.random() * len(actions))])


def put(env, state, seat):
    """No public method does this: the episode goes on from this state, with this seat to act."""
    env.reset(seed=0)
    env._match.state = state
    env._select(seat)
    env._paid = env._standing
    return env


def make_move(env, move):
    """Returns what the mover was paid."""
    agent, paid = env.agent_selection, 0
    for action in env.actions_for(move):
        assert env.agent_selection == agent
        env.step(action)
        paid += env.rewards[agent]
    return paid


def moves_of(value):
    """An environment for a record's game, and each entry with the states before and after it."""
    record = read_record(value)
    env = make(record.game, players=len(record.seats), pack=record.pack, **record.options)
    states = list(replay(game_of(record), record))
    return env, list(zip(record.log, states, states[1:], strict=False))


def fields(env, agent=None):
    return env.unpack(env.observe(agent or env.agent_selection)["observation"])


def seen_by(env, agent):
    observation = {name: value.tobytes() for name, value in env.observe(agent).items()}
    return observation, env.infos[agent], env.rewards[agent], env.agent_selection
