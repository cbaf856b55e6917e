"""Who is at a table right now. None of it is stored."""

import time
from typing import Protocol

from dayjob.server.store.store import Seat

# A page that has fallen back to polling asks more often than this.
_POLLING_COUNTS_FOR = 8.0


class Watcher(Protocol):
    """A live connection to a table."""

    token_hash: str | None

    def round_trip(self) -> float: ...

    def send(self, message: str) -> None:
        """Never waits: a reader that cannot keep up is dropped."""


class Presence:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self._loaded = self._visited = time.monotonic()
        self._requested: dict[str, float] = {}
        self._left: dict[str, float] = {}

    def visit(self, token_hash: str | None = None) -> None:
        self._visited = time.monotonic()
        if token_hash:
            self._requested[token_hash] = self._visited

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self._visited = time.monotonic()
        if watcher.token_hash:
            self._left[watcher.token_hash] = self._visited
            self._requested.pop(watcher.token_hash, None)

    def is_online(self, seat: Seat) -> bool:
        if seat.token_hash is None:
            return False
        asked = self._requested.get(seat.token_hash)
        polling = asked is not None and time.monotonic() - asked < _POLLING_COUNTS_FOR
        return polling or self._is_connected(seat)

    def seconds_away(self, seat: Seat) -> float:
        if self._is_connected(seat):
            return 0
        token = seat.token_hash or ""
        seen = max(self._loaded, self._requested.get(token, 0), self._left.get(token, 0))
        return time.monotonic() - seen

    def seconds_idle(self) -> float:
        return 0 if self.watchers else time.monotonic() - self._visited

    def slowest_round_trip(self, seats: list[Seat]) -> float:
        tokens = {seat.token_hash for seat in seats} - {None}
        return max((w.round_trip() for w in self.watchers if w.token_hash in tokens), default=0)

    def _is_connected(self, seat: Seat) -> bool:
        token = seat.token_hash
        return token is not None and any(w.token_hash == token for w in self.watchers)
