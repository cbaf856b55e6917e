"""The page as it is for people who use a keyboard, a screen reader, or large print."""

import re
from pathlib import Path

from tests.support.servers import eventually

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
CLIPPING = Path(__file__).with_name("clipping.js").read_text(encoding="utf-8")
# Zooming a 1280 by 800 window to 200% lays the page out in 640 by 400.
SMALL_SCREENS = {
    "320 px": {"width": 320, "height": 568},
    "200% zoom": {"width": 640, "height": 400},
}

_RUN_AXE = """async () => {
  const root = document.documentElement;
  const chosen = root.dataset.theme;
  const found = [];
  // Only colours differ between the themes.
  const colours = { runOnly: ["color-contrast", "link-in-text-block"] };
  for (const [theme, rules] of [["light", {}], ["dark", colours]]) {
    root.dataset.theme = theme;
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
    for (const { id, nodes } of violations)
      for (const { impact, html, failureSummary } of nodes)
        found.push(`${theme}: ${id} (${impact}): ${html.slice(0, 150)} ${failureSummary}`);
  }
  chosen ? (root.dataset.theme = chosen) : delete root.dataset.theme;
  return found;
}"""
SETTLE = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# By script, since an open dialog keeps people from the switch.
SWITCH_LANGUAGE = "document.querySelector('.top-bar button[lang]')?.click()"


def axe_findings(page):
    """All that axe-core's default rules find, of any impact, in both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    return page.evaluate(_RUN_AXE)


def clipped(page):
    """What is cut off, overlaps or scrolls sideways on small screens, in both languages."""
    found, original = [], page.viewport_size
    for screen, size in SMALL_SCREENS.items():
        page.set_viewport_size(size)
        # The second switch, on the second screen, brings the first language back.
        for step in (SETTLE, f"{SWITCH_LANGUAGE}; {SETTLE}"):
            page.evaluate(step)
            found += [f"{screen}: {problem}" for problem in page.evaluate(CLIPPING)]
    page.set_viewport_size(original)
    page.evaluate(SETTLE)
    return list(dict.fromkeys(found))


def audit(page):
    """Check the screen as it stands, and leave it as it was."""
    found = axe_findings(page) + clipped(page)
    assert not found, "\n".join(found)


_FOCUS_FAULT = """() => {
  const focused = document.activeElement;
  if (focused === document.body || focused.matches(":disabled")) return "the focus is lost";
  const shown = document.getElementById(focused.getAttribute("aria-activedescendant")) ?? focused;
  const { left, right, top, bottom, width } = shown.getBoundingClientRect();
  const what = focused.outerHTML.slice(0, 120);
  if (width < 2 || right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight)
    return `the focus is out of sight: ${what}`;
  // A drawing shows its focus by a shape of its own, marked `data-focus-ring`.
  const drawn = [...focused.querySelectorAll("[data-focus-ring]")];
  const isRinged = getComputedStyle(focused).outlineStyle !== "none" ||
    drawn.some((ring) => ring.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  return isRinged ? "" : `the focus has no ring: ${what}`;
}"""


class Keyboard:
    """Only presses keys. After each, the focus must be somewhere, and be seen."""

    def __init__(self, page):
        self.page = page
        self.presses = 0
        self._devtools = page.context.new_cdp_session(page)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.presses += 1
            self.sees_focus()

    def type(self, text):
        self.page.keyboard.type(text)

    def sees_focus(self):
        if self.page.evaluate(_FOCUS_FAULT):
            self.page.evaluate(SETTLE)
            fault = self.page.evaluate(_FOCUS_FAULT)
            assert not fault, fault

    def focused(self):
        """The name that a screen reader is given for what has the focus."""
        send = self._devtools.send
        element = send("Runtime.evaluate", {"expression": "document.activeElement"})["result"]
        query = {"objectId": element["objectId"], "fetchRelatives": False}
        node = send("Accessibility.getPartialAXTree", query)["nodes"][0]
        return node.get("name", {}).get("value", "").strip()

    def tab_to(self, name, most=12, key="Tab"):
        """Press `key` until the focus is on the control with this name, or matching pattern."""
        pattern = name if isinstance(name, re.Pattern) else re.compile(f"^{re.escape(name)}$")
        passed = [self.focused()]
        while not pattern.search(passed[-1]):
            assert len(passed) <= most, f"{most} of {key} did not reach {name!r}, only {passed}"
            self.press(key)
            passed.append(self.focused())

    def use(self, name, most=12, key="Tab"):
        self.tab_to(name, most, key)
        self.press("Enter")


_LISTEN = """(() => {
  const LIVE = "[aria-live=polite], [aria-live=assertive], [role=status], [role=log], [role=alert]";
  window.heard = [];
  new MutationObserver((changes) => {
    const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const added = new Set(changes.flatMap((change) =>
      change.type === "characterData" ? [change.target] : [...change.addedNodes]));
    const isNew = (node) => node && (added.has(node) || isNew(node.parentNode));
    const said = new Set();
    for (const node of added) {
      if (!layer.contains(node)) continue;
      const element = node instanceof Element ? node : node.parentElement;
      const region = element?.closest(LIVE);
      // Of the regions that arrive with their text, only alerts are spoken.
      if (region && (!isNew(region) || region.role === "alert"))
        said.add(/status|alert/.test(region.role) ? region : node);
      if (node === element)
        for (const each of node.querySelectorAll("[role=alert]")) said.add(each);
    }
    heard.push(...[...said].map((node) => node.textContent.trim()).filter(Boolean));
  }).observe(document, { subtree: true, childList: true, characterData: true });
})()"""


class Listener:
    """Collects what live regions say, from now on. Loading a page starts the list afresh."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(_LISTEN)
        page.evaluate(_LISTEN)

    @property
    def heard(self):
        return self.page.evaluate("heard")

    def hears(self, text):
        """Wait for an announcement that contains the text, or matches the pattern."""
        pattern = text if isinstance(text, re.Pattern) else re.compile(re.escape(text))
        try:
            eventually(lambda: any(map(pattern.search, self.heard)))
        except AssertionError:
            raise AssertionError(f"{text!r} was not announced, only {self.heard}") from None
