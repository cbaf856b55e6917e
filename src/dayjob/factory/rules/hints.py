"""Which hints a builder may take. The log says only that they did: the `solve` query answers."""

from dayjob.core.game import Prompt
from dayjob.factory.rules.actions import Hint, HintStep
from dayjob.factory.rules.flows.flow import out_of_place
from dayjob.factory.rules.state import State

IN_ORDER: tuple[HintStep, ...] = ("gain", "place", "build")


def offer(state: State, seat: int, prompt: Prompt | None) -> Prompt | None:
    """The aside that goes with the seat's prompt. Each step is logged at most once a round."""
    if prompt is None or prompt.kind != "build" or not are_on(state):
        return None
    player = state.players[seat]
    steps = [step for step in IN_ORDER if step not in player.hints][:1]
    if "pipes" not in player.hints:
        steps.append("pipes")
    return Prompt(f"hint-{player.round}", "hint", tuple(map(Hint, steps))) if steps else None


def take(state: State, seat: int, prompt: Prompt | None, hint: Hint) -> State:
    offered = offer(state, seat, prompt)
    if offered is None or hint not in offered.actions:
        raise out_of_place(hint)
    return state.with_player(seat, hints=(*state.players[seat].hints, hint.step), hinted=True)


def are_on(state: State) -> bool:
    chosen = state.options.hints
    return len(state.players) == 1 if chosen is None else chosen
