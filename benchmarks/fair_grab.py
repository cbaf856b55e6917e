"""A player 200 ms of round trip away reacts 50 ms sooner than a near one. Target: wins 95%.

python -m benchmarks.fair_grab [--two-servers]
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any

from tests.support.clients import Seat, advance, started
from tests.support.postgres import Installation
from tests.support.proxies import Link
from tests.support.servers import Server

TARGET = 0.95
TABLES = 13
ROUNDS = 8


@contextmanager
def running(count: int) -> Iterator[list[Any]]:
    """One server on SQLite, or several on a PostgreSQL of their own."""
    with ExitStack() as stack:
        folder, database = stack.enter_context(tempfile.TemporaryDirectory()), None
        if count > 1:
            postgres = Installation()
            stack.callback(postgres.remove)
            database = stack.enter_context(postgres.cluster()).new_database()
        servers = []
        for _ in range(count):
            servers.append(Server(folder, database=database))
            stack.callback(servers[-1].stop)
        yield servers


def race(live: Any, reaction: float) -> Any:
    prompt = live.table(lambda table: (table["prompt"] or {}).get("kind") == "grab")["prompt"]
    time.sleep(reaction)
    live.send({"id": prompt["id"], "prompt": prompt["id"], "action": prompt["actions"][0]})
    return live.receipt()


def contests(seats: list[Any], sockets: list[Any], reactions: list[float]) -> Iterator[list[Any]]:
    """Both go for the same machine in each round. Yields the two receipts."""
    for live in sockets:
        live.settle()
    with ThreadPoolExecutor(len(sockets)) as threads:
        for _ in range(ROUNDS):
            advance(seats, "ready")
            racers = threads.map(race, sockets, reactions)
            for seat in seats:
                seat.answer()
            yield list(racers)


def far_players_wins(servers: list[Any], far_reaction: float, near_reaction: float) -> int:
    wins = 0
    with Link(servers[0].port, round_trip=0.2) as link:
        for _ in range(TABLES):
            host, guest = started(servers[0], 2)
            seats = [host, Seat(servers[-1], guest.table, guest.token)]
            with seats[0].live(link.port) as far, seats[1].live() as near:
                for receipts in contests(seats, [far, near], [far_reaction, near_reaction]):
                    assert sum("error" in receipt for receipt in receipts) == 1
                    wins += "error" not in receipts[0]
    return wins


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--two-servers", action="store_true", help="one for each player")
    with running(2 if parser.parse_args().two_servers else 1) as servers:
        sooner = far_players_wins(servers, 0.10, 0.15)
        later = far_players_wins(servers, 0.15, 0.10)
    total = TABLES * ROUNDS
    print(f"the far player wins {sooner} of {total} when 50 ms sooner, {later} when 50 ms later")
    sys.exit(sooner < TARGET * total or total - later < TARGET * total)
