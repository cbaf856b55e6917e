"""A seat's view, as numbers."""

import struct
from collections.abc import Iterable
from operator import attrgetter
from typing import get_args

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.rules.decisions import Task
from dayjob.dilbert.rules.view import DilbertView, EmployeeView, Pending, PlayedMemo
from dayjob.envs._dilbert.actions import places
from dayjob.envs._layout import Layout, Vector, counts, flags, numbers

_FIGURES = (
    "score", "happiness", "cubicle", "motivation", "apathy", "incompetence", "offensiveness",
    "memos", "work_tokens", "is_down", "is_excused", "can_win",
)  # fmt: skip
_FIGURES_ROW = struct.Struct(f"{len(_FIGURES)}f")
_figures = attrgetter(*_FIGURES)


def _index(names: Iterable[str]) -> dict[str, int]:
    return {name: index for index, name in enumerate(names)}


_TASKS = _index(get_args(Task))
_PAUSES = _index(("memo", "review", "discard"))


class Observer:
    def __init__(self, book: Book, players: int) -> None:
        self._players, people = players, players + 1
        self._characters, self._places = _index(book.characters), _index(places(book))
        self._tokens, self._rooms = _index(book.tokens), _index(book.rooms)
        self._memos, self._projects = _index(book.memos), _index(book.projects)
        self._consultants = _index(book.consultants)
        self._signatures = _index(signature.id for signature in book.pack.signatures)
        self._lasting = _index(card.id for card in book.pack.memos if card.lasts)
        cards = (book.memos, book.projects, book.consultants)
        sources = (*cards, book.rooms, book.tokens, book.characters)
        self._sources = _index(name for names in sources for name in names)
        by_person = {
            "figures": numbers(people, len(_FIGURES)),
            "character": flags(people, len(self._characters)),
            "place": flags(people, len(self._places)),
            "tokens": counts(people, len(self._tokens)),
            "lasting": counts(people, len(self._lasting)),
            "teams": flags(people, players),
            "review": numbers(people, players),
        }
        self.layout = Layout(
            {
                **by_person,
                "projects": flags(players, len(self._projects)),
                "signed": flags(players, len(self._signatures)),
                "consultant": flags(len(self._consultants)),
                "closed": flags(len(self._rooms)),
                "round": counts(1),
                "boss": numbers(1),
                "pace": counts(1),
                "starter": flags(players),
                "turn": flags(players),
                "hand": counts(len(self._memos)),
                "task": flags(len(_TASKS)),
                "awaited": flags(players),
                "pause": flags(len(_PAUSES)),
                "signature": flags(len(self._signatures)),
                "source": flags(len(self._sources)),
                "die": counts(1, most=6),
                "reach": counts(1),
                "played": flags(len(self._memos)),
                "played_by": flags(players),
                "played_target": flags(players),
                "played_project": flags(players),
                "played_room": flags(len(self._rooms)),
                "cancelled": flags(1),
            }
        )
        by_seat = (*by_person, "starter", "turn", "played_by", "played_target")
        self._orders = [self._order(by_seat, seat) for seat in range(players)]
        self._awaited, self._hand = self.layout.start["awaited"], self.layout.start["hand"]
        self._office = slice(self.layout.start["consultant"], None)
        # What everyone sees, from seat 0. A step seldom changes much of it.
        self._table = self.layout.blank()
        self._shown: DilbertView | None = None

    def of_view(self, view: DilbertView, seat: int, hand: Iterable[str]) -> Vector:
        shown = self._shown
        if not (shown and _is_same_pause(shown, view)):
            self._write_board(view)
            self._write_office(view)
        vector = self._table[self._orders[seat]]
        out = vector.data  # Far quicker than an array for single numbers.
        for card in hand:
            out[self._hand + self._memos[card]] += 1
        for who in view.pending.seats if view.pending else ():
            out[self._awaited + (who - seat) % self._players] = 1
        return vector

    def _write_office(self, view: DilbertView) -> None:
        self._table[self._office] = 0
        out, at = self._table.data, self.layout.start
        if view.consultant:
            out[at["consultant"] + self._consultants[view.consultant]] = 1
        if view.closed:
            out[at["closed"] + self._rooms[view.closed]] = 1
        out[at["round"]], out[at["boss"]], out[at["pace"]] = view.round, view.boss, view.pace
        out[at["starter"] + view.starter] = out[at["turn"] + view.turn] = 1
        if view.pending:
            self._write_pending(out, view.pending)
        if view.played:
            self._write_played(out, view.played)

    def _write_board(self, view: DilbertView) -> None:
        shown, self._shown = self._shown, view
        if shown and (shown.projects, shown.round) == (view.projects, view.round):
            if shown.employees is view.employees:
                return
            if len(shown.employees) == len(view.employees):
                for who, (old, new) in enumerate(zip(shown.employees, view.employees, strict=True)):
                    if old is not new:
                        self._write_employee(who, old, view.round, 0)
                        self._write_employee(who, new, view.round, 1)
                return
        self._table.fill(0)
        for who, employee in enumerate(view.employees):
            self._write_employee(who, employee, view.round, 1)
        self._write_projects(view)

    def _write_employee(self, who: int, employee: EmployeeView, round: int, ink: int) -> None:
        """With no ink, this rubs out what it wrote."""
        out, at = self._table.data, self.layout.start
        characters, places, tokens = self._characters, self._places, self._tokens
        if ink:
            _FIGURES_ROW.pack_into(out, who * _FIGURES_ROW.size, *_figures(employee))
        out[at["character"] + who * len(characters) + characters[employee.character]] = ink
        out[at["place"] + who * len(places) + places[employee.place]] = ink
        for token in employee.tokens:
            index = at["tokens"] + who * len(tokens) + tokens[token]
            out[index] = ink * (out[index] + 1)
        for lasting in employee.lasting:
            index = at["lasting"] + who * len(self._lasting) + self._lasting[lasting.card]
            out[index] = ink * (out[index] + lasting.until - round + 1)

    def _write_projects(self, view: DilbertView) -> None:
        out, at, players = self._table.data, self.layout.start, self._players
        for slot, project in enumerate(view.projects):
            out[at["projects"] + slot * len(self._projects) + self._projects[project.card]] = 1
            for signature in project.signed:
                out[at["signed"] + slot * len(self._signatures) + self._signatures[signature]] = 1
            for member in project.team:
                out[at["teams"] + member.who * players + slot] = 1
                out[at["review"] + member.who * players + slot] = member.review

    def _write_pending(self, out: memoryview, pending: Pending) -> None:
        at = self.layout.start
        out[at["task"] + _TASKS[pending.task]] = 1
        if pending.about:
            out[at["pause"] + _PAUSES[pending.about]] = 1
        elif pending.task == "move":
            out[at["die"]], out[at["reach"]] = pending.die or 0, pending.reach or 0
        elif pending.source and pending.task == "sign":
            out[at["signature"] + self._signatures[pending.source]] = 1
        elif pending.source:
            out[at["source"] + self._sources[pending.source]] = 1

    def _write_played(self, out: memoryview, played: PlayedMemo) -> None:
        at = self.layout.start
        out[at["played"] + self._memos[played.card]] = 1
        if played.who is not None:
            out[at["played_by"] + played.who] = 1
        if played.target is not None:
            out[at["played_target"] + played.target] = 1
        if played.project is not None:
            out[at["played_project"] + played.project] = 1
        if played.room:
            out[at["played_room"] + self._rooms[played.room]] = 1
        out[at["cancelled"]] = played.is_cancelled

    def _order(self, by_seat: Iterable[str], seat: int) -> NDArray[np.intp]:
        """Where each number of this seat's observation stands in seat 0's."""
        order = np.arange(self.layout.size)
        fields = self.layout.unpack(order)
        for name in by_seat:
            seats = fields[name][: self._players]  # The stand-in stays last.
            seats[:] = np.roll(seats, -seat, axis=0)
        return order


def _is_same_pause(before: DilbertView, now: DilbertView) -> bool:
    """Whether nothing differs but who has yet to answer."""
    if not (before.pending and now.pending and before.pending.about and now.pending.about):
        return False
    return before.pending.about == now.pending.about and replace(before, pending=now.pending) == now
