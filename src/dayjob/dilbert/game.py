"""Dilbert: The Board Game, as the `Game` that the server and the replay use."""

from collections.abc import Mapping, Sequence, Set
from typing import Any, get_args

from dayjob.core.chance import Chance
from dayjob.core.errors import Refusal
from dayjob.core.game import Bot, Packs, Pictures, Prompt, Query, Result, Seating, Timer
from dayjob.core.game_defaults import GameDefaults
from dayjob.dilbert.bots.hard import hard_bot
from dayjob.dilbert.bots.players import BOTS
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.checks import own_book, read_pack
from dayjob.dilbert.pack.format import Pack
from dayjob.dilbert.pack.handbook import Handbook, handbook
from dayjob.dilbert.queries import queries
from dayjob.dilbert.rules import decisions, rounds, setting_up
from dayjob.dilbert.rules.actions import Action, Orders, OutOfTime, Roll, SetOrders, Shuffle
from dayjob.dilbert.rules.agenda import Answering, Rolling, Shuffling
from dayjob.dilbert.rules.options import DilbertOptions
from dayjob.dilbert.rules.state import State
from dayjob.dilbert.rules.view import DilbertView, view


class Dilbert(GameDefaults):
    id = "dilbert"
    title = "Dilbert: The Board Game"
    rules = 1
    options_shape = DilbertOptions
    action_shape: Any = Action
    view_shape: type = DilbertView
    bots: Mapping[str, Bot] = {**BOTS, "hard": hard_bot}
    files: Mapping[str, Set[str]] = {"content pack": {"map", "rooms"}}
    environment: str | None = "dayjob.envs._dilbert.env:DilbertEnv"
    packs: Packs | None = Packs(
        own=own_book,
        read=read_pack,
        contents=lambda book: book.pack,
        handbook=handbook,
        shapes=(Pack, Handbook),
    )

    def __init__(self) -> None:
        self.queries: Mapping[str, Query] = queries(self)

    def seating(self, options: DilbertOptions, pack: Book) -> Seating:
        roles = tuple(character.id for character in pack.pack.characters)
        return Seating(3, min(6, len(roles)), roles, turn_based=True, roles_are_dealt=True)

    def cast(self, seating: Seating, wishes: Sequence[str | None], chance: Chance) -> list[str]:
        return chance.shuffled("characters", seating.roles)[: len(wishes)]

    def setup(self, options: DilbertOptions, pack: Book, roles: Sequence[str]) -> State:
        return setting_up.set_up(pack, options, roles)

    def draw(self, state: State, chance: Chance) -> Action | None:
        match _chance_step(state):
            case Shuffling():
                return setting_up.shuffle(state, chance)
            case Rolling(sides=sides):
                return Roll(1 + chance.number(f"roll-{state.rolls}") % sides)
        return None

    def apply(self, state: State, seat: int | None, action: Action) -> State:
        state = state.copy()
        if seat is None:
            self._happen(state, action)
        elif isinstance(action, SetOrders) and not state.is_over:
            state.employees[seat].orders = action.ask
        else:
            decisions.decide(state, seat, action)
        rounds.carry_on(state)
        return state

    def awaited(self, state: State) -> Sequence[int]:
        return sorted(decisions.awaited(state)[1])

    def prompt(self, state: State, seat: int) -> Prompt | None:
        task, seats = decisions.awaited(state)
        if task is None or seat not in seats:
            return None
        return Prompt(
            _prompt_id(state, seat, task), task, tuple(decisions.listed(state, seat, task))
        )

    def aside(self, state: State, seat: int) -> Prompt | None:
        others = [
            SetOrders(each) for each in get_args(Orders) if each != state.employees[seat].orders
        ]
        return None if state.is_over else Prompt("orders", "orders", tuple(others))

    def timers(self, state: State) -> Sequence[Timer]:
        task, seats = decisions.awaited(state)
        if task == "answer" and isinstance(step := state.agenda[-1], Answering):
            name = f"answer-{step.about}-{step.number}"
            return [Timer(name, state.options.answer_seconds, tuple(sorted(seats)))]
        if task is None or state.options.turn_seconds is None:
            return []
        seconds = state.options.turn_seconds
        return [
            Timer(f"{who}-{_prompt_id(state, who, task)}", seconds, (who,)) for who in sorted(seats)
        ]

    def expire(self, state: State, timer: Timer, drafts: Mapping[int, Any]) -> Action:
        return OutOfTime(timer.id)

    def view(self, state: State, seat: int | None) -> DilbertView:
        return view(state, seat)

    def pictures(self) -> Pictures:
        # Imported here, since a server seldom draws.
        from dayjob.dilbert.drawing import table

        return table

    def round(self, state: State) -> int:
        return state.round

    def result(self, state: State) -> Result | None:
        return rounds.result(state) if state.is_over else None

    def _happen(self, state: State, action: Action) -> None:
        match _chance_step(state), action:
            case Shuffling(), Shuffle() as order:
                state.agenda.pop()
                setting_up.deal(state, order)
            case Rolling() as step, Roll() as roll if 1 <= roll.value <= step.sides:
                state.agenda.pop()
                rounds.rolled(state, step, roll)
            case None, OutOfTime(timer=name) if late := [
                t for t in self.timers(state) if t.id == name
            ]:
                task, _ = decisions.awaited(state)
                assert task is not None
                for who in late[0].seats:
                    decisions.decide(state, who, decisions.listed(state, who, task)[0])
            case _:
                raise Refusal("not-now", "That is not what the game is waiting for.")


def _chance_step(state: State) -> Shuffling | Rolling | None:
    step = state.agenda[-1] if state.agenda else None
    return (
        step
        if isinstance(step, (Shuffling, Rolling)) and decisions.awaited(state)[0] is None
        else None
    )


def _prompt_id(state: State, seat: int, task: str) -> str:
    return f"{task}-{state.employees[seat].answers}"


DILBERT = Dilbert()
