"""The memo deck and the consultant (rules 7, 18 and 19)."""

from dayjob.dilbert.rules.agenda import Cause, Do
from dayjob.dilbert.rules.state import HAND_LIMIT, State


def draw(state: State, who: int, count: int, source: str = "") -> None:
    drawn, state.memos = state.memos[:count], state.memos[count:]
    if drawn:
        state.employees[who].hand += drawn
        state.note("draw", who, len(drawn), source=source)


def take_from_hand(state: State, who: int, card: str) -> None:
    hand = list(state.employees[who].hand)
    hand.remove(card)
    state.employees[who].hand = tuple(hand)


def discard(state: State, who: int, card: str, source: str = "") -> None:
    """Face down, so the log does not say which."""
    take_from_hand(state, who, card)
    state.bin += (card,)
    state.note("discard", who, source=source)


def over_the_limit(state: State) -> list[int]:
    """Asked at every step, and nearly always of nobody."""
    for employee in state.employees:
        if len(employee.hand) > HAND_LIMIT:
            return [who for who, each in enumerate(state.employees) if len(each.hand) > HAND_LIMIT]
    return []


def dismiss_consultant(state: State) -> None:
    if state.consultant:
        state.note("consultant-gone", what=state.consultant)
        state.consultants, state.consultant = (*state.consultants, state.consultant), None


def hire_consultant(state: State, cause: Cause) -> None:
    dismiss_consultant(state)
    if state.consultants:
        card, state.consultants = state.consultants[0], state.consultants[1:]
        state.consultant = card
        state.note("consultant", cause.you, what=card)
        # A consultant who sends for a consultant would go round for ever.
        if cause.source not in state.book.consultants:
            host = state.turn if cause.you is None else cause.you
            arrival = Cause(card, host, is_conference=True, is_triggered=True)
            state.then(Do(state.book.consultants[card].steps, arrival))
