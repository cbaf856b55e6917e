import pytest
from playwright.sync_api import expect

from tests.support.clients import started
from tests.support.solo_game import play_round, put_machine


@pytest.fixture
def builder(server, player):
    """In round 1, with Meltdown: green in at NE, blue in at E, yellow out at W."""
    player.sit(*started(server)).sees_verdict("faulty")
    return player


def test_pieces_are_dragged_placed_turned_and_moved(builder):
    builder.drag("machine", "d3")
    assert builder.pieces() == ["d3 machine 23 0"]
    builder.tap("d3")
    builder.tool("left")
    builder.tool("left")
    builder.drag("d3", "f2")
    assert builder.pieces() == ["f2 machine 23 5"]

    builder.tap("black", "c5")
    builder.tap("c5")
    builder.drag("red", "b6")
    builder.drag("b6", "d6")
    assert builder.pieces() == ["c5 black NW", "d6 supply red", "f2 machine 23 5"]
    builder.drag("d6", builder.point("output"))
    assert "d6 supply red" not in builder.pieces()


def test_undo_redo_and_back_to_the_start(builder):
    put_machine(builder, "d3", 0)
    builder.tap("e2", "e3", "c3")
    whole = builder.pieces()
    builder.tool("undo")
    assert builder.pieces() == [piece for piece in whole if "output" not in piece]
    builder.tool("redo")
    assert builder.pieces() == whole
    builder.tool("reset")
    assert builder.pieces() == []
    builder.tool("undo")
    assert builder.pieces() == whole


def test_one_gesture_rubs_out_a_piece_or_a_run(builder):
    put_machine(builder, "d3", 0)
    builder.drag("d3>e3", "e3", "f3", "g3", "g4", "g5")
    assert len(builder.pieces()) == 5
    builder.tool("eraser")
    builder.tap("f3")
    assert len(builder.pieces()) == 4
    builder.tool("undo")
    builder.hold("f3")
    assert builder.pieces() == ["d3 machine 23 0"]
    builder.tool("undo")
    builder.drag("f3", "g3", "g4")
    assert builder.pieces() == ["d3 machine 23 0", "e3 pipe E-W"]


def test_a_supply_dragged_onto_a_port_is_joined_not_moved(builder):
    put_machine(builder, "d3", 0)
    builder.drag("blue", "g3")
    builder.drag("g3", "f3", "e3", "d3")
    assert builder.pieces() == ["d3 machine 23 0", "e3 pipe E-W", "f3 pipe E-W", "g3 supply blue"]


def test_a_shape_can_be_picked_by_hand(builder):
    put_machine(builder, "d3", 0)
    builder.tool("pipes")
    builder.press("Pipe: left, lower right")
    builder.tap("e3")
    assert "e3 pipe SE-W" in builder.pieces()
    builder.tap("e3")
    assert "e3 pipe SW-NW" in builder.pieces()


def test_the_verdict_follows_every_edit_in_either_language(builder):
    page = builder.page
    put_machine(builder, "d3", 0)
    builder.tap("e2", "c3")
    builder.drag("d3>e3", "e3", "f3")
    expect(page.locator("[data-piece='e3 pipe E-W'] .is-blue").first).to_be_attached()
    expect(page.locator(".faults li")).to_have_text(["This pipe has an open end."])
    builder.drag("red", "f3")
    expect(page.locator(".faults li")).to_contain_text(["mixes blue and red"])
    expect(page.locator("[data-fault=color] .fault-ring")).to_have_count(2)
    expect(page.locator(".bill dd")).to_have_text(["+7", "−4", "0", "+3"])
    builder.press("中文")
    expect(page.locator(".faults li")).to_contain_text(["混了藍色和紅色"])


def test_new_kept_and_removed_pieces_look_different(builder):
    page = builder.page
    play_round(builder, 1)
    page.locator("[data-round='2']").wait_for()
    builder.drag("green", "d2")
    expect(page.locator(".tile.is-new")).to_have_attribute("data-new", "d2")
    expect(page.locator(".price")).to_have_count(1)
    expect(page.locator(".removed")).to_have_count(1)
    builder.drag("d2", "c5")
    expect(page.locator(".tile.is-new, .price, .removed")).to_have_count(0)
    builder.drag("machine", "b5")
    expect(page.locator(".hint")).to_contain_text("built machines never move")


def test_a_machine_dragged_through_a_port_onto_a_pipe_is_joined_to_it(builder):
    play_round(builder, 1)
    builder.page.locator("[data-round='2']").wait_for()
    builder.drag("b4", "c4", "d4")
    put_machine(builder, "c3", 3)
    builder.drag("c3", "c4")
    assert {"c3 machine 11 3", "c4 pipe E-W-NW"} <= set(builder.pieces())


def test_undo_steps_outlive_a_reload(builder):
    put_machine(builder, "d3", 0)
    builder.tap("e2", "e3", "c3")
    builder.sees_verdict("legal")
    builder.page.reload()
    builder.tool("undo")
    assert len(builder.pieces()) == 3
