"""The effects that happen once: to a project, the Boss, a room, or the memo being answered."""

from msgspec.structs import replace

from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.rules import cards, projects
from dayjob.dilbert.rules.agenda import Adjusting, Cause
from dayjob.dilbert.rules.people import is_touched, may_enter
from dayjob.dilbert.rules.state import TRACK_END, State, hire


def can_happen(state: State, effect: v.Effect, cause: Cause) -> bool:
    slot = cause.project or 0
    match effect:
        case v.AddSignature(signature=str(signature)):
            return signature in projects.missing(state, slot)
        case v.Unsign():
            return bool(state.slots[slot].signed)
        case v.Restaff() | v.ReviewNow():
            return bool(state.slots[slot].team) or isinstance(effect, v.Restaff)
        case v.DismissConsultant():
            return state.consultant is not None
        case v.CloseRoom(room=room):
            return (room or cause.room) != state.closed
        case v.Cancel() | v.Reflect():
            return state.played is not None and not state.played.is_cancelled
        case v.Salvage():
            return state.played.salvager is None if state.played else bool(state.bin)
    return True


def happen(state: State, effect: v.Effect, cause: Cause) -> None:
    slot, source = cause.project or 0, cause.source
    match effect:
        case v.Restaff():
            _restaff(state, slot, cause)
        case v.AddSignature(signature=signature):
            projects.sign(state, slot, signature or projects.missing(state, slot)[0], cause)
        case v.Unsign():
            project = state.slots[slot]
            state.slots[slot] = replace(project, signed=project.signed[:-1])
            state.note("unsign", what=project.card, source=project.signed[-1])
        case v.Scrap():
            state.note("scrap", what=state.slots[slot].card, source=source)
            projects.replace_project(state, slot, cause)
        case v.ReviewNow():
            projects.review(state, slot, cause)
        case v.HireStandIn():
            _hire_stand_in(state, slot, cause)
        case v.MoveBoss(amount=amount):
            move_boss(state, amount, source)
        case v.BossPace(amount=amount):
            state.pace += amount
            state.note("pace", amount=max(0, state.pace), source=source)
        case v.Hurry(amount=amount) if cause.you == state.turn:
            state.hurry += amount
            state.note("hurry", cause.you, amount, source=source)
        case v.HireConsultant():
            cards.hire_consultant(state, cause)
        case v.DismissConsultant():
            cards.dismiss_consultant(state)
        case v.CloseRoom(room=room):
            state.closed = room or cause.room
            state.note("close", what=state.closed or "", source=source)
        case v.Manual():
            team = state.slots[slot].members if cause.project is not None else []
            candidates = [cause.you, *team, state.starter]
            state.then(
                Adjusting(next(n for n in candidates if n is not None and n < state.seats), cause)
            )
        case v.Cancel() | v.Reflect() | v.Salvage():
            _answer_memo(state, effect, cause)


def move_boss(state: State, amount: int, source: str = "") -> None:
    before, state.boss = state.boss, max(-TRACK_END, min(TRACK_END, state.boss + amount))
    state.note("boss", amount=state.boss - before, what=str(state.boss), source=source)


def _restaff(state: State, slot: int, cause: Cause) -> None:
    untouched = frozenset(n for n in range(len(state.employees)) if not is_touched(state, n, cause))
    for who in state.slots[slot].members:
        if who not in untouched:
            projects.leave(state, slot, who, cause)
    projects.staff(state, slot, cause, barred=untouched)


def _hire_stand_in(state: State, slot: int, cause: Cause) -> None:
    character, who = state.book.pack.stand_in, state.seats
    assert character is not None
    if len(state.employees) == who:
        state.employees.append(hire(character, character.start, cubicle=who))
        near = state.book.office.distances(character.start, False)
        free = (p for p in near if p not in state.book.rooms and may_enter(state, who, p))
        state.employees[who].place = next(free, state.book.heck)
        state.note("stand-in", who, source=cause.source)
    if projects.can_join(state, slot, who):
        if cause.you in state.slots[slot].members:
            projects.leave(state, slot, cause.you or 0, cause)
        projects.join(state, slot, who, cause)


def _answer_memo(state: State, effect: v.Cancel | v.Reflect | v.Salvage, cause: Cause) -> None:
    played, you = state.played, cause.you or 0
    if played is None:
        state.employees[you].hand += state.bin[-1:]
        state.bin = state.bin[:-1]
        state.note("salvage", you)
    elif isinstance(effect, v.Salvage):
        state.played = replace(played, salvager=you)
    elif isinstance(effect, v.Cancel):
        state.played = replace(played, is_cancelled=True)
        state.note("cancel", you, what=played.cause.source)
    else:
        # It is as if the answerer had played it on its sender.
        state.played = replace(
            played, cause=replace(played.cause, you=you, target=played.cause.you)
        )
        state.note("reflect", you, what=played.cause.source, other=played.cause.you)
