"""Dilbert in chosen states, on a map and with traits that tuning the pack cannot change."""

import json
from functools import cache
from importlib.resources import files

from dayjob.core.chance import Chance
from dayjob.core.game import under_rules
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack.checks import read_pack
from dayjob.dilbert.rules.actions import Decline, Move, Play, Reply, Roll
from dayjob.dilbert.rules.state import Member, Slot

PACK_TEXT = (files("dayjob.dilbert") / "data" / "pack.json").read_text(encoding="utf-8")

MAP = [
    # abcdefghij
    "EBALRKSXYH",
    "..........",
    ".=#.F#C#M#",
    "..........",
]
ROOMS = {
    "engineering": ("E", "a2"),
    "boss-office": ("B", "b2"),
    "accounting": ("A", "c2"),
    "legal": ("L", "d2"),
    "hr": ("R", "e2"),
    "break-room": ("K", "f2"),
    "server-room": ("S", "g2"),
    "mens-room": ("X", "h2"),
    "womens-room": ("Y", "i2"),
    "heck": ("H", "j2"),
    "conference": ("F", "e2 e4"),
    "carol": ("C", "g2 g4"),
    "marketing": ("M", "i2 i4"),
}
TRAIT_NAMES = ("motivation", "apathy", "incompetence", "offensiveness")
TRAITS = {
    "dilbert": (4, 3, 2, 3),
    "alice": (5, 2, 1, 6),
    "wally": (3, 6, 4, 4),
    "tina": (6, 4, 3, 5),
    "asok": (7, 1, 5, 1),
    "ratbert": (2, 5, 6, 2),
    "ted": (3, 3, 3, 3),
}
STAFF = {
    "the-new-logo": ["lowest-apathy", "happiest"],
    "paperless-office": ["lowest-incompetence", "nearest-boss"],
    "the-migration": ["lowest-incompetence", "highest-motivation"],
    "the-audit": ["lowest-incompetence", "most-memos"],
    "the-certification": ["lowest-apathy", "lowest-incompetence"],
    "the-roadmap": ["highest-incompetence", "farthest-from-boss"],
}
CAST = ("dilbert", "alice", "wally", "tina")
SLOTS = ("the-new-logo", "paperless-office", "the-migration", "the-audit", "quick-win")
NOTHING_IN_ENGINEERING = 2
COUNTED = ("happiness", "memos", "work_tokens", *TRAIT_NAMES)


def own_pack():
    return json.loads(PACK_TEXT)


def steady_pack(abilities=False):
    pack = own_pack() | {"map": list(MAP), "cubicles": [-5, -4, -3, -2, -1, 0]}
    for room in pack["rooms"]:
        letter, doors = ROOMS[room["id"]]
        room.update(letter=letter, doors=doors.split())
    for character in (*pack["characters"], pack["stand_in"]):
        character.update(zip(TRAIT_NAMES, TRAITS[character["id"]], strict=True))
        if not abilities:
            character.update(perks=[], triggers=[])
    for project in pack["projects"]:
        project["staff"] = STAFF.get(project["id"], project["staff"])
    pack["stand_in"]["start"] = "j4"
    return pack


@cache
def steady_book(abilities=False):
    return read_pack(steady_pack(abilities))


def dealt(book, cast=CAST, seed="", game=DILBERT, **options):
    """A game as it begins."""
    state = game.setup(game.read_options(options), book, cast)
    return game.apply(state, None, game.draw(state, Chance(seed)))


