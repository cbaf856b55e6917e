"""A factory game at one moment. The deck has no order here: chance picks each next machine."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from dayjob.factory.box.components import Floor, GameId
from dayjob.factory.box.editions import EDITIONS, Edition
from dayjob.factory.box.pieces import Piece
from dayjob.factory.checker.paint import Paint
from dayjob.factory.rules.actions import HintStep
from dayjob.factory.rules.options import Options

Phase = Literal["ready", "countdown", "reveal", "grab", "deal", "build", "over"]


class Hand(Struct, frozen=True, gc=False):
    """The machine that a player has to build, and how they came by it."""

    machine: int
    how: Literal["grabbed", "last", "dealt"]
    token: int = 0
    """-1 for the First token, 1 for the Last."""
    penalty: int = 0
    """What abandoning costs."""
    late: bool = False
    """Whether the grab clock picked it."""


class Built(Struct, frozen=True, gc=False):
    pieces: tuple[Piece, ...]
    paint: Paint
    revenue: int
    cost: int
    bonus: int


class Line(Struct, frozen=True, gc=False, kw_only=True):
    """One round in a player's accounts. `money` and `bonus` are the totals after it."""

    machine: int | None
    built: bool = False
    revenue: int = 0
    cost: int = 0
    token: int = 0
    penalty: int = 0
    money: int
    bonus: int
    late: bool = False
    """Whether the build clock ended the round."""


class Player(Struct, frozen=True, gc=False):
    floor: Floor
    money: int
    bonus: int = 0
    pieces: tuple[Piece, ...] = ()
    paint: Paint = Paint((), ())
    ledger: tuple[Line, ...] = ()
    hand: Hand | None = None
    done: bool = False
    """Whether the player has answered in this phase."""
    built: Built | None = None
    """A build that is handed in, and secret until the accounts."""
    late: bool = False
    """Whether the build clock answered for the player in this round."""
    hints: tuple[HintStep, ...] = ()
    """Those taken in this round."""
    hinted: bool = False
    """Whether any was taken in this game."""

    @property
    def round(self) -> int:
        return len(self.ledger) + 1


class State(Struct, frozen=True, gc=False):
    options: Options
    players: tuple[Player, ...]
    phase: Phase
    deck: frozenset[int]
    offer: tuple[int | None, ...] = ()
    """The face-up machines. A taken one leaves a gap, so that the others keep their places."""
    abandoned: frozenset[int] = frozenset()
    picks: int = 0
    """How many machines have been taken in turn."""
    game: GameId = "factory-funner"

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.game][self.options.edition]

    @property
    def round(self) -> int:
        return min(self.edition.rounds, 1 + min([len(player.ledger) for player in self.players]))

    @property
    def offered(self) -> list[int]:
        return [machine for machine in self.offer if machine is not None]

    @property
    def all_rounds_played(self) -> bool:
        return all(player.round > self.edition.rounds for player in self.players)

    def with_player(self, seat: int, **changes: Any) -> "State":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def in_phase(self, phase: Phase) -> "State":
        players = tuple(replace(player, done=False) for player in self.players)
        return replace(self, phase=phase, players=players)
