"""Tries at the daily deal, and scores that earlier players left."""

import sqlite3
from contextlib import closing

from tests.support.clients import Seat, ok

DAILY = "api/daily/factory-funner"


def open_daily(server, name="Mei"):
    opened = ok(server.http.post(DAILY, json={"name": name}))
    return Seat(server, opened["table"], opened["token"])


def machines_of(seat):
    """The deal of a finished solo game."""
    log = ok(seat.send("GET", "/record"))["log"]
    return [machine for entry in log for machine in entry["action"].get("machines", [])]


def plant_scores(server, day, scores):
    rows = [(f"{day}/{name}", day, name, score) for name, score in scores.items()]
    with closing(sqlite3.connect(server.database)) as db, db:
        db.executemany("INSERT INTO daily_scores VALUES (?, 'factory-funner', ?, ?, ?, 0, 0)", rows)
