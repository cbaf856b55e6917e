"""Fits the weights with which the factory bots value a floor, from their own solo games.

python -m scripts.fit_bot_weights

It is Q-learning: a floor promises what the best option with the next machine gains and promises.
All is seeded, but another BLAS may round differently, and so end in other weights as good.
"""

import json
from dataclasses import dataclass
from math import exp
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from dayjob.factory.bots import planner as planner_module
from dayjob.factory.bots.planner import Effort, Future, Planner, bit_set, planning, weights_from
from dayjob.factory.editions import EDITIONS, EditionName
from dayjob.factory.grid import Cell
from dayjob.factory.solver.outlook.request import FEATURES, HIDDEN, MAX_ROUNDS, POINT, WEIGHT_BITS

TARGET = Path(planner_module.__file__).with_name(planner_module.WEIGHTS_FILE)

# Games in each generation, and how far below the best option (in points) they like to stray.
GENERATIONS = [(1000, 1.0), (2000, 0.8), (3000, 0.6), (4000, 0.5), (5000, 0.4), (6000, 0.4)]
SWEEPS = 16
BATCH = 256

Array = NDArray[np.float32]
Stored = dict[str, list[list[int]]]


@dataclass
class Step:
    """From one floor, through the best option with a random machine."""

    before: list[int]
    gain: int
    luck: float
    """How much better that machine looked than the average one. It takes noise out of the fit."""
    after: list[int]


def any_floor(rng: Random, edition: EditionName) -> tuple[Cell, ...]:
    """An A floor, at times with cells knocked out, so that the weights suit cramped floors too."""
    cells = sorted(EDITIONS[edition].components.floors[f"A{rng.choice([1, 1, 2, 3, 4, 5, 6])}"])
    return tuple(rng.sample(cells, len(cells) - rng.choice([0, 0, 0, 0, 0, 0, 1, 2, 4, 6])))


def play(planner: Planner, name: EditionName, rng: Random, stray: float) -> tuple[list[Step], int]:
    edition, request = EDITIONS[name], planner.engine.request
    # At a full table, and with the whole deal known, few machines are unseen.
    deck = rng.sample(sorted(edition.components.machines), rng.choice([48] * 6 + [8, 16]))
    future = Future(edition.rounds, bit_set(deck))
    factory, score = planner.factory((), edition.starting_money), 0
    steps = []
    for done, machine in enumerate(deck[: edition.rounds]):
        planner.staying(factory, future)
        before, guesses = list(request.features), [request.guesses[each] for each in deck[done:]]
        future = future.after(machine)
        effort = Effort(work=40_000, margin=3, whim=rng.randrange(1000))
        options = [planner.staying(factory, future)]
        options += planner.builds(factory, machine, future, effort)
        best = max(options, key=lambda option: option.value)
        planner.staying(best.factory, future)
        after = list(request.features) if future.rounds else [0] * FEATURES
        steps.append(Step(before, best.gain, guesses[0] - sum(guesses) / len(guesses), after))
        odds = [exp((option.value - best.value) / POINT / stray) for option in options]
        chosen = rng.choices(options, odds)[0] if rng.random() < 0.6 else best
        factory, score = chosen.factory, score + chosen.gain
    return steps, score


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


def fit(network: Network | None, steps: list[Step], rng: np.random.Generator) -> Network:
    before = np.array([step.before for step in steps], np.float32)
    after = np.array([step.after for step in steps], np.float32)
    gains, luck = np.array([(step.gain, step.luck) for step in steps], np.float32).T
    network = network or Network(before, rng)
    for sweep in range(SWEEPS):
        targets = gains + network.promise(after)
        surprise = targets - network.promise(before)
        targets -= luck * (luck @ surprise) / (luck @ luck)
        rate = 0.004 * (1 - sweep / SWEEPS) ** 2 + 0.0001
        for batch in np.array_split(rng.permutation(len(steps)), len(steps) // BATCH):
            network.learn(before[batch], targets[batch], rate)
    return network


def main() -> None:
    rng, network, steps = Random("fitting"), None, list[Step]()
    stored: Stored = {"hidden": [], "output": []}
    for generation, (games, stray) in enumerate(GENERATIONS):
        total, weights = 0, weights_from(stored)
        for _ in range(games):
            edition: EditionName = "classic" if rng.random() < 0.7 else "2021"
            with planning(edition, any_floor(rng, edition), "compiled") as planner:
                planner.engine.request.weights = weights
                played, score = play(planner, edition, rng, stray)
            steps += played
            total += score
        # The first games are too poor to learn from for long.
        steps = steps[GENERATIONS[0][0] * 8 :] if generation == 2 else steps
        network = fit(network, steps, np.random.default_rng(generation))
        stored = network.stored()
        TARGET.write_text(json.dumps(stored, separators=(",", ":")) + "\n")
        print(f"generation {generation}: its games gained {total / games:.1f}", flush=True)


if __name__ == "__main__":
    main()
