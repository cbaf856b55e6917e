"""dayjob factory check"""

from dayjob.cli import terminal
from dayjob.cli.positions import PositionFile, answer_each
from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.report import explain, report
from dayjob.factory.checker.verdict import check as judge


def check(file: PositionFile, as_json: terminal.AsJson = False) -> None:
    """Judge the build of each position: its faults and its sum."""

    def answer(value: object, number: int, heading: str) -> bool:
        position, build = read_attempt(value)
        verdict = judge(position, build)
        if as_json:
            terminal.print_json(report(verdict))
        else:
            print(heading + "\n".join(explain(position, verdict, terminal.language())), flush=True)
        return verdict.legal

    answer_each(file, as_json, answer)
