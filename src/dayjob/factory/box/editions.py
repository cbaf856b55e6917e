"""Everything in which the games and their editions differ, as data."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, get_args

from msgspec import Struct

from dayjob.core.errors import Unreadable
from dayjob.core.reading import without
from dayjob.factory.box.components import BOXES, Components, GameId, data_of
from dayjob.factory.box.grid import Side
from dayjob.factory.box.pieces import Color

EditionName = Literal["classic", "2021"]


class Edition(Struct, frozen=True, eq=False):
    game: GameId
    name: EditionName
    most_players: int
    rounds: int
    starting_money: int
    lowest_money: int | None
    bonus_per_dot: int
    abandon_penalty: int
    has_tokens: bool
    leftovers: Literal["dealt", "dealt-if-untouched", "dropped"]
    """What becomes of two or more machines that nobody grabbed."""
    black_outputs_may_merge: bool
    movable_machines: int
    """How many earlier machines one build may move or turn."""
    move_cost: int

    @property
    def components(self) -> Components:
        return BOXES[self.game]

    def require_deal(self, machines: Sequence[int], place: str) -> None:
        for machine in machines:
            self.components.require_machine(machine, place)
        if not len(machines) == len(set(machines)) == self.rounds:
            raise Unreadable(f"a deal is {self.rounds} different machines", place)


EDITIONS: Mapping[GameId, Mapping[EditionName, Edition]] = {
    game: {name: Edition(game, name, **facts) for name, facts in data_of(game, "editions").items()}
    for game in BOXES
}


@cache
def shape_in(game: GameId, shape: Any) -> Any:
    """The types allow the sides, colours and editions of every game. Read only those of this."""
    own = {*BOXES[game].grid.sides, *BOXES[game].colors, "black", *EDITIONS[game]}
    return without(shape, {*get_args(Side), *get_args(Color), *get_args(EditionName)} - own)
