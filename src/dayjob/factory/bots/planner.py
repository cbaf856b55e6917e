"""A bot's hold on the compiled outlook: its options with a machine, and what a floor promises."""

import json
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dayjob.core.cancellation import Abandoned, abandoned
from dayjob.factory.box.components import Components, Floor, GameId
from dayjob.factory.box.editions import Edition
from dayjob.factory.box.grid import Cell
from dayjob.factory.box.pieces import Machine, Piece
from dayjob.factory.solver.asking import (
    ANY_BUILD_AFTER,
    fill,
    floor_plan,
    machine_row,
    port_rows,
    unpack_parts,
    write_rules,
)
from dayjob.factory.solver.engine import Engine, Mode, borrowed
from dayjob.factory.solver.native.layout import c_type
from dayjob.factory.solver.outlook.request import (
    MAX_PORTS_OF_A_MACHINE,
    NO_PORT,
    POINT,
    Box,
    Weights,
    Works,
    ring_slot,
)
from dayjob.factory.solver.program import LIST_OPTIONS
from dayjob.factory.solver.search.limits import MAX_PARTS
from dayjob.factory.solver.search.question import NONE

WEIGHTS_FOLDER = "weights"
# Appraising a floor takes about as long as so much of the search's work, for each of its cells.
_WORK_OF_A_CELL = 20


class Factory(Struct, frozen=True):
    """A floor and a purse, in the compiled search's own form."""

    works: bytes
    spendable: int


class Future(Struct, frozen=True):
    """The rounds after the one being decided."""

    rounds: int
    unseen: int
    """The machines that may come, as a bit set."""

    @classmethod
    def among(cls, machines: Collection[int], seen: Container[int], rounds: int) -> "Future":
        """Once all have been seen, the abandoned ones come round again."""
        return cls(rounds, bit_set([each for each in machines if each not in seen] or machines))

    def after(self, machine: int) -> "Future":
        return Future(self.rounds - 1, self.unseen & ~(1 << machine))


class Effort(Struct, frozen=True):
    work: int
    margin: int
    """With 0, one build of the highest gain is enough."""
    least_gain: int = 0
    whim: int = 0
    work_for_moves: int = 0
    """For a better build that moves earlier machines, in a game that allows it."""


class Option(Struct, frozen=True):
    factory: Factory
    gain: int
    promise: int
    """What the later rounds are expected to gain, in hundredths of a point."""
    is_built: bool = True

    @property
    def value(self) -> int:
        return POINT * self.gain + self.promise


