"""Fits the weights with which the factory bots value a floor, from their own solo games.

python -m scripts.fit_bot_weights GAME

It is Q(λ): a floor promises what the best option with the next machine gains and promises.
All is seeded, but another BLAS may round differently, and so end in other weights as good.
"""

import json
import sys
from collections.abc import Iterator
from functools import partial
from math import exp
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from dayjob.cli.parallel import map_seeds
from dayjob.core.reading import read
from dayjob.factory.bots import planner as planner_module
from dayjob.factory.bots.planner import Effort, Future, Planner, bit_set, planning, weights_from
from dayjob.factory.box.components import GameId
from dayjob.factory.box.editions import EDITIONS, Edition
from dayjob.factory.solver.outlook.request import (
    FEATURES,
    HIDDEN,
    MAX_BLUEPRINTS,
    MAX_ROUNDS,
    POINT,
    WEIGHT_BITS,
)

TARGET = Path(planner_module.__file__).with_name(planner_module.WEIGHTS_FOLDER)


class Recipe(NamedTuple):
    generations: list[int]
    """The games that each plays. The first two are too poor to learn from in the end."""
    floors: int
    """The games are played on the first so many."""
    effort: Effort


RECIPES: dict[GameId, Recipe] = {
    "factory-funner": Recipe([1000, 3000, 8000, 12000, 16000], 6, Effort(400_000, 3)),
    "factory-fun": Recipe(
        [400, 800, 1600, 2600, 2600], 10, Effort(100_000, 3, work_for_moves=150_000)
    ),
}
GAMES_A_TASK = 50
SWEEPS = 20
BATCH = 256
MEMORY = 0.4
"""The share of the next step's surprise that a floor answers for too."""

Array = NDArray[np.float32]
Stored = dict[str, list[list[int]]]

# From one floor, through the best option with a random machine.
STEP = np.dtype(
    [
        ("before", np.int16, FEATURES),
        ("gain", np.int16),
        ("after", np.int16, FEATURES),
        # Whether the game took that option, so that the next step starts from it.
        ("goes_on", np.bool_),
        # How that machine differs from the average one. What this explains is mere noise.
        ("luck", np.float16, 5 + MAX_BLUEPRINTS),
    ]
)
Steps = NDArray[np.void]


def play_games(game: GameId, stored: Stored, seed: int) -> Steps:
    rng, weights = Random(f"fitting-{seed}"), weights_from(stored)
    editions = list(EDITIONS[game].values())
    floors = list(editions[0].components.floors.values())
    steps: list[tuple[object, ...]] = []
    for _ in range(GAMES_A_TASK):
        edition = editions[0] if rng.random() < 0.75 else editions[-1]
        cells = sorted(floors[max(1, rng.randint(-3, RECIPES[game].floors)) - 1])
        # Some floors lose cells, so that the weights suit cramped ones too.
        floor = tuple(rng.sample(cells, len(cells) - max(0, rng.randint(-18, 7))))
        with planning(edition, floor, "compiled") as planner:
            planner.engine.request.weights = weights
            steps += play(planner, edition, rng)
    return np.array(steps, STEP)


def play(planner: Planner, edition: Edition, rng: Random) -> Iterator[tuple[object, ...]]:
    machines, request = sorted(edition.components.machines), planner.engine.request
    # At a full table, and with the whole deal known, few machines are unseen.
    sizes = [len(machines)] * 10 + [edition.rounds, 2 * edition.rounds]
    deck = rng.sample(machines, rng.choice(sizes))
    future = Future(edition.rounds, bit_set(deck))
    factory = planner.factory((), edition.starting_money)
    for done, machine in enumerate(deck[: edition.rounds]):
        planner.staying(factory, future)
        before, guesses = np.array(request.features), np.array(request.guesses)
        looks = np.hstack([guesses, guesses[:, 1:3].max(1)[:, None], np.eye(MAX_BLUEPRINTS)])
        luck = looks[machine] - looks[deck[done:]].mean(0)

        future = future.after(machine)
        whim = rng.choice([0, rng.randrange(1000)])
        effort = RECIPES[edition.game].effort
        effort = replace(effort, margin=effort.margin if future.rounds else 0, whim=whim)
        options = [planner.staying(factory, future)]
        options += planner.builds(factory, machine, future, effort)
        best = chosen = max(options, key=lambda option: option.value)
        if rng.random() < 0.4:
            odds = [exp(1.5 * (option.value - best.value) / POINT) for option in options]
            (chosen,) = rng.choices(options, odds)
        planner.staying(best.factory, future)
        after = np.array(request.features) * (future.rounds > 0)
        yield before, best.gain, after, chosen is best and future.rounds > 0, luck
        factory = chosen.factory


