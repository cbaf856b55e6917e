"""The numbers of the actions. They count seats from the one who acts, so all seats are alike."""

from collections.abc import Iterable, Iterator
from itertools import product

from msgspec.structs import replace

from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.rules import manual
from dayjob.dilbert.rules.actions import (
    Action,
    Adjust,
    Decline,
    Discard,
    Move,
    Play,
    Reply,
    Run,
    Sign,
)

PASS = 0


def places(book: Book) -> list[str]:
    return [*book.rooms, *book.office.hallways]


class Actions:
    """First all that are not walks, then a walk to each place for each set of people knocked."""

    def __init__(self, book: Book, players: int) -> None:
        self._players, self._places = players, places(book)
        others = list(_others(book, players))
        self._by_seat = [[self._seated(each, seat) for each in others] for seat in range(players)]
        self._numbers: list[dict[Action, int]] = [
            {each: number for number, each in enumerate(listed)} for listed in self._by_seat
        ]
        self._first_walk = len(others)
        self._walks = {place: number for number, place in enumerate(self._places, len(others))}
        # One bit for each other seat, and one for the stand-in.
        self.count = self._first_walk + len(self._places) * 2**players

    def numbered(self, moves: Iterable[Action], seat: int) -> dict[int, Action]:
        """Leaves out what has no number, such as standing orders."""
        numbered: dict[int, Action] = {}
        walks = self._walks
        for move in moves:
            if type(move) is Move and move.path:
                number = walks[move.path[-1]]
                for who in move.knocks:
                    number += len(walks) << (_relative(who, seat, self._players) - 1)
                numbered[number] = move
            elif (known := self._numbers[seat].get(move)) is not None:
                numbered[known] = move
        return numbered

    def describe(self, action: int, seat: int) -> str:
        if action >= self._first_walk:
            knocked, place = divmod(action - self._first_walk, len(self._places))
            victims = [
                self._name(who)
                for who in range(self._players + 1)
                if who != seat and knocked >> (_relative(who, seat, self._players) - 1) & 1
            ]
            knocking = f", knocking down {' and '.join(victims)}" if victims else ""
            return f"move to {self._places[place]}{knocking}"
        match move := self._by_seat[seat][action]:
            case Play():
                return f"play {move.card}{self._choices(move)}"
            case Adjust():
                amount = f" by {move.amount}" if move.amount else ""
                return f"adjust {move.what}{amount}{self._choices(move)}"
            case Discard(card=card):
                return f"discard {card}"
            case Sign(project=slot):
                return f"sign project {slot}"
        return ("pass", "say no", "say yes", "stay", "run")[action]

    def _seated(self, move: Action, seat: int) -> Action:
        if isinstance(move, Play | Adjust) and move.target is not None:
            return replace(move, target=(seat + move.target) % self._players)
        return move

    def _name(self, who: int) -> str:
        return f"player_{who}" if who < self._players else "the stand-in"

    def _choices(self, move: Play | Adjust) -> str:
        target = None if move.target is None else self._name(move.target)
        chosen = {"target": target, "project": move.project, "room": move.room}
        return "".join(f", {what} {which}" for what, which in chosen.items() if which is not None)


def _relative(who: int, seat: int, players: int) -> int:
    """How many seats on from `seat`. The stand-in comes last."""
    return (who - seat) % players if who < players else players


def _others(book: Book, players: int) -> Iterator[Action]:
    """As seat 0 would make them."""
    yield from (Decline(), Reply(False), Reply(True), Move(()), Run())
    yield from map(Sign, range(players))
    yield from map(Discard, book.memos)
    rooms = [room for room in book.rooms if room not in book.restrooms]
    for card, choices in book.choices.items():
        for target, slot, room in product(
            range(1, players) if "target" in choices else [None],
            range(players) if "project" in choices else [None],
            rooms if "room" in choices else [None],
        ):
            yield Play(card, target, slot, room)
    yield from manual.candidates(book, players)
