"""The members of `Game` that a simple game has no need to write."""

from collections.abc import Callable, Mapping, Sequence, Set
from itertools import chain, cycle
from random import Random
from typing import Any

from dayjob.core.chance import Chance
from dayjob.core.game import (
    AnyGame,
    Bot,
    Daily,
    OwnRole,
    Packs,
    Pictures,
    Prompt,
    Query,
    Seating,
    Timer,
    ViewWriter,
)
from dayjob.core.messages import Language
from dayjob.core.reading import read
from dayjob.core.registry import find_game


def any_listed_action(pack: Any, view: Any, prompt: Prompt, rng: Random) -> Any:
    return prompt.actions[int(rng.random() * len(prompt.actions))]


class GameDefaults:
    """None of the optional parts, no chance, race or aside, and one bot: a random one."""

    id: str
    options_shape: type[Any]
    action_shape: Any
    view_shape: type
    rules = 1
    earlier: Sequence[AnyGame] = ()
    queries: Mapping[str, Query] = {}
    bots: Mapping[str, Bot] = {"random": any_listed_action}
    packs: Packs | None = None
    daily: Daily | None = None
    own_role: OwnRole | None = None
    files: Mapping[str, Set[str]] = {}
    environment: str | None = None
    words: Mapping[Language, Mapping[str, str]] = {}
    timers: Callable[[Any], Sequence[Timer]] | None = None
    expire: Callable[[Any, Timer, Mapping[int, Any]], Any] | None = None
    secret_wait: Callable[[Any], Timer | None] | None = None
    events: Callable[[Any, int], Sequence[object]] | None = None
    pictures: Callable[[], Pictures] | None = None
    view_writer: Callable[[], ViewWriter] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """By name, so that whatever holds a game can be copied, or sent to another process."""
        return find_game, (self.id, self.rules)

    def read_options(self, given: Mapping[str, Any]) -> Any:
        return read(given, self.options_shape, "options")

    def cast(self, seating: Seating, wishes: Sequence[str | None], chance: Chance) -> list[str]:
        """A seat without a wish gets a role that nobody has, for as long as there is one."""
        roles = seating.roles
        if seating.roles_are_dealt:
            roles = tuple(chance.shuffled("roles", roles))
        spare = chain((role for role in roles if role not in wishes), cycle(roles))
        return [wish or next(spare) for wish in wishes]

    def draw(self, state: Any, chance: Chance) -> Any:
        return None

    def aside(self, state: Any, seat: int) -> Prompt | None:
        return None

    def is_race(self, state: Any, action: Any) -> bool:
        return False
