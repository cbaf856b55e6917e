"""Prints `WEIGHTS` for dilbert/bots/forecast.py: a least-squares fit to games of `medium`.

python -m scripts.fit_dilbert_weights
"""

from random import Random
from typing import Any
from unittest.mock import patch

import numpy as np

from dayjob.cli.parallel import map_seeds
from dayjob.core.simulation import simulate
from dayjob.dilbert.bots.forecast import Factors, Forecast
from dayjob.dilbert.bots.prices import prices_of
from dayjob.dilbert.game import DILBERT, Dilbert
from dayjob.dilbert.rules import rounds
from dayjob.dilbert.rules.actions import Move, Run
from dayjob.dilbert.rules.agenda import Moving
from dayjob.dilbert.rules.state import State

SEEDS = range(100_000, 103_000)
SEATS = 4
# What the rules suggest for each factor. The fit is pulled towards it where the games say little.
PRIOR = np.repeat([1, 1, 1, 1, 0.6, -0.3, 0.8, 0.8, 0.6, 0.6, 0.6, 1.5, 0.8, 0.5, 0.3, 0.1], 3)
PULL = 60


def equations(seed: int) -> tuple[Any, Any]:
    """One game's share of the normal equations, from the moments at which `hard` forecasts."""
    moments: list[tuple[State, bool]] = []
    run_stage = rounds._run_stage

    def watch_stage(state: State, stage: Any) -> None:
        if stage.name == "next":
            moments.append((state.copy(), False))
        run_stage(state, stage)

    class Watched(Dilbert):
        def apply(self, state: State, seat: int | None, action: Any) -> State:
            if isinstance(action, Move | Run) and state.agenda[-1] == Moving():
                moments.append((state.copy(), True))
            return super().apply(state, seat, action)

    with patch.object(rounds, "_run_stage", watch_stage):
        record, _ = simulate(Watched(DILBERT.rules), {}, ["medium"] * SEATS, seed)
    assert record.result is not None
    leads = np.array(record.result.scores) - np.mean(record.result.scores)
    rng, early, late = Random(seed), moments[:-12], moments[-12:]
    rows, targets = [], []
    for state, is_moving in rng.sample(early, min(16, len(early))) + rng.sample(late, 5):
        forecast = Forecast(prices_of(state.book), state, state.turn + (not is_moving), is_moving)
        factors = np.array(forecast.factors())
        # The more of the game is left, the less a miss counts.
        doubt = np.sqrt(1 + 3 * (SEATS - forecast.moved) + 8 * forecast.rounds_after)
        rows.append(np.kron(factors - factors.mean(0), forecast.blend()) / doubt)
        targets.append(leads / doubt)
    matrix = np.vstack(rows)
    return matrix.T @ matrix, matrix.T @ (np.concatenate(targets) - matrix @ PRIOR)


if __name__ == "__main__":
    left, right = map(sum, zip(*map_seeds(equations, SEEDS), strict=True))
    weights = PRIOR + np.linalg.solve(left + PULL * np.eye(len(PRIOR)), right)
    for name, row in zip(Factors._fields, weights.reshape(-1, 3), strict=True):
        print(f"    ({row[0]:.2f}, {row[1]:.2f}, {row[2]:.2f}),  # {name}")