class Network:
    """The outlook's network in floats, on standardised features. Feature 0 picks the output."""

    def __init__(self, features: Array, rng: np.random.Generator) -> None:
        self.mean, self.spread = features.mean(0), np.maximum(features.std(0), 1)
        self.hidden = rng.normal(0, FEATURES**-0.5, (FEATURES + 1, HIDDEN)).astype(np.float32)
        self.output = np.zeros((MAX_ROUNDS, HIDDEN + 1), np.float32)
        self.output[:, -1] = 6 * np.arange(MAX_ROUNDS)
        self._moments = [np.zeros((2, *layer.shape), np.float32) for layer in self._layers()]

    def promise(self, features: Array) -> Array:
        return np.where(features[:, 0] > 0, np.maximum(0, self._forward(features)[2]), 0)

    def learn(self, features: Array, targets: Array, rate: float) -> None:
        """One step of Adam on the squared error, with weight decay."""
        inputs, signals, outputs = self._forward(features)
        rounds = features[:, 0].astype(int)
        errors = (outputs - targets)[:, None] / len(targets)
        through = errors * self.output[rounds, :-1] * (signals[:, :-1] > 0)
        by_round = np.eye(MAX_ROUNDS, dtype=np.float32)[rounds].T
        slopes = inputs.T @ through, by_round @ (errors * signals)
        for layer, slope, (mean, square) in zip(self._layers(), slopes, self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-6)
        self.hidden[:-1] *= 1 - 0.15 * rate
        self.output[:, :-1] *= 1 - 0.05 * rate

    def stored(self) -> Stored:
        slopes = self.hidden[:-1] / self.spread[:, None]
        hidden = np.vstack([slopes, self.hidden[-1] - self.mean @ slopes]).T * 2**WEIGHT_BITS
        layers = {"hidden": hidden, "output": self.output * POINT}
        return {name: np.rint(layer).astype(int).tolist() for name, layer in layers.items()}

    def _layers(self) -> tuple[Array, Array]:
        return self.hidden, self.output

    def _forward(self, features: Array) -> tuple[Array, Array, Array]:
        ones = np.ones((len(features), 1), np.float32)
        inputs = np.hstack([(features - self.mean) / self.spread, ones])
        signals = np.hstack([np.maximum(0, inputs @ self.hidden), ones])
        return inputs, signals, (signals * self.output[features[:, 0].astype(int)]).sum(1)


def without_luck(surprise: Array, steps: Steps) -> Array:
    """Takes out what a linear fit on the luck of the draw explains, round by round."""
    for rounds in range(1, MAX_ROUNDS):
        rows = steps["before"][:, 0] == rounds
        luck = steps["luck"][rows].astype(np.float32)
        ridge = 10 * np.eye(luck.shape[1])
        surprise[rows] -= luck @ np.linalg.solve(luck.T @ luck + ridge, luck.T @ surprise[rows])
    return surprise


def fit(network: Network | None, steps: Steps, rng: np.random.Generator) -> Network:
    before, after = steps["before"].astype(np.float32), steps["after"].astype(np.float32)
    network = network or Network(before, rng)
    for sweep in range(SWEEPS):
        promises = network.promise(before)
        later = surprise = without_luck(steps["gain"] + network.promise(after) - promises, steps)
        for _ in range(MAX_ROUNDS):
            later = surprise + MEMORY * steps["goes_on"] * np.roll(later, -1)
        targets = (promises + later).astype(np.float32)
        rate = 0.005 * (1 - sweep / SWEEPS) ** 2 + 0.00005
        for batch in np.array_split(rng.permutation(len(steps)), len(steps) // BATCH):
            network.learn(before[batch], targets[batch], rate)
    return network


def main(game: GameId) -> None:
    network, played = None, list[Steps]()
    stored: Stored = {"hidden": [], "output": []}
    for generation, games in enumerate(RECIPES[game].generations):
        seeds = range(10_000 * generation, 10_000 * generation + games // GAMES_A_TASK)
        played.append(np.concatenate(list(map_seeds(partial(play_games, game, stored), seeds))))
        steps = np.concatenate(played[max(0, min(2, generation - 1)) :])
        network = fit(network, steps, np.random.default_rng(generation))
        stored = network.stored()
        (TARGET / f"{game}.json").write_text(json.dumps(stored, separators=(",", ":")) + "\n")
        print(f"generation {generation}: {played[-1]['gain'].sum() / games:.1f} a game", flush=True)


if __name__ == "__main__":
    main(read(" ".join(sys.argv[1:]), GameId, "GAME"))
