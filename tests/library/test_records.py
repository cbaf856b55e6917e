import json
from itertools import pairwise, takewhile
from pathlib import Path

import pytest

import dayjob

FROZEN = Path(__file__).parents[1] / "frozen"
RECORDS = sorted(FROZEN.glob("*.json"))
SOLO = FROZEN / "factory-funner-classic-solo.json"


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_steps_through_each_players_move_and_saves_whole(path, tmp_path):
    saved, record = json.loads(path.read_bytes()), dayjob.Record.load(path)
    steps = list(record.steps())
    moves = [(each["seat"], each["action"]) for each in saved["log"] if each["seat"] is not None]
    assert [(step.seat, step.action) for step in steps if step.seat is not None] == moves
    assert all(step.before.awaited for step in steps)
    assert all(a.after.view(0) == b.before.view(0) for a, b in pairwise(steps[:60]))
    assert steps[-1].after.result == record.result
    assert list(record.result.scores) == saved["result"]["scores"]
    assert list(record.names) == [seat["name"] for seat in saved["seats"]]

    record.save(tmp_path / "again.json")
    again = json.loads((tmp_path / "again.json").read_bytes())
    assert [again[key] for key in ("log", "seats", "result")] == [
        saved[key] for key in ("log", "seats", "result")
    ]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_the_same_moves_from_any_step_meet_the_same_luck(path):
    record = dayjob.Record.load(path)
    steps = list(record.steps())[3:]
    game = steps[0].before
    for step in takewhile(lambda step: step.seat is not None, steps):
        game.play(step.action, step.seat)
        assert game.view(0) == step.after.view(0)
    assert game.round > 1


def test_another_move_meets_the_same_machines_unless_there_is_a_new_seed():
    def machines(game):
        while game.awaited:
            game.play({"type": "abandon"})
        return [line["machine"] for line in game.view()["players"][0]["ledger"]]

    record = dayjob.Record.load(SOLO)
    start = next(record.steps()).before
    assert machines(start.copy(seed=1)) != machines(start) == machines(record.resume())


def test_playing_on_from_a_step_disturbs_neither_the_record_nor_the_next_step():
    record = dayjob.Record.load(SOLO)
    rounds = []
    for step in record.steps():
        rounds.append(step.before.round)
        for game in (step.before, step.after):
            while game.awaited:
                game.play({"type": "abandon"})
    assert rounds == [1, 2, 3, 4, 5, 6, 7, 8]
    assert record.to_dict() == dayjob.Record.load(SOLO).to_dict()


@pytest.mark.parametrize("entries", [0, 1, 2, 3])
def test_a_record_that_stops_early_can_be_resumed(entries):
    saved = json.loads(SOLO.read_bytes())
    record = dayjob.Record.parse({**saved, "log": saved["log"][:entries], "result": None})
    assert record.result is None
    assert len(record.to_dict()["log"]) == entries
    assert len(list(record.steps())) == entries // 2
    assert (record.resume().round, record.resume().awaited) == (1 + entries // 2, (0,))


def test_a_clock_that_ran_out_is_a_step_of_nobodys():
    saved = dayjob.Record(dayjob.Game("factory-funner", build_seconds=5)).to_dict()
    saved["log"].append({"seat": None, "action": {"type": "time-up", "timer": "build-1"}})
    (step,) = dayjob.Record.parse(saved).steps()
    assert (step.seat, step.before.round, step.after.round) == (None, 1, 2)


def test_an_untidy_record_reads_as_the_clean_one(tmp_path):
    text = SOLO.read_text().replace('"type"', '" Type"').replace('"red"', '"Pink"')
    (tmp_path / "notepad.json").write_text(text.replace('"A', '"a') + "\r\n\r\n", encoding="utf-16")
    untidy, clean = (
        dayjob.Record.load(each).to_dict() for each in (tmp_path / "notepad.json", SOLO)
    )
    assert untidy == clean


def test_an_untrue_record_is_refused():
    saved = json.loads(SOLO.read_bytes())
    with pytest.raises(dayjob.Refusal, match="result: not what the log leads to"):
        dayjob.Record.parse({**saved, "result": {"scores": [999], "winners": [0]}})
    with pytest.raises(dayjob.Refusal, match=r"log\[0\]"):
        dayjob.Record.parse({**saved, "log": saved["log"][1:]})
    with pytest.raises(TypeError, match=r"use Record\.load"):
        dayjob.Record(str(SOLO))
