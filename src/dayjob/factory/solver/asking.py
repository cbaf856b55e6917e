"""Puts a position into the search's numbers, and reads its builds back as pieces."""

import ctypes
import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from math import prod
from typing import Any

from dayjob.core.errors import Unreadable
from dayjob.factory.box.components import Components
from dayjob.factory.box.editions import Edition
from dayjob.factory.box.grid import Cell, Edge, Side, coordinates
from dayjob.factory.box.pieces import (
    BlackReservoir,
    Machine,
    OutputReservoir,
    Piece,
    Pipe,
    Supply,
)
from dayjob.factory.checker.placement_rules import bonus_supplies, misplaced
from dayjob.factory.checker.position import Position
from dayjob.factory.solver.native.layout import c_type
from dayjob.factory.solver.search import limits
from dayjob.factory.solver.search import question as q

ANY_BUILD_AFTER = 300_000
"""The usual `Question.any_build_after`."""

Row = tuple[Any, ...]

_PART = struct.Struct("bbh")
assert _PART.size == ctypes.sizeof(c_type(q.Part))


def colors_of(components: Components) -> tuple[Any, ...]:
    return *components.colors, "black"


def machine_row(components: Components, machine: int, cell: int = 0, turn: int = 0) -> Row:
    reaches = q.NONE, *map(components.grid.sides.index, components.machine_reaches)
    bonus = components.machines[machine].bonus_supply
    color = q.NONE if bonus is None else (*colors_of(components), "any").index(bonus)
    return cell, turn, len(reaches), reaches, color, machine


class FloorPlan:
    """A floor's cells and sides, numbered."""

    def __init__(self, components: Components, floor: frozenset[Cell]) -> None:
        _require(len(floor), limits.MAX_CELLS, "cells", "floor")
        self.cells = sorted(floor, key=lambda cell: coordinates(cell)[::-1])
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.sides = components.grid.sides
        self.colors = colors_of(components)
        self._components = components
        self.grid = c_type(q.Grid)(len(self.cells), len(self.sides))
        for number, cell in enumerate(self.cells):
            for index, side in enumerate(self.sides):
                beyond = components.grid.across(Edge(cell, side))
                face = self._face(beyond) if beyond.at in floor else q.NONE
                self.grid.across[q.face_of(number, index)] = face
        # The same pieces are met again and again.
        self.row, self.piece = lru_cache(4096)(self._row), lru_cache(4096)(self._piece)

    def _piece(self, kind: int, cell: int, detail: int) -> Piece:
        at = self.cells[cell]
        if kind == q.SUPPLY:
            return Supply(at, self.colors[detail])
        sides = tuple(side for index, side in enumerate(self.sides) if detail >> index & 1)
        if kind == q.PIPE:
            return Pipe(at, sides)
        return (BlackReservoir if kind == q.BLACK_RESERVOIR else OutputReservoir)(at, *sides)

    def _row(self, piece: Piece) -> bytes:
        """As the search has it in memory."""
        cell = self.numbers[piece.at]
        match piece:
            case Machine():
                row = machine_row(self._components, piece.id, cell, piece.turn)
                return bytes(c_type(q.Machine)(*row))
            case Supply():
                return _PART.pack(q.SUPPLY, cell, self.colors.index(piece.color))
            case Pipe():
                return _PART.pack(q.PIPE, cell, self._mask(*piece.sides))
            case OutputReservoir():
                return _PART.pack(q.OUTPUT_RESERVOIR, cell, self._mask(piece.inlet))
            case BlackReservoir():
                return _PART.pack(q.BLACK_RESERVOIR, cell, self._mask(piece.inlet))

    def _face(self, edge: Edge) -> int:
        return q.face_of(self.numbers[edge.at], self.sides.index(edge.side))

    def _mask(self, *sides: Side) -> int:
        return sum(1 << self.sides.index(side) for side in sides)


floor_plan = lru_cache(maxsize=32)(FloorPlan)


