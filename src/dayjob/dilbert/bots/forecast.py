"""A seat's chance of winning, from a forecast of everyone's final score.

Only arithmetic and `sqrt` are used, which round alike on every machine; `exp` does not.
"""

from math import sqrt
from typing import NamedTuple

from dayjob.dilbert.bots.prices import Prices
from dayjob.dilbert.rules.movement import GETTING_UP, TRIP
from dayjob.dilbert.rules.people import Standing, in_turn_order, perk, standing
from dayjob.dilbert.rules.projects import KILL_REWARD, missing, review_cost
from dayjob.dilbert.rules.state import BOSS_PACE, State


class Factors(NamedTuple):
    """What tells of one player's final score."""

    happiness: float
    cubicle: float
    bonuses: float
    """What perks and triggers add at the end."""
    next_review: float
    later_reviews: float
    """What their projects will cost after that, for as long as each is likely to last."""
    nearly_killed: float
    """The cost of those that lack one signature, and may not last until the review."""
    cubicle_exposure: float
    trait_exposure: float
    """What projects to come will cost, from how well they fit the criteria."""
    income: float
    """What their ability, tokens and lasting memos will bring."""
    memos: float
    memos_now: float
    """The size of a hand that waits for the next round, or that can be played in this."""
    turn_to_come: float
    rooms_now: float
    rooms_next: float
    rooms_later: float
    """The best room in reach, by how soon they move: others may get the signature first."""
    motivation: float


# Each factor's weight in the last round, with one round after it, and with many. They are a
# least-squares fit to the final scores of 3,000 games of `medium` with our pack, made by
# scripts/fit_dilbert_weights.py.
WEIGHTS = (
    (0.97, 0.83, 0.31),  # happiness
    (0.83, 0.16, -0.05),  # cubicle
    (0.97, 0.87, 0.56),  # bonuses
    (0.94, 0.92, 0.56),  # next_review
    (0.55, 0.76, 0.23),  # later_reviews
    (-0.58, -0.85, -0.62),  # nearly_killed
    (0.79, 0.62, 0.50),  # cubicle_exposure
    (0.62, 0.79, 0.56),  # trait_exposure
    (0.95, 0.98, 0.59),  # income
    (0.65, 0.51, 0.68),  # memos
    (0.44, 0.88, 0.66),  # memos_now
    (1.12, 1.80, 1.61),  # turn_to_come
    (0.86, 0.92, 0.42),  # rooms_now
    (0.59, 0.45, 0.06),  # rooms_next
    (0.62, 0.29, 0.10),  # rooms_later
    (0.39, 0.19, 0.10),  # motivation
)
# How much of its worth a kept memo has, from the best down. A fifth would force a discard.
KEEPING = (0.9, 0.85, 0.8, 0.7, 0.15)
TRIPPING = -1.5
MANY_ROUNDS = 6
# What adds to the variance of a lead: a turn left in this round, any round after it, and each.
DOUBT_A_TURN, DOUBT_OF_THE_END, DOUBT_A_ROUND = 1.5, 2.0, 4.0


