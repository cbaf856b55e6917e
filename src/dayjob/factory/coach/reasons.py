"""Why one floor is worse than another. Each reason must show on the one and not on the other."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import mean

from dayjob.factory.box.grid import Cell, coordinates
from dayjob.factory.box.pieces import Color, Machine, OutputReservoir, Piece
from dayjob.factory.checker.networks import Network, chained_dots
from dayjob.factory.checker.verdict import paid_for
from dayjob.factory.coach.advice import Drawback, ReasonCode
from dayjob.factory.coach.survey import Survey
from dayjob.factory.solver.outlook.request import POINT

# A pipe that gets to fewer empty cells than this has nowhere to go.
ROOM = 3
# What the machines that need something must lose on average, for its lack to be a reason.
LEAST_HARM = 1.0
# The least difference in how many unseen machines fit or chain: a share, and a number.
LEAST_SHARE = 0.12
LEAST_MACHINES = 3
LEAST_PIECES = 2
_PLACES_MARKED = 3


def reasons_against(choice: Survey, advised: Survey) -> tuple[Drawback, ...]:
    """At most two, of: what it loses later, a count to back that up, and what it loses now."""
    later = (advised.option.promise - choice.option.promise) / POINT
    now = advised.option.gain - choice.option.gain
    ahead = []
    if later >= 1 and choice.unseen:
        ahead = [*list(causes(choice, advised))[:1], *list(counts(choice, advised))[:1]]
    at_once = list(wastes(choice, advised))[:1] if now >= 1 and choice.build else []
    return ((*ahead, *at_once) if later >= now else (*at_once, *ahead))[:2]


def causes(choice: Survey, advised: Survey) -> Iterator[Drawback]:
    """What is wrong with the floor itself."""
    for color in choice.components.colors:
        needy = [
            machine
            for machine in choice.unseen
            if any(color in port.colors for port in choice.components.machines[machine].inputs)
        ]
        if _harm(choice, advised, needy) < LEAST_HARM:
            continue
        if (cells := _shut_in(choice, _supplies(choice, color))) and not _shut_in(
            advised, _supplies(advised, color)
        ):
            yield Drawback("supply-shut-in", {"color": color}, cells, "choice")
        spares = _spares(advised, color)
        if (cells := _shut_in(choice, _spares(choice, color))) and (
            spares and not _shut_in(advised, spares)
        ):
            yield Drawback("output-shut-in", {"color": color}, cells, "choice")
    cut_off = _cut_off(choice)
    if len(cut_off) >= max(ROOM, len(_cut_off(advised)) + ROOM):
        yield Drawback("floor-cut", {}, _in_order(cut_off), "choice")
    before, after = _reservoirs(choice.position.pieces), _reservoirs(choice.pieces)
    kept = max(len(before), len(_reservoirs(advised.pieces)))
    if kept < len(after) == choice.components.output_reservoirs:
        yield Drawback("last-reservoir", {}, _in_order(after - before), "choice")


def counts(choice: Survey, advised: Survey) -> Iterator[Drawback]:
    """How many of the unseen machines would fit, or chain. The cells are where the others go."""
    unseen = len(choice.unseen)
    least = max(LEAST_MACHINES, LEAST_SHARE * unseen)
    chaining = [{m for m, fit in each.fits.items() if fit.chains} for each in (choice, advised)]
    groups: dict[ReasonCode, list[set[int]]] = {
        "fewer-fit": [set(choice.fits), set(advised.fits)],
        "fewer-chains": chaining,
    }
    for code, (here, there) in groups.items():
        if len(there) - len(here) >= least:
            args: dict[str, int | str] = {"here": len(here), "there": len(there), "of": unseen}
            yield Drawback(code, args, _places(advised, there - here), "advice")
    if _harm(choice, advised, choice.unseen) >= LEAST_HARM:
        means = (mean(map(each.gain, choice.unseen)) for each in (choice, advised))
        args = {side: f"{it:.1f}" for side, it in zip(["here", "there"], means, strict=True)}
        better = [each for each in choice.unseen if advised.gain(each) > choice.gain(each)]
        yield Drawback("poorer-fits", args, _places(advised, better), "advice")


def wastes(choice: Survey, advised: Survey) -> Iterator[Drawback]:
    """Why it gains less in this round."""
    dots = chained_dots(advised.networks) - chained_dots(choice.networks)
    if dots > 0:
        here, there = _chained(choice), _chained(advised)
        cells = (cell for port in there.keys() - here.keys() for cell in there[port])
        yield Drawback("chain-missed", {}, _in_order(cells), "advice")
    bought, needed = (paid_for(each.position.pieces, each.pieces) for each in (choice, advised))
    if advised.build and dots >= 0 and len(bought) - len(needed) >= LEAST_PIECES:
        cells = (piece.at for piece in bought)
        yield Drawback(
            "more-pieces", {"more": len(bought) - len(needed)}, _in_order(cells), "choice"
        )


def _harm(choice: Survey, advised: Survey, machines: list[int]) -> float:
    return mean(advised.gain(each) - choice.gain(each) for each in machines) if machines else 0


def _places(survey: Survey, machines: Iterable[int]) -> tuple[Cell, ...]:
    places = Counter(survey.fits[machine].at for machine in sorted(machines))
    # A ring round a piece would seem to be about that piece.
    cells = [cell for cell, _ in places.most_common() if cell in survey.empty]
    return _in_order(cells[:_PLACES_MARKED])


def _supplies(survey: Survey, color: Color) -> list[Network]:
    return [each for each in survey.networks if each.has_supply and color in each.colors]


def _spares(survey: Survey, color: Color) -> list[Network]:
    """The networks with dots of this colour that no machine takes."""
    return [
        each
        for each in survey.networks
        if color in each.colors
        and sum(port.amount for port in each.outputs) > sum(port.amount for port in each.inputs)
    ]


def _shut_in(survey: Survey, networks: list[Network]) -> tuple[Cell, ...]:
    """The networks' cells, if none of them can be reached from the open floor."""
    parts = [part for network in networks for part in network.parts]
    cells = {part.piece.at for part in parts if type(part.piece) is not Machine}
    is_shut_in = len(survey.reach(cells)) < ROOM <= len(survey.empty) // 2
    return _in_order(cells or (part.piece.at for part in parts)) if is_shut_in else ()


def _cut_off(survey: Survey) -> frozenset[Cell]:
    return survey.regions[1] if len(survey.regions) > 1 else frozenset()


def _reservoirs(pieces: Iterable[Piece]) -> set[Cell]:
    return {piece.at for piece in pieces if type(piece) is OutputReservoir}


def _chained(survey: Survey) -> dict[object, list[Cell]]:
    """For each input that a machine feeds, where it and its feeders stand."""
    return {
        (port.piece.id, port.colors, port.amount): [
            each.piece.at for each in (port, *network.outputs)
        ]
        for network in survey.networks
        for port in network.chained
        if type(port.piece) is Machine
    }


def _in_order(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(set(cells), key=coordinates))
