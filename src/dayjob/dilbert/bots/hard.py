"""The bot `hard`: it tries its own turn in sampled worlds, and takes the best chance of winning."""

from collections.abc import Sequence
from random import Random

from dayjob.core.errors import Refusal
from dayjob.core.game import Prompt
from dayjob.dilbert.bots.forecast import Forecast
from dayjob.dilbert.bots.players import careful_bot
from dayjob.dilbert.bots.prices import prices_of
from dayjob.dilbert.bots.sampling import least_wanted, play_out, resume, sample_worlds
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.rules import movement, rounds
from dayjob.dilbert.rules.actions import Action, Decline, Move, Play, Run, Sign
from dayjob.dilbert.rules.agenda import Moving
from dayjob.dilbert.rules.people import in_turn_order, perk
from dayjob.dilbert.rules.state import State
from dayjob.dilbert.rules.view import DilbertView

Plan = tuple[Action, ...]

# Once a decision has looked at this many positions, each choice left gets only one world.
WORK = 1500
# With fewer rounds than this to follow, memos are tried in series, since a few may end the game.
ENDGAME = 2.5
SERIES_KEPT = 2
HALLWAYS_TRIED = 4


def hard_bot(book: Book, view: DilbertView, prompt: Prompt, rng: Random) -> Action:
    actions: Sequence[Action] = prompt.actions
    if len(actions) == 1:
        return actions[0]
    if prompt.kind == "discard":
        return least_wanted(book, [held.card for held in view.hand])
    # A question about real life is no choice, and a face-down discard leaves nothing to search.
    if prompt.kind in ("ask", "adjust") or (view.pending and view.pending.about == "discard"):
        return careful_bot(book, view, prompt, rng)
    search = Search(book, view, rng)
    if prompt.kind != "move":
        return max(actions, key=lambda action: search.chance((action,)))
    plays = [action for action in actions if isinstance(action, Play)]
    return search.best_memo(plays) or search.best_move(actions)


class Search:
    def __init__(self, book: Book, view: DilbertView, rng: Random) -> None:
        self.me, self.prices = view.seat or 0, prices_of(book)
        self.state, self.worlds = resume(book, view), sample_worlds(book, view, rng)
        self.is_review = view.pending is not None and view.pending.about == "review"
        self.work = 0

    def forecast(self, state: State) -> Forecast:
        is_moving = bool(state.agenda) and isinstance(state.agenda[-1], Moving)
        moved = in_turn_order(state).index(state.turn) + (not is_moving)
        return Forecast(self.prices, state, state.seats if self.is_review else moved, is_moving)

    def chance(self, plan: Plan, start: State | None = None, is_glance: bool = False) -> float:
        """Of winning after a plan, over as many worlds as its luck calls for."""
        total, tried, wanted = 0.0, 0, 1
        while tried < wanted:
            try:
                state, worlds = play_out(start or self.state, self.me, plan, self.worlds[tried])
            except Refusal:
                return -1  # An earlier step of the plan has ruled out a later one.
            total += self.forecast(state).chance(self.me)
            tried += 1
            if not is_glance and self.work < WORK:
                wanted = max(wanted, worlds)
        self.work += tried
        return total / tried

    def best_memo(self, plays: list[Play]) -> Play | None:
        """The first of the best series, unless keeping them all is better."""
        if not plays:
            return None
        chances: dict[tuple[Play, ...], float] = {(): self.chance(())}
        chances |= {(play,): self.chance((play,)) for play in plays}
        if self.forecast(self.state).rounds_after < ENDGAME:
            best_ways = {play.card: play for play in sorted(plays, key=lambda p: chances[p,])}
            series: list[tuple[Play, ...]] = [(play,) for play in best_ways.values()]
            while series and self.work < WORK:
                kept = sorted(series, key=chances.__getitem__)[-SERIES_KEPT:]
                series = [(*s, play) for s in kept for play in best_ways.values() if play not in s]
                chances |= {each: self.chance(each) for each in series}
        best = max(chances, key=chances.__getitem__)
        return best[0] if best else None

    def best_move(self, actions: Sequence[Action]) -> Action:
        walks = self._moves([a for a in actions if isinstance(a, Move)], self.state)
        best = max(walks, key=walks.__getitem__)
        return Run() if Run() in actions and self._running(walks[best]) > walks[best] else best

    def _moves(self, moves: list[Move], start: State) -> dict[Move, float]:
        """The chances of the best way into each room, and of a few stops in hallways."""
        here = start.employees[self.me].place
        ways: dict[str, list[Move]] = {}
        for move in moves:
            ways.setdefault(move.path[-1] if move.path else here, []).append(move)
        chances, outside = {}, []
        for place, each in ways.items():
            if place not in start.book.rooms:
                outside += each
                continue
            move = each[0]
            if len(each) > 1:
                move = max(each, key=lambda way: self.chance((way,), start, is_glance=True))
            chances[move] = max(self.chance(plan, start) for plan in self._visits(move, place))
        outside.sort(key=lambda move: -len(move.knocks))
        return chances | {move: self.chance((move,), start) for move in outside[:HALLWAYS_TRIED]}

    def _visits(self, move: Move, room: str) -> list[Plan]:
        signature = self.state.book.rooms[room].signature
        slots = rounds.signable(self.state, signature) if signature else []
        if not slots or room == self.state.closed:
            return [(move,)]
        return [(move, Decline()), *((move, Sign(slot)) for slot in slots)]

    def _running(self, walking: float) -> float:
        """The chance after a run, whose every roll but a fall can still go where a walk can."""
        state, me = self.state.copy(), self.me
        is_safe = perk(state, me, "safe-running")
        top = movement.TRIP if is_safe else movement.TRIP - 1
        state.agenda = [Moving(top)]
        walk, rooms = movement.reach(state), state.book.rooms
        steps = state.book.office.distances(
            state.employees[me].place, bool(perk(state, me, "through-walls"))
        )
        farther = [
            move
            for move in movement.moves(state, top)
            if move.path and move.path[-1] in rooms and steps[move.path[-1]] > walk
        ]
        chances = self._moves(farther, state)
        total = 0.0
        for die in range(1, top + 1):
            reached = (c for move, c in chances.items() if steps[move.path[-1]] <= walk + die)
            total += max([walking, *reached])
        if not is_safe:
            state.agenda = []
            movement.run(state, movement.TRIP)
            total += self.chance((), state)
        return total / movement.TRIP
