"""A question to one seat, with all that this seat may know."""

from functools import cached_property
from random import Random
from typing import Any

from dayjob._library.positions import Position
from dayjob._library.values import Action, plain
from dayjob.core import game as core
from dayjob.core.reading import choose
from dayjob.factory.rules.view import View as FactoryView


class Prompt:
    """What a bot is given. It holds no secret: no deck, and nobody else's hand or build."""

    def __init__(
        self,
        game: core.AnyGame,
        pack: Any,
        seat: int,
        view: Any,
        asked: core.Prompt,
        rng: Random,
    ) -> None:
        self._game, self._pack, self._seat = game, pack, seat
        self._view, self._asked, self._rng = view, asked, rng

    @property
    def game(self) -> str:
        return self._game.id

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def kind(self) -> str:
        """What is asked, such as "grab", "build" or "move"."""
        return self._asked.kind

    @cached_property
    def actions(self) -> list[Action]:
        """Every legal answer, but for builds, which are too many to list."""
        return list(plain(self._asked.actions))

    @cached_property
    def view(self) -> dict[str, Any]:
        """The game as this seat sees it."""
        return dict(plain(self._view))

    @cached_property
    def position(self) -> Position | None:
        """With a "build" prompt, and only then, the position to build on."""
        position = self._view.position if isinstance(self._view, FactoryView) else None
        return None if position is None else Position.parse(plain(position))

    @cached_property
    def pack(self) -> dict[str, Any] | None:
        """The map and the cards, in a game that has a content pack."""
        packs = self._game.packs
        return dict(plain(packs.contents(self._pack))) if packs else None

    @property
    def rng(self) -> Random:
        """This seat's own generator. A bot that uses no other plays the same for the same seed."""
        return self._rng

    def suggest(self, bot: str = "hard") -> Action:
        """What one of dayjob's own bots would answer."""
        bots = self._game.bots
        think = bots[choose(bot, bots, "bot")]
        if self._asked.is_forced:
            return dict(plain(self._asked.actions[0]))
        return dict(plain(think(self._pack, self._view, self._asked, self._rng)))

    def __repr__(self) -> str:
        return f"<Prompt for seat {self.seat}: {self.kind}>"
