"""Why something cannot be done, for the screen and for a refusal. It decides nothing."""

from typing import Literal

from msgspec import Struct

from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.rules import memos, movement
from dayjob.dilbert.rules.actions import Play
from dayjob.dilbert.rules.agenda import Moving, Signing
from dayjob.dilbert.rules.people import giver_of, has_free_token, in_restroom
from dayjob.dilbert.rules.state import State

Why = Literal[
    "in-restroom", "not-your-turn", "has-run", "has-moved", "waits-for-moment", "no-memos",
    "too-many-memos", "on-no-project", "no-effect",
    "target-in-restroom", "memo-proof", "no-free-token", "empty-hand",
    "is-down", "no-running", "other-sex", "occupied",
]  # fmt: skip

WORDS: dict[Why, str] = {
    "in-restroom": "No memo can be played from a restroom.",
    "not-your-turn": "This memo is played on your turn, before you move.",
    "has-run": "No memo can be played after a run.",
    "has-moved": "No memo can be played after moving.",
    "waits-for-moment": "This memo is an answer, and this is not its moment.",
    "no-memos": "You are barred from playing memos.",
    "too-many-memos": f"A turn has at most {memos.MOST_MEMOS_A_TURN} memos.",
    "on-no-project": "You are on no project.",
    "no-effect": "It would change nothing.",
    "target-in-restroom": "No memo touches someone in a restroom.",
    "memo-proof": "That employee is safe from others' memos.",
    "no-free-token": "That employee has no free work token.",
    "empty-hand": "That employee holds no memo.",
    "is-down": "You are knocked down, and must walk.",
    "no-running": "You are barred from running.",
    "other-sex": "That restroom is for the other sex.",
    "occupied": "Someone is there already.",
}


class Reason(Struct, frozen=True, omit_defaults=True):
    why: Why
    source: str | None = None
    """The card, token or character that is to blame."""


def against_memo(state: State, who: int, card: str) -> Reason:
    """For one that cannot be played now, on anything."""
    step = state.agenda[-1] if state.agenda and who == state.turn else None
    match memos.why_not(state, who, state.book.memos[card]):
        case "restroom":
            return Reason("in-restroom")
        case "answer-only":
            return Reason("waits-for-moment")
        case "not-your-turn" if type(step) is Moving:
            return Reason("has-run")
        case "not-your-turn":
            return Reason("has-moved" if type(step) is Signing else "not-your-turn")
        case "banned":
            source = giver_of(state, who, "no-memos")
            return Reason("no-memos", source) if source else Reason("too-many-memos")
    needs_own_project = any(
        type(effect) is v.Dump or effect == v.Leave() for effect in state.book.points[card]
    )
    is_idle = not any(who in slot.members for slot in state.slots)
    return Reason("on-no-project" if needs_own_project and is_idle else "no-effect")


def _against_target(state: State, card: str, target: int) -> Reason:
    if in_restroom(state, target):
        return Reason("target-in-restroom")
    if source := giver_of(state, target, "memo-proof"):
        return Reason("memo-proof", source)
    verbs = {type(effect) for effect in state.book.points[card]}
    if verbs & {v.Assign, v.Dump} and not has_free_token(state, target):
        return Reason("no-free-token")
    if verbs & {v.Steal, v.LoseMemo} and not state.employees[target].hand:
        return Reason("empty-hand")
    return Reason("no-effect")


def against_play(state: State, who: int, play: Play) -> Reason | None:
    ways = list(memos.plays(state, who, play.card))
    if memos.why_not(state, who, state.book.memos[play.card]) or not ways:
        return against_memo(state, who, play.card)
    if play.target is None:
        return None
    return spared(state, who, play.card, ways).get(play.target)


def spared(state: State, who: int, card: str, ways: list[Play]) -> dict[int, Reason]:
    """The colleagues whom none of the ways to play a memo is aimed at."""
    aimed = {way.target for way in ways}
    others = () if None in aimed else range(state.seats)
    return {n: _against_target(state, card, n) for n in others if n != who and n not in aimed}


def against_running(state: State) -> Reason | None:
    if movement.can_run(state):
        return None
    if state.employees[state.turn].is_down:
        return Reason("is-down")
    return Reason("no-running", giver_of(state, state.turn, "no-running"))


def against_stopping(state: State) -> dict[str, Reason]:
    """The places where whoever is moving cannot stop, however near they are."""
    sex = state.book.characters[state.employees[state.turn].character].sex
    rooms = state.book.rooms
    return {
        place: Reason("other-sex" if place in rooms and rooms[place].sex != sex else "occupied")
        for place in sorted(movement.closed_to(state, state.turn))
    }
