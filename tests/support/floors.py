"""Positions for tests, in a short notation: `d2 41/5, c2 W-E, b2 green, e2 black/W`."""

import json
from pathlib import Path

from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.verdict import check
from scripts.notation import pieces

DATA = Path(__file__).parent.parent / "factory" / "data"
EXAMPLES = [json.loads(line) for line in (DATA / "examples.jsonl").read_text().splitlines()]


def position(machine, build, before="", **more):
    given = {"format": 1, "floor": "A1", "money": 10, "pieces": pieces(before), "machine": machine}
    return {**given, "build": pieces(build), **more}


def judge(given):
    return check(*read_attempt(given))
