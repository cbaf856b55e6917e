"""A verdict for programs, and for people."""

from collections.abc import Iterator

from msgspec import Struct

from dayjob.core.messages import Language
from dayjob.factory.box.grid import Cell
from dayjob.factory.checker.faults import MESSAGES, FaultCode
from dayjob.factory.checker.position import Position
from dayjob.factory.checker.verdict import Verdict


class ReportedFault(Struct, frozen=True):
    code: FaultCode
    cells: tuple[Cell, ...]
    message: str


class Report(Struct, frozen=True):
    legal: bool
    faults: list[ReportedFault]
    revenue: int
    cost: int
    bonus: int
    gain: int


def report(verdict: Verdict, language: Language = "en") -> Report:
    faults = [ReportedFault(f.code, f.cells, f.message(language)) for f in verdict.faults]
    return Report(verdict.legal, faults, verdict.revenue, verdict.cost, verdict.bonus, verdict.gain)


def explain(position: Position, verdict: Verdict, language: Language) -> Iterator[str]:
    """Lines that say what is wrong, where, and the sum of the build."""
    heading = "legal" if verdict.legal else "illegal"
    machine = position.edition_data.components.machine_key(position.machine)
    yield _say(language, heading, machine=machine, count=len(verdict.faults))
    for each in verdict.faults:
        where = f"{each.edge.at} {each.edge.side}" if each.edge else ", ".join(each.cells)
        yield f"  {where}{': ' if where else ''}{each.message(language)} [{each.code}]"
    yield from sums(position, verdict, language)


def sums(position: Position, verdict: Verdict, language: Language) -> Iterator[str]:
    yield _say(
        language,
        "sum",
        revenue=verdict.revenue,
        cost=verdict.cost,
        bonus=verdict.bonus,
        before=verdict.bonus_before,
        gain=verdict.gain,
    )
    if for_moves := position.edition_data.move_cost * len(verdict.moved):
        yield _say(language, "moved", cost=for_moves, count=len(verdict.moved))
    after = position.money + verdict.revenue - verdict.cost
    yield _say(language, "money", before=position.money, after=after)


def _say(language: Language, key: str, **args: int | str) -> str:
    return MESSAGES.say(language, f"report-{key}", args)
