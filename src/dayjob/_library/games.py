"""A game in progress."""

import secrets
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from dayjob._library.positions import Position
from dayjob._library.prompts import Prompt
from dayjob._library.values import Action, FilePath, known_language, pack_of, plain, read_action
from dayjob.core.chance import Chance
from dayjob.core.errors import Refusal, Unreadable
from dayjob.core.match import Match, dealt
from dayjob.core.reading import read
from dayjob.core.registry import find_game
from dayjob.core.simulation import mind


@dataclass(frozen=True, kw_only=True)
class Result:
    """How a game ended."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Game:
    """One game of "factory-funner", "factory-fun" or "dilbert". Seats count from 0.

    Dice and decks take care of themselves, and no clock runs. `players` is by default the fewest
    that the game allows. The same `seed` deals the same; without one, each game is new.
    `pack` is a content pack for Dilbert, as a path or a dict. `options` are the game's own, such as
    `mode="turns"` or `floor="B2"`: docs/api.md lists them.
    """

    def __init__(
        self,
        game: str,
        *,
        players: int | None = None,
        seed: int | None = None,
        pack: FilePath | Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        definition = find_game(game)
        given, contents = plain(options), pack_of(definition, pack)
        seating = definition.seating(definition.read_options(given), contents)
        count = seating.fewest if players is None else read(plain(players), int, "players")
        seating.require_room(definition.title, count, "players")
        self._match = dealt(definition, given, contents, [None] * count, chosen_seed(seed))
        self._minds: dict[int, Random] = {}

    @classmethod
    def _around(cls, match: Match) -> Self:
        game = cls.__new__(cls)
        game._match, game._minds = match, {}
        return game

    @property
    def id(self) -> str:
        """Which game this is."""
        return self._match.game.id

    @property
    def seed(self) -> int:
        """What chance draws from. It tells every secret, so keep it from the players."""
        return int(self._match.chance.seed)

    @property
    def options(self) -> dict[str, Any]:
        """All of the game's options, with their defaults filled in."""
        return dict(plain(self._match.options))

    @property
    def roles(self) -> tuple[str, ...]:
        """Each seat's floor or character."""
        return tuple(str(seat.role) for seat in self._match.seats)

    @property
    def round(self) -> int:
        """Counted from 1."""
        return self._match.game.round(self._match.state)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that are to act: often several, and none once the game is over."""
        return tuple(self._match.game.awaited(self._match.state))

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        result = self._match.game.result(self._match.state)
        return None if result is None else Result(scores=result.scores, winners=result.winners)

    def prompt(self, seat: int | None = None) -> Prompt:
        """What a seat is asked; by default, the first awaited one. Raises `Refusal` if nothing."""
        match, seat = self._match, self._acting(seat)
        asked = match.game.prompt(match.state, seat)
        if asked is None:
            raise Refusal("not-now", f"The game is not waiting for seat {seat}.")
        if seat not in self._minds:
            self._minds[seat] = mind(match.chance, seat)
        view = match.game.view(match.state, seat)
        return Prompt(match.game, match.pack, seat, view, asked, self._minds[seat])

    def actions(self, seat: int | None = None) -> list[Action]:
        """A seat's legal actions, but for builds, which are too many to list. There may be none."""
        match = self._match
        asked = match.game.prompt(match.state, self._acting(seat)) if self.awaited else None
        return list(plain(asked.actions)) if asked else []

    def position(self, seat: int | None = None) -> Position:
        """What a seat has to build on. Raises `Refusal` unless it is asked to build."""
        prompt = self.prompt(seat)
        if prompt.position is None:
            raise Refusal("not-now", f"Seat {prompt.seat} is asked to {prompt.kind}, not to build.")
        return prompt.position

    def play(self, action: Mapping[str, Any], seat: int | None = None) -> None:
        """Act for a seat; by default, the first awaited one.

        A malformed action raises `Unreadable`, and an illegal one `Refusal`. Both change nothing.
        """
        typed = read_action(self._match.game, action)
        self._match.play(self._acting(seat), typed)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat may know; by default, a spectator."""
        return dict(plain(self._view(seat)))

    def copy(self, *, seed: int | None = None) -> Self:
        """A game that goes on by itself. With a `seed`, its chance from now on differs."""
        twin = self._around(self._match.copy())
        if seed is None:
            twin._minds = {seat: copy(rng) for seat, rng in self._minds.items()}
        else:
            twin._match.chance, twin._match.foreseen = Chance(str(chosen_seed(seed))), ()
        return twin

    def svg(self, seat: int | None = None, *, language: str = "en") -> str:
        """A picture of `view(seat)`."""
        pictures = self._match.game.pictures
        if pictures is None:
            raise Refusal("not-now", f"{self._match.game.title} has no pictures.")
        return pictures().svg(self._match.pack, self._view(seat), known_language(language))

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._match.game.pictures else None

    def __str__(self) -> str:
        pictures = self._match.game.pictures
        return pictures().text(self._match.pack, self._view(None)) if pictures else repr(self)

    def __repr__(self) -> str:
        stage = "over" if self.result else f"round {self.round}"
        return f"<Game of {self.id} for {len(self.roles)}: {stage}>"

    def __copy__(self) -> Self:
        return self.copy()

    def _view(self, seat: int | None) -> object:
        return self._match.game.view(self._match.state, None if seat is None else self._known(seat))

    def _acting(self, seat: int | None) -> int:
        if not (awaited := self.awaited):
            raise Refusal("not-now", "The game is over.")
        return awaited[0] if seat is None else self._known(seat)

    def _known(self, seat: int) -> int:
        number = read(plain(seat), int, "seat")
        if not 0 <= number < len(self._match.seats):
            raise Unreadable(f"this game has no seat {number}", "seat")
        return number


def chosen_seed(seed: int | None) -> int:
    return secrets.randbits(63) if seed is None else read(plain(seed), int, "seed")
