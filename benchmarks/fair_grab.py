"""A player 200 ms of round trip away reacts 50 ms sooner than a near one. Target: wins 95%.

python -m benchmarks.fair_grab
"""

import sys
import tempfile
from typing import Any

from tests.support.clients import started
from tests.support.proxies import Link
from tests.support.racing import contests
from tests.support.servers import Server

TARGET = 0.95
TABLES = 13
ROUNDS = 8


def far_players_wins(server: Any, far_reaction: float, near_reaction: float) -> int:
    wins = 0
    with Link(server.port, round_trip=0.2) as link:
        for _ in range(TABLES):
            seats = started(server, 2)
            with seats[0].live(link.port) as far, seats[1].live() as near:
                for receipts in contests(seats, [far, near], [far_reaction, near_reaction], ROUNDS):
                    assert sum("error" in receipt for receipt in receipts) == 1
                    wins += "error" not in receipts[0]
    return wins


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        running = Server(folder)
        try:
            sooner = far_players_wins(running, 0.10, 0.15)
            later = far_players_wins(running, 0.15, 0.10)
        finally:
            running.stop()
    total = TABLES * ROUNDS
    print(f"the far player wins {sooner} of {total} when 50 ms sooner, {later} when 50 ms later")
    sys.exit(sooner < TARGET * total or total - later < TARGET * total)
