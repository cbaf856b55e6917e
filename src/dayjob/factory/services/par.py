"""What a solo deal was worth: to the bot `hard`, and with all its machines known in advance."""

from collections.abc import Iterable
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from dayjob.factory.box.components import Floor, GameId
from dayjob.factory.box.editions import EDITIONS, EditionName
from dayjob.factory.box.pieces import Piece
from dayjob.factory.checker.position import position_in, read_in_its_game
from dayjob.factory.checker.verdict import check


class SoloDeal(Struct, frozen=True, kw_only=True):
    game: GameId = "factory-funner"
    edition: EditionName = "classic"
    floor: Floor
    deal: Annotated[tuple[int, ...], Meta(max_length=100)]


class ParRound(Struct, frozen=True):
    machine: int
    build: tuple[Piece, ...] | None
    gain: int


class ParLine(Struct, frozen=True):
    score: int
    rounds: list[ParRound]


class Par(Struct, frozen=True):
    hard: ParLine
    best: ParLine
    """The best found, which is not proven to be the best."""


def read_deal(question: Any) -> SoloDeal:
    asked: SoloDeal = read_in_its_game(question, SoloDeal)
    edition = EDITIONS[asked.game][asked.edition]
    edition.require_deal(asked.deal, "deal")
    return replace(asked, floor=edition.components.read_floor(asked.floor, "floor"))


def par(question: Any) -> Par:
    # Imported here so that only workers load the search.
    from dayjob.factory.bots.foresight import best_line
    from dayjob.factory.bots.minds import MINDS, Task
    from dayjob.factory.bots.planner import Future, bit_set, planning
    from dayjob.factory.solver.engine import usual_mode

    asked = read_deal(question)
    edition = EDITIONS[asked.game][asked.edition]
    with planning(edition, asked.floor, usual_mode()) as planner:
        played, factory = [], planner.factory((), edition.starting_money)
        future = Future(edition.rounds, bit_set(edition.components.machines))
        for machine in asked.deal:
            future = future.after(machine)
            task = Task(factory, machine, future, 0)
            played.append(MINDS["hard"].build(planner, task, Random(0)))
            factory = played[-1].factory
        foreseen = best_line(planner, edition.starting_money, asked.deal)
        hard, best = (
            _refereed(asked, (planner.pieces(o.factory) if o.is_built else None for o in line))
            for line in (played, foreseen)
        )
    return Par(hard, best if best.score >= hard.score else hard)


def _refereed(asked: SoloDeal, builds: Iterable[tuple[Piece, ...] | None]) -> ParLine:
    edition = EDITIONS[asked.game][asked.edition]
    score = money = edition.starting_money
    pieces: tuple[Piece, ...] = ()
    rounds = []
    for machine, build in zip(asked.deal, builds, strict=True):
        gain = 0
        if build:
            verdict = check(position_in(edition, asked.floor, money, pieces, machine), build)
            assert verdict.legal, verdict.faults
            gain, money, pieces = verdict.gain, money + verdict.revenue - verdict.cost, build
        rounds.append(ParRound(machine, build, gain))
        score += gain
    return ParLine(score, rounds)
