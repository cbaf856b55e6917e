"""The adjustments with which a player carries out a card that the vocabulary cannot express."""

from collections.abc import Iterator
from typing import get_args

from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.rules.actions import Adjust
from dayjob.dilbert.rules.agenda import Adjusting, Cause, Do
from dayjob.dilbert.rules.effects.resolve import is_possible
from dayjob.dilbert.rules.state import State


def adjustments(state: State, step: Adjusting) -> list[Adjust]:
    listed = ((adjust, as_effect(step, adjust)) for adjust in candidates(state.book, state.seats))
    return [adjust for adjust, do in listed if is_possible(state, do.effects, do.cause)]


def candidates(book: Book, seats: int) -> Iterator[Adjust]:
    slots = range(seats)
    for who in range(seats):
        for amount in (1, -1):
            yield from (Adjust("happiness", who, amount), Adjust("cubicle", who, amount))
            yield from (Adjust(trait, who, amount) for trait in get_args(v.TraitName))
        yield from (Adjust("draw", who), Adjust("discard", who))
        yield from (Adjust("knock-down", who), Adjust("stand-up", who))
        yield from (Adjust("send", who, room=room) for room in book.rooms)
        for slot in slots:
            yield from (Adjust("leave", who, project=slot), Adjust("assign", who, project=slot))
    for slot in slots:
        yield from (
            Adjust("sign", project=slot),
            Adjust("unsign", project=slot),
            Adjust("scrap", project=slot),
        )
    yield from (Adjust("boss", amount=1), Adjust("boss", amount=-1))


def as_effect(step: Adjusting, adjust: Adjust) -> Do:
    """A manual memo is still a memo, so it cannot reach into a restroom."""
    cause = Cause(
        step.cause.source,
        step.who,
        adjust.target,
        project=adjust.project,
        is_memo=step.cause.is_memo,
        is_triggered=True,
    )
    return Do((_effect(adjust),), cause)


def _effect(adjust: Adjust) -> v.Effect:
    match adjust.what:
        case "happiness":
            return v.Happiness(adjust.amount, who="target")
        case "motivation" | "apathy" | "incompetence" | "offensiveness":
            return v.ChangeTrait(adjust.what, adjust.amount, who="target")
        case "cubicle":
            return v.MoveCubicle(adjust.amount, who="target")
        case "send":
            return v.Send(adjust.room, who="target")
        case "boss":
            return v.MoveBoss(adjust.amount)
    return _PLAIN[adjust.what]


_PLAIN: dict[str, v.Effect] = {
    "draw": v.Draw(who="target"),
    "discard": v.LoseMemo(who="target"),
    "knock-down": v.KnockDown(who="target"),
    "stand-up": v.StandUp(who="target"),
    "leave": v.Leave(who="target"),
    "assign": v.Assign(who="target"),
    "sign": v.AddSignature(),
    "unsign": v.Unsign(),
    "scrap": v.Scrap(),
}
