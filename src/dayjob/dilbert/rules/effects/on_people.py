"""The effects that happen to each of some employees."""

from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.vocabulary import RESTROOM
from dayjob.dilbert.rules import cards, movement, projects
from dayjob.dilbert.rules.agenda import Cause, Rolling
from dayjob.dilbert.rules.people import cheer, is_touched, may_enter, workload
from dayjob.dilbert.rules.state import State

HIGHEST_TRAIT = 20


def can_affect(state: State, effect: v.OnPeople, who: int, cause: Cause) -> bool:
    """Whether the effect would change anything for this employee."""
    employee, you, slot = state.employees[who], cause.you or 0, cause.project or 0
    if who >= state.seats and not isinstance(effect, v.Leave):
        return False
    # Asked for every way to play every memo in a hand, and `match` takes seven times as long.
    if type(effect) is v.Happiness:
        return happiness_from(state, effect, who) != 0
    if type(effect) is v.Leave:
        return who in state.slots[slot].members
    if type(effect) is v.Assign:
        return projects.can_join(state, slot, who)
    if type(effect) is v.Dump:
        return you in state.slots[slot].members and projects.can_join(state, slot, who)
    if type(effect) is v.LoseMemo:
        return bool(employee.hand)
    if type(effect) is v.Steal:
        return who != you and bool(employee.hand)
    if type(effect) is v.SwapHands:
        return who != you
    if type(effect) is v.Send:
        room = destination(state, effect, who, cause)
        return room not in (None, employee.place) and may_enter(state, who, str(room))
    if type(effect) is v.SwapPlaces:
        places = (employee.place, state.employees[you].place)
        rooms = [state.book.rooms[place] for place in places if place in state.book.rooms]
        return places[0] != places[1] and all(room.kind != RESTROOM for room in rooms)
    if type(effect) is v.KnockDown or type(effect) is v.StandUp:
        return employee.is_down == (type(effect) is v.StandUp)
    if type(effect) is v.MoveCubicle:
        return _next_cubicle(state, who, effect.amount, cause) is not None
    if type(effect) is v.DropToken:
        return effect.token in employee.tokens
    if type(effect) is v.GiveToken:
        return employee.tokens.count(effect.token) < state.book.tokens[effect.token].count
    return True


def affect(state: State, effect: v.OnPeople, who: int, cause: Cause) -> None:
    employee, source = state.employees[who], cause.source
    you, slot = cause.you or 0, cause.project or 0
    match effect:
        case v.Happiness():
            cheer(state, who, happiness_from(state, effect, who), source)
        case v.ChangeTrait(trait=trait, amount=amount):
            before = getattr(employee, trait)
            setattr(employee, trait, max(0, min(HIGHEST_TRAIT, before + amount)))
            state.note("trait", who, getattr(employee, trait) - before, trait, source)
        case v.Draw(count=count):
            cards.draw(state, who, count, source)
        case v.LoseMemo():
            state.then(Rolling("discard", cause, len(employee.hand), who))
        case v.Steal():
            state.then(Rolling("steal", cause, len(employee.hand), who))
        case v.SwapHands():
            employee.hand, state.employees[you].hand = state.employees[you].hand, employee.hand
            state.note("swap-hands", you, other=who, source=source)
        case v.Send():
            _put(state, who, str(destination(state, effect, who, cause)), source)
        case v.SwapPlaces():
            theirs = employee.place
            _put(state, who, state.employees[you].place, source)
            _put(state, you, theirs, source)
        case v.KnockDown():
            movement.knock_down(state, who, cause)
        case v.StandUp():
            movement.stand_up(state, who, source)
        case v.MoveCubicle(amount=amount):
            _move_cubicle(state, who, amount, cause)
        case v.GiveToken(token=token):
            _give_token(state, who, token, cause)
        case v.DropToken(token=token):
            _drop_token(state, who, token, source)
        case v.Excuse():
            employee.is_excused = True
            state.note("excuse", who, source=source)
        case v.Leave():
            projects.leave(state, slot, who, cause)
        case v.Assign():
            projects.join(state, slot, who, cause)
        case v.Dump():
            projects.leave(state, slot, you, cause)
            projects.join(state, slot, who, cause)


def happiness_from(state: State, effect: v.Happiness, who: int) -> int:
    if effect.per is None:
        return effect.amount
    return effect.amount * (
        workload(state, who) if effect.per == "project" else len(state.employees[who].hand)
    )


def destination(state: State, effect: v.Send, who: int, cause: Cause) -> str | None:
    if effect.room != RESTROOM:
        return effect.room or cause.room
    return next((room for room in state.book.restrooms if may_enter(state, who, room)), None)


def _put(state: State, who: int, place: str, source: str) -> None:
    state.employees[who].place = place
    state.note("send", who, what=place, source=source)


def _next_cubicle(state: State, who: int, direction: int, cause: Cause) -> int | None:
    """The neighbour to swap with. One whom a memo cannot touch stays put."""
    wanted = state.employees[who].cubicle + (1 if direction > 0 else -1)
    for other in range(state.seats if direction else 0):
        if state.employees[other].cubicle == wanted and is_touched(state, other, cause):
            return other
    return None


def _move_cubicle(state: State, who: int, amount: int, cause: Cause) -> None:
    for _ in range(abs(amount)):
        if (other := _next_cubicle(state, who, amount, cause)) is None:
            return
        mover, neighbour = state.employees[who], state.employees[other]
        mover.cubicle, neighbour.cubicle = neighbour.cubicle, mover.cubicle
        state.note("cubicle", who, 1 if amount > 0 else -1, other=other, source=cause.source)


def _give_token(state: State, who: int, token: str, cause: Cause) -> None:
    """When all are out, it comes from the next employee round the table who has one."""
    if (
        sum(employee.tokens.count(token) for employee in state.employees)
        == state.book.tokens[token].count
    ):
        others = ((who + step) % state.seats for step in range(1, state.seats))
        holders = (
            n for n in others if token in state.employees[n].tokens and is_touched(state, n, cause)
        )
        if (holder := next(holders, None)) is None:
            return
        _drop_token(state, holder, token, cause.source)
    state.employees[who].tokens += (token,)
    state.note("token", who, what=token, source=cause.source)


def _drop_token(state: State, who: int, token: str, source: str) -> None:
    tokens = list(state.employees[who].tokens)
    tokens.remove(token)
    state.employees[who].tokens = tuple(tokens)
    state.note("token-gone", who, what=token, source=source)
