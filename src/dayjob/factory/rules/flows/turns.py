"""No speed: players pick in turn from a row of three, and build at their own pace."""

from msgspec.structs import replace

from dayjob.core.chance import Chance
from dayjob.core.game import Prompt, Timer
from dayjob.factory.rules.actions import Abandon, Action, Build, Grab, Reveal, TimeUp
from dayjob.factory.rules.building import (
    build_prompt,
    build_timers,
    hand_in,
    hand_in_drafts,
    settle,
)
from dayjob.factory.rules.flows.flow import (
    expired,
    out_of_place,
    take_from_deck,
    take_from_offer,
    top_of_deck,
)
from dayjob.factory.rules.state import Hand, State

ROW = 3


def begin(state: State) -> State:
    return _carry_on(replace(state, offer=(None,) * ROW))


def draw(state: State, chance: Chance) -> Action | None:
    if state.phase != "reveal":
        return None
    # A shuffle for each draw, or a remade deck would come up in the order of the first.
    return top_of_deck(state, _gaps_to_fill(state), chance, f"deck-{state.picks}")


def tasks(state: State) -> list[str | None]:
    return [_task(state, seat) for seat in range(len(state.players))]


def _task(state: State, seat: int) -> str | None:
    if state.phase != "grab":
        return None
    return "build" if state.players[seat].hand else "grab" if seat == _picker(state) else None


def prompt(state: State, seat: int) -> Prompt | None:
    player, task = state.players[seat], _task(state, seat)
    if task == "grab":
        return Prompt(f"grab-{player.round}", "grab", tuple(map(Grab, state.offered)))
    return build_prompt(player.round) if task else None


def timers(state: State) -> list[Timer]:
    running = []
    for seat, player in enumerate(state.players if state.phase == "grab" else ()):
        if player.hand:
            running += build_timers(state, f"build-{player.round}-{seat}", [seat])
        elif seat == _picker(state) and state.options.grab_seconds:
            name = f"grab-{player.round}-{seat}"
            running.append(Timer(name, state.options.grab_seconds, (seat,)))
    return running


def apply(state: State, seat: int | None, action: Action) -> State:
    match state.phase, seat, action:
        case "reveal", None, Reveal() as reveal:
            state = take_from_deck(state, reveal, _gaps_to_fill(state))
            new = iter(reveal.machines)
            offer = tuple(machine or next(new, None) for machine in state.offer)
            return _carry_on(replace(state, offer=offer))
        case "grab", int(seat), Grab(machine=machine) if seat == _picker(state):
            return _pick(state, seat, machine)
        case "grab", int(seat), (Build() | Abandon()) as answer if state.players[seat].hand:
            return _carry_on(settle(hand_in(state, seat, answer), seat))
        case "grab", None, TimeUp() as time_up:
            (late,) = expired(timers(state), time_up).seats
            if state.players[late].hand is None:
                return _pick(state, late, state.offered[0], late=True)
            return _carry_on(settle(hand_in_drafts(state, [late], time_up), late))
    raise out_of_place(action)


def _picks_left(state: State) -> bool:
    return state.picks < state.edition.rounds * len(state.players)


def _picker(state: State) -> int | None:
    """Whose pick it is, unless that player is still building."""
    seat = state.picks % len(state.players)
    return seat if _picks_left(state) and state.players[seat].hand is None else None


def _pick(state: State, seat: int, machine: int, late: bool = False) -> State:
    state = take_from_offer(state, seat, Hand(machine, "grabbed", late=late))
    return _carry_on(replace(state, picks=state.picks + 1))


def _gaps_to_fill(state: State) -> int:
    return min(state.offer.count(None), len(state.deck)) if _picks_left(state) else 0


def _carry_on(state: State) -> State:
    if state.all_rounds_played:
        return replace(state, phase="over", offer=())
    if not state.deck and None in state.offer:
        state = replace(state, deck=state.abandoned, abandoned=frozenset())
    return replace(state, phase="reveal" if _gaps_to_fill(state) else "grab")
