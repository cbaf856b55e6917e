"""The verdict on a build: its faults and its sum."""

from collections.abc import Sequence
from functools import cached_property
from typing import get_args

from msgspec import Struct

from dayjob.factory.box.editions import Edition
from dayjob.factory.box.pieces import Machine, Piece, identity
from dayjob.factory.checker.faults import Fault, FaultCode, fault
from dayjob.factory.checker.network_rules import network_faults
from dayjob.factory.checker.networks import Network, chained_dots, trace
from dayjob.factory.checker.placement_rules import (
    MachineChanges,
    misplaced,
    overstocked,
    wrong_machines,
)
from dayjob.factory.checker.position import Position

_URGENCY = {code: rank for rank, code in enumerate(get_args(FaultCode))}


class Verdict(Struct, frozen=True, dict=True):
    faults: list[Fault]
    revenue: int
    cost: int
    moved: tuple[int, ...]
    """The earlier machines that moved or turned, which `cost` counts."""
    bonus: int
    networks: list[Network]
    position: Position

    @property
    def legal(self) -> bool:
        return not self.faults

    @cached_property
    def bonus_before(self) -> int:
        """Worked out when asked for, since a table does not need it."""
        return chain_bonus(self.position.edition_data, self.position.pieces)

    @property
    def gain(self) -> int:
        return self.revenue - self.cost + self.bonus - self.bonus_before


def check(position: Position, build: Sequence[Piece]) -> Verdict:
    """Judge `build`, the whole floor after. The floor before is only priced, never judged."""
    edition = position.edition_data
    components = edition.components
    faults = list(misplaced(components, components.cells(position.floor), build))
    networks = []
    if not faults:
        networks = trace(components, build)
        faults += network_faults(edition, networks)
    faults += overstocked(components, build)
    machines = MachineChanges(position.pieces, build)
    faults += wrong_machines(edition, machines, position.machine)

    revenue = components.machines[position.machine].revenue
    bought = paid_for(position.pieces, build)
    cost = len(bought) + edition.move_cost * len(machines.moved)
    if edition.lowest_money is not None:
        short = edition.lowest_money - (position.money + revenue - cost)
        if short > 0:
            cells = [piece.at for piece in bought]
            faults.append(fault("funds", cells, args={"cost": cost, "short": short}))

    return Verdict(
        faults=sorted(faults, key=_telling_order),
        revenue=revenue,
        cost=cost,
        moved=tuple(machine.id for machine in machines.moved),
        bonus=edition.bonus_per_dot * chained_dots(networks),
        networks=networks,
        position=position,
    )


def chain_bonus(edition: Edition, pieces: Sequence[Piece]) -> int:
    return edition.bonus_per_dot * chained_dots(trace(edition.components, pieces))


def paid_for(before: Sequence[Piece], after: Sequence[Piece]) -> list[Piece]:
    # Most pieces are written just as before, which is far quicker to see than their identity.
    old = set(before)
    changed = [piece for piece in after if piece not in old and type(piece) is not Machine]
    cells = {piece.at for piece in changed}
    kept = {identity(piece) for piece in before if piece.at in cells}
    return [piece for piece in changed if identity(piece) not in kept]


def _telling_order(each: Fault) -> tuple[object, ...]:
    side = each.edge.side if each.edge else ""
    return _URGENCY[each.code], each.cells, side, each.reason, str(each.args), each.follows
