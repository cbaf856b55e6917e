"""Standing orders, and the answer that they let a table give for a player."""

from collections.abc import Sequence
from typing import get_args

from dayjob.core.errors import Refusal
from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.rules import memos, people, projects
from dayjob.dilbert.rules.actions import Action, CardOrders, Decline, Orders, Play, SetOrders
from dayjob.dilbert.rules.state import Employee, State


def orders_for(employee: Employee, card: str) -> CardOrders:
    return dict(employee.card_orders).get(card, employee.orders)


def listed(state: State, who: int) -> list[SetOrders]:
    """Those that would change something: for all cards, and for each answer in the hand."""
    employee = state.employees[who]
    answers = [card for card in dict.fromkeys(employee.hand) if card in state.book.answers]
    for_all = [ask for ask in get_args(Orders) if ask != employee.orders or employee.card_orders]
    return [SetOrders(ask) for ask in for_all] + [
        SetOrders(ask, card)
        for card in (answers if state.rules > 1 else ())
        for ask in get_args(CardOrders)
        if ask != orders_for(employee, card)
    ]


def give(state: State, who: int, action: SetOrders) -> None:
    employee = state.employees[who]
    if action.card is None:
        if action.ask == "play":
            raise Refusal("not-now", 'Name the "card" that the table is to play.')
        employee.orders, employee.card_orders = action.ask, ()
    elif state.rules == 1:
        raise Refusal("not-now", "This game began under rules with no orders for single cards.")
    elif action.card in employee.hand and action.card in state.book.answers:
        employee.card_orders = tuple(
            {**dict(employee.card_orders), action.card: action.ask}.items()
        )
    else:
        raise Refusal("not-now", "Orders are for a memo in your hand that is played out of turn.")


def standing_answer(state: State, who: int, about: str, actions: Sequence[Action]) -> Action | None:
    """In a pause. None where the player has a real choice, and wants to be asked."""
    plays = [action for action in actions if type(action) is Play]
    if state.rules == 1:
        return None if plays else Decline()
    ordered: list[Action] = []
    for play in plays:
        orders = orders_for(state.employees[who], play.card)
        if _is_wasted(state, who, about, play):
            continue
        if memos.wants_asking(state, orders, about, who):
            return None
        if orders == "play" and _would_help(state, who, about, play):
            ordered.append(play)
    return ordered[0] if ordered else Decline()


def _is_wasted(state: State, who: int, about: str, play: Play) -> bool:
    """An excuse, before a review that costs nothing."""
    only_excuses = state.book.memos[play.card].steps == (v.Excuse(),)
    return about == "review" and only_excuses and not _review_hurts(state, who)


def _would_help(state: State, who: int, about: str, play: Play) -> bool:
    if state.book.memos[play.card].when == "discard":
        return True
    return _review_hurts(state, who) if about == "review" else _memo_hurts(state, who)


def _review_hurts(state: State, who: int) -> bool:
    return any(_costs(state, who, slot) for slot in range(len(state.slots)))


def _costs(state: State, who: int, slot: int) -> bool:
    thick_skin = people.standing(state, who).thick_skin
    is_member = who in state.slots[slot].members
    return is_member and projects.review_cost(state, slot, who, thick_skin) < 0


def _memo_hurts(state: State, who: int) -> bool:
    if state.played is None or state.played.is_cancelled:
        return False
    cause = state.played.cause
    card = state.book.memos[cause.source]
    if who == cause.target and (card.manual or card.holder == "target"):
        return True
    prolongs = any(isinstance(effect, v.ReviewNow | v.Unsign) for effect in card.effects)
    if prolongs and _costs(state, who, cause.project or 0):
        return True
    return any(
        isinstance(effect, v.OnPeople)
        and not _is_a_gift(effect)
        and who in people.select(state, effect.who, cause)
        for effect in card.effects
    )


def _is_a_gift(effect: v.OnPeople) -> bool:
    if isinstance(effect, v.Happiness | v.MoveCubicle):
        return effect.amount > 0
    return isinstance(effect, v.Draw | v.Excuse | v.StandUp | v.Leave)
