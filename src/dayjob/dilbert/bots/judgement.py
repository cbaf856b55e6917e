"""Rules of thumb for what things are worth to one seat, in points of happiness.

They read the vocabulary, not particular cards, so they serve for any pack.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import add

from dayjob.dilbert.bots.imagine import imagine
from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import Memo, WithRules
from dayjob.dilbert.rules import projects
from dayjob.dilbert.rules.agenda import Cause
from dayjob.dilbert.rules.effects.on_people import can_affect, destination, happiness_from
from dayjob.dilbert.rules.people import in_turn_order, select
from dayjob.dilbert.rules.state import BOSS_PACE
from dayjob.dilbert.rules.view import DilbertView

MEMO = 0.9
# How much a rival's gain hurts: the leading one's, and anyone else's.
LEADER, RIVAL = -0.5, -0.15
# A rival who has yet to move this round is that much further ahead than they look.
A_TURN = 4
# Projects seldom live longer than this, in rounds.
HORIZON = 2.5

_FLAT: dict[type, float] = {
    v.LoseMemo: -MEMO,
    v.KnockDown: -1.0,
    v.StandUp: 1.0,
    v.Hurry: 1.2,
    v.HireConsultant: 0.4,
    v.DismissConsultant: 0.5,
    v.Salvage: MEMO + 0.5,
    v.Manual: 0.5,
}
_TRAITS = {"motivation": 0.8, "apathy": 0.4, "incompetence": 0.4, "offensiveness": 0.4}
_PERKS: dict[v.PerkName, float] = {
    "through-walls": 0.3,
    "work-tokens": -0.8,
    "motivation": 0.3,
    "no-running": -0.5,
    "safe-running": 0.5,
    "sure-footed": 0.3,
    "no-memos": -1.2,
    "memo-proof": 0.6,
    "thick-skin": 1.6,
    "cannot-win": -1.5,
}
_TIMES_A_ROUND: dict[v.Moment, float] = {
    "turn": 1,
    "review": 1,
    "memo": 0.9,
    "sign": 0.6,
    "run": 0.4,
}


def in_order_sum(terms: Iterable[float]) -> float:
    """Python 3.12 changed how `sum` rounds, and a seed must give the same game on every version."""
    return reduce(add, terms, 0.0)


def plain_worth(effects: Sequence[v.Effect]) -> float:
    """What effects are worth to `you`, knowing nothing of the game."""
    total = 0.0
    for effect in effects:
        if v.subject(effect) in ("you", None):
            total += _simple_worth(effect) * (0.5 if effect.only else 1)
    return total


def _simple_worth(effect: v.Effect) -> float:
    match effect:
        case v.Happiness(amount=amount) | v.MoveCubicle(amount=amount):
            return amount
        case v.Draw(count=count):
            return MEMO * count
        case v.ChangeTrait(trait=trait, amount=amount):
            return _TRAITS[trait] * amount
        case v.Excuse():
            return 2
    return _FLAT.get(type(effect), 0)


def rules_worth(carrier: WithRules, rounds: float) -> float:
    each_round = in_order_sum(_PERKS.get(perk.perk, 0) * perk.amount for perk in carrier.perks)
    each_round += in_order_sum(
        _TIMES_A_ROUND.get(t.on, 0.3) * plain_worth(t.effects) for t in carrier.triggers
    )
    return (
        each_round * rounds
        + sum(perk.amount for perk in carrier.perks if perk.perk == "score") * 0.7
    )


@lru_cache(maxsize=16)
def room_worths(book: Book) -> dict[str, float]:
    """What each room's instruction and table give on average."""

    def worth(effects: Sequence[v.Effect]) -> float:
        tokens = (
            book.tokens[e.token] for e in effects if isinstance(e, v.GiveToken) and e.who == "you"
        )
        sent = sum(isinstance(e, v.Send) and e.who == "you" for e in effects)
        return (
            plain_worth(effects)
            + in_order_sum(rules_worth(token, HORIZON) for token in tokens)
            - sent
        )

    return {
        room.id: worth(room.effects) + in_order_sum(worth(line.effects) for line in room.table) / 6
        for room in book.pack.rooms
    }


