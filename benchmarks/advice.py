"""Whether the coach's numbers mean what they say, on A1, and how long it takes.

python -m benchmarks.advice [DEALS]
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean, median, stdev

import dayjob
from dayjob.cli.parallel import map_seeds
from dayjob.core.tally import Z_95

FIRST_SEED = 1_000_000
"""Nothing was fitted or tuned on these deals."""
BOTS = "easy", "greedy", "medium"
MOST_ERROR = 2
ADVICE_SECONDS = 1
REVIEW_SECONDS = 10
DEALS_BETWEEN_REPORTS = 100

Figures = dict[str, list[float]]


def play(seed: int) -> Figures:
    figures: Figures = defaultdict(list)
    game, seen = dayjob.Game("factory-funner", seed=seed), list[int]()
    while not game.result:
        began, position = time.process_time(), game.position()
        advice = position.advise(rounds_left=8 - game.round, seen=seen)
        figures["advice"].append(time.process_time() - began)
        figures["expected"].append(position.money + advice.gain + advice.outlook)
        seen.append(position.machine)
        game.play(advice.action)
    figures["hints"].append(game.result.scores[0])
    for bot in "hard", *BOTS:
        record = dayjob.simulate("factory-funner", [bot], seed=seed)
        assert record.result
        figures[bot].append(record.result.scores[0])
        if bot in BOTS:
            began = time.process_time()
            figures[f"losses of {bot}"].append(sum(losses(record)))
            figures["review"].append(time.process_time() - began)
    figures["expected"] = figures["expected"][:1]
    return figures


def losses(record: dayjob.Record) -> Iterator[float]:
    seen: list[int] = []
    for step in record.steps():
        position = step.before.position()
        build = step.action.get("pieces", position.pieces)
        yield position.advise(rounds_left=7 - len(seen), seen=seen, build=build).loss or 0
        seen.append(position.machine)


def estimate(values: list[float]) -> str:
    return f"{mean(values):.1f} ± {Z_95 * stdev(values) / len(values) ** 0.5:.1f}"


def less(ones: list[float], others: list[float]) -> list[float]:
    return [one - other for one, other in zip(ones, others, strict=True)]


def report(figures: Figures) -> bool:
    """Returns whether a target is missed."""
    hard, hints = figures["hard"], figures["hints"]
    alike = less(hard, hints).count(0)
    print(f"{len(hard)} deals: hard {estimate(hard)}, the hints {estimate(hints)}; {alike} alike")
    print(f"the first advice expected {estimate(less(figures['expected'], hints))} more")
    errors = []
    for bot in BOTS:
        behind, lost = less(hard, figures[bot]), figures[f"losses of {bot}"]
        errors.append(error := less(lost, behind))
        print(f"{bot}: {mean(behind):.1f} below hard, losses {mean(lost):.1f}: {estimate(error)}")
    advice, review = median(figures["advice"]), figures["review"]
    print(f"CPU: advice {advice:.2f} s, a review {median(review):.1f} s, at most {max(review):.1f}")
    is_off = alike < len(hard) or any(abs(mean(error)) > MOST_ERROR for error in errors)
    return is_off or advice > ADVICE_SECONDS or max(review) > REVIEW_SECONDS


def main(deals: int) -> bool:
    figures: Figures = defaultdict(list)
    for done, played in enumerate(map_seeds(play, range(FIRST_SEED, FIRST_SEED + deals)), 1):
        for name, values in played.items():
            figures[name] += values
        if done < deals and done % DEALS_BETWEEN_REPORTS == 0:
            report(figures)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
