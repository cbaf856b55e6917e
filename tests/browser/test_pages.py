import pytest
from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, PHONE


def test_the_first_game_teaches_by_doing_and_mends_each_slip(server, player):
    if player.by_touch:
        player.allow_motion()
    says = expect(player.page.locator(".coach")).to_contain_text
    player.page.goto(server.url)
    player.press(player.page.get_by_role("link", name="Learn to play").first)
    player.tap("c1", "c1")  # Turned in a corner, it has a port against the wall.
    says("The machine cannot be joined there")
    player.drag("c1", "c3")
    says("faint green supply")
    player.tool("reset")
    player.tap("c3")
    says("turn it")
    player.tap("c3")
    says("faint green supply")
    player.tap("d2", "c3")  # Turned again, it leaves its supply behind.
    says("The green supply cannot be joined there")
    player.drag("d2", "d3")
    says("faint black reservoir")
    player.tap("b3")
    player.press("Build")

    says("one green supply")
    player.drag("c4>c3", "c3", "c2", "c1")  # One hex too far.
    says("The marked pipe is not needed")
    player.tool("eraser")
    player.tap("c2>c3")
    player.drag("c4>c3", "c3", "c2")
    says("crossing")
    player.press("Build")

    says("Tap Eraser")
    player.tool("eraser")
    player.tap("e3")  # The wrong reservoir.
    says("Tap the faint reservoir")
    player.tap("e3")
    player.tool("eraser")
    says("Now tap the marked reservoir")
    player.tap("c5", "red")
    player.press("Put it back")
    player.drag("c4>c5", "c5", "b5")
    says("A chain!")
    player.press("Build")

    player.press("Play solo")
    player.sees("Round 1/8")


@pytest.mark.parametrize("game", ["factory-funner", "factory-fun"])
def test_the_rules_pictures_show_what_their_captions_say(server, person, game):
    page = person().page
    page.goto(f"{server.url}rules/{game}")
    expected = {"openEnd": "open-end", "color": "color", "shortage": "shortage", "loop": "loop"}
    for figure, fault in expected.items():
        marks = page.locator(f"[data-figure={figure}] [data-fault]")
        expect(marks).to_have_attribute("data-fault", fault)
    expect(page.locator("[data-figure=chain] .chain-glow")).to_have_count(1)
    page.wait_for_load_state("networkidle")
    assert page.locator("[data-fault]").count() == len(expected)
    assert page.locator(".ruling").count() >= 8


@pytest.mark.parametrize(
    ("locale", "heading"), [("zh-TW", "工廠樂翻天：升級版"), ("fr", "Factory Funner")]
)
def test_the_browser_chooses_the_language_and_a_switch_is_kept(server, person, locale, heading):
    reader = person(PHONE, locale=locale)
    reader.open_game(server.url)
    expect(reader.page.locator("h1").first).to_have_text(heading)
    reader.press("EN" if locale == "zh-TW" else "中文")
    reader.page.goto(f"{server.url}rules/factory-funner")
    expect(reader.page.locator("html")).to_have_attribute(
        "lang", "en" if locale == "zh-TW" else "zh-Hant"
    )


def test_the_theme_follows_the_device_and_can_be_switched(server, person):
    reader = person(color_scheme="dark")
    reader.page.goto(server.url)
    expect(reader.page.locator("body")).to_have_css("background-color", "rgb(21, 25, 34)")
    reader.press("Light or dark")
    expect(reader.page.locator("body")).to_have_css("background-color", "rgb(246, 243, 236)")


def test_nothing_moves_for_those_who_ask_for_less_motion(server, person):
    page = person(reduced_motion="reduce").page
    page.goto(f"{server.url}rules/factory-funner")
    page.locator(".chain-glow").first.wait_for()
    assert page.locator("[data-motion]").count() == 0
    assert page.evaluate("document.getAnimations().length") == 0


def test_no_page_asks_another_host(server, person):
    page = person(LAPTOP).allow_motion().page
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url, wait_until="networkidle")
    page.goto(f"{server.url}docs", wait_until="networkidle")
    expect(page.get_by_text("Answer a prompt.")).to_be_visible()
    assert [url for url in asked if not url.startswith((server.url, "data:"))] == []


def test_every_control_of_the_editor_fits_a_phone_and_a_finger(server, person):
    player = person(PHONE, locale="zh-TW")
    player.open_game(server.url)
    player.press("單人模式")
    player.sees_verdict("faulty")
    for control in player.page.locator("button:visible, a, [data-cell]").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= 390 and box["y"] + box["height"] <= 844
