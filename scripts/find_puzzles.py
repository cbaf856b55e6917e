"""Finds the puzzles with the solver, and writes them for the client. See docs/analysis.md."""

import argparse
import hashlib
import json
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.box.pieces import Machine, OutputReservoir, Piece, Pipe, Supply
from dayjob.factory.checker.position import FORMAT, Position
from dayjob.factory.checker.verdict import check, paid_for
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve

TARGET = Path(__file__).resolve().parent.parent / "web/src/factory/puzzles/puzzles.jsonl"
EDITION = EDITIONS["factory-funner"]["classic"]
FLOORS = ("A1", "A2", "A3", "A4", "A5", "A6")
# A limit of work, not of time, so that a seed finds the same puzzles on every machine.
WORK = 2_000_000
MACHINES_TRIED = 4
LEAST_GAIN = 4


class Grade(NamedTuple):
    name: str
    changes: range
    most_placements: int
    least_removed: int


GRADES = (
    Grade("easy", range(2, 5), most_placements=6, least_removed=0),
    Grade("medium", range(5, 8), most_placements=3, least_removed=1),
    Grade("hard", range(8, 12), most_placements=2, least_removed=3),
    Grade("fiendish", range(12, 19), most_placements=1, least_removed=5),
)


class Puzzle(NamedTuple):
    position: Position
    answer: tuple[Piece, ...]
    gain: int
    placements: int
    """How many ways of placing and turning the machine reach the gain."""
    bought: int
    removed: int
    chains: bool

    @property
    def changes(self) -> int:
        return self.bought + self.removed

    def suits(self, grade: Grade) -> bool:
        return (
            self.changes in grade.changes
            and self.placements <= grade.most_placements
            and self.removed >= grade.least_removed
        )


def measure(position: Position) -> Puzzle | None:
    """None unless the best gain is proven, and worth finding."""
    solution = solve(position, Terms(work=WORK, margin=0, least_gain=LEAST_GAIN))
    if not solution.proven:
        return None
    answers = []
    for best in solution.placements:
        verdict = check(position, best.build)
        answers.append(
            Puzzle(
                position,
                best.build,
                best.gain,
                placements=len(solution.placements),
                bought=verdict.cost,
                removed=len(paid_for(best.build, position.pieces)),
                chains=verdict.bonus > verdict.bonus_before,
            )
        )
    return min(answers, key=lambda puzzle: puzzle.changes, default=None)


def play(seed: str) -> Iterator[Puzzle]:
    """Play a greedy solo game, and try a few machines on each floor that it passes through."""
    chance = random.Random(seed)
    deck = sorted(EDITION.components.machines)
    chance.shuffle(deck)
    position = Position(
        format=FORMAT,
        floor=chance.choice(FLOORS),
        money=EDITION.starting_money,
        pieces=(),
        machine=deck[0],
    )
    for _ in range(EDITION.rounds):
        position = replace(position, machine=deck.pop())
        if position.pieces:
            for machine in chance.sample(deck, MACHINES_TRIED):
                if puzzle := measure(replace(position, machine=machine)):
                    yield puzzle
        # Left to break ties, the solver would start every factory in the same corner.
        terms = Terms(work=WORK, least_gain=0, margin=None if position.pieces else 0)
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


def choose(games: Sequence[Sequence[Puzzle]], count: int) -> Iterator[tuple[Grade, Puzzle]]:
    """No game gives two puzzles, and no grade has a machine twice. The rarest grade picks first."""
    unused = dict(enumerate(games))
    for grade in reversed(GRADES):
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


def line(grade: Grade, puzzle: Puzzle) -> str:
    position = puzzle.position
    question = {
        "floor": position.floor,
        "money": position.money,
        "machine": position.machine,
        "pieces": notation(position.pieces),
    }
    # Named by its content, so that a new search never marks another puzzle as solved.
    name = hashlib.sha256(json.dumps(question).encode()).hexdigest()[:6]
    measures = {key: getattr(puzzle, key) for key in ("gain", "placements", "bought", "removed")}
    entry = {"id": name, "grade": grade.name, **measures, **question}
    return json.dumps({**entry, "answer": notation(puzzle.answer)}) + "\n"


def find(seed: int, games: int, count: int) -> list[str]:
    chosen = choose([list(play(f"{seed}/{game}")) for game in range(games)], count)
    ordered = sorted(
        chosen, key=lambda pair: (pair[1].changes, -pair[1].placements, len(pair[1].answer))
    )
    return [line(grade, puzzle) for grade, puzzle in ordered]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--count", type=int, default=15, help="puzzles in each grade")
    parser.add_argument("--output", type=Path, default=TARGET)
    options = parser.parse_args()
    lines = find(options.seed, options.games, options.count)
    options.output.write_text("".join(lines), "utf-8", newline="\n")
    print(f"Wrote {len(lines)} puzzles to {options.output}")


if __name__ == "__main__":
    main()
