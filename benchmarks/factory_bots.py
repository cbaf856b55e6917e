"""The factory bots' solo scores, with their 95% intervals. All parts take about half an hour.

python -m benchmarks.factory_bots [a1] [floors] [ladder] [foresight] [fun]
"""

import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from dayjob.cli.parallel import map_seeds
from dayjob.core.chance import Chance
from dayjob.core.simulation import simulate
from dayjob.core.tally import Tally
from dayjob.factory.box.components import FUN, FUNNER
from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.box.grid import cell_at
from dayjob.factory.game import FACTORY_FUN, FACTORY_FUNNER
from dayjob.factory.services.par import par

# The weights were fitted, and the bots tuned, on deals that no seed of `simulate` is tied to.
DEALS_ON_A1 = 1000
DEALS_A_FLOOR = 50
DEALS_A_RUNG = 400
DEALS_FORESEEN = 100
DEALS_OF_FUN = {"easy": 200, "greedy": 60, "medium": 200, "hard": 60}
DEALS_A_RUNG_OF_FUN = 200

AVERAGES = {"easy": 32, "greedy": 44, "medium": 45}
HARD_AVERAGE = 54
HARD_SECONDS = 5
LEAD_OVER_GREEDY = 6
FORESEEN_AVERAGE = 64
PAR_SECONDS = 3


def play(bot: str, floor: str, edition: str, seed: int) -> tuple[int, float]:
    began, game = time.process_time(), FACTORY_FUNNER if floor in FUNNER.floors else FACTORY_FUN
    record, _ = simulate(game, {"floor": floor, "edition": edition}, [bot], seed)
    assert record.result is not None
    return record.result.scores[0], time.process_time() - began


def scores(bot: str, deals: int, floor: str = "A1", edition: str = "classic") -> list[int]:
    return [score for score, _ in map_seeds(partial(play, bot, floor, edition), range(deals))]


def summary(values: list[int]) -> tuple[float, str]:
    tally = Tally()
    for value in values:
        tally.add(value, False)
    interval = tally.mean_interval()
    assert interval is not None
    return tally.mean, f"{tally.mean:.1f} ± {interval[1] - tally.mean:.1f}"


def a1() -> Iterator[bool]:
    for bot, wanted in AVERAGES.items():
        mean, text = summary(scores(bot, DEALS_ON_A1))
        print(f"{bot}: {text}", flush=True)
        yield abs(mean - wanted) > 1.5
    games = list(map_seeds(partial(play, "hard", "A1", "classic"), range(DEALS_ON_A1)))
    mean, text = summary([score for score, _ in games])
    seconds = [spent for _, spent in games]
    print(f"hard: {text}; {sum(seconds) / len(games):.2f} s a game, {max(seconds):.2f} s at most")
    yield mean < HARD_AVERAGE or sum(seconds) / len(games) > HARD_SECONDS


def floors() -> Iterator[bool]:
    """Both bots get the same deals, so the lead's interval is that of the differences."""
    for floor in FUNNER.floors:
        for edition in EDITIONS["factory-funner"]:
            hard, greedy = (
                scores(bot, DEALS_A_FLOOR, floor, edition) for bot in ("hard", "greedy")
            )
            lead, text = summary([ours - theirs for ours, theirs in zip(hard, greedy, strict=True)])
            print(f"{floor} {edition}: hard {summary(hard)[1]}, ahead by {text}", flush=True)
            yield lead < LEAD_OVER_GREEDY


def ladder() -> Iterator[bool]:
    rungs = ["A1", *(floor for floor in FUNNER.floors if floor.startswith("B"))]
    means = []
    for floor in rungs:
        mean, text = summary(
            [score for bot in AVERAGES for score in scores(bot, DEALS_A_RUNG, floor)]
        )
        print(f"{floor}: {text}", flush=True)
        means.append(mean)
    yield any(harder > easier - 1 for easier, harder in pairwise(means))


def foresee(seed: int) -> tuple[int, float]:
    began = time.process_time()
    rounds = EDITIONS["factory-funner"]["classic"].rounds
    deal = Chance(str(seed)).shuffled("deck", FUNNER.machines)[:rounds]
    return par({"floor": "A1", "deal": deal}).best.score, time.process_time() - began


def foresight() -> Iterator[bool]:
    lines = list(map_seeds(foresee, range(DEALS_FORESEEN)))
    mean, text = summary([score for score, _ in lines])
    seconds = sum(spent for _, spent in lines) / len(lines)
    print(f"best line: {text}; both lines take {seconds:.1f} s a deal")
    began = time.process_time()
    par({"floor": [cell_at(n % 10, n // 10) for n in range(90)], "deal": list(range(1, 9))})
    print(f"on the largest floor: {time.process_time() - began:.1f} s")
    yield mean < FORESEEN_AVERAGE or seconds > PAR_SECONDS


def fun() -> Iterator[bool]:
    means = {}
    for bot, deals in DEALS_OF_FUN.items():
        games = list(map_seeds(partial(play, bot, "classic-A", "classic"), range(deals)))
        means[bot], text = summary([score for score, _ in games])
        print(f"{bot}: {text}; {sum(spent for _, spent in games) / deals:.2f} s a game", flush=True)
    yield not means["easy"] < means["medium"] < means["hard"] > means["greedy"] + LEAD_OVER_GREEDY
    for floor in FUN.floors:
        if floor.startswith("expert"):
            print(
                f"{floor}: {summary(scores('medium', DEALS_A_RUNG_OF_FUN, floor))[1]}", flush=True
            )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (a1, floors, ladder, foresight, fun)}
    misses = [miss for name in sys.argv[1:] or parts for miss in parts[name]()]
    sys.exit(any(misses))
