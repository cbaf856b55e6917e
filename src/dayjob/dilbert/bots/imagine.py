"""A state that fits a view, so that a bot can ask the rules' own questions of it."""

from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.rules.agenda import Cause
from dayjob.dilbert.rules.options import DilbertOptions
from dayjob.dilbert.rules.people import perk
from dayjob.dilbert.rules.state import Employee, Member, Played, Slot, State
from dayjob.dilbert.rules.view import DilbertView

UNKNOWN = "?"


def imagine(book: Book, view: DilbertView) -> State:
    """The decks are empty, and others' memos are blanks."""
    employees = [
        Employee(
            character=seen.character,
            place=seen.place,
            cubicle=seen.cubicle,
            motivation=seen.motivation,
            apathy=seen.apathy,
            incompetence=seen.incompetence,
            offensiveness=seen.offensiveness,
            happiness=seen.happiness,
            is_down=seen.is_down,
            is_excused=seen.is_excused,
            hand=tuple(held.card for held in view.hand)
            if who == view.seat
            else (UNKNOWN,) * seen.memos,
            tokens=seen.tokens,
            lasting=seen.lasting,
        )
        for who, seen in enumerate(view.employees)
    ]
    state = State(book, DilbertOptions(), len(view.projects), employees, [], view.rules)
    state.slots = [
        Slot(p.card, tuple(Member(m.who, m.why) for m in p.team), p.signed) for p in view.projects
    ]
    state.consultant, state.closed, state.boss, state.pace = (
        view.consultant,
        view.closed,
        view.boss,
        view.pace,
    )
    state.round, state.starter, state.turn = view.round, view.starter, view.turn
    if memo := view.played:
        cause = Cause(memo.card, memo.who, memo.target, None, memo.project, memo.room, is_memo=True)
        state.played = Played(cause, memo.is_cancelled)
    # The view's Motivation already counts the perks.
    me = view.seat or 0
    employees[me].motivation -= perk(state, me, "motivation")
    return state
