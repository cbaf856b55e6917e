"""A pack, indexed for play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, get_args

import msgspec

from dayjob.dilbert.pack.format import Card, Pack, WithRules
from dayjob.dilbert.pack.office import Office
from dayjob.dilbert.pack.vocabulary import Ask, Effect, Moment, PerkName, needs


class Book:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.office = Office(pack)
        self.rooms = self.office.rooms
        self.memos = {card.id: card for card in pack.memos}
        self.projects = {card.id: card for card in pack.projects}
        self.consultants = {card.id: card for card in pack.consultants}
        self.tokens = {token.id: token for token in pack.tokens}
        people = [*pack.characters, *([pack.stand_in] if pack.stand_in else [])]
        self.characters = {character.id: character for character in people}
        self.heck = next((room.id for room in pack.rooms if room.kind == "heck"), "")
        self.restrooms = [room.id for room in pack.rooms if room.sex]
        self.answers = frozenset(card.id for card in pack.memos if card.when != "turn")
        self.timings = {card.when for card in pack.memos}
        # What each memo's player has to choose: a target, a project or a room.
        self.choices = {
            card.id: {need for effect in card.effects for need in needs(effect)}
            | ({card.holder} if card.lasts else set())
            for card in pack.memos
        }
        # A memo's point is what it does to the chosen, or else its first effect.
        self.points = {
            card.id: [e for e in card.steps if {"target", "project", "room"} & {*needs(e)}]
            or card.steps[:1]
            for card in pack.memos
        }

        # By what they are, then by the id of whatever carries them.
        self.perks: defaultdict[PerkName, dict[str, int]] = defaultdict(dict)
        self.triggers: defaultdict[Moment, dict[str, tuple[Effect, ...]]] = defaultdict(dict)
        carriers: Iterable[WithRules] = (
            *people,
            *pack.tokens,
            *pack.memos,
            *pack.projects,
            *pack.consultants,
        )
        for carrier in carriers:
            for perk in carrier.perks:
                amounts = self.perks[perk.perk]
                amounts[carrier.id] = amounts.get(carrier.id, 0) + perk.amount
            for trigger in carrier.triggers:
                effects = self.triggers[trigger.on]
                effects[carrier.id] = effects.get(carrier.id, ()) + trigger.effects
        self.with_perks = {carrier.id for carrier in carriers if carrier.perks}
        self.perks_of = lru_cache(maxsize=4096)(self._perks_of)

    def _perks_of(self, *carriers: str) -> dict[PerkName, int]:
        """What the perks of these carriers add up to."""
        return {
            name: sum(self.perks[name].get(each, 0) for each in carriers)
            for name in get_args(PerkName)
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Book) and (self is other or self.pack == other.pack)

    def __hash__(self) -> int:
        return hash(self.pack.map)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process gets the pack's text, and indexes each pack only once."""
        return _book_from, (msgspec.json.encode(self.pack),)


@lru_cache(maxsize=16)
def _book_from(text: bytes) -> Book:
    return Book(msgspec.json.decode(text, type=Pack))


def all_effects(card: Card) -> Iterator[Effect]:
    yield from card.steps
    for trigger in card.triggers:
        yield from trigger.effects


def tests_real_players(card: Card) -> bool:
    return any(isinstance(effect, Ask) for effect in all_effects(card))
