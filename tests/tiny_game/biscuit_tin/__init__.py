"""Biscuit Tin, the example of docs/add-a-game.md.

Each round, chance fills the tin, and everyone secretly asks for one, two or three biscuits. If
there are enough, all get what they asked for. If not, only those who asked for the fewest do.
"""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from dayjob.core.chance import Chance
from dayjob.core.errors import Refusal
from dayjob.core.game import Game, Prompt, Result, Seating
from dayjob.core.game_defaults import GameDefaults
from dayjob.core.messages import Language

HELPINGS = (1, 2, 3)
WORDS: dict[Language, dict[str, str]] = {
    "en": {
        "rules": "Secretly ask for 1 to 3 biscuits. If they run short, only the modest get any.",
        "tin": "In the tin",
        "my_ask": "You asked for",
        "ask": "Ask for {biscuits}",
    },
    "zh-Hant": {
        "title": "餅乾罐",
        "rules": "每人祕密地要一到三片餅乾。不夠分的話，只有要得最少的人拿得到。",
        "rounds": "輪數",
        "tin": "罐裡的餅乾",
        "eaten": "已經吃了",
        "my_ask": "你要了",
        "ask": "要 {biscuits} 片",
    },
}


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 3


class FillTin(Struct, frozen=True, tag="fill"):
    biscuits: int


class AskForBiscuits(Struct, frozen=True, tag="ask"):
    biscuits: int


Action = FillTin | AskForBiscuits


class State(Struct, frozen=True):
    rounds: int
    eaten: tuple[int, ...]
    round: int = 0
    tin: int | None = None
    """None between rounds."""
    asks: tuple[int | None, ...] = ()


class View(Struct, frozen=True):
    tin: int | None
    eaten_by_seat: tuple[int, ...]
    my_ask: int | None


class BiscuitTin(GameDefaults):
    id = "biscuit-tin"
    title = "Biscuit Tin"
    options_shape = Options
    action_shape = Action
    view_shape: type = View
    words = WORDS

    def seating(self, options: Options, pack: None) -> Seating:
        return Seating(2, 5, roles=("colleague",), turn_based=False, roles_are_dealt=True)

    def setup(self, options: Options, pack: None, roles: Sequence[str]) -> State:
        return State(options.rounds, eaten=(0,) * len(roles))

    def draw(self, state: State, chance: Chance) -> FillTin | None:
        if not _needs_filling(state):
            return None
        seats = len(state.eaten)
        return FillTin(seats + chance.number(f"tin-{state.round}") % (2 * seats))

    def awaited(self, state: State) -> list[int]:
        return [seat for seat, ask in enumerate(state.asks) if ask is None]

    def prompt(self, state: State, seat: int) -> Prompt | None:
        if seat not in self.awaited(state):
            return None
        return Prompt(f"ask-{state.round}", "ask", tuple(map(AskForBiscuits, HELPINGS)))

    def apply(self, state: State, seat: int | None, action: Action) -> State:
        match action:
            case FillTin(biscuits) if seat is None and _needs_filling(state):
                asks = (None,) * len(state.eaten)
                return replace(state, round=state.round + 1, tin=biscuits, asks=asks)
            case AskForBiscuits(biscuits) if seat in self.awaited(state) and biscuits in HELPINGS:
                asked = tuple(biscuits if n == seat else ask for n, ask in enumerate(state.asks))
                return _share_out(replace(state, asks=asked))
        raise Refusal("not-now", "That is not what the game is waiting for.")

    def view(self, state: State, seat: int | None) -> View:
        my_ask = state.asks[seat] if seat is not None and state.asks else None
        return View(state.tin, state.eaten, my_ask)

    def round(self, state: State) -> int:
        return state.round

    def result(self, state: State) -> Result | None:
        if state.tin is not None or state.round < state.rounds:
            return None
        most = max(state.eaten)
        return Result(state.eaten, tuple(n for n, ate in enumerate(state.eaten) if ate == most))


def _needs_filling(state: State) -> bool:
    return state.tin is None and state.round < state.rounds


def _share_out(state: State) -> State:
    """Ends the round, once everyone has asked."""
    asks = [ask for ask in state.asks if ask is not None]
    if state.tin is None or len(asks) < len(state.asks):
        return state
    limit = max(asks) if sum(asks) <= state.tin else min(asks)
    eaten = tuple(ate + ask * (ask <= limit) for ate, ask in zip(state.eaten, asks, strict=True))
    return replace(state, eaten=eaten, tin=None, asks=())


GAME: Game[Options, State, Action] = BiscuitTin()