class Planner:
    def __init__(self, engine: Engine, edition: Edition, floor: Floor) -> None:
        self.engine = engine
        self.spent = 0
        """All its work so far, by which a bot keeps to a budget on any floor."""
        self._is_abandoned = abandoned.get()
        self._request = engine.request
        self.edition = edition
        components = self.edition.components
        self._plan = floor_plan(components, components.cells(floor))
        self.cells = len(self._plan.cells)
        self._appraisal = _WORK_OF_A_CELL * self.cells
        write_rules(engine.question, self._plan, self.edition)
        engine.question.only_cell = engine.question.only_turn = NONE
        self._request.box = _box(components)
        self._request.weights = _fitted_weights(edition.game)

    def revenue(self, machine: int) -> int:
        return self.edition.components.machines[machine].revenue

    @contextmanager
    def only_at(self, at: Cell, turn: int) -> Iterator[None]:
        """Meanwhile the new machine stands there, and no other moves."""
        question = self.engine.question
        question.only_cell = self._plan.numbers.get(at, len(self._plan.cells))
        question.only_turn, question.moves = turn, 0
        yield
        question.only_cell = question.only_turn = NONE
        question.moves = self.edition.movable_machines

    def factory(self, pieces: Sequence[Piece], money: int) -> Factory:
        works = c_type(Works)()
        machines = [piece for piece in pieces if type(piece) is Machine]
        works.machine_count, works.part_count = len(machines), len(pieces) - len(machines)
        rows = [(each.id, self._plan.numbers[each.at], each.turn) for each in machines]
        works.machines[: len(rows)] = rows
        fill(works.parts, (self._plan.row(piece) for piece in pieces if type(piece) is not Machine))
        lowest = self.edition.lowest_money
        return Factory(
            bytes(works), MAX_PARTS if lowest is None else max(-MAX_PARTS, money - lowest)
        )

    def pieces(self, factory: Factory) -> tuple[Piece, ...]:
        works = c_type(Works).from_buffer_copy(factory.works)
        machines = works.machines[: works.machine_count]
        return (
            *(Machine(self._plan.cells[each.cell], each.blueprint, each.turn) for each in machines),
            *(self._plan.piece(*part) for part in unpack_parts(works.parts, works.part_count)),
        )

    def staying(self, factory: Factory, future: Future) -> Option:
        """The option of building nothing."""
        self._run(factory, NONE, future)
        self.spent += self._appraisal
        return Option(factory, 0, self._request.options[0].promise, is_built=False)

    def builds(
        self, factory: Factory, machine: int, future: Future, effort: Effort
    ) -> list[Option]:
        self._search(factory, machine, future, effort)
        return [self._option(factory, index) for index in range(self._request.option_count)]

    def best(self, factory: Factory, machine: int, future: Future, effort: Effort) -> Option:
        """The option of highest value, which may be to build nothing."""
        staying = self.staying(factory, future)
        self._search(
            factory, machine, future, effort if future.rounds else replace(effort, margin=0)
        )
        if self._request.best == NONE:
            return staying
        build = self._option(factory, self._request.best)
        return build if build.value >= staying.value else staying

    def _search(self, factory: Factory, machine: int, future: Future, effort: Effort) -> None:
        question = self.engine.question
        question.margin = effort.margin or NONE
        question.whim, question.any_build_after = (
            effort.whim,
            min(ANY_BUILD_AFTER, effort.work // 3),
        )
        self.engine.progress.work_limit = effort.work
        self._request.least_gain = effort.least_gain
        self._request.work_for_moves = effort.work_for_moves
        self._run(factory, machine, future)
        self.spent += self.engine.progress.work + self._appraisal * (2 + self._request.option_count)

    def _run(self, factory: Factory, machine: int, future: Future) -> None:
        if self._is_abandoned():
            raise Abandoned
        request = self._request
        request.works = c_type(Works).from_buffer_copy(factory.works)
        request.spendable, request.machine = factory.spendable, machine
        request.unseen, request.rounds_left = future.unseen, future.rounds
        self.engine.run(LIST_OPTIONS)

    def _option(self, before: Factory, index: int) -> Option:
        option = self._request.options[index]
        factory = Factory(bytes(option.works), before.spendable + option.profit)
        return Option(factory, option.gain, option.promise)


@contextmanager
def planning(edition: Edition, floor: Floor, mode: Mode) -> Iterator[Planner]:
    with borrowed(mode) as engine:
        yield Planner(engine, edition, floor)


def bit_set(machines: Iterable[int]) -> int:
    return sum(1 << machine for machine in set(machines))


def weights_from(stored: dict[str, list[list[int]]]) -> Any:
    hidden = tuple((bias, tuple(weights)) for *weights, bias in stored["hidden"])
    return c_type(Weights)(hidden, tuple(map(tuple, stored["output"])))


@cache
def _fitted_weights(game: GameId) -> Any:
    stored = files(__package__) / WEIGHTS_FOLDER / f"{game}.json"
    return weights_from(json.loads(stored.read_bytes()))


@cache
def _box(components: Components) -> Any:
    box = c_type(Box)()
    kinds: dict[tuple[Any, ...], int] = {}
    for number, machine in components.machines.items():
        ports = port_rows(components, number, 0)
        indexes = tuple(kinds.setdefault((0, 0, 0, *port[3:]), len(kinds)) for port in ports)
        indexes += (NO_PORT,) * (MAX_PORTS_OF_A_MACHINE - len(ports))
        slots = tuple(ring_slot(part, side) for _, part, side, *_ in ports)
        unplaced = machine_row(components, number)
        box.blueprints[number] = machine.revenue, unplaced, len(ports), ports, indexes, slots
    box.kind_count = len(kinds)
    box.kinds[: len(kinds)] = list(kinds)
    return box
