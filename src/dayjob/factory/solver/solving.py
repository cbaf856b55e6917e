"""Runs the search on a position, within its limits, and has the checker confirm each build."""

import time
from collections.abc import Callable
from functools import cached_property

from msgspec.structs import replace

from dayjob.factory.box.pieces import Piece
from dayjob.factory.checker.position import Position
from dayjob.factory.checker.verdict import chain_bonus, check
from dayjob.factory.solver.asking import ANY_BUILD_AFTER, Asking
from dayjob.factory.solver.engine import Engine, Mode, borrowed, usual_mode
from dayjob.factory.solver.program import SEARCH, SEARCH_MOVES
from dayjob.factory.solver.search.question import NONE
from dayjob.factory.solver.solution import Alternative, Solution, Terms, Unmoved

_NO_LIMIT = 2**62
# Most searches end within this work, a few milliseconds, and so never need a thread.
_FIRST_BURST = 200_000
# For checking the builds of a wide margin, once time is up.
_GRACE_SECONDS = 0.025

_NO_TERMS = Terms()


def solve(
    position: Position,
    terms: Terms = _NO_TERMS,
    cancelled: Callable[[], bool] = lambda: False,
    mode: Mode | None = None,
) -> Solution:
    """A search that is cancelled answers as one that is out of time."""
    position.edition_data.components.require_turn(terms.turn or 0, "turn")
    with borrowed(mode or usual_mode()) as engine:
        started = time.perf_counter()
        deadline = started + (_NO_LIMIT if terms.seconds is None else terms.seconds)
        run = _Run(engine, Asking(position), terms, deadline, cancelled)
        solution = run.without_moves()
        if position.edition_data.movable_machines:
            solution = run.with_moves(solution)
        seconds = round(time.perf_counter() - started, 6)
        return replace(solution, work=engine.progress.work, seconds=seconds)


class _Run:
    def __init__(
        self,
        engine: Engine,
        asking: Asking,
        terms: Terms,
        deadline: float,
        cancelled: Callable[[], bool],
    ) -> None:
        self.engine, self.asking, self.terms = engine, asking, terms
        self.deadline, self.cancelled = deadline, cancelled
        self.work = _NO_LIMIT if terms.work is None else terms.work
        asking.write(engine.question)
        self._write_terms()

    def without_moves(self) -> Solution:
        progress, margin = self.engine.progress, self.terms.margin
        self._search()
        wanted = self._wanted_placements()
        found: list[Alternative] = []
        for index in wanted:
            found.append(self._alternative(index))
            if time.perf_counter() > self.deadline + _GRACE_SECONDS:
                break
        gain = found[0].gain if found else None
        return Solution(
            build=found[0].build if found else None,
            gain=gain,
            proven=progress.finished and len(found) == len(wanted),
            bound=gain if progress.finished else self._bound(progress.bound, gain),
            placements=() if margin is None else tuple(found),
            work=0,
            seconds=0,
        )

    def with_moves(self, unmoved: Solution) -> Solution:
        """Only a better build counts, so no machine moves for nothing."""
        question, progress = self.engine.question, self.engine.progress
        best = replace(unmoved, unmoved=Unmoved(unmoved.build, unmoved.gain, progress.finished))
        if self.terms.moves is not None:
            question.moves = min(question.moves, self.terms.moves)
        if not question.moves or not self.asking.machines:
            return best
        if not progress.finished:
            return replace(best, bound=self._bound(_NO_LIMIT, best.gain))
        if best.gain is not None:
            question.least_worth = best.gain + 1 - self._gain_less_worth
        progress.work_limit, progress.stop[0] = self.work, 0
        self.engine.run_watched(SEARCH_MOVES, self._must_stop)
        found = progress.rearrangement
        if found.is_found:
            machines = list(map(self.asking.machine, self.asking.numbers, found.machines))
            build = self.asking.pieces(machines, found.build)
            best = replace(best, build=build, gain=self._confirmed_gain(build, found.worth))
        bound = best.gain if progress.finished else self._bound(found.bound, best.gain)
        return replace(best, proven=best.proven and progress.finished, bound=bound)

    def _must_stop(self) -> bool:
        return time.perf_counter() >= self.deadline or self.cancelled()

    @cached_property
    def _gain_less_worth(self) -> int:
        return self.asking.revenue - chain_bonus(self.asking.edition, self.asking.position.pieces)

    def _write_terms(self) -> None:
        question, plan, terms = self.engine.question, self.asking.plan, self.terms
        off_floor = len(plan.cells)
        question.only_cell = NONE if terms.at is None else plan.numbers.get(terms.at, off_floor)
        question.only_turn = NONE if terms.turn is None else terms.turn
        question.margin = NONE if terms.margin is None else terms.margin
        question.any_build_after = ANY_BUILD_AFTER
        question.least_worth, question.whim = -question.funds, 0
        if terms.least_gain is not None:
            question.least_worth = max(-question.funds, terms.least_gain - self._gain_less_worth)

    def _search(self) -> None:
        engine, progress = self.engine, self.engine.progress
        progress.started = progress.finished = progress.overflowed = False
        progress.work = progress.stop[0] = 0
        for burst in _FIRST_BURST, _NO_LIMIT:
            progress.work_limit = min(self.work, burst)
            if burst == _FIRST_BURST and engine.is_compiled:
                engine.run(SEARCH)
            else:
                engine.run_watched(SEARCH, self._must_stop)
            is_over = progress.finished or progress.overflowed or progress.work > self.work
            if is_over or self._must_stop():
                return

    def _wanted_placements(self) -> list[int]:
        """Best first."""
        progress, margin = self.engine.progress, self.terms.margin
        if progress.best == NONE or margin is None:
            return [] if progress.best == NONE else [progress.best]
        worths = [placement.worth for placement in progress.placements[: progress.placement_count]]
        least = worths[progress.best] - margin
        close = [index for index, worth in enumerate(worths) if worth >= least]
        return sorted(close, key=lambda index: -worths[index])

    def _alternative(self, index: int) -> Alternative:
        asking, placement = self.asking, self.engine.progress.placements[index]
        new = asking.machine(asking.position.machine, placement)
        build = asking.pieces([*asking.machines, new], self.engine.progress.builds[index])
        return Alternative(new.at, new.turn, build, self._confirmed_gain(build, placement.worth))

    def _confirmed_gain(self, build: tuple[Piece, ...], worth: int) -> int:
        verdict = check(self.asking.position, build)
        surplus = verdict.bonus - verdict.cost - worth
        # A build that is not proven the best may have bought a piece that was there already.
        is_priced = surplus == 0 or (surplus > 0 and not self.engine.progress.finished)
        if not verdict.legal or not is_priced:
            raise AssertionError(
                f"the checker rejects the solver's build: {verdict.faults} {build}"
            )
        return verdict.gain

    def _bound(self, worth: int, gain: int | None) -> int:
        machines = self.asking.edition.components.machines
        inputs = sum(port.amount for id in self.asking.numbers for port in machines[id].inputs)
        bound = self._gain_less_worth + min(worth, self.asking.edition.bonus_per_dot * inputs)
        return bound if gain is None else max(bound, gain)
