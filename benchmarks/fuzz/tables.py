"""Real tables for fuzzed requests to arrive at, so that they get past 404 and 401."""

from random import Random
from typing import Any

from dayjob.core.registry import games
from tests.support.clients import Seat, finish, ok, open_table, started

REQUESTS_A_TABLE = 25
STAGES = ("waiting", "playing", "finished", "daily")
# Routes that refuse at once at any other stage.
_SUITED = {
    "actions": "playing",
    "draft": "playing",
    "record": "finished",
    "rematch": "finished",
    "daily": "daily",
    "start": "waiting",
}


class Tables:
    """One for each game and stage. Each is replaced before the fuzzer has worn it out."""

    def __init__(self, server: Any, rng: Random) -> None:
        self._server, self._rng = server, rng
        self._seats: dict[tuple[str, str], list[Any]] = {}

    def seat_for(self, path: str) -> Any:
        rng = self._rng
        stage = rng.choice(STAGES[:2] * 3 + STAGES)
        if rng.random() < 0.8:
            stage = _SUITED.get(path.rpartition("/")[2], stage)
        game = rng.choice(list(games()) if stage in STAGES[:2] else ["factory-fun"])
        if (game, stage) not in self._seats or rng.randrange(REQUESTS_A_TABLE) == 0:
            self._seats[game, stage] = self._open(game, stage)
        seats = self._seats[game, stage]
        if stage == "playing" and rng.random() < 0.8:
            seats = [seat for seat in seats if prompt_of(seat)] or seats
        return seats[0] if rng.random() < 0.7 else rng.choice([*seats, seats[0].spectator()])

    def _open(self, game: str, stage: str) -> list[Any]:
        if stage == "waiting":
            host = open_table(self._server, game=game)
            return [host, host.invite("Guest"), host.invite("Another")]
        if stage == "daily":
            opened = ok(self._server.http.post(f"api/daily/{game}", json={"name": "Mei"}))
            return [Seat(self._server, opened["table"], opened["token"])]
        players = 3 if game == "dilbert" else 1 if stage == "finished" else self._rng.randint(1, 3)
        seats: list[Any] = started(self._server, players, game=game)
        if stage == "finished":
            finish(seats)
        return seats


def prompt_of(seat: Any) -> Any:
    """None too if the fuzzer has freed the seat."""
    return seat.send("GET").json().get("prompt")
