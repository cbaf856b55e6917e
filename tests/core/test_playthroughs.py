"""No change of rules passes unnoticed. One that is meant needs a new version: see add-a-game.md."""

import pytest

from dayjob.core.registry import find_game, games
from scripts.freeze_playthroughs import FOLDER, file_of, tables, told_again


def lines_of(file):
    return file.read_text("utf-8").splitlines()


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.txt")), ids=lambda file: file.stem)
def test_the_rules_tell_a_frozen_playthrough_as_they_did(file):
    frozen = lines_of(file)
    for number, (then, now) in enumerate(zip(frozen, told_again(frozen), strict=True), 1):
        assert now == then, f"line {number}: raise the game's `rules`, and keep the old version"
    assert " scores " in frozen[-1]


def test_todays_rules_have_all_their_playthroughs():
    files = [file_of(find_game(game), name) for game, name, *_ in tables()]
    missing = [file.name for file in files if not file.exists()]
    assert missing == [], "run: python -m scripts.freeze_playthroughs"
    assert {game for game, *_ in tables()} == games().keys()


def test_a_rule_that_changes_no_score_is_noticed(monkeypatch):
    game = find_game("factory-fun", 1)
    frozen = lines_of(file_of(game, "classic-solo"))
    monkeypatch.setattr(game, "aside", lambda state, seat: None)
    assert told_again(frozen) != frozen
