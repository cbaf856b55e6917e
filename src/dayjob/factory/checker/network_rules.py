"""The rules about what flows where."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from dayjob.factory.box.components import Components
from dayjob.factory.box.editions import Edition
from dayjob.factory.box.grid import Cell, Edge
from dayjob.factory.box.pieces import Color, Machine, Piece
from dayjob.factory.checker.faults import Fault, fault
from dayjob.factory.checker.networks import BLACK, Network, Part


def network_faults(edition: Edition, networks: Sequence[Network]) -> Iterator[Fault]:
    for network in networks:
        yield from _own_faults(edition, network)
    yield from _loops(networks)


def whole_networks(edition: Edition, networks: Sequence[Network]) -> Iterator[Network]:
    """Those with no fault of their own, and no part in a loop."""
    downstream = _downstream(networks)
    for network in networks:
        is_looped = any(
            source.piece in downstream.get(fed.piece, ())
            for source in network.outputs
            for fed in network.inputs
        )
        if not is_looped and next(_own_faults(edition, network), None) is None:
            yield network


def _own_faults(edition: Edition, network: Network) -> Iterator[Fault]:
    for part, edge in network.open_ends:
        yield _open_end(edition.components, part, edge)
    if not network.colors:
        yield _color_clash(network)
    if not network.inputs and not network.outputs:
        yield _idle(network)
    if network.inputs and not network.has_supply:
        yield from _shortage(network)
    if network.outputs:
        yield from _output_faults(edition, network)


def _cells(parts: Iterable[Part]) -> list[Cell]:
    return [part.openings[0].at for part in parts]


def _color_name(colors: frozenset[Color]) -> str:
    return "any" if len(colors) > 2 else "-".join(sorted(colors))


def _open_end(components: Components, part: Part, edge: Edge) -> Fault:
    args: dict[str, int | str] = {}
    if type(part.piece) is Machine:
        args = {"machine": components.machine_key(part.piece.id), "color": _color_name(part.colors)}
    return fault("open-end", [edge.at], part.role, edge=edge, args=args)


def _color_clash(network: Network) -> Fault:
    accepted = sorted({part.colors for part in network.parts}, key=lambda c: (len(c), sorted(c)))
    first, second = min(combinations(accepted, 2), key=lambda pair: len(pair[0] & pair[1]))
    cells = _cells(part for part in network.parts if part.role != "pipe")
    if BLACK in (first, second):
        return fault("color", cells, "black")
    return fault("color", cells, args={"first": _color_name(first), "second": _color_name(second)})


def _idle(network: Network) -> Fault:
    alone = len(network.parts) == 1 and network.has_supply
    variant = "supply" if alone else ""
    return fault("idle", _cells(network.parts), variant, follows=bool(network.open_ends))


def _shortage(network: Network) -> Iterator[Fault]:
    need = sum(port.amount for port in network.inputs)
    have = sum(port.amount for port in network.outputs)
    if have < need:
        cells = _cells(network.inputs + network.outputs)
        if have:
            yield fault(
                "shortage", cells, args={"have": have, "need": need}, follows=not network.colors
            )
        else:
            yield fault("shortage", cells, "unfed", follows=bool(network.open_ends))


def _output_faults(edition: Edition, network: Network) -> Iterator[Fault]:
    if network.has_supply:
        supplies = [part for part in network.parts if part.role == "supply"]
        yield fault("supply-mix", _cells(supplies + network.outputs))
    if not network.inputs and not network.has_reservoir:
        explained = bool(network.open_ends) or network.has_supply
        yield fault("no-outlet", _cells(network.outputs), follows=explained)
    if len(network.outputs) > 1 and not edition.black_outputs_may_merge:
        black = [port for port in network.outputs if port.colors == BLACK]
        if len(black) > 1:
            yield fault("shared-black", _cells(black))


def _downstream(networks: Sequence[Network]) -> dict[Piece, set[Piece]]:
    """For each machine that feeds any, all those that its product reaches."""
    feeds: defaultdict[Piece, set[Piece]] = defaultdict(set)
    for network in networks:
        if network.inputs:
            fed = {port.piece for port in network.inputs}
            for port in network.outputs:
                feeds[port.piece] |= fed
    return {machine: _reach(feeds, machine) for machine in feeds}


def _loops(networks: Sequence[Network]) -> Iterator[Fault]:
    """One fault for each group of machines that feed each other."""
    downstream = _downstream(networks)
    looped = {machine for machine, reached in downstream.items() if machine in reached}
    while looped:
        machine = looped.pop()
        ring = {other for other in looped & downstream[machine] if machine in downstream[other]}
        looped -= ring
        yield fault("loop", [machine.at, *(other.at for other in ring)], "" if ring else "self")


def _reach(feeds: dict[Piece, set[Piece]], start: Piece) -> set[Piece]:
    reached = set(feeds[start])
    frontier = list(reached)
    while frontier:
        if onward := feeds.get(frontier.pop()):
            frontier += onward - reached
            reached |= onward
    return reached
