"""Before the first turn (rules 1 to 6)."""

from collections.abc import Sequence

from dayjob.core.chance import Chance
from dayjob.core.errors import Refusal, Unreadable
from dayjob.dilbert.pack.book import Book, tests_real_players
from dayjob.dilbert.pack.format import Card
from dayjob.dilbert.rules import cards, projects
from dayjob.dilbert.rules.actions import Shuffle
from dayjob.dilbert.rules.agenda import Cause, Shuffling, Stage
from dayjob.dilbert.rules.options import DilbertOptions
from dayjob.dilbert.rules.people import in_turn_order
from dayjob.dilbert.rules.state import State, hire

FIRST_HAND = 3


def set_up(book: Book, options: DilbertOptions, roles: Sequence[str], rules: int) -> State:
    if len(set(roles)) < len(roles):
        raise Unreadable("two seats have the same character", "seats")
    characters = [book.characters[role] for role in roles]
    employees = [
        hire(character, character.start, seat) for seat, character in enumerate(characters)
    ]
    return State(book, options, len(roles), employees, [Shuffling()], rules)


def _decks(state: State) -> list[list[str]]:
    def in_game(card: Card) -> bool:
        return state.options.real_players or not tests_real_players(card)

    pack = state.book.pack
    return [
        [card.id for card in pack.memos if in_game(card) for _ in range(card.copies)],
        # Projects all stay, since every slot must be filled; their questions go unasked.
        [card.id for card in pack.projects],
        [card.id for card in pack.consultants if in_game(card)],
    ]


def shuffle(state: State, chance: Chance) -> Shuffle:
    memos, projects, consultants = (
        tuple(deck[index] for index in chance.shuffled(f"deck-{number}", range(len(deck))))
        for number, deck in enumerate(_decks(state))
    )
    starter = chance.number("starter") % state.seats if state.options.starter == "random" else 0
    return Shuffle(memos, projects, consultants, starter)


def deal(state: State, order: Shuffle) -> None:
    given = (order.memos, order.projects, order.consultants)
    starters = range(state.seats if state.options.starter == "random" else 1)
    if (
        list(map(sorted, given)) != list(map(sorted, _decks(state)))
        or order.starter not in starters
    ):
        raise Refusal("not-now", "A shuffle must hold exactly the pack's cards, and a starter.")
    state.memos, state.projects, state.consultants = given
    state.starter = state.turn = order.starter
    for cubicle, who in enumerate(in_turn_order(state)):
        state.employees[who].cubicle = cubicle
    state.then(Stage("turn"))
    state.slots = [projects.turn_up(state) for _ in range(state.seats)]
    for slot in range(state.seats):
        projects.staff(state, slot, Cause("", is_triggered=True))
    for who in in_turn_order(state):
        cards.draw(state, who, FIRST_HAND)
