"""Our server and boardgame.io under the same load, in alternating runs. Needs Linux and Node.

python -m benchmarks.server_speed [--pairs 5] [--builds 500] [--only ours|peer] [--reviews]
python -m benchmarks.server_speed --postgres SERVERS
"""

import argparse
from bisect import bisect
from contextlib import ExitStack
from itertools import accumulate
from pathlib import Path
from statistics import median
from typing import Any

import msgspec
from msgspec import Struct

from benchmarks.load import rig
from benchmarks.load.games import Game, Table, pool, store_tables
from dayjob.factory.game import FACTORY_FUNNER
from dayjob.factory.services.story import tell

MOST_CPU_RATIO = 0.75
MOST_P50_MS, MOST_P99_MS = 20, 100
MOST_SIZE_GAP = 0.01

COUNTDOWN_SECONDS = 3
WARM_UP_SECONDS = 5
# The pauses are random, so the pace is set a little above the rate that must be reached.
HEADROOM = 1.02
GAMES_REVIEWED = 10


class Run(Struct):
    seconds: float
    moves: int
    builds: int
    reviews: int
    move_bytes: float
    view_bytes: float
    p50: float
    p99: float
    generator_cpu: float
    lag_p99: float
    lag_max: float
    cpu: float = 0
    """Of all the servers."""
    postgres_cpu: float = 0
    megabytes: float = 0

    @property
    def cpu_per_move(self) -> float:
        return self.cpu / self.moves

    def __str__(self) -> str:
        postgres = f"\n  PostgreSQL: {1000 * self.postgres_cpu / self.moves:.3f} ms CPU a move"
        return (
            f"{1000 * self.cpu_per_move:.3f} ms CPU a move ({self.cpu / self.seconds:.0%} busy), "
            f"p50 {self.p50:.1f} ms, p99 {self.p99:.1f} ms, peak {self.megabytes:.0f} MB\n"
            f"  {self.builds / self.seconds:.1f} builds and {self.moves / self.seconds:.0f} moves "
            f"a second; a view has {self.view_bytes:.0f} bytes, a move {self.move_bytes:.0f}; "
            f"{self.reviews} queries answered\n"
            f"  generator: {self.generator_cpu / self.seconds:.0%} busy, "
            f"lag p99 {self.lag_p99:.1f} ms, at most {self.lag_max:.1f} ms"
            f"{postgres if self.postgres_cpu else ''}"
        )


def mean_pause(games: list[Game], builds_a_second: float) -> float:
    """The seconds before each move that make a table build at the wanted rate."""
    moves = [move for game in games for move in game.moves]
    builds = sum(move.action["type"] == "build" for move in moves)
    countdowns = COUNTDOWN_SECONDS * sum(move.starts_countdown for move in moves)
    return (builds / (builds_a_second * HEADROOM) - countdowns) / len(moves)


def table_at(game: Game, share: float, pause: float) -> Table:
    """After this share of the game's time."""
    waits = [0, *(COUNTDOWN_SECONDS * move.starts_countdown for move in game.moves[:-1])]
    due = list(accumulate(wait + pause for wait in waits))
    now = share * due[-1]
    step = bisect(due, now)
    return Table(game.seed, step, wait=max(0, due[step] - pause - now))


def review_questions(games: list[Game]) -> dict[str, list[Any]]:
    records = [game.record for game in games[:GAMES_REVIEWED]]
    seats = [seat for record in records for seat in tell(FACTORY_FUNNER, record).seats]
    deals = [(seat.floor, [each.task for each in seat.rounds if each.task]) for seat in seats]
    return {
        "story": records,
        "solve": [task.position for _, tasks in deals for task in tasks],
        "par": [
            {"floor": floor, "deal": [task.position.machine for task in tasks]}
            for floor, tasks in deals
            if len(tasks) == len(seats[0].rounds)
        ],
    }


