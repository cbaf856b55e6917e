import json
import math
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest

import dayjob
from dayjob import BlackReservoir, Machine, Pipe, Position, Supply
from tests.support.commands import dayjob as command

EXAMPLES = Path(__file__).parents[1] / "factory/data/examples.jsonl"
POSITION = Position(floor="A1", machine=41, money=1)
BUILD = [Machine("e2", 41, 0), Supply("e1", "green"), BlackReservoir("e3", "NW")]


def test_verdicts_are_those_of_the_command():
    printed = command("factory", "check", EXAMPLES, "--json").stdout.splitlines()
    for line, answer in zip(EXAMPLES.read_text().splitlines(), printed, strict=True):
        position = Position.parse(line)
        verdict = position.check(position.build)
        faults = [{**vars(fault), "cells": list(fault.cells)} for fault in verdict.faults]
        fields = {key: getattr(verdict, key) for key in json.loads(answer)}
        assert {**fields, "faults": faults} == json.loads(answer)
        assert bool(verdict) == (not faults)


def test_pieces_are_classes_or_dicts_in_any_iterable():
    untidy = [{"Kind": "machine", "at": "E2", "id": 41, "turn": 0}, Supply("e1", "Green"), BUILD[2]]
    assert POSITION.check(iter(untidy)) == POSITION.check(BUILD)
    assert POSITION.check(BUILD).gain == 5


def test_a_position_is_a_value_that_survives_a_file(tmp_path):
    position = Position(floor=POSITION.cells, machine=6, money=0, pieces=BUILD, edition="2021")
    position.save(tmp_path / "mine.json")
    assert {Position.load(tmp_path / "mine.json"), pickle.loads(pickle.dumps(position))} == {
        position
    }
    assert position != POSITION
    assert position.pieces == tuple(BUILD)
    assert position.machines[position.machine]["name"] == "Compressor"


def test_the_same_piece_is_equal_however_it_was_written():
    assert {Pipe("E3", ["nw", "E"]), Pipe("e3", ("E", "NW"))} == {Pipe("e3", ("NW", "E"))}
    assert Supply("e1", "Pink").to_dict() == {"kind": "supply", "at": "e1", "color": "red"}


def test_looking_ahead_gives_the_position_that_the_game_does():
    game = dayjob.Game("factory-funner", seed=7)
    for _ in range(3):
        position = game.position()
        best = position.solve()
        game.play(best.action)
        assert position.after(best.build, machine=game.position().machine) == game.position()
    with pytest.raises(dayjob.Refusal, match="open-end"):
        POSITION.after(BUILD[:2], machine=6)


def test_a_loaded_build_is_kept():
    assert Position.parse({**POSITION.to_dict(), "build": BUILD}).to_dict()["build"][0]["id"] == 41


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Position(floor="Z9", machine=1, money=1), 'floor: "Z9" is not one of A1'),
        (lambda: Position(floor="A1", machine=99, money=1), "there is no machine 99"),
        (lambda: Position("dilbert", floor="A1", machine=1, money=1), "is not one of factory"),
        (lambda: POSITION.check(POSITION.build), "build: expected a list"),
        (lambda: Pipe("e3", ["E"]), "two or more sides"),
        (lambda: Supply("e3", "purple"), 'color: "purple" is not one of'),
        (lambda: POSITION.check([Pipe("e3", ("N", "E"))]), r"build\[0\].sides.*N. is not one of"),
        (lambda: POSITION.solve(at="here"), 'at: "here" is not a cell'),
        (lambda: POSITION.solve(seconds=math.nan), "seconds"),
        (lambda: dayjob.Game("factory-fun").position().solve(turn=4), "there is no turn 4"),
        (lambda: POSITION.svg(language="fr"), "is not one of en, zh-Hant"),
        (lambda: Position.load(__file__), "test_positions.py: line 1"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(dayjob.Unreadable, match=message):
        mistake()


def test_a_solution_keeps_to_its_terms_and_can_be_played():
    game = dayjob.Game("factory-fun", seed=3)
    best = game.position().solve(at="c3", turn=1, seconds=math.inf)
    assert Machine("c3", game.position().machine, 1) in best.build
    assert best.proven
    assert game.position().check(best.build).gain == best.gain == best.bound
    game.play(best.action)
    assert game.position().pieces == best.build


def test_where_nothing_fits_the_action_abandons():
    best = Position(floor=["a1"], machine=41, money=1).solve()
    assert (best.build, best.gain, best.proven) == (None, None, True)
    assert not best
    assert POSITION.solve(seconds=numpy.float32(5))
    assert best.action == {"type": "abandon"}


def test_pictures_show_the_machine_the_faults_and_what_is_new():
    def marked(drawn, mark):
        return ElementTree.fromstring(drawn._repr_svg_()).findall(f".//*[@data-{mark}]")

    assert [each.get("data-machine") for each in marked(POSITION, "machine")] == ["41"]
    assert "e2" in [each.get("data-marked") for each in marked(POSITION.check(BUILD[:2]), "marked")]
    assert len(marked(POSITION.solve(), "new")) == 3
    assert "[open-end]" in POSITION.check(BUILD[:2]).svg()
    assert "Place Time Machine" in str(POSITION.solve())
    assert "[41]" in str(Position(floor="A1", machine=6, money=1, pieces=BUILD))
