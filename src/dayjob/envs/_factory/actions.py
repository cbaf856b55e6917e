"""The numbers of the actions: a few plain ones, then planes with one action for each cell."""

from itertools import combinations, product

import numpy as np
from msgspec.structs import replace

from dayjob.envs._factory.board import Board
from dayjob.factory.box.editions import Edition
from dayjob.factory.box.grid import Cell, Side
from dayjob.factory.box.pieces import (
    BlackReservoir,
    Machine,
    OutputReservoir,
    Piece,
    Pipe,
    Supply,
)

HAND_IN, ABANDON, PASS, FIRST_GRAB = range(4)
LONGEST_OFFER = 6
PLAIN = FIRST_GRAB + LONGEST_OFFER
LIFT, FIRST_PIPE = 0, 1


class Actions:
    """The planes are: lift, pipes, supplies, reservoirs, and the turns of each machine in hand."""

    def __init__(self, edition: Edition, board: Board) -> None:
        components, sides = edition.components, edition.components.grid.sides
        self.board, self.components, self.sides = board, components, sides
        pipes = [
            Pipe("", chosen)
            for count in range(2, len(sides) + 1)
            for chosen in combinations(sides, count)
        ]
        self.containers: list[Piece] = [
            *(Supply("", color) for color in components.colors),
            *(OutputReservoir("", side) for side in sides),
            *(BlackReservoir("", side) for side in sides),
        ]
        self._kinds: list[Piece] = [*pipes, *self.containers]
        self.first_container = FIRST_PIPE + len(pipes)
        self.first_machine = FIRST_PIPE + len(self._kinds)
        self.hand_size = 1 + edition.movable_machines
        self.planes = self.first_machine + self.hand_size * len(sides)
        self.count = PLAIN + self.planes * board.size

        self.pipe_bits = np.array([[self.bits(pipe.sides)] for pipe in pipes], np.int8)
        self._covered = {
            (cell, turn): components.covered(Machine(cell, 0, turn))
            for turn, cell in product(range(len(sides)), board.cells)
        }
        # By a machine's square, its turn and its cell. `board.size` stands for any cell outside.
        squares = [[board.index.get(at, board.size) for at in c] for c in self._covered.values()]
        self.footprints = np.array(squares).T.reshape(-1, len(sides), board.size)

    def covered(self, piece: Piece) -> tuple[Cell, ...]:
        return self._covered[piece.at, piece.turn] if type(piece) is Machine else (piece.at,)

    def bits(self, sides: tuple[Side, ...]) -> int:
        return sum([1 << self.sides.index(side) for side in sides])

    def number(self, plane: int, cell: Cell) -> int:
        return PLAIN + plane * self.board.size + self.board.index[cell]

    def plane_and_cell(self, action: int) -> tuple[int, Cell]:
        plane, index = divmod(action - PLAIN, self.board.size)
        return plane, self.board.cells[index]

    def slot_and_turn(self, plane: int) -> tuple[int, int]:
        return divmod(plane - self.first_machine, len(self.sides))

    def piece(self, plane: int, cell: Cell) -> Piece:
        """For a plane of pipes, supplies or reservoirs."""
        return replace(self._kinds[plane - FIRST_PIPE], at=cell)

    def laying(self, piece: Piece, hand: list[int | None]) -> int:
        if type(piece) is Machine:
            plane = self.first_machine + hand.index(piece.id) * len(self.sides) + piece.turn
        else:
            kind: Piece = replace(piece, at="")
            if type(piece) is Pipe:
                kind = Pipe("", tuple(sorted(piece.sides, key=self.sides.index)))
            plane = FIRST_PIPE + self._kinds.index(kind)
        return self.number(plane, piece.at)

    def describe(self, action: int) -> str:
        if action < FIRST_GRAB:
            return ("hand in the build", "abandon the machine", "pass")[action]
        if action < PLAIN:
            return f"grab the machine in place {action - FIRST_GRAB} of the offer"
        plane, cell = self.plane_and_cell(action)
        if plane == LIFT:
            return f"lift what is old on {cell}"
        if plane >= self.first_machine:
            slot, turn = self.slot_and_turn(plane)
            which = f"lifted machine {slot}" if slot else "the new machine"
            return f"put {which} on {cell}, with turn {turn}"
        match self.piece(plane, cell):
            case Pipe(sides=sides):
                what = f"a pipe {'-'.join(sides)}"
            case Supply(color=color):
                what = f"the {color} supply"
            case OutputReservoir(inlet=inlet):
                what = f"an output reservoir with inlet {inlet}"
            case BlackReservoir(inlet=inlet):
                what = f"a black reservoir with inlet {inlet}"
        return f"put {what} on {cell}"