class Judge:
    def __init__(self, book: Book, view: DilbertView) -> None:
        self.book, self.view, self.me = book, view, view.seat or 0
        self.state = imagine(book, view)
        players = view.employees[: self.state.seats]
        order = in_turn_order(self.state)
        still_to_move = order[order.index(view.turn) + 1 :]
        rivals = {
            n: players[n].score + A_TURN * (n in still_to_move) for n in order if n != self.me
        }
        leader = max(rivals, key=rivals.__getitem__)
        self.weights = [
            1 if n == self.me else LEADER if n == leader else RIVAL for n in range(len(players))
        ] + [0]
        self.lead = players[self.me].score - players[leader].score
        self.rounds_left = max(
            1, (view.boss - max(p.happiness for p in players)) / (BOSS_PACE + 0.3)
        )
        self.horizon = min(HORIZON, self.rounds_left)
        self._memberships: dict[int, float] = {}
        self._endings: dict[int, float] = {}

    def membership(self, slot: int) -> float:
        """What being on a project is worth; mostly less than nothing."""
        if slot not in self._memberships:
            card = self.book.projects[self.view.projects[slot].card]
            extra = in_order_sum(
                _simple_worth(effect) for effect in card.effects if v.subject(effect) == "team"
            )
            barred = any(perk.perk == "cannot-win" for perk in card.perks) and self.rounds_left < 3
            self._memberships[slot] = (
                (card.happiness + extra) * self.horizon
                + rules_worth(card, self.horizon)
                - 8 * barred
            )
        return self._memberships[slot]

    def ending(self, slot: int) -> float:
        """What it is worth if a project goes away. Its successor may catch the same people."""
        if slot not in self._endings:
            stake = in_order_sum(
                [self.weights[member.who] for member in self.view.projects[slot].team]
            )
            self._endings[slot] = -0.6 * self.membership(slot) * stake
        return self._endings[slot]

    def signing(self, slot: int) -> float:
        left = len(projects.missing(self.state, slot))
        if left == 1:
            return projects.KILL_REWARD + self.ending(slot)
        return self.ending(slot) / (left + 0.5) + 0.1

    def rooms(self) -> dict[str, float]:
        """What ending a turn in each room is worth now."""
        best: dict[str | None, float] = {}
        for slot in range(len(self.state.slots)):
            worth = self.signing(slot)
            for signature in projects.missing(self.state, slot):
                best[signature] = max(worth, best.get(signature, 0))
        return {
            room: 0
            if room == self.view.closed
            else worth + best.get(self.book.rooms[room].signature, 0)
            for room, worth in room_worths(self.book).items()
        }

    def memo(self, card: Memo, cause: Cause) -> float:
        total = 0.0
        for effect in card.steps:
            total += self._effect(effect, cause) * (0.5 if effect.only else 1)
        holder = cause.you if card.holder == "you" else cause.target
        if card.lasts and holder is not None:
            total += self.weights[holder] * rules_worth(card, min(card.lasts, self.rounds_left))
        return total

    def _effect(self, effect: v.Effect, cause: Cause) -> float:
        if not isinstance(effect, v.OnPeople):
            return self._on_the_office(effect, cause)
        if effect.who in ("said-yes", "said-no"):
            return abs(_simple_worth(effect)) * 0.3
        total = 0.0
        for who in select(self.state, effect.who, cause):
            if can_affect(self.state, effect, who, cause):
                total += self._on_someone(effect, who, cause)
        return total

    def _on_someone(self, effect: v.Effect, who: int, cause: Cause) -> float:
        state, theirs, yours = self.state, self.weights[who], self.weights[cause.you or 0]
        match effect:
            case v.Happiness():
                return theirs * happiness_from(state, effect, who)
            case v.Leave() | v.Assign():
                return (
                    theirs
                    * self.membership(cause.project or 0)
                    * (-1 if isinstance(effect, v.Leave) else 1)
                )
            case v.Dump():
                return (theirs - yours) * self.membership(cause.project or 0)
            case v.Steal():
                return (yours - theirs) * MEMO
            case v.SwapHands():
                gain = (
                    len(state.employees[who].hand) - len(state.employees[cause.you or 0].hand) + 1
                )
                return (yours - theirs) * MEMO * gain
            case v.SwapPlaces():
                return yours * (0.6 if state.employees[who].place in self.book.rooms else -0.5)
            case v.Send():
                room = destination(state, effect, who, cause) or ""
                return theirs * (
                    room_worths(self.book)[room] + 1
                    if who == cause.you
                    else min(-0.5, room_worths(self.book)[room] - 1)
                )
            case v.GiveToken(token=token) | v.DropToken(token=token):
                worth = rules_worth(self.book.tokens[token], self.horizon)
                return theirs * (worth if isinstance(effect, v.GiveToken) else -worth)
            case v.Excuse():
                return -theirs * in_order_sum(
                    min(0, m.review) for p in self.view.projects for m in p.team if m.who == who
                )
        return theirs * _simple_worth(effect)

    def _on_the_office(self, effect: v.Effect, cause: Cause) -> float:
        slot, yours = cause.project or 0, self.weights[cause.you or 0]
        match effect:
            case v.AddSignature():
                return self.signing(slot) if cause.you == self.me else self.ending(slot) / 2
            case v.Scrap():
                return self.ending(slot)
            case v.Restaff():
                return self.ending(slot) / 2
            case v.Unsign():
                return -self.ending(slot) / 2
            case v.ReviewNow():
                return in_order_sum(
                    self.weights[m.who] * m.review for m in self.view.projects[slot].team
                )
            case v.HireStandIn():
                return (
                    -yours * self.membership(slot) * (cause.you in self.state.slots[slot].members)
                )
            case v.MoveBoss(amount=amount) | v.BossPace(amount=amount):
                hastens = amount < 0 if isinstance(effect, v.MoveBoss) else amount > 0
                return 1 if hastens == (self.lead >= 0) else -1
            case v.CloseRoom(room=room):
                return yours * 0.4 * room_worths(self.book)[room or cause.room or ""]
            case v.Cancel() | v.Reflect() if played := self.state.played:
                harm = (
                    0
                    if played.is_cancelled
                    else -self.memo(self.book.memos[played.cause.source], played.cause)
                )
                return harm * (1.4 if isinstance(effect, v.Reflect) else 1)
        return yours * _simple_worth(effect)
