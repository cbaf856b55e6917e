"""Runs the search on a position, within its limits, and has the checker confirm each build."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait

from dayjob.factory.build import check
from dayjob.factory.networks import chained_dots, trace
from dayjob.factory.position import Position
from dayjob.factory.solver.asking import PATIENCE, Asking
from dayjob.factory.solver.engine import Engine, Mode, borrowed, usual_mode
from dayjob.factory.solver.search.question import NONE
from dayjob.factory.solver.solution import Alternative, Solution, Terms

_NO_LIMIT = 2**62
# Most searches end within this work, a few milliseconds, and so never need a thread.
_FIRST_BURST = 200_000
_WATCH_SECONDS = 0.002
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
    with borrowed(mode or usual_mode()) as engine:
        started = time.perf_counter()
        asking = Asking(position)
        asking.write(engine.question)
        _write_terms(engine, asking, terms)
        deadline = started + (_NO_LIMIT if terms.seconds is None else terms.seconds)
        _run(engine, terms, lambda: time.perf_counter() >= deadline or cancelled())

        progress = engine.progress
        wanted = _wanted(engine, terms.margin)
        found: list[Alternative] = []
        for index in wanted:
            found.append(_confirmed(engine, asking, index))
            if time.perf_counter() > deadline + _GRACE_SECONDS:
                break
        best = found[0] if found else None
        return Solution(
            build=best.build if best else None,
            gain=best.gain if best else None,
            proven=progress.finished and len(found) == len(wanted),
            bound=_bound(engine, asking, best),
            work=progress.work,
            placements=() if terms.margin is None else tuple(found),
            seconds=round(time.perf_counter() - started, 6),
        )


def _gain_less_worth(asking: Asking) -> int:
    before = chained_dots(trace(asking.edition.components, asking.position.pieces))
    return asking.revenue - asking.edition.bonus_per_dot * before


def _write_terms(engine: Engine, asking: Asking, terms: Terms) -> None:
    question = engine.question
    off_floor = len(asking.plan.cells)
    question.only_cell = NONE if terms.at is None else asking.plan.numbers.get(terms.at, off_floor)
    question.only_turn = NONE if terms.turn is None else terms.turn
    question.margin = NONE if terms.margin is None else terms.margin
    question.patience = PATIENCE
    question.least_worth, question.whim = -question.funds, 0
    if terms.least_gain is not None:
        question.least_worth = max(-question.funds, terms.least_gain - _gain_less_worth(asking))


def _run(engine: Engine, terms: Terms, must_stop: Callable[[], bool]) -> None:
    progress = engine.progress
    progress.started = progress.finished = progress.overflowed = False
    progress.work = progress.stop[0] = 0
    work = _NO_LIMIT if terms.work is None else terms.work
    for burst in _FIRST_BURST, _NO_LIMIT:
        progress.work_limit = min(work, burst)
        if burst == _FIRST_BURST and engine.is_compiled:
            engine.run()
        else:
            _run_watched(engine, must_stop)
        if progress.finished or progress.overflowed or progress.work > work or must_stop():
            return


def _run_watched(engine: Engine, must_stop: Callable[[], bool]) -> None:
    """The search gets a thread, so that this one can watch the clock and hear Ctrl+C."""
    ended: Future[None] = Future()

    def run() -> None:
        try:
            engine.run()
            ended.set_result(None)
        except Exception as error:
            ended.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        while not wait([ended], _WATCH_SECONDS).done and not must_stop():
            pass
    finally:
        engine.progress.stop[0] = not ended.done()
        ended.result()


def _wanted(engine: Engine, margin: int | None) -> list[int]:
    """The placements to report, best first."""
    progress = engine.progress
    if progress.best == NONE or margin is None:
        return [] if progress.best == NONE else [progress.best]
    worths = [placement.worth for placement in progress.placements[: progress.placement_count]]
    close = [index for index, worth in enumerate(worths) if worth >= worths[progress.best] - margin]
    return sorted(close, key=lambda index: -worths[index])


def _confirmed(engine: Engine, asking: Asking, index: int) -> Alternative:
    placement = engine.progress.placements[index]
    build = asking.pieces(placement, engine.progress.builds[index])
    verdict = check(asking.position, build)
    worth = verdict.bonus - verdict.cost
    # A build that is not proven the best may have bought a piece that was there already.
    is_priced = worth == placement.worth or (
        worth > placement.worth and not engine.progress.finished
    )
    if not verdict.legal or not is_priced:
        raise AssertionError(f"the checker rejects the solver's build: {verdict.faults}, {build}")
    return Alternative(asking.plan.cells[placement.cell], placement.turn, build, verdict.gain)


def _bound(engine: Engine, asking: Asking, best: Alternative | None) -> int | None:
    if engine.progress.finished:
        return best.gain if best else None
    inputs = sum(amount for *_, amount, is_output in asking.ports if not is_output)
    worth = min(engine.progress.bound, asking.edition.bonus_per_dot * inputs)
    bound: int = _gain_less_worth(asking) + worth
    return max(bound, best.gain) if best else bound
