"""A seat's view and its own draft, as numbers."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

import numpy as np

from dayjob.envs._factory.actions import LONGEST_OFFER, Actions
from dayjob.envs._factory.draft import Draft
from dayjob.envs._layout import Layout, Vector, counts, flags, numbers
from dayjob.factory.box.components import Blueprint, Port
from dayjob.factory.box.editions import Edition
from dayjob.factory.box.grid import Side
from dayjob.factory.box.pieces import BlackReservoir, Machine, OutputReservoir, Piece, Pipe, Supply
from dayjob.factory.rules.view import PlayerView, View

_MOST_DOTS = 3
_TASKS = ("grab", "build")


class Observer:
    def __init__(self, edition: Edition, actions: Actions, players: int) -> None:
        components = self._components = edition.components
        self._board, sides = actions.board, components.grid.sides
        port_features = ("input", "output", *components.colors, "black")
        planes = [
            "floor",
            *combinations(sides, 2),
            *components.colors,
            *product((OutputReservoir, BlackReservoir), sides),
            "machine",
            *range(len(sides)),
            *product(port_features, sides),
        ]
        self._plane = {name: index * self._board.size for index, name in enumerate(planes)}
        squares = range(1 + len(components.machine_reaches))
        features = [
            "machine",
            "revenue",
            *components.colors,
            "any",
            *product(squares, port_features, sides),
        ]
        # Row 0 is for no machine.
        self._machines = np.zeros((1 + max(components.machines), len(features)), np.float32)
        for blueprint in components.machines.values():
            for feature, value in _features(blueprint):
                self._machines[blueprint.id, features.index(feature)] = value

        floor, machine = (len(planes), *self._board.shape), len(features)
        most = self._machines.max()
        self.layout = Layout(
            {
                "draft": counts(*floor, most=_MOST_DOTS),
                "floors": counts(players, *floor, most=_MOST_DOTS),
                "to_place": counts(actions.hand_size, machine, most=most),
                "hands": counts(players, machine, most=most),
                "offer": counts(LONGEST_OFFER, machine, most=most),
                "used": flags(len(components.machines)),
                "tasks": flags(players, len(_TASKS)),
                "rounds_played": counts(players, most=edition.rounds),
                "money": numbers(players),
                "bonus": counts(players),
                "token": numbers(players),
                "abandon_gain": numbers(1),
                "laid": counts(1),
                "gain": numbers(1),
            }
        )
        self._marks_of: dict[Piece, list[tuple[int, int]]] = {}
        self._drawn: dict[int, tuple[object, Vector]] = {}
        self._floor_size = self.layout.span["draft"].stop

    def of_view(self, view: View) -> Vector:
        layout, seat = self.layout, view.seat or 0
        vector, start, span = layout.blank(), layout.start, layout.span
        players = view.players[seat:] + view.players[:seat]
        for row, player in enumerate(players):
            first = start["floors"] + row * self._floor_size
            vector[first : first + self._floor_size] = self._floor(
                (seat + row) % len(players), player
            )
            for line in player.ledger:
                if line.machine:
                    vector[start["used"] + line.machine - 1] = 1
            if player.task in _TASKS:
                vector[start["tasks"] + row * len(_TASKS) + _TASKS.index(player.task)] = 1
            vector[start["rounds_played"] + row] = len(player.ledger)
            vector[start["money"] + row] = player.money
            vector[start["bonus"] + row] = player.bonus
            vector[start["token"] + row] = player.hand.token if player.hand else 0
        hands = [player.hand.machine if player.hand else None for player in players]
        self._list(vector[span["hands"]], hands)
        self._list(vector[span["offer"]], view.offer)
        vector[start["abandon_gain"]] = view.abandon_gain
        if view.position:
            vector[span["draft"]] = self._floor(seat, players[0])
            self._list(vector[span["to_place"]], [view.position.machine])
        elif view.handed_in:
            self._draw_draft(vector, view.handed_in.pieces)
        return vector

    def follow(self, vector: Vector, draft: Draft, laid: Piece | None) -> None:
        """Bring an observation up to date after one edit, which laid a piece or else lifted."""
        if laid:
            self._mark(vector, [laid])
        else:
            self._draw_draft(vector, draft.pieces)
        if laid is None or type(laid) is Machine:
            self._list(vector[self.layout.span["to_place"]], draft.hand)
        vector[self.layout.start["laid"]] = draft.laid
        vector[self.layout.start["gain"]] = draft.verdict.gain if draft.verdict else 0

    def _floor(self, seat: int, player: PlayerView) -> Vector:
        """A floor changes only at the accounts, so each seat's last is kept."""
        wanted = player.floor, player.pieces
        if seat not in self._drawn or self._drawn[seat][0] != wanted:
            floor = np.zeros(self._floor_size, np.float32)
            floor[[self._board.index[cell] for cell in self._components.cells(player.floor)]] = 1
            self._mark(floor, player.pieces)
            self._drawn[seat] = wanted, floor
        return self._drawn[seat][1]

    def _draw_draft(self, vector: Vector, pieces: Iterable[Piece]) -> None:
        cells, own = self._board.size, self.layout.start["floors"]
        vector[:cells], vector[cells:own] = vector[own : own + cells], 0
        self._mark(vector, pieces)

    def _list(self, field: Vector, machines: Iterable[int | None]) -> None:
        rows = self._machines[[machine or 0 for machine in machines]]
        field[: rows.size] = rows.ravel()

    def _mark(self, floor: Vector, pieces: Iterable[Piece]) -> None:
        out = floor.data  # Far quicker than an array for single numbers.
        for piece in pieces:
            if piece not in self._marks_of:
                self._marks_of[piece] = [
                    (self._plane[plane] + self._board.index[cell], value)
                    for plane, cell, value in self._marks(piece)
                ]
            for index, value in self._marks_of[piece]:
                out[index] = value

    def _marks(self, piece: Piece) -> Iterator[tuple[object, str, int]]:
        components = self._components
        match piece:
            case Pipe():
                in_order = sorted(piece.sides, key=components.grid.sides.index)
                yield from ((pair, piece.at, 1) for pair in combinations(in_order, 2))
            case Supply():
                yield piece.color, piece.at, 1
            case OutputReservoir() | BlackReservoir():
                yield (type(piece), piece.inlet), piece.at, 1
            case Machine():
                yield from (("machine", cell, 1) for cell in components.covered(piece))
                yield piece.turn, piece.at, 1
                for port, feature, value in _port_features(components.machines[piece.id]):
                    opening = components.opening(piece, port)
                    yield (feature, opening.side), opening.at, value


def _port_features(blueprint: Blueprint) -> Iterator[tuple[Port, str, int]]:
    for role, ports in (("input", blueprint.inputs), ("output", blueprint.outputs)):
        for port in ports:
            yield port, role, port.amount
            yield from ((port, color, 1) for color in port.colors)


def _features(blueprint: Blueprint) -> Iterator[tuple[str | tuple[int, str, Side], int]]:
    yield "machine", blueprint.id
    yield "revenue", blueprint.revenue
    if blueprint.bonus_supply:
        yield blueprint.bonus_supply, 1
    for port, feature, value in _port_features(blueprint):
        yield (port.cell, feature, port.side), value