class Asking:
    """One position, as the search is asked it. What the search has no room for is refused."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.edition = position.edition_data
        components = self.edition.components
        floor = components.cells(position.floor)
        self.plan = floor_plan(components, floor)
        for fault in misplaced(components, floor, position.pieces):
            cause = f"no floor can look like this ({fault.code} at {', '.join(fault.cells)})"
            raise Unreadable(cause, "pieces")
        self.machines = [piece for piece in position.pieces if type(piece) is Machine]
        self.loose = [piece for piece in position.pieces if type(piece) is not Machine]
        _require(len(self.machines) + 1, limits.MAX_MACHINES, "machines")
        require_room_for_pieces(position.pieces, "pieces")
        self.numbers = numbers = [*(machine.id for machine in self.machines), position.machine]
        self._ports = [_packed_ports(components, id, index) for index, id in enumerate(numbers)]
        self._port_count = sum(map(len, self._ports)) // ctypes.sizeof(c_type(q.Port))
        if self._port_count > limits.MAX_PORTS_OF_A_COLOR or len(set(numbers)) < len(numbers):
            _require_room_for(components, numbers)
        _require_room_for_supplies(components, numbers, self.loose)
        self.revenue = components.machines[position.machine].revenue

    def write(self, question: Any) -> None:
        plan, edition = self.plan, self.edition
        write_rules(question, plan, edition)
        new = Machine(plan.cells[0], self.position.machine, 0)
        question.machine_count, question.piece_count = len(self.numbers), len(self.loose)
        question.port_count = self._port_count
        fill(question.machines, map(plan.row, [*self.machines, new]))
        fill(question.ports, self._ports)
        fill(question.pieces, map(plan.row, self.loose))
        funds = limits.MAX_PARTS
        if edition.lowest_money is not None:
            funds = min(funds, self.position.money + self.revenue - edition.lowest_money)
        question.funds = max(-1, funds)

    def machine(self, number: int, place: q.Placement | q.Machine) -> Machine:
        return Machine(self.plan.cells[place.cell], number, place.turn)

    def pieces(self, machines: Sequence[Machine], build: q.Build) -> tuple[Piece, ...]:
        """The whole floor after a build: the machines, what is kept, and what is new."""
        parts, piece = unpack_parts(build.parts, build.size), self.plan.piece
        kept = sorted([detail for kind, _, detail in parts if kind == q.KEPT])
        new = [piece(*part) for part in parts if part[0] != q.KEPT]
        return (*machines, *map(self.loose.__getitem__, kept), *new)


def fill(table: Any, rows: Iterable[bytes]) -> None:
    """ctypes would take ten times as long, a field at a time."""
    data = b"".join(rows)
    memoryview(table).cast("B")[: len(data)] = data


def unpack_parts(table: Any, size: int) -> list[Row]:
    return list(_PART.iter_unpack(memoryview(table)[:size]))


def write_rules(question: Any, plan: FloorPlan, edition: Edition) -> None:
    question.grid = plan.grid
    question.bonus_per_dot = edition.bonus_per_dot
    question.reservoirs = edition.components.output_reservoirs
    question.black_outputs_may_merge = edition.black_outputs_may_merge
    question.moves, question.move_cost = edition.movable_machines, edition.move_cost


@cache
def port_rows(components: Components, machine: int, index: int) -> tuple[Row, ...]:
    def rows() -> Iterator[Row]:
        blueprint = components.machines[machine]
        for is_output, ports in enumerate([blueprint.inputs, blueprint.outputs]):
            for port in ports:
                colors = sum(1 << colors_of(components).index(color) for color in port.colors)
                side = components.grid.sides.index(port.side)
                yield index, port.cell, side, colors, port.amount, bool(is_output)

    return tuple(rows())


@cache
def _packed_ports(components: Components, machine: int, index: int) -> bytes:
    return b"".join(bytes(c_type(q.Port)(*row)) for row in port_rows(components, machine, index))


def require_room_for_pieces(pieces: Sequence[Piece], place: str) -> None:
    if len(pieces) > limits.MAX_OLD_PIECES:
        loose = sum(type(piece) is not Machine for piece in pieces)
        _require(loose, limits.MAX_OLD_PIECES, "pipes, supplies and reservoirs", place)


def has_room_for(components: Components, machines: Sequence[int]) -> bool:
    try:
        _require(len(machines), limits.MAX_MACHINES, "machines")
        _require_room_for(components, machines)
    except Unreadable:
        return False
    return True


def _require_room_for(components: Components, machines: Sequence[int]) -> None:
    port_colors = [row[3] for id in machines for row in port_rows(components, id, 0)]
    _require(len(port_colors), limits.MAX_PORTS, "ports")
    for number, color in enumerate(colors_of(components)):
        ports = len([colors for colors in port_colors if colors >> number & 1])
        _require(ports, limits.MAX_PORTS_OF_A_COLOR, f"{color} ports")
    schemes = prod(map(int.bit_count, port_colors))
    _require(schemes, limits.MAX_SCHEMES, "ways to colour the multi-colour ports")


def _require_room_for_supplies(
    components: Components, machines: Sequence[int], pieces: Sequence[Piece]
) -> None:
    bonuses = bonus_supplies(components, machines)
    for color in components.colors if bonuses else ():
        stock = 1 + bonuses.count(color) + bonuses.count("any")
        old = [piece for piece in pieces if type(piece) is Supply and piece.color == color]
        if stock > 1:
            _require(max(stock, len(old)), limits.MAX_SUPPLIES, f"{color} supplies")


def _require(count: int, most: int, things: str, place: str = "pieces") -> None:
    if count > most:
        raise Unreadable(f"the solver takes at most {most} {things}, and here are {count}", place)
