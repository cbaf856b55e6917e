"""Contested grabs between two players with their own connections and reaction times."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.clients import advance


def _race(live, reaction):
    table = live.table(lambda table: (table["prompt"] or {}).get("kind") == "grab")
    time.sleep(reaction)
    prompt = table["prompt"]
    live.send({"id": prompt["id"], "prompt": prompt["id"], "action": prompt["actions"][0]})
    return live.receipt()


def contests(seats, sockets, reactions, rounds):
    """Both go for the same machine in each round. Yields the two receipts."""
    # The server measures each socket with three pings when it opens.
    for _ in range(4):
        for live in sockets:
            live.send({"ping": 0})
            live.receipt()
    with ThreadPoolExecutor(len(sockets)) as threads:
        for _ in range(rounds):
            advance(seats, "ready")
            racers = [threads.submit(_race, *each) for each in zip(sockets, reactions, strict=True)]
            for seat in seats:
                seat.answer()
            yield [racer.result() for racer in racers]