def measure(name: str, plan: Path, games: list[Game], tables: list[Table], sharing: int) -> Run:
    """`sharing` is how many of our servers share a PostgreSQL. With 0, one has SQLite."""
    with rig.folder_on_disk() as folder, ExitStack() as running:
        start, postgres, url = running.enter_context, None, None
        if name == "ours":
            store_tables(folder / "games.db", games, tables)
            if sharing:
                postgres, url = start(rig.postgres(folder / "games.db"))
            servers = [start(rig.our_server(folder, url=url)) for _ in range(sharing or 1)]
        else:
            servers = [start(rig.peer_server(plan))]
        pids, ports = zip(*servers, strict=True)

        def cpu() -> tuple[float, float]:
            of_postgres = rig.family_cpu_seconds(postgres) if postgres else 0
            return sum(map(rig.cpu_seconds, pids)), of_postgres

        lines = start(rig.generator("speed.js", plan, name, *ports))
        next(lines)
        before = cpu()
        print(f"{name}: measuring process", *pids, flush=True)
        run = msgspec.json.decode(next(lines), type=Run)
        run.cpu, run.postgres_cpu = (now - then for now, then in zip(cpu(), before, strict=True))
        run.megabytes = max(rig.megabytes(pid, peak=True) for pid in pids)
    print(f"  {run}", flush=True)
    return run


def listed(ratios: list[float]) -> str:
    return ", ".join(f"{ratio:.3f}" for ratio in ratios)


def targets(ours: list[Run], peer: list[Run], rate: float) -> dict[str, bool]:
    slowest = min(run.builds / run.seconds for run in ours + peer)
    found = {f"{rate:g} builds a second in every run: {slowest:.1f}": slowest >= rate}
    if ours:
        p50, p99 = median(run.p50 for run in ours), median(run.p99 for run in ours)
        peak = max(run.megabytes for run in ours)
        found[f"p50 under {MOST_P50_MS} ms: {p50:.1f}"] = p50 < MOST_P50_MS
        found[f"p99 under {MOST_P99_MS} ms: {p99:.1f}"] = p99 < MOST_P99_MS
        found[f"under {rig.MOST_MEGABYTES} MB: {peak:.0f}"] = peak < rig.MOST_MEGABYTES
    if ours and peer:
        pairs = list(zip(ours, peer, strict=True))
        shares = [we.cpu_per_move / they.cpu_per_move for we, they in pairs]
        sizes = [they.view_bytes / we.view_bytes for we, they in pairs]
        found[f"at most {MOST_CPU_RATIO} of the peer's CPU in every pair: {listed(shares)}"] = (
            max(shares) <= MOST_CPU_RATIO
        )
        found[f"the peer's views are within {MOST_SIZE_GAP:.0%} of ours: {listed(sizes)}"] = all(
            abs(size - 1) <= MOST_SIZE_GAP for size in sizes
        )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=5)
    parser.add_argument("--only", choices=["ours", "peer"])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--builds", type=float, default=500, help="a second, at all tables")
    parser.add_argument("--reviews", action="store_true", help="ours alone, with a full pool")
    parser.add_argument(
        "--postgres", type=int, default=0, metavar="SERVERS", help="ours alone, on PostgreSQL"
    )
    args = parser.parse_args()
    only = "ours" if args.reviews or args.postgres else args.only

    rig.install_packages()
    games = pool(args.tables)
    pause = mean_pause(games, args.builds / args.tables)
    tables = [
        table_at(games[place % len(games)], (place + 0.5) / args.tables, pause)
        for place in range(args.tables)
    ]
    runs: dict[str, list[Run]] = {"ours": [], "peer": []}
    with rig.folder_on_disk() as folder:
        plan = rig.write_plan(
            folder,
            games=[game.moves for game in games],
            tables=tables,
            pause=pause,
            countdown=COUNTDOWN_SECONDS,
            warm_up=WARM_UP_SECONDS,
            seconds=args.seconds,
            reviews=review_questions(games) if args.reviews else {},
        )
        for name in args.pairs * ([only] if only else list(runs)):
            runs[name].append(measure(name, plan, games, tables, args.postgres))
    for name, each in runs.items():
        if each:
            p50, p99 = median(run.p50 for run in each), median(run.p99 for run in each)
            cpu = 1000 * median(run.cpu_per_move for run in each)
            print(f"{name}, medians: {cpu:.3f} ms a move, p50 {p50:.1f} ms, p99 {p99:.1f} ms")
    rig.conclude(targets(runs["ours"], runs["peer"], args.builds))


if __name__ == "__main__":
    main()
