"""Staffing, signing, killing and reviewing projects (rules 15 to 17, and 22)."""

from msgspec.structs import replace

from dayjob.dilbert.pack.vocabulary import Criterion
from dayjob.dilbert.rules.agenda import Cause, Do
from dayjob.dilbert.rules.people import (
    best_fit,
    cheer,
    has_free_token,
    is_touched,
    standing,
    triggered,
)
from dayjob.dilbert.rules.state import Member, Slot, State

KILL_REWARD = 2


def turn_up(state: State) -> Slot:
    card, state.projects = state.projects[0], state.projects[1:]
    state.note("project", what=card)
    return Slot(card)


def staff(state: State, slot: int, cause: Cause, barred: frozenset[int] = frozenset()) -> None:
    """Fill the places on the card that nobody holds, in the card's order."""
    project = state.slots[slot]
    open_places = list(state.book.projects[project.card].staff)
    for member in sorted(project.team, key=lambda member: member.why is None)[:2]:
        open_places.remove(member.why if member.why in open_places else open_places[0])
    for criterion in open_places:
        free = [
            who
            for who in range(len(state.employees))
            if who not in barred and can_join(state, slot, who)
        ]
        if (who := best_fit(state, criterion, free)) is not None:
            join(state, slot, who, cause, criterion)


def can_join(state: State, slot: int, who: int) -> bool:
    return who not in state.slots[slot].members and has_free_token(state, who)


def join(state: State, slot: int, who: int, cause: Cause, why: Criterion | None = None) -> None:
    project = state.slots[slot]
    state.slots[slot] = replace(project, team=(*project.team, Member(who, why)))
    state.note("join", who, what=project.card, source=why or cause.source)
    if not cause.is_triggered:
        state.then(*triggered(state, "staffed", who))


def leave(state: State, slot: int, who: int, cause: Cause) -> None:
    project = state.slots[slot]
    state.slots[slot] = replace(project, team=tuple(m for m in project.team if m.who != who))
    state.note("leave", who, what=project.card, source=cause.source)


def missing(state: State, slot: int) -> list[str]:
    project = state.slots[slot]
    return [
        each for each in state.book.projects[project.card].signatures if each not in project.signed
    ]


def sign(state: State, slot: int, signature: str, cause: Cause) -> None:
    project, who = state.slots[slot], cause.you
    state.slots[slot] = replace(project, signed=(*project.signed, signature))
    state.note("sign", who, what=project.card, source=signature)
    steps = [] if who is None else triggered(state, "sign", who)
    if not missing(state, slot):
        state.note("kill", who, what=project.card)
        if who is not None:
            cheer(state, who, KILL_REWARD, project.card)
            steps += triggered(state, "kill", who)
        replace_project(state, slot, cause)
    state.then(*steps)


def replace_project(state: State, slot: int, cause: Cause) -> None:
    state.projects = (*state.projects, state.slots[slot].card)
    state.slots[slot] = turn_up(state)
    staff(state, slot, cause)


def review_cost(state: State, slot: int, who: int, thick_skin: int) -> int:
    """What the project's number will do to this member's happiness."""
    number = state.book.projects[state.slots[slot].card].happiness
    if number >= 0:
        return number
    return 0 if state.employees[who].is_excused else min(0, number + thick_skin)


def review(state: State, slot: int, cause: Cause) -> None:
    project = state.slots[slot]
    state.note("review", what=project.card)
    for who in project.members:
        if is_touched(state, who, cause):
            cheer(
                state,
                who,
                review_cost(state, slot, who, standing(state, who).thick_skin),
                project.card,
            )
    if steps := state.book.projects[project.card].steps:
        state.then(Do(steps, replace(cause, source=project.card, project=slot, you=None)))
