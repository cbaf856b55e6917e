"""A build in progress.

Only old pieces can be lifted, so every build comes to an end. Any floor can still be reached: lift
all that must go, then lay all that is missing. A piece that is laid again as it was costs nothing.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dayjob.envs._factory.actions import ABANDON, FIRST_PIPE, HAND_IN, LIFT, PLAIN, Actions
from dayjob.envs._layout import Mask
from dayjob.factory.box.grid import Cell, Edge
from dayjob.factory.box.pieces import (
    MAX_PIECES,
    Machine,
    OutputReservoir,
    Piece,
    Pipe,
    Supply,
    SupplyColor,
    identity,
)
from dayjob.factory.checker.networks import parts_of
from dayjob.factory.checker.placement_rules import overstocked
from dayjob.factory.checker.position import Position
from dayjob.factory.checker.verdict import Verdict, check

_FULL = -1


class Draft:
    def __init__(self, actions: Actions, position: Position) -> None:
        self._actions, self._index = actions, actions.board.index
        self._position = position
        self.pieces: list[Piece] = []
        self.hand: list[int | None] = [position.machine]
        """The new machine, then those lifted. One that has been put down leaves a gap."""
        self.old: dict[Cell, list[Piece]] = {}
        self.open_ends: set[Edge] = set()
        self.laid = 0
        self._openings: dict[Edge, bool] = {}
        """Whether each opening must be met. A supply's need not."""
        # The sides in use on each cell, as bits. The last is for every cell outside the board.
        self._used = np.full(actions.board.size + 1, _FULL, np.int8)
        components = actions.components
        self._used[[self._index[cell] for cell in components.cells(position.floor)]] = 0
        for piece in position.pieces:
            self._add(piece)
            for cell in self._actions.covered(piece):
                self.old.setdefault(cell, []).append(piece)
        machines = [piece.id for piece in self.pieces if type(piece) is Machine]
        # Those that bring a supply do so even while they are in hand.
        self._bringing = tuple(
            each for each in (*machines, position.machine) if components.machines[each].bonus_supply
        )
        self._take_stock()
        self._find_liftable()
        self.verdict: Verdict | None = None
        """Only if the draft is a legal build."""

    def mask(self) -> Mask:
        actions = self._actions
        mask = np.zeros(actions.count, np.bool_)
        mask[ABANDON], mask[HAND_IN] = True, self.verdict is not None
        planes = mask[PLAIN:].reshape(actions.planes, -1)
        planes[LIFT] = self._liftable
        is_free = self._used == 0
        planes[FIRST_PIPE : actions.first_container] = actions.pipe_bits & self._used[:-1] == 0
        planes[actions.first_container : actions.first_machine] = self._in_stock & is_free[:-1]
        for slot, machine in enumerate(self.hand):
            if machine:
                first = actions.first_machine + slot * len(actions.sides)
                planes[first : first + len(actions.sides)] = is_free[actions.footprints].all(0)
        return mask.view(np.int8)

    def edit(self, action: int) -> Piece | None:
        """Carry out an action that is in the mask. Returns the piece if it lays one."""
        plane, cell = self._actions.plane_and_cell(action)
        piece = None
        if plane == LIFT:
            self._lift(cell)
        else:
            piece = self._lay(plane, cell)
        self.verdict = None
        # Nearly every draft fails these tests, which are far quicker than the checker.
        if not self.open_ends and not any(self.hand) and len(self.pieces) <= MAX_PIECES:
            verdict = check(self._position, self.pieces)
            self.verdict = verdict if verdict.legal else None
        return piece

    def actions_to(self, build: Sequence[Piece]) -> list[int] | None:
        """The way to a legal build. None if an earlier action has ruled it out."""
        actions, wanted = self._actions, set(map(identity, build))
        unwanted = [piece for piece in self.pieces if identity(piece) not in wanted]
        cells = dict.fromkeys(piece.at for piece in unwanted)
        lifted = [piece for cell in cells for piece in self.old.get(cell, ())]
        hand = self.hand + [piece.id for piece in lifted if type(piece) is Machine]
        if not set(unwanted) <= set(lifted) or len(hand) > actions.hand_size:
            return None
        staying = {identity(piece) for piece in self.pieces if piece not in lifted}
        return [
            *(actions.number(LIFT, cell) for cell in cells),
            *(actions.laying(piece, hand) for piece in build if identity(piece) not in staying),
            HAND_IN,
        ]

    def _lay(self, plane: int, cell: Cell) -> Piece:
        piece: Piece
        if plane < self._actions.first_machine:
            piece = self._actions.piece(plane, cell)
            self.laid += 1
        else:
            slot, turn = self._actions.slot_and_turn(plane)
            piece, self.hand[slot] = Machine(cell, self.hand[slot] or 0, turn), None
        self._add(piece)
        if type(piece) not in (Pipe, Machine):
            self._take_stock()
        return piece

    def _lift(self, cell: Cell) -> None:
        components = self._actions.components
        for piece in self.old.pop(cell):
            self.pieces.remove(piece)
            for covered in self._actions.covered(piece):
                self.old.pop(covered, None)
                self._used[self._index[covered]] &= ~self._bits(piece)
            for part in parts_of(components, piece):
                for opening, facing in zip(part.openings, part.facing, strict=True):
                    del self._openings[opening]
                    self.open_ends.discard(opening)
                    if self._openings.get(facing):
                        self.open_ends.add(facing)
            if type(piece) is Machine:
                self.hand.append(piece.id)
        self._take_stock()
        self._find_liftable()

    def _add(self, piece: Piece) -> None:
        components = self._actions.components
        self.pieces.append(piece)
        for cell in self._actions.covered(piece):
            self._used[self._index[cell]] |= self._bits(piece)
        for part in parts_of(components, piece):
            must_be_met = part.role != "supply"
            for opening, facing in zip(part.openings, part.facing, strict=True):
                self._openings[opening] = must_be_met
                if facing in self._openings:
                    self.open_ends.discard(facing)
                elif must_be_met:
                    self.open_ends.add(opening)

    def _bits(self, piece: Piece) -> int:
        return self._actions.bits(piece.sides) if type(piece) is Pipe else _FULL

    def _find_liftable(self) -> None:
        may_move = len(self.hand) < self._actions.hand_size
        self._liftable = np.zeros(self._actions.board.size, np.bool_)
        for cell, stack in self.old.items():
            self._liftable[self._index[cell]] = may_move or type(stack[0]) is not Machine

    def _take_stock(self) -> None:
        colors = sorted([piece.color for piece in self.pieces if type(piece) is Supply])
        reservoirs = [type(piece) for piece in self.pieces].count(OutputReservoir)
        self._in_stock = _in_stock(self._actions, self._bringing, tuple(colors), reservoirs)


@lru_cache(maxsize=4096)
def _in_stock(
    actions: Actions, machines: tuple[int, ...], colors: tuple[SupplyColor, ...], reservoirs: int
) -> NDArray[np.bool_]:
    """Which supplies and reservoirs could join these on a floor."""
    held: list[Piece] = [OutputReservoir("", "E")] * reservoirs
    held += [Supply("", color) for color in colors]
    held += [Machine("", machine, 0) for machine in machines]
    return np.array(
        [[not any(overstocked(actions.components, [*held, each]))] for each in actions.containers]
    )
