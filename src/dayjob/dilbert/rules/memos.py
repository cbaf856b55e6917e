"""Playing memos, in turn and out of it (rules 8, 14 and 21)."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Literal

from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.format import Memo
from dayjob.dilbert.rules import cards
from dayjob.dilbert.rules.actions import CardOrders, Play
from dayjob.dilbert.rules.agenda import Answering, Cause, Do, Moving, Stage
from dayjob.dilbert.rules.effects.resolve import is_possible
from dayjob.dilbert.rules.people import in_restroom, is_touched, perk, select, triggered
from dayjob.dilbert.rules.state import Lasting, Played, State

WhyNot = Literal["restroom", "banned", "not-your-turn", "answer-only", "no-effect"]

# Only a pack whose memos draw more memos could reach this, and then it would never stop.
MOST_MEMOS_A_TURN = 30

_BEFORE_MOVING = Moving()
# The memos that each kind of pause is for.
_ANSWERS = {
    "memo": {"any-memo", "targeted", "discard"},
    "review": {"review"},
    "discard": {"discard"},
}


def why_not(state: State, who: int, card: Memo) -> WhyNot | None:
    """Why this is not the moment for a memo, whatever it might be played on."""
    if in_restroom(state, who):
        return "restroom"
    if not _is_its_moment(state, who, card):
        return "not-your-turn" if card.when == "turn" else "answer-only"
    is_banned = perk(state, who, "no-memos") or state.memos_played >= MOST_MEMOS_A_TURN
    return "banned" if is_banned else None


def _is_its_moment(state: State, who: int, card: Memo) -> bool:
    step = state.agenda[-1] if state.agenda else None
    if card.when == "turn":
        return who == state.turn and step == _BEFORE_MOVING
    if card.when == "targeted" and (state.played is None or state.played.cause.target != who):
        return False
    return type(step) is Answering and who in step.waiting and card.when in _ANSWERS[step.about]


def all_plays(state: State, who: int, in_turn: bool) -> list[Play]:
    """Of the memos in a hand that are for its holder's turn, or else of those for a pause."""
    found: list[Play] = []
    is_allowed: dict[str, bool] = {}  # `why_not` looks at nothing of a card but its `when`.
    for card_id in dict.fromkeys(state.employees[who].hand):
        card = state.book.memos[card_id]
        if (card.when == "turn") == in_turn:
            if card.when not in is_allowed:
                is_allowed[card.when] = not why_not(state, who, card)
            if is_allowed[card.when]:
                found += ways_to_play(state, who, card_id)
    return found


def plays(state: State, who: int, card_id: str) -> Iterator[Play]:
    """Each way in which a memo can be played now, and do something."""
    return (
        iter(())
        if why_not(state, who, state.book.memos[card_id])
        else ways_to_play(state, who, card_id)
    )


def ways_to_play(state: State, who: int, card_id: str) -> Iterator[Play]:
    card = state.book.memos[card_id]
    choices = state.book.choices[card_id]
    targets: Iterable[int | None] = [None]
    if "target" in choices:
        plain = Cause(card_id, who, is_memo=True)
        targets = [n for n in range(state.seats) if n != who and is_touched(state, n, plain)]
    slots = range(len(state.slots)) if "project" in choices else [None]
    rooms = (
        [room.id for room in state.book.pack.rooms if not room.sex] if "room" in choices else [None]
    )
    points, sender = state.book.points[card_id], _sender(state)
    for target, slot, room in product(targets, slots, rooms):
        cause = Cause(card_id, who, target, sender, slot, room, is_memo=True)
        if card.lasts or is_possible(state, points, cause):
            yield Play(card_id, target, slot, room)


def _sender(state: State) -> int | None:
    return state.played.cause.you if state.played else None


def cause_of(state: State, who: int, play: Play) -> Cause:
    return Cause(play.card, who, play.target, _sender(state), play.project, play.room, is_memo=True)


def play(state: State, who: int, action: Play) -> None:
    card, cause = state.book.memos[action.card], cause_of(state, who, action)
    cards.take_from_hand(state, who, card.id)
    state.memos_played += 1
    project = "" if action.project is None else state.slots[action.project].card
    state.note("play", who, what=card.id, other=action.target, source=project or action.room or "")
    rewards = triggered(state, "memo", who)
    if card.when == "turn":
        state.played = Played(cause)
        state.then(pause(state, "memo"), Stage("resolve"), Stage("bury"), *rewards)
        return
    # An answer cannot be answered.
    state.then(Do(card.steps, cause), *rewards)
    if not _stays_in_play(state, card, cause):
        if card.when == "discard":
            state.memos += (card.id,)
        else:
            state.bin += (card.id,)


def resolve(state: State) -> None:
    assert state.played is not None
    if not state.played.is_cancelled:
        state.then(Do(state.book.memos[state.played.cause.source].steps, state.played.cause))


def bury(state: State) -> None:
    played, state.played = state.played, None
    assert played is not None
    card = state.book.memos[played.cause.source]
    if not played.is_cancelled and _stays_in_play(state, card, played.cause):
        return
    if played.salvager is None:
        state.memos += (card.id,)
    else:
        state.employees[played.salvager].hand += (card.id,)
        state.note("salvage", played.salvager, what=card.id)


def _stays_in_play(state: State, card: Memo, cause: Cause) -> bool:
    holder = cause.you if card.holder == "you" else cause.target
    if card.lasts and holder is not None:
        state.employees[holder].lasting += (Lasting(card.id, state.round + card.lasts - 1),)
    return bool(card.lasts)


def pause(state: State, about: Literal["memo", "review", "discard"]) -> Answering:
    """Who is asked follows from public facts alone, so it gives nothing away."""
    if not (state.has_pauses and _ANSWERS[about] & state.book.timings):
        return Answering(about, frozenset(), state.last_event)
    sender = _sender(state)
    asked = frozenset(
        who
        for who, employee in enumerate(state.employees[: state.seats])
        if employee.hand
        and who != sender
        and not in_restroom(state, who)
        # In version 1, standing orders are public, and so can spare a seat the pause.
        and (state.rules > 1 or wants_asking(state, employee.orders, about, who))
    )
    return Answering(about, asked, state.last_event)


def wants_asking(state: State, orders: CardOrders, about: str, who: int) -> bool:
    return orders == "always" or (orders == "mine" and _concerns(state, about, who))


def _concerns(state: State, about: str, who: int) -> bool:
    if about == "review":
        return any(who in slot.members for slot in state.slots)
    if state.played is None:
        return False
    cause = state.played.cause
    if state.rules > 1 and cause.project is not None and who in state.slots[cause.project].members:
        return True
    subjects = filter(None, map(v.subject, state.book.memos[cause.source].effects))
    return who == cause.target or any(who in select(state, each, cause) for each in subjects)
