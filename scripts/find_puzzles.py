"""Finds the puzzles with the solver, and writes them for the client. See docs/analysis.md."""

import argparse
import hashlib
import json
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dayjob.factory.box.components import GameId
from dayjob.factory.box.editions import EDITIONS, Edition
from dayjob.factory.box.pieces import Machine, OutputReservoir, Piece, Pipe, Supply
from dayjob.factory.checker.position import Position, position_in
from dayjob.factory.checker.verdict import check, paid_for
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve

DATA = Path(__file__).resolve().parent.parent / "web/src/factory/puzzles/data"
MACHINES_TRIED = 4
LEAST_GAIN = 4


class Grade(NamedTuple):
    name: str
    changes: range
    placements: range
    least_removed: int


class Search(NamedTuple):
    edition: Edition
    floors: Sequence[str]
    rounds: int
    work: int
    """A limit of work, not of time, so that a seed finds the same puzzles on every machine."""
    games: int
    per_grade: int
    grades: Sequence[Grade]


MUST_MOVE = range(1)
SEARCHES: dict[GameId, Search] = {
    "factory-funner": Search(
        EDITIONS["factory-funner"]["classic"],
        floors=[f"A{number}" for number in range(1, 7)],
        rounds=8,
        work=2_000_000,
        games=400,
        per_grade=15,
        grades=(
            Grade("easy", range(2, 5), placements=range(1, 7), least_removed=0),
            Grade("medium", range(5, 8), placements=range(1, 4), least_removed=1),
            Grade("hard", range(8, 12), placements=range(1, 3), least_removed=3),
            Grade("fiendish", range(12, 19), placements=range(1, 2), least_removed=5),
        ),
    ),
    "factory-fun": Search(
        EDITIONS["factory-fun"]["classic"],
        floors=[f"classic-{letter}" for letter in "ABCDE"],
        # In later rounds, a proof that covers moves takes too long.
        rounds=5,
        work=5_000_000,
        games=70,
        per_grade=10,
        grades=(
            Grade("easy", range(2, 5), placements=range(1, 7), least_removed=0),
            Grade("medium", range(5, 10), placements=range(1, 4), least_removed=1),
            Grade("hard", range(4, 11), placements=MUST_MOVE, least_removed=1),
            Grade("fiendish", range(11, 19), placements=MUST_MOVE, least_removed=3),
        ),
    ),
}


class Puzzle(NamedTuple):
    position: Position
    answer: tuple[Piece, ...]
    gain: int
    placements: int
    """How many ways of placing and turning the machine reach the gain, with no other moved."""
    bought: int
    """What the answer costs, with its moves."""
    removed: int
    chains: bool

    @property
    def changes(self) -> int:
        return self.bought + self.removed

    def suits(self, grade: Grade) -> bool:
        return (
            self.changes in grade.changes
            and self.placements in grade.placements
            and self.removed >= grade.least_removed
        )


def measure(position: Position, work: int) -> Puzzle | None:
    """None unless the best gain is proven, and worth finding."""
    solution = solve(position, Terms(work=work, margin=0, least_gain=LEAST_GAIN))
    if not solution.proven or not solution.build:
        return None
    unmoved = [best.build for best in solution.placements if best.gain == solution.gain]
    answers = []
    for build in unmoved or [solution.build]:
        verdict = check(position, build)
        answers.append(
            Puzzle(
                position,
                build,
                verdict.gain,
                placements=len(unmoved),
                bought=verdict.cost,
                removed=len(paid_for(build, position.pieces)),
                chains=verdict.bonus > verdict.bonus_before,
            )
        )
    return min(answers, key=lambda puzzle: puzzle.changes)


