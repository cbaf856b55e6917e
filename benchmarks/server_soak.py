"""Whole games, as fast as the server allows. Target: its memory stays flat. Needs Linux and Node.

python -m benchmarks.server_soak [--games 1000] [--at-once 30]
"""

import argparse
import time
from statistics import median

from benchmarks.load import rig
from benchmarks.load.games import pool

MOST_GROWTH = 0.03


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--at-once", type=int, default=30)
    args = parser.parse_args()

    rig.install_packages()
    games = [game.moves for game in pool(args.games)]
    tenth = max(1, args.games // 10)
    levels = []
    with rig.folder_on_disk() as folder, rig.our_server(folder) as (pid, port):
        plan = rig.write_plan(folder, games=games, total=args.games, at_once=args.at_once)
        began = time.monotonic()
        with rig.generator("soak.js", plan, "ours", port) as finished_games:
            for _ in finished_games:
                levels.append(rig.megabytes(pid))
                if len(levels) % tenth == 0:
                    seconds = time.monotonic() - began
                    print(f"{len(levels)} games, {seconds:.0f} s: {levels[-1]:.1f} MB", flush=True)
        peak = rig.megabytes(pid, peak=True)
    # Finished tables stay for ten seconds, so the level must first rise for that long.
    warm, late = median(levels[4 * tenth : 5 * tenth]), median(levels[-tenth:])
    is_flat = late <= warm * (1 + MOST_GROWTH)
    rig.conclude(
        {
            f"flat within {MOST_GROWTH:.0%}: {warm:.1f} MB when warm, {late:.1f} MB late": is_flat,
            f"under {rig.MOST_MEGABYTES} MB: {peak:.0f}": peak < rig.MOST_MEGABYTES,
        }
    )


if __name__ == "__main__":
    main()
