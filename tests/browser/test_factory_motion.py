"""The factory answers each action with a sound and a movement."""

from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.clients import started
from tests.support.solo_game import put_machine

LISTEN = """{
  window.felt = [];
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    felt.push(value);
    return set.call(this, value, time);
  };
  navigator.vibrate = () => felt.push("buzz");
}"""
# A pitch by which each is known.
CUES = {420: "settle", 620: "join", 640: "erase", 1109: "legal", 110: "start", 1319: "earn"}
CUES |= {440: "count or reveal", 300: "grab", "buzz": "buzz"}


def listener(person):
    player = person(PHONE, sound=True)
    player.page.add_init_script(LISTEN)
    return player


def felt(player):
    """Since it was last asked."""
    return {CUES[each] for each in player.page.evaluate("felt.splice(0)") if each in CUES}


def test_edits_and_a_build_answer_until_the_mute_is_pressed(server, person):
    player = listener(person)
    page = player.page
    player.open_game(server.url)
    player.press("Play solo")
    player.sees_verdict("faulty")
    put_machine(player, "b5", 1)
    player.tap("c5", "b6")
    player.sees_verdict("faulty")
    assert felt(player) == {"settle"}
    player.tap("b4")
    player.sees_verdict("legal")
    assert felt(player) == {"settle", "legal"}

    player.allow_motion().press("Build")
    page.locator("[data-round='2']").wait_for()
    # The count is only drawn over the true sum.
    assert page.locator("[data-money]").text_content() == "5"
    assert felt(player) == {"start", "earn"}
    player.drag("f3", "f4", "f5")
    assert felt(player) == {"join"}
    player.sees_verdict("faulty")
    expect(page.locator("[data-flowing]")).to_have_count(3)
    assert page.locator("[data-flowing*=pipe], .is-dry:not([data-piece*=pipe])").count() == 0
    assert page.locator(".is-dry").count() > 0

    player.reduce_motion()
    player.press("Reset")
    assert felt(player) == {"erase"}
    player.press("Sound on")
    player.press("Undo")
    player.sees_verdict("faulty")
    assert page.evaluate("felt") == []
    assert page.locator("[data-flowing]").count() == 0
    assert page.locator(".is-dry").count() > 0


def test_a_grab_is_heard_and_felt(server, person):
    own, *rivals = started(server, 3)
    player = listener(person).sit(own)
    player.press("Ready")
    for rival in rivals:
        rival.answer()
    offer = player.page.locator("[data-offer]:enabled").first
    offer.wait_for()
    assert felt(player) == {"count or reveal"}
    player.press(offer)
    assert felt(player) == {"grab", "buzz"}
