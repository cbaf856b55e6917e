"""A factory player with only a keyboard, who finds the way by the names of the cells."""

import re

from tests.support.access import Keyboard

# The key for each step of (letters, rows).
HEX_KEYS = {
    (1, 0): "ArrowRight",
    (-1, 0): "ArrowLeft",
    (0, -1): "q",
    (1, -1): "w",
    (-1, 1): "a",
    (0, 1): "s",
}
SQUARE_KEYS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, -1): "ArrowUp", (0, 1): "ArrowDown"}
_CURSOR = """document.getElementById(document.activeElement.getAttribute("aria-activedescendant"))
    ?.getAttribute("aria-label")"""


class KeyBuilder(Keyboard):
    def __init__(self, person):
        super().__init__(person.page)
        self._steps = SQUARE_KEYS if person.game == "factory-fun" else HEX_KEYS

    def spoken_cell(self):
        return self.page.evaluate(_CURSOR)

    def go(self, goal):
        """Walk to a cell by a shortest way, and return its name."""
        names = self.page.get_by_role("gridcell").evaluate_all("all => all.map(c => c.ariaLabel)")
        floor = set(map(_cell_of, names))
        ways = [(_cell_of(self.spoken_cell()), [])]
        for cell, keys in ways:
            if cell == goal:
                self.press(*keys)
                name = self.spoken_cell()
                assert _cell_of(name) == goal
                return name
            for (letters, rows), key in self._steps.items():
                following = f"{chr(ord(cell[0]) + letters)}{int(cell[1:]) + rows}"
                if following in floor:
                    floor.remove(following)
                    ways.append((following, [*keys, key]))
        raise AssertionError(f"there is no way to {goal}")

    def do(self, script):
        """Each word is a cell to walk to, or a key to press."""
        for word in script.split():
            self.go(word) if re.fullmatch(r"[a-z]\d+", word) else self.press(word)

    def waits_for_floor(self, within=".editor"):
        self.page.locator(within).first.wait_for()
        self.page.locator(".editor [role=grid]:focus").wait_for()

    def build(self):
        self.page.locator("[data-verdict=legal]").wait_for()
        self.press("b")
        assert self.focused() == "Build"
        self.press("Enter")

    def abandon(self):
        self.press("b")
        self.tab_to("Abandon", key="Shift+Tab")
        self.press("Enter", "Tab")
        self.use("Abandon")


def _cell_of(name):
    return re.match(r"[a-z]\d+", name)[0]