def play(search: Search, seed: str) -> Iterator[Puzzle]:
    """Play a greedy solo game, and try a few machines on each floor that it passes through."""
    chance, edition = random.Random(seed), search.edition
    deck = sorted(edition.components.machines)
    chance.shuffle(deck)
    floor = chance.choice(search.floors)
    position = position_in(edition, floor, edition.starting_money, (), deck[0])
    for _ in range(search.rounds):
        position = replace(position, machine=deck.pop())
        if position.pieces:
            for machine in chance.sample(deck, MACHINES_TRIED):
                if puzzle := measure(replace(position, machine=machine), search.work):
                    yield puzzle
        # Left to break ties, the solver would start every factory in the same corner.
        terms = Terms(
            work=search.work, least_gain=0, margin=None if position.pieces else 0, moves=0
        )
        solution = solve(position, terms)
        build = chance.choice(solution.placements).build if solution.placements else solution.build
        if build:
            verdict = check(position, build)
            money = position.money + verdict.revenue - verdict.cost
            position = replace(position, pieces=build, money=money)


def clutter(puzzle: Puzzle) -> tuple[bool, float]:
    """Lowest for a puzzle that ends in a new chain, with few pipes for its machines."""
    kinds = [type(piece) for piece in puzzle.answer]
    return not puzzle.chains, kinds.count(Pipe) / kinds.count(Machine)


def choose(games: Sequence[Sequence[Puzzle]], search: Search) -> Iterator[tuple[Grade, Puzzle]]:
    """No game gives two puzzles, and no grade has a machine twice. The rarest grade picks first."""
    unused, count = dict(enumerate(games)), search.per_grade
    for grade in reversed(search.grades):
        chosen: dict[int, Puzzle] = {}
        # Each size of answer gets its turn, since the smallest would always be the tidiest.
        for turn in range(count):
            changes = grade.changes[turn * len(grade.changes) // count]
            suitable = [
                (abs(puzzle.changes - changes), clutter(puzzle), game, index)
                for game, puzzles in unused.items()
                for index, puzzle in enumerate(puzzles)
                if puzzle.suits(grade) and puzzle.position.machine not in chosen
            ]
            if suitable:
                *_, game, index = min(suitable)
                puzzle = unused.pop(game)[index]
                chosen[puzzle.position.machine] = puzzle
        yield from ((grade, puzzle) for puzzle in chosen.values())


def notation(pieces: Iterable[Piece]) -> str:
    """As web/src/factory/floor/notation.ts reads it."""

    def word(piece: Piece) -> str:
        if isinstance(piece, Machine):
            return f"{piece.id}/{piece.turn}"
        if isinstance(piece, Pipe):
            return "-".join(piece.sides)
        if isinstance(piece, Supply):
            return piece.color
        return f"{'output' if isinstance(piece, OutputReservoir) else 'black'}/{piece.inlet}"

    return ", ".join(sorted(f"{piece.at} {word(piece)}" for piece in pieces))


def question_of(position: Position) -> dict[str, object]:
    return {
        "floor": position.floor,
        "money": position.money,
        "machine": position.machine,
        "pieces": notation(position.pieces),
    }


def name_of(content: object) -> str:
    """By its content, so that a new search never marks another puzzle as solved."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:6]


def line(grade: Grade, puzzle: Puzzle) -> str:
    question = question_of(puzzle.position)
    measures = {key: getattr(puzzle, key) for key in ("gain", "placements", "bought", "removed")}
    entry = {"id": name_of(question), "grade": grade.name, **measures, **question}
    return json.dumps({**entry, "answer": notation(puzzle.answer)}) + "\n"


def find(search: Search, seed: int) -> list[str]:
    games = [list(play(search, f"{seed}/{game}")) for game in range(search.games)]
    ordered = sorted(
        choose(games, search),
        key=lambda pair: (
            search.grades.index(pair[0]),
            pair[1].changes,
            -pair[1].placements,
            len(pair[1].answer),
        ),
    )
    return [line(grade, puzzle) for grade, puzzle in ordered]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SEARCHES, nargs="?", default="factory-funner")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int)
    parser.add_argument("--count", type=int, help="puzzles in each grade")
    parser.add_argument("--output", type=Path)
    options = parser.parse_args()
    usual = SEARCHES[options.game]
    search = usual._replace(
        games=options.games or usual.games, per_grade=options.count or usual.per_grade
    )
    lines = find(search, options.seed)
    output = options.output or DATA / f"{options.game}.jsonl"
    output.write_text("".join(lines), "utf-8", newline="\n")
    print(f"Wrote {len(lines)} puzzles to {output}")


if __name__ == "__main__":
    main()