class Forecast:
    """`moved` players have had this round's turn. With `is_moving`, the next has played memos."""

    def __init__(self, prices: Prices, state: State, moved: int, is_moving: bool) -> None:
        self.prices, self.state, self.moved, self.is_moving = prices, state, moved, is_moving
        self.standings = [standing(state, who) for who in range(state.seats)]
        self.order = in_turn_order(state)
        self.missing = [missing(state, slot) for slot in range(len(state.slots))]
        # For each player: their projects, and what a review of each does to them.
        self.work: list[list[tuple[int, float]]] = [[] for _ in self.order]
        self.reviews = [0.0] * state.seats
        for slot, project in enumerate(state.slots):
            number, extra = state.book.projects[project.card].happiness, prices.extras[project.card]
            for member in project.team:
                if (who := member.who) < state.seats:
                    skin = self.standings[who].thick_skin
                    self.reviews[who] += review_cost(state, slot, who, skin)
                    cost = number if number >= 0 else min(0, number + 0.6 * skin)
                    self.work[who].append((slot, cost + 0.5 * extra))
        for who in self.order:
            for token in state.employees[who].tokens:
                self.reviews[who] += prices.benefits[token].each_review
        self.rounds_after = self._rounds_after()
        self.goes_on = min(1.0, self.rounds_after)

    def _rounds_after(self) -> float:
        """How many rounds will follow this one; below 1, the chance that any does."""
        state, rounds = self.state, 99.0
        boss = state.boss - max(0, state.pace)
        to_move = state.seats - self.moved
        chance = 1.0
        for place, who in enumerate(self.order):
            gap = boss - state.employees[who].happiness - self.reviews[who] - 0.5
            doubt = 0.5 + 0.9 * to_move
            if place >= self.moved:
                gap, doubt = gap - 1.5, doubt + 2.5
            chance *= max(0.0, min(1.0, 0.5 + gap / (2 * doubt)))
            rounds = min(rounds, (gap + 1.5) / (BOSS_PACE + 0.6))
        return chance * max(1.0, rounds)

    def chance(self, me: int) -> float:
        scores = self.scores(me)
        to_move = self.state.seats - self.moved
        later = DOUBT_OF_THE_END * self.goes_on + DOUBT_A_ROUND * self.rounds_after
        spread = sqrt(0.1 + DOUBT_A_TURN * to_move + later)
        # A bar on winning matters only if its project is still there at the end.
        reprieve = 1 - 0.999 / (1 + 0.1 * to_move + self.rounds_after * self.rounds_after)
        mine = total = 0.0
        for who, score in enumerate(scores):
            odds = _growth((score - scores[me]) / spread)
            odds *= 1 if self.standings[who].can_win else reprieve
            total += odds
            mine = odds if who == me else mine
        return mine / total

    def scores(self, me: int) -> list[float]:
        last, near, far = self.blend()
        weights = [last * a + near * b + far * c for a, b, c in WEIGHTS]
        scores = []
        for who, factors in enumerate(self.factors()):
            if who == me:  # Its own memos are known, and priced one by one.
                factors = factors._replace(memos=0, memos_now=0)
            # A tie goes to the cubicle farther from the Boss.
            score = 0.03 * self.state.employees[who].cubicle
            for weight, factor in zip(weights, factors, strict=True):
                score += weight * factor
            scores.append(score)
        scores[me] += self._hand(me)
        return scores

    def blend(self) -> tuple[float, float, float]:
        """How much each column of `WEIGHTS` counts now."""
        far = min(1.0, (self.rounds_after - self.goes_on) / (MANY_ROUNDS - 1))
        return 1 - self.goes_on, self.goes_on - far, far

    def _hand(self, me: int) -> float:
        """Memos are best kept: a lead that shows draws attacks, and the last turn picks targets."""
        worths = map(self.prices.memo, self.state.employees[me].hand)
        total = 0.0
        for share, worth in zip(KEEPING, sorted(worths, reverse=True), strict=False):
            total += share * worth
        has_a_turn = self.order.index(me) >= self.moved + self.is_moving
        return total * (1 if has_a_turn else self.goes_on)

    def factors(self) -> list[Factors]:
        exposures = self._exposures()
        return [self._factors(who, exposures[who]) for who in range(self.state.seats)]

    def _factors(self, who: int, exposure: list[float]) -> Factors:
        state, benefits, after = self.state, self.prices.benefits, self.rounds_after
        employee, now = state.employees[who], self.standings[who]
        cubicle = state.book.pack.cubicles[employee.cubicle]
        own = benefits[employee.character]
        income = (own.each_round + own.each_review) * after
        bonuses = now.score - employee.happiness - cubicle + own.at_the_end
        for token in employee.tokens:
            income += (
                (benefits[token].each_round + benefits[token].each_review) * after / (1 + after / 8)
            )
            bonuses += benefits[token].at_the_end
        for lasting in employee.lasting:
            rounds = min(after, lasting.until - state.round)
            income += (
                benefits[lasting.card].each_round + benefits[lasting.card].each_review
            ) * rounds
        later = nearly_killed = 0.0
        for slot, cost in self.work[who]:
            left = len(self.missing[slot])
            later += cost * after / (1 + after / (1.2 * left))
            if left == 1:
                nearly_killed += cost
        wait = self.order.index(who) - self.moved
        is_moving, is_to_come = self.is_moving and wait == 0, wait >= self.is_moving
        has_a_turn = 1 if wait >= 0 else self.goes_on
        rooms = has_a_turn and has_a_turn * self._best_room(who, now, own.each_kill)
        is_next = wait % state.seats == self.is_moving
        round_left = (state.seats - self.moved) / state.seats
        return Factors(
            employee.happiness,
            cubicle,
            bonuses,
            self.reviews[who],
            later,
            nearly_killed * round_left,
            exposure[0] * (after + round_left) / (1 + after / 3),
            exposure[1] * (after + round_left) / (1 + after / 8),
            income,
            len(employee.hand) * (0 if is_to_come else self.goes_on),
            len(employee.hand) * is_to_come,
            is_to_come,
            rooms if is_moving else 0,
            rooms if is_next else 0,
            0 if is_moving or is_next else rooms,
            min(now.motivation, 8) * after / (1 + after / 8),
        )

    def _best_room(self, who: int, now: Standing, kill_bonus: float) -> float:
        """What their next move should bring, walking or running."""
        state, prices = self.state, self.prices
        employee, rooms = state.employees[who], state.book.rooms
        costs = dict(self.work[who])
        signing: dict[str | None, float] = {}
        for slot, lacking in enumerate(self.missing):
            relief = -costs.get(slot, 0) * (0.8 + 0.5 * self.goes_on)
            worth = KILL_REWARD + kill_bonus + relief if len(lacking) == 1 else 0.3 * relief
            for signature in lacking:
                if worth > signing.get(signature, 0):
                    signing[signature] = worth
        reach = now.motivation - GETTING_UP * employee.is_down
        if self.is_moving and who == state.turn:
            reach += state.hurry
        through_walls = bool(perk(state, who, "through-walls"))
        best, bests = 0.0, []
        for ring in prices.rooms_near(employee.place, max(0, reach), through_walls):
            for room in ring:
                worth = prices.rooms[room] + signing.get(rooms[room].signature, 0)
                if worth > best and room != state.closed:
                    best = worth
            bests.append(best)
        if best == bests[0] or employee.is_down or perk(state, who, "no-running"):
            return bests[0]
        running = best if perk(state, who, "safe-running") else TRIPPING
        for worth in bests[1:TRIP]:
            running += worth
        return max(bests[0], running / TRIP)

    def _exposures(self) -> list[list[float]]:
        people = tuple(
            (e.cubicle, now.motivation, e.apathy, e.incompetence, e.offensiveness)
            for e, now in zip(self.state.employees, self.standings, strict=False)
        )
        return self.prices.exposures(people)


def _growth(x: float) -> float:
    """Much like `exp`."""
    root = x / 4 + sqrt(x * x / 16 + 1)
    return root * root * root * root
