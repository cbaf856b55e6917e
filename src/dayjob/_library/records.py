"""A game's whole history, to save, load and step through."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

from dayjob._library.games import Game, Result
from dayjob._library.values import Action, Data, FilePath, json_file, parsed, plain, write_json
from dayjob.core.errors import Refusal
from dayjob.core.match import rests, resumed
from dayjob.core.record import MAX_RECORD_SIZE, game_of, read_record


@dataclass(frozen=True, kw_only=True)
class Step:
    """One decision. `after` has the dice and cards that followed it, up to the next decision."""

    seat: int | None
    """None where a clock ran out."""
    action: Action
    before: Game
    after: Game


class Record:
    """A game from its start, as the server and `dayjob simulate` save it. It never changes."""

    def __init__(self, game: Game) -> None:
        """The record of a game so far, whether or not it is over."""
        if not isinstance(game, Game):
            raise TypeError("Record takes a Game; for a file, use Record.load")
        self._match = game._match.copy()

    @classmethod
    def parse(cls, data: Data) -> Self:
        """From JSON text, or from the value that it stands for.

        Every move is checked: a malformed record raises `Unreadable`, and an untrue one `Refusal`.
        """
        saved = read_record(parsed(data, MAX_RECORD_SIZE))
        match = resumed(game_of(saved), saved)
        if saved.result not in (None, match.game.result(match.state)):
            raise Refusal("illegal-record", "result: not what the log leads to")
        return cls(Game._around(match))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """From a file, as `parse`."""
        with json_file(path, MAX_RECORD_SIZE) as value:
            return cls.parse(value)

    def to_dict(self) -> dict[str, Any]:
        """In the format of a record's file."""
        return dict(plain(self._match.record()))

    def save(self, path: FilePath) -> None:
        write_json(path, self._match.record())

    @property
    def game(self) -> str:
        return self._match.game.id

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's player."""
        return tuple(seat.name for seat in self._match.seats)

    @property
    def result(self) -> Result | None:
        """None if the record stops before the game does."""
        return self.resume().result

    def steps(self) -> Iterator[Step]:
        """Each decision in turn. Its games are yours to play on."""
        for before, after in pairwise(rests(self._match)):
            entry = after.log[len(before.log)]
            games = {"before": Game._around(before.copy()), "after": Game._around(after.copy())}
            yield Step(seat=entry.seat, action=plain(entry.action), **games)

    def resume(self) -> Game:
        """The game as it stands at the record's end."""
        match = self._match.copy()
        match.carry_on()
        return Game._around(match)

    def _repr_svg_(self) -> str | None:
        return self.resume()._repr_svg_()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.game, self.names, len(self._match.log)))

    def __repr__(self) -> str:
        return f"<Record of {self.game} for {len(self.names)}: {len(self._match.log)} entries>"
