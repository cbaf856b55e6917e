"""What `hard` reads from a pack before play: the usual worth, in points, of its cards and rooms.

Floats are added by `fsum` or in a loop, since `sum` rounds differently from Python 3.12 on.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import Memo, WithRules
from dayjob.dilbert.rules.movement import TRIP

# Any memo may find its moment.
LEAST_MEMO = 0.8
# What a point to someone is worth to the memo's player, who picks the moment and the target.
_STAKES: dict[v.Who | None, float] = {
    None: 1, "you": 1, "everyone": 0, "men": 0, "women": 0, "others": -1, "target": -0.65,
    "neighbours": -0.5, "happiest": -0.5, "sender": -0.35, "said-yes": -0.5, "said-no": -0.5,
}  # fmt: skip
_FLAT: dict[type, float] = {
    v.LoseMemo: -1, v.Steal: -1.5, v.SwapHands: -3, v.KnockDown: -0.6, v.StandUp: 0.6,
    v.Excuse: 1.8, v.Leave: 1.4, v.Assign: -1.4, v.Dump: -3, v.HireStandIn: 1.4, v.Scrap: 1.2,
    v.Restaff: 0.8, v.AddSignature: 2, v.ReviewNow: 1, v.Hurry: 0.6, v.MoveBoss: 1.5,
    v.BossPace: 1.5, v.Cancel: 1.6, v.Reflect: 2, v.Salvage: 1.8,
}  # fmt: skip
_TIMES_A_ROUND: dict[v.Moment, float] = {
    "turn": 1, "review": 0, "game-end": 0, "memo": 0.9, "sign": 0.6, "run": 0.4, "staffed": 0.4,
}  # fmt: skip
_PERKS_A_ROUND: dict[v.PerkName, float] = {
    "through-walls": 0.2, "work-tokens": -0.4, "no-running": -0.3, "safe-running": 0.4,
    "sure-footed": 0.1, "no-memos": -0.8, "memo-proof": 0.6, "thick-skin": 1.2,
}  # fmt: skip

# The criteria that change slowly, for the highest and the lowest of each value.
_RANKED: tuple[tuple[v.Criterion, v.Criterion], ...] = (
    ("farthest-from-boss", "nearest-boss"),
    ("highest-motivation", "lowest-motivation"),
    ("highest-apathy", "lowest-apathy"),
    ("highest-incompetence", "lowest-incompetence"),
    ("highest-offensiveness", "lowest-offensiveness"),
)


class Benefit(NamedTuple):
    """What a character, token or card gives to whoever has it."""

    each_round: float
    each_review: float
    each_kill: float
    at_the_end: float


class Prices:
    def __init__(self, book: Book) -> None:
        self.book, pack = book, book.pack
        carriers: Iterable[WithRules] = (*pack.characters, *pack.tokens, *pack.memos)
        self.benefits = {carrier.id: self._benefit(carrier) for carrier in carriers}
        self.memos = {card.id: max(LEAST_MEMO, self._memo(card)) for card in pack.memos}
        deck = [self.memos[card.id] for card in pack.memos for _ in range(card.copies)]
        self.any_memo = fsum(deck) / len(deck)
        self.rooms = {
            room.id: self._own(room.effects)
            + fsum(self._own(line.effects) for line in room.table) / 6
            for room in pack.rooms
        }
        # What a review does to a member besides the card's number.
        self.extras = {
            card.id: fsum(self._plain(e) for e in card.effects if v.subject(e) == "team")
            for card in pack.projects
        }
        # What fitting each criterion best costs at a review, for each project that turns up.
        self.criteria: dict[v.Criterion, float] = {}
        for card in pack.projects:
            for criterion in card.staff:
                share = card.happiness / len(pack.projects)
                self.criteria[criterion] = self.criteria.get(criterion, 0) + share
        self.rooms_near = lru_cache(maxsize=4096)(self._rooms_near)
        self.exposures = lru_cache(maxsize=4096)(self._exposures)

    def memo(self, card: str) -> float:
        """An unseen one counts as the average."""
        return self.memos.get(card, self.any_memo)

    def _exposures(self, people: tuple[tuple[int, ...], ...]) -> list[list[float]]:
        """What the next project should cost each player at a review: by cubicle, and by traits.

        `people` holds their `_RANKED` values. The runner-up bears some, as work tokens run out.
        """
        exposures = [[0.0, 0.0] for _ in people]
        for column, criteria in enumerate(_RANKED):
            for sign, criterion in zip((-1, 1), criteria, strict=True):
                ranked = sorted((sign * each[column], each[0], n) for n, each in enumerate(people))
                for share, (*_, who) in zip((0.75, 0.25), ranked, strict=False):
                    exposures[who][column > 0] += share * self.criteria.get(criterion, 0)
        return exposures

    def _rooms_near(self, place: str, reach: int, through_walls: bool) -> list[list[str]]:
        """The rooms within a walk, and then those that each pip of a run adds."""
        rings: list[list[str]] = [[] for _ in range(TRIP + 1)]
        for room, steps in self.book.office.distances(place, through_walls).items():
            if room in self.rooms and steps <= reach + TRIP:
                rings[max(0, steps - reach)].append(room)
        return rings

    def _plain(self, effect: v.Effect) -> float:
        """The worth to whomever it happens to."""
        match effect:
            case v.Happiness(amount=amount, per=per):
                return amount * {None: 1, "project": 2, "memo": 3.5}[per]
            case v.MoveCubicle(amount=amount):
                return 0.5 * max(-3, min(3, amount))
            case v.Draw(count=count):
                return count
        return _FLAT.get(type(effect), 0)

    def _own(self, effects: Iterable[v.Effect], token_rounds: float = 2) -> float:
        total = 0.0
        for effect in effects:
            if v.subject(effect) == "you":
                total += self._worth(effect, token_rounds)
        return total

    def _worth(self, effect: v.Effect, token_rounds: float) -> float:
        worth = self._plain(effect)
        if isinstance(effect, v.GiveToken) and token_rounds:
            worth = self._carrying(self.book.tokens[effect.token], token_rounds)
        return worth / 2 if effect.only else worth

    def _carrying(self, carrier: WithRules, rounds: float) -> float:
        benefit = self.benefits[carrier.id]
        score = self.book.perks["score"].get(carrier.id, 0)
        return (benefit.each_round + benefit.each_review) * rounds + benefit.at_the_end + score

    def _benefit(self, carrier: WithRules) -> Benefit:
        # A token that a trigger gives is left out, since two tokens may give each other.
        worths = [(t.on, self._own(t.effects, token_rounds=0)) for t in carrier.triggers]
        each_round = [_TIMES_A_ROUND.get(on, 0.3) * worth for on, worth in worths]
        each_round += [_PERKS_A_ROUND.get(p.perk, 0) * p.amount for p in carrier.perks]
        review, kill, end = (
            fsum(worth for on, worth in worths if on == moment)
            for moment in ("review", "kill", "game-end")
        )
        return Benefit(fsum(each_round), review, kill, end)

    def _memo(self, card: Memo) -> float:
        """What it is worth if kept for the last turn."""
        total = 0.0
        for effect in card.effects:
            worth = self._worth(effect, token_rounds=1)
            stake = _STAKES.get(v.subject(effect))
            total += 0.3 * abs(worth) if stake is None else stake * worth
        if card.lasts:
            total += _STAKES[card.holder] * self._carrying(card, 1)
        return total


@lru_cache(maxsize=16)
def prices_of(book: Book) -> Prices:
    return Prices(book)
