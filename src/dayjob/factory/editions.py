"""Everything in which the editions differ, as data."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from dayjob.core.errors import Unreadable
from dayjob.factory.components import FUNNER, Components

EditionName = Literal["classic", "2021"]


class Edition(Struct, frozen=True, kw_only=True):
    components: Components = FUNNER
    rounds: int = 8
    bonus_per_dot: int = 3
    abandon_penalty: int = 2
    starting_money: int
    lowest_money: int | None
    black_outputs_may_merge: bool
    deals_leftovers: bool
    """Whether two or more machines that nobody grabbed are dealt out, or leave the game."""

    def require_deal(self, machines: Sequence[int], place: str) -> None:
        for machine in machines:
            self.components.require_machine(machine, place)
        if not len(machines) == len(set(machines)) == self.rounds:
            raise Unreadable(f"a deal is {self.rounds} different machines", place)


EDITIONS: Mapping[EditionName, Edition] = {
    "classic": Edition(
        starting_money=1, lowest_money=0, black_outputs_may_merge=False, deals_leftovers=False
    ),
    "2021": Edition(
        starting_money=10, lowest_money=None, black_outputs_may_merge=True, deals_leftovers=True
    ),
}
