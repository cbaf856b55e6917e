"""One table's views for sending. Floors are most of a view, and each is encoded once a round."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Raw, json
from msgspec.structs import replace

from dayjob.factory.rules.state import Built, Player, State
from dayjob.factory.rules.view import player_view, private_fields, public_view


def _encoded(value: object) -> Any:
    return Raw(json.encode(value))


def _encoded_floor(floor: Player | Built) -> dict[str, Any]:
    return {"pieces": _encoded(floor.pieces), "paint": _encoded(floor.paint)}


class _SeatWriter:
    """A state's parts are immutable, so the same object means the same JSON."""

    __slots__ = (
        "_built",
        "_floor",
        "_handed_in",
        "_ledger",
        "_player",
        "_task",
        "private",
        "public",
    )

    def __init__(self) -> None:
        self._player: Player | None = None
        self._ledger: object = None
        self._built: Built | None = None
        self._handed_in: dict[str, Any] = {}
        self._task: str | None = None

    def update(self, state: State, seat: int, task: str | None) -> Any:
        player = state.players[seat]
        if player is self._player and task == self._task:
            return self.public
        if player.ledger is not self._ledger:  # A floor changes only as its round is booked.
            was_handed_in = self._built and self._built.pieces is player.pieces
            floor = self._handed_in if was_handed_in else _encoded_floor(player)
            self._floor = {**floor, "ledger": _encoded(player.ledger)}
        self._player, self._ledger, self._task = player, player.ledger, task
        self.public: Any = replace(player_view(player, task), **self._floor)
        self.private = private = private_fields(state, seat, task)
        if task == "build":
            private["position"] = replace(private["position"], pieces=self._floor["pieces"])
        if player.built:
            self._built, self._handed_in = player.built, _encoded_floor(player.built)
            private["handed_in"] = replace(player.built, **self._handed_in)
        return self.public


class ViewWriter:
    def __init__(self, tasks: Callable[[State], Sequence[str | None]]) -> None:
        self._tasks = tasks
        self._seats: list[_SeatWriter] = []

    def __call__(self, state: State, seats: Sequence[int | None]) -> list[object]:
        writers = self._seats = self._seats or [_SeatWriter() for _ in state.players]
        tasks = enumerate(self._tasks(state))
        players = [writers[seat].update(state, seat, task) for seat, task in tasks]
        public = public_view(state, _encoded(players))
        return [public if s is None else replace(public, **writers[s].private) for s in seats]
