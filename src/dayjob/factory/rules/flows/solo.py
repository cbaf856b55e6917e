"""One player, one machine at a time. There are no tokens, and abandoning is free."""

from dayjob.core.chance import Chance
from dayjob.core.game import Prompt, Timer
from dayjob.factory.rules.actions import Abandon, Action, Build, Reveal, TimeUp
from dayjob.factory.rules.building import (
    build_prompt,
    build_timers,
    hand_in,
    hand_in_drafts,
    settle,
)
from dayjob.factory.rules.flows.flow import expired, out_of_place, take_from_deck, top_of_deck
from dayjob.factory.rules.state import Hand, State


def begin(state: State) -> State:
    return state.in_phase("over" if state.all_rounds_played else "reveal")


def draw(state: State, chance: Chance) -> Action | None:
    if state.phase != "reveal":
        return None
    deal = state.options.deal
    return top_of_deck(state, 1, chance) if deal is None else Reveal((deal[state.round - 1],))


def tasks(state: State) -> list[str | None]:
    return ["build" if state.phase == "build" else None]


def prompt(state: State, seat: int) -> Prompt | None:
    return build_prompt(state.players[seat].round) if state.phase == "build" else None


def timers(state: State) -> list[Timer]:
    return build_timers(state, f"build-{state.round}", [0] if state.phase == "build" else [])


def apply(state: State, seat: int | None, action: Action) -> State:
    match state.phase, seat, action:
        case "reveal", None, Reveal() as reveal:
            state = take_from_deck(state, reveal, 1)
            return state.with_player(0, hand=Hand(reveal.machines[0], "dealt")).in_phase("build")
        case "build", 0, (Build() | Abandon()) as answer:
            return begin(settle(hand_in(state, 0, answer), 0))
        case "build", None, TimeUp() as time_up:
            seats = expired(timers(state), time_up).seats
            return begin(settle(hand_in_drafts(state, seats, time_up), 0))
    raise out_of_place(action)
