"""Who must decide what, which answers are legal, and what each does.

This runs at every step, and on a Struct `type(x) is` takes a seventh as long as `isinstance`.
"""

from typing import Literal

from msgspec.structs import replace

from dayjob.core.errors import Refusal
from dayjob.dilbert.rules import cards, manual, memos, movement, projects, reasons
from dayjob.dilbert.rules.actions import (
    Action,
    Adjust,
    Decline,
    Discard,
    Move,
    Play,
    Reply,
    Run,
    Sign,
)
from dayjob.dilbert.rules.agenda import (
    Adjusting,
    Answering,
    Asking,
    Cause,
    Moving,
    Rolling,
    Signing,
)
from dayjob.dilbert.rules.rounds import signable
from dayjob.dilbert.rules.state import HAND_LIMIT, State

Task = Literal["discard", "move", "sign", "answer", "ask", "adjust"]
_NEED_NO_CHECK = {("answer", Decline), ("sign", Decline), ("move", Move)}


def awaited(state: State) -> tuple[Task | None, list[int] | frozenset[int]]:
    """What the game waits for, and from whom."""
    if not state.agenda:
        return None, []
    if crowded := cards.over_the_limit(state):
        return "discard", crowded
    step = state.agenda[-1]
    if type(step) is Answering:
        return "answer", step.waiting
    if type(step) is Moving or type(step) is Signing:
        return "move" if type(step) is Moving else "sign", [state.turn]
    if type(step) is Asking:
        return "ask", step.waiting
    return ("adjust", [step.who]) if type(step) is Adjusting else (None, [])


def listed(state: State, who: int, task: Task) -> list[Action]:
    """The first is the one that does least; it stands when a clock runs out."""
    step = state.agenda[-1]
    if task == "discard":
        return [Discard(card) for card in dict.fromkeys(state.employees[who].hand)]
    if type(step) is Answering:
        if state.book.answers.isdisjoint(state.employees[who].hand):
            return [Decline()]
        return [Decline(), *memos.all_plays(state, who, in_turn=False)]
    if type(step) is Moving:
        moves = movement.moves(state, step.die)
        if step.die is not None:
            return [*moves]
        running = [Run()] if movement.can_run(state) else []
        return [*moves, *running, *memos.all_plays(state, who, in_turn=True)]
    if type(step) is Signing:
        return [Decline(), *map(Sign, signable(state, step.signature))]
    if type(step) is Adjusting:
        return [Decline(), *(manual.adjustments(state, step) if step.steps_left else [])]
    return [Reply(False), Reply(True)]


def decide(state: State, who: int, action: Action) -> None:
    task, seats = awaited(state)
    if task is None or who not in seats:
        raise Refusal("not-now", "The game is not waiting for this seat.")
    if not _is_legal(state, who, task, action):
        raise Refusal("not-now", _refusal(state, who, task, action))
    state.employees[who].answers += 1
    if type(action) is Discard:
        cards.discard(state, who, action.card)
        return
    step = state.agenda.pop()
    if type(step) is Answering:
        state.agenda.append(Answering(step.about, step.waiting - {who}, step.number))
        if type(action) is Play:
            memos.play(state, who, action)
        return
    match step, action:
        case Moving(), Move():
            movement.move(state, step.die, action)
        case Moving(), Play():
            state.then(step)
            memos.play(state, who, action)
        case Moving(), Run():
            state.then(Rolling("run", Cause("", who)))
        case Signing(), Sign():
            projects.sign(state, action.project, step.signature, Cause(step.signature, who))
        case Asking(), Reply():
            _reply(state, step, who, action.yes)
        case Adjusting(), Adjust():
            state.note("adjust", who, source=step.cause.source)
            state.then(
                manual.as_effect(step, action), replace(step, steps_left=step.steps_left - 1)
            )


def _is_legal(state: State, who: int, task: Task, action: Action) -> bool:
    """The same as being listed, without working out the whole list; but any legal path will do."""
    if (task, type(action)) in _NEED_NO_CHECK:
        return True
    if task == "discard":
        return type(action) is Discard and action.card in state.employees[who].hand
    if task == "move" and type(action) is Run:
        return state.agenda[-1] == Moving() and movement.can_run(state)
    if task in ("move", "answer") and type(action) is Play:
        return action.card in state.employees[who].hand and action in memos.plays(
            state, who, action.card
        )
    return action in listed(state, who, task)


def _refusal(state: State, who: int, task: Task, action: Action) -> str:
    reason = None
    if isinstance(action, Play | Discard) and action.card not in state.employees[who].hand:
        return "That memo is not in your hand."
    if task == "discard":
        return f"Discard down to {HAND_LIMIT} memos first."
    if type(action) is Play:
        reason = reasons.against_play(state, who, action)
    elif type(action) is Run and state.agenda[-1] == Moving():
        reason = reasons.against_running(state)
    return reasons.WORDS[reason.why] if reason else "That is not one of the listed actions."


def _reply(state: State, step: Asking, who: int, yes: bool) -> None:
    cause = step.then.cause
    state.note("yes" if yes else "no", who, source=cause.source)
    cause = replace(cause, yes=cause.yes | {who}) if yes else replace(cause, no=cause.no | {who})
    state.then(Asking(step.question, step.waiting - {who}, replace(step.then, cause=cause)))