class Office:
    """Seat 0 is about to move. Hands and teams are empty, and every draw is a Long Lunch."""

    def __init__(self, cast=CAST, abilities=False, book=None, rules=DILBERT.rules, **options):
        self.seats, self.game = range(len(cast)), under_rules(DILBERT, rules)
        self.state = state = dealt(book or steady_book(abilities), cast, game=self.game, **options)
        state.slots = [Slot(card) for card in SLOTS[: len(cast)]]
        state.memos = ("long-lunch",) * 40
        state.projects = ("the-roadmap", "cost-cutting")
        state.consultants = ("the-gamifier", "the-closer")
        self.set(hand=[()] * len(cast))

    def set(self, **columns):
        """Each value is a list from seat 0 on, or a dict by seat."""
        for name, values in columns.items():
            for seat, value in values.items() if isinstance(values, dict) else enumerate(values):
                setattr(self.state.employees[seat], name, value)
        return self

    def project(self, slot, team=(), signed=(), card=None):
        members = tuple(Member(who, None) for who in team)
        self.state.slots[slot] = Slot(card or self.state.slots[slot].card, members, tuple(signed))
        return self

    def give(self, seat, *cards):
        self.state.employees[seat].hand += cards
        return self

    def do(self, seat, action):
        self.state = self.game.apply(self.state, seat, action)
        return self

    def roll(self, value):
        return self.do(None, Roll(value))

    def walk(self, path="", knocks=()):
        return self.do(self.state.turn, Move(tuple(path.split()), knocks))

    def announce(self, card, **choices):
        """Whoever's turn it is plays a memo, which the others have yet to answer."""
        return self.give(self.state.turn, card).do(self.state.turn, Play(card, **choices))

    def play(self, card, **choices):
        return self.announce(card, **choices).no_answers()

    def no_answers(self):
        while self.task == "answer":
            self.do(self.awaited[0], Decline())
        return self

    def reply(self, *saying_yes):
        for seat in self.awaited:
            self.do(seat, Reply(seat in saying_yes))
        return self

    def run_out(self):
        return self.do(None, self.game.expire(self.state, self.game.timers(self.state)[0], {}))

    def idle_until(self, is_reached, saying_yes=()):
        """Everyone does as little as they can."""
        while not is_reached() and not self.game.result(self.state):
            if self.task is None:
                self.roll(NOTHING_IN_ENGINEERING)
            elif self.task == "ask":
                self.reply(*saying_yes)
            else:
                self.do(self.awaited[0], self.actions(self.awaited[0])[0])
        return self

    def until_turn_of(self, seat):
        return self.idle_until(lambda: self.task == "move" and self.state.turn == seat)

    def until_review(self):
        return self.idle_until(lambda: self.task == "answer" and self.pending.about == "review")

    def finish_round(self, saying_yes=()):
        now = self.state.round
        return self.idle_until(lambda: self.state.round > now and self.task == "move", saying_yes)

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def actions(self, seat):
        prompt = self.game.prompt(self.state, seat)
        return prompt.actions if prompt else ()

    def standing(self, seat):
        return self.game.prompt(self.state, seat).standing

    def plays(self, seat):
        return [action for action in self.actions(seat) if isinstance(action, Play)]

    def hand(self, seat):
        return [held.card for held in self.view(seat).hand]

    def each(self, name):
        return [getattr(employee, name) for employee in self.view().employees]

    def events(self, *kinds):
        return [event for event in self.view().events if event.kind in kinds]

    @property
    def pending(self):
        return self.view().pending

    @property
    def task(self):
        return self.pending and self.pending.task

    @property
    def awaited(self):
        return list(self.game.awaited(self.state))

    @property
    def happiness(self):
        return self.each("happiness")

    @property
    def teams(self):
        return [[member.who for member in slot.team] for slot in self.view().projects]

    @property
    def destinations(self):
        moves = [each for each in self.actions(self.state.turn) if isinstance(each, Move)]
        return {move.path[-1] for move in moves if move.path}

    def facts(self):
        view = self.view()
        names = (*COUNTED, "place", "cubicle", "is_down", "is_excused", "tokens")
        return {
            **{name: self.each(name)[: len(self.seats)] for name in names},
            "lasting": [[each.card for each in cards] for cards in self.each("lasting")],
            "project": [slot.card for slot in view.projects],
            "team": self.teams,
            "signed": [slot.signed for slot in view.projects],
            **{name: getattr(view, name) for name in ("boss", "pace", "consultant", "closed")},
        }

    def changes_since(self, before):
        """By seat or slot: the difference in what is counted, and the new value of the rest."""
        changes = {}
        for name, now in self.facts().items():
            if isinstance(now, list):
                pairs = enumerate(zip(before[name], now, strict=False))
                if changed := {n: b - a if name in COUNTED else b for n, (a, b) in pairs if a != b}:
                    changes[name] = changed
            elif now != before[name]:
                changes[name] = now
        return changes


JAB = {"id": "jab", "name": "Jab", "effects": [{"do": "happiness", "who": "target", "amount": -1}]}
STOP = {"id": "stop", "name": "Stop", "when": "targeted", "effects": [{"do": "cancel"}]}


def jabbing_pack():
    """Whoever is jabbed holds an answer to it, and nobody else does. Nobody starts out of reach."""
    pack = own_pack() | {"memos": [{**JAB, "copies": 10}, {**STOP, "copies": 10}]}
    for character in pack["characters"]:
        character.update(start="engineering", triggers=[])
    return pack


def sloppy_pack():
    """With seven slips of form and three of sense."""
    pack = steady_pack()
    pack["map"][3] = "..?"
    pack["rooms"][0]["table"] = [{}]
    pack["characters"][0] |= {"apathy": 21, "start": "roof"}
    del pack["projects"][0]["staff"]
    pack["memos"][0] |= {"efects": pack["memos"][0].pop("effects"), "copies": "many"}
    effects = [{"do": "rol"}, {"do": "give-token", "token": "bagel", "if": "high"}]
    pack["memos"][1] = {"id": "odd", "name": {"fr": "Bizarre"}, "effects": effects}
    return pack
