"""Positions for tests, in a short notation: `d2 41/5, c2 W-E, b2 green, e2 black/W`."""

import json
from pathlib import Path

from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.verdict import check

DATA = Path(__file__).parent.parent / "factory" / "data"
EXAMPLES = [json.loads(line) for line in (DATA / "examples.jsonl").read_text().splitlines()]


def piece(text):
    at, what = text.split()
    name, _, detail = what.partition("/")
    if name in ("output", "black"):
        return {"kind": name, "at": at, "inlet": detail}
    if detail:
        return {"kind": "machine", "at": at, "id": int(name), "turn": int(detail)}
    if "-" in name:
        return {"kind": "pipe", "at": at, "sides": name.split("-")}
    return {"kind": "supply", "at": at, "color": name}


def pieces(text):
    return [piece(each) for each in text.split(",") if each.strip()]


def position(machine, build, before="", **more):
    given = {"format": 1, "floor": "A1", "money": 10, "pieces": pieces(before), "machine": machine}
    return {**given, "build": pieces(build), **more}


def judge(given):
    return check(*read_attempt(given))
