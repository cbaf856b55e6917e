"""The speed game: ready, countdown, grab, build all at once, accounts."""

from functools import cache, lru_cache

from msgspec.structs import replace

from dayjob.core.chance import Chance
from dayjob.core.errors import Refusal
from dayjob.core.game import Prompt, Timer
from dayjob.factory.box.editions import Edition
from dayjob.factory.rules.actions import (
    Abandon,
    Action,
    Build,
    Deal,
    Grab,
    Pass,
    Ready,
    Reveal,
    TakeBack,
    TimeUp,
)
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
from dayjob.factory.rules.state import Hand, Player, State

LONGEST_WAIT_FOR_READY = 30


def begin(state: State) -> State:
    return replace(state, offer=()).in_phase("over" if state.all_rounds_played else "ready")


def draw(state: State, chance: Chance) -> Action | None:
    if state.phase == "reveal":
        return top_of_deck(state, len(state.players), chance)
    if state.phase == "deal":
        return Deal(tuple(chance.shuffled(f"leftovers-{state.round}", state.offered)))
    return None


def tasks(state: State) -> list[str | None]:
    return [state.phase if _is_awaited(state, player) else None for player in state.players]


def prompt(state: State, seat: int) -> Prompt | None:
    player = state.players[seat]
    if not _is_awaited(state, player):
        return None
    if state.phase == "ready":
        return _ready_prompt(player.round)
    if state.phase == "grab":
        return _grab_prompt(player.round, state.offer)
    return build_prompt(player.round)


@cache
def _ready_prompt(round: int) -> Prompt:
    return Prompt(f"ready-{round}", "ready", (Ready(),))


@lru_cache(256)
def _grab_prompt(round: int, offer: tuple[int | None, ...]) -> Prompt:
    grabs = [Grab(machine) for machine in offer if machine is not None]
    return Prompt(f"grab-{round}", "grab", (*grabs, Pass()))


def timers(state: State) -> list[Timer]:
    options = state.options
    if state.phase != "countdown" and not options.grab_seconds and not options.build_seconds:
        return []
    name, seats = f"{state.phase}-{state.round}", _awaited(state)
    match state.phase:
        case "ready":
            # Otherwise a player could stall a timed game by never being ready.
            longer_clock = max(options.grab_seconds or 0, options.build_seconds or 0)
            seconds = min(longer_clock, LONGEST_WAIT_FOR_READY)
        case "countdown":
            seconds = options.countdown_seconds
        case "grab":
            seconds = options.grab_seconds or 0
        case _:
            return build_timers(state, name, seats)
    return [Timer(name, seconds, seats)] if seconds else []


def can_take_back(state: State, seat: int) -> bool:
    return state.phase == "build" and state.players[seat].done


def apply(state: State, seat: int | None, action: Action) -> State:
    if seat is None:
        return _happen(state, action)
    if type(action) is TakeBack and can_take_back(state, seat):
        return state.with_player(seat, done=False, built=None)
    if not _is_awaited(state, state.players[seat]):
        raise out_of_place(action)
    match state.phase, action:
        case ("ready", Ready()) | ("grab", Pass()):
            state = state.with_player(seat, done=True)
        case "grab", Grab(machine=machine):
            state = _grab(state, seat, machine)
        case "build", (Build() | Abandon()) as answer:
            state = hand_in(state, seat, answer)
        case _:
            raise out_of_place(action)
    only_last_machine_left = state.phase == "grab" and len(state.offered) == 1
    return _end_phase(state) if only_last_machine_left or not any(tasks(state)) else state


def _happen(state: State, action: Action) -> State:
    match state.phase, action:
        case "reveal", Reveal() as reveal:
            state = take_from_deck(state, reveal, len(state.players))
            return replace(state, offer=reveal.machines).in_phase("grab")
        case "deal", Deal(machines=machines):
            if sorted(machines) != sorted(state.offered):
                raise Refusal("not-now", "Exactly the machines that are left must be dealt.")
            for seat, machine in zip(_empty_handed(state), machines, strict=True):
                state = take_from_offer(state, seat, Hand(machine, "dealt"))
            return state.in_phase("build")
        case phase, TimeUp() as time_up:
            seats = expired(timers(state), time_up).seats
            return _end_phase(hand_in_drafts(state, seats, time_up) if phase == "build" else state)
    raise out_of_place(action)


def _is_awaited(state: State, player: Player) -> bool:
    if state.phase == "build":
        return not player.done and player.hand is not None
    return not player.done and state.phase in ("ready", "grab")


def _awaited(state: State) -> tuple[int, ...]:
    return tuple([seat for seat, player in enumerate(state.players) if _is_awaited(state, player)])


def _empty_handed(state: State) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if player.hand is None]


def first_token(edition: Edition, offer: tuple[int | None, ...], round: int, players: int) -> int:
    """What a grab from this offer does to the grabber's money."""
    return -1 if _gives_tokens(edition, round) and None not in offer and players > 2 else 0


def _gives_tokens(edition: Edition, round: int) -> bool:
    return edition.has_tokens and round > 1


def _grab(state: State, seat: int, machine: int) -> State:
    token = first_token(state.edition, state.offer, state.round, len(state.players))
    hand = Hand(machine, "grabbed", token, state.edition.abandon_penalty)
    return take_from_offer(state, seat, hand).with_player(seat, done=True)


def _end_phase(state: State) -> State:
    if state.phase == "ready" and state.options.countdown_seconds:
        return state.in_phase("countdown")
    if state.phase in ("ready", "countdown"):
        return state.in_phase("reveal")
    if state.phase == "grab":
        return _end_grab(state)
    for seat in range(len(state.players)):
        state = settle(state, seat)
    return begin(state)


def _end_grab(state: State) -> State:
    left = state.offered
    if len(left) == 1:
        hand = Hand(left[0], "last", token=int(_gives_tokens(state.edition, state.round)))
        return take_from_offer(state, _empty_handed(state)[0], hand).in_phase("build")
    leftovers, nobody_took_any = state.edition.leftovers, len(left) == len(state.players)
    if leftovers == "dealt" or (leftovers == "dealt-if-untouched" and nobody_took_any):
        return state.in_phase("deal")
    building = state.in_phase("build")
    return _end_phase(building) if nobody_took_any else building
