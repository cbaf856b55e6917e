"""A game with no words of its own, and all else that the plain screen has to show."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from dayjob.core.errors import Refusal
from dayjob.core.game import Prompt, Result, Seating, Timer
from dayjob.core.game_defaults import GameDefaults, any_listed_action


class Options(Struct, frozen=True):
    ground: Literal["dry_grass", "mud"] = "dry_grass"
    turn_seconds: Annotated[int, Meta(ge=1)] | None = None
    best_of_three: bool = False
    handicaps: tuple[int, ...] = ()


class Pull(Struct, frozen=True, tag="pull"):
    steps: int


class ShoutLoudly(Struct, frozen=True, tag=True):
    pass


class State(Struct, frozen=True):
    seconds: int | None
    pulls: tuple[int, ...] = ()
    shouts: int = 0


class View(Struct, frozen=True):
    state: State
    seat: int | None


class TugOfWar(GameDefaults):
    id, title = "tug", "Tug {of} <b>War</b>"
    options_shape, action_shape, view_shape = Options, Pull | ShoutLoudly, View
    bots = {"old_hand": any_listed_action}

    def seating(self, options, pack):
        return Seating(2, 2, ("left_end", "right_end"), turn_based=True, roles_are_dealt=False)

    def setup(self, options, pack, roles):
        return State(options.turn_seconds)

    def awaited(self, state):
        return [] if self.result(state) else [len(state.pulls) % 2]

    def prompt(self, state, seat):
        asked = Prompt(f"pull-{len(state.pulls)}", "pull", (Pull(1), Pull(2)))
        return asked if seat in self.awaited(state) else None

    def aside(self, state, seat):
        return Prompt("shout", "shout", (ShoutLoudly(),))

    def apply(self, state, seat, action):
        if action == ShoutLoudly():
            return replace(state, shouts=state.shouts + 1)
        if seat is not None and seat not in self.awaited(state):
            raise Refusal("not-now", "It is not your turn.")
        return replace(state, pulls=(*state.pulls, action.steps))

    def timers(self, state):
        timer = Timer(f"pull-{len(state.pulls)}", state.seconds, tuple(self.awaited(state)))
        return [timer] if state.seconds else []

    def expire(self, state, timer, drafts):
        return Pull(0)

    def view(self, state, seat):
        return View(state, seat)

    def round(self, state):
        return 1

    def result(self, state):
        if len(state.pulls) < 2:
            return None
        return Result(state.pulls, (state.pulls.index(max(state.pulls)),))

    def pictures(self):
        return self

    def text(self, pack, view, language="en"):
        return f"{language}, seat {view.seat}, {view.state.shouts} shouts"

    def svg(self, pack, view, language="en"):
        knot = 100 + 20 * sum(view.state.pulls[1:]) - 20 * sum(view.state.pulls[:1])
        return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">
            <path d="M10 50H190" stroke="brown" stroke-width="4"/>
            <circle cx="{knot}" cy="50" r="9"/>
        </svg>"""


GAME = TugOfWar()
