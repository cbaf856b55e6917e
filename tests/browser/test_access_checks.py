"""The checks in support/access.py can fail."""

import pytest

from tests.support.access import Keyboard, Listener, audit, axe_findings, clipped

PAGE = """<!doctype html><html lang="en"><title>Test</title>
<style>[data-theme=dark] .dim { color: #ddd }</style><main><h1>Test</h1>%s</main>"""


def test_an_audit_finds_each_kind_of_fault(person):
    page = person().page
    page.set_content(PAGE % "<p>All is well.</p><button>Go</button>")
    audit(page)
    page.set_content(
        PAGE
        % """<button></button><p class="dim">Faint in the dark</p>
        <p style="width: 400px">Wide</p>
        <p style="width: 30px; overflow: hidden">Unbreakable</p>
        <p style="height: 0">Over</p><p style="margin-top: -16px">Under</p>
        <button style="width: 20px">Spilling</button>
        <select style="width: 40px" aria-label="Choice"><option>A long choice</select>"""
    )
    found = "\n".join(axe_findings(page) + clipped(page))
    for fault in (
        "light: button-name",
        "dark: color-contrast",
        "320 px: <html>",
        '"Unbreakable" is cut off',
        '"Over" overlaps <p> "Under"',
        '"Spilling" spills',
        '"A long choice" does not fit',
    ):
        assert fault in found
    assert "light: color-contrast" not in found and "200% zoom: <html>" not in found
    with pytest.raises(AssertionError, match="scrolls sideways"):
        audit(page)
    assert page.viewport_size == {"width": 1280, "height": 800}


def test_the_keyboard_notices_a_focus_that_is_far_unseen_or_lost(person):
    page = person().page
    page.set_content(
        PAGE
        % """<button>One</button><button>Two</button><button style="outline: none">Bare</button>
        <button onclick="this.remove()">Gone</button>"""
    )
    keys = Keyboard(page)
    with pytest.raises(AssertionError, match="did not reach 'Two'"):
        keys.tab_to("Two", most=1)
    with pytest.raises(AssertionError, match="no ring"):
        keys.tab_to("Bare")
    with pytest.raises(AssertionError, match="is lost"):
        keys.use("Gone")


def test_the_listener_hears_only_what_a_screen_reader_would(person):
    page = person().page
    page.set_content(PAGE % '<p id="live" aria-live="polite"></p><dialog id="modal"></dialog>')
    listener = Listener(page)
    for change in (
        "live.append('Said')",
        "live.insertAdjacentHTML('afterend', '<p role=status>Came with its region</p>')",
        "live.insertAdjacentHTML('afterend', '<p role=alert>Alarm</p>')",
        "modal.showModal(); live.append('Behind a dialog')",
    ):
        page.evaluate(change)
    assert listener.heard == ["Said", "Alarm"]
