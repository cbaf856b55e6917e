"""What can be asked of the coach, and what it answers. All but the gains are estimates."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from dayjob.core.errors import Unreadable
from dayjob.core.messages import Language
from dayjob.factory.box.grid import Cell
from dayjob.factory.box.pieces import Piece, Pieces
from dayjob.factory.checker.position import Position, read_as

Machines = Annotated[tuple[int, ...], Meta(max_length=200)]
ReasonCode = Literal[
    "supply-shut-in",
    "output-shut-in",
    "floor-cut",
    "last-reservoir",
    "fewer-fit",
    "fewer-chains",
    "poorer-fits",
    "chain-missed",
    "more-pieces",
]


class AdviceQuestion(Position, frozen=True, kw_only=True):
    rounds_left: Annotated[int, Meta(ge=0)]
    """After this one."""
    seen: Machines = ()
    """Machines that cannot come any more, besides those on the floor."""
    build: Pieces | None = None
    """One to judge. Equal to `pieces`, it stands for abandoning."""
    abandon_gain: Annotated[int, Meta(ge=-100, le=100)] = 0
    """What abandoning is worth beside a build's gain, in a game with others."""
    passed_over: Annotated[tuple[int, ...], Meta(max_length=10)] = ()
    """Machines that could have been grabbed instead."""
    at: Cell | None = None
    """With `turn`: advise only builds with the machine there, and no other moved."""
    turn: Annotated[int, Meta(ge=0, le=5)] = 0


class Drawback(Struct, frozen=True):
    code: ReasonCode
    args: dict[str, int | str]
    cells: tuple[Cell, ...]
    on: Literal["choice", "advice"]
    """The floor on which its cells show it."""


class Choice(Struct, frozen=True):
    """A build, or abandoning, beside the advice."""

    build: tuple[Piece, ...] | None
    gain: int
    outlook: float
    loss: float
    reasons: tuple[Drawback, ...]
    """The largest first. There are none where none is large enough."""
    words: dict[Language, str]


class BetterGrab(Struct, frozen=True):
    machine: int
    loss: float


class Advice(Struct, frozen=True, kw_only=True):
    build: tuple[Piece, ...] | None
    """Null says to abandon."""
    gain: int
    outlook: float
    """What the rounds left are expected to add after it."""
    loss: float | UnsetType = UNSET
    """The final points that the question's `build` is expected to cost."""
    outlook_before: float
    """What this round and the rest were expected to add, before the machine was known."""
    own: Choice | None
    """The question's `build`."""
    greedy: Choice | None
    """If the question has no `build`: one that gains more now than the advice, if any does."""
    better_grab: BetterGrab | None


def read_question(value: Any) -> AdviceQuestion:
    asked = read_as(value, AdviceQuestion)
    edition = asked.edition_data
    if asked.rounds_left >= edition.rounds:
        most = f"a game has {edition.rounds} rounds, so at most {edition.rounds - 1} are left"
        raise Unreadable(most, "rounds_left")
    for place, machines in ("seen", asked.seen), ("passed_over", asked.passed_over):
        for index, machine in enumerate(machines):
            edition.components.require_machine(machine, f"{place}[{index}]")
    edition.components.require_pieces(asked.build or (), "build")
    edition.components.require_turn(asked.turn, "turn")
    return asked
