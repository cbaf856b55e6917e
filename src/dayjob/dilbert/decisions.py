"""Who must decide what, which answers are legal, and what each does."""

from typing import Literal

from msgspec.structs import replace

from dayjob.core.errors import Refusal
from dayjob.dilbert import cards, manual, memos, movement, projects
from dayjob.dilbert.actions import Action, Adjust, Decline, Discard, Move, Play, Reply, Run, Sign
from dayjob.dilbert.agenda import Adjusting, Answering, Asking, Cause, Moving, Rolling, Signing
from dayjob.dilbert.rounds import signable
from dayjob.dilbert.state import State

Task = Literal["discard", "move", "sign", "answer", "ask", "adjust"]


def awaited(state: State) -> tuple[Task | None, list[int] | frozenset[int]]:
    """What the game waits for, and from whom. Everyone can see this."""
    if not state.agenda:
        return None, []
    if crowded := cards.over_the_limit(state):
        return "discard", crowded
    step = state.agenda[-1]
    if isinstance(step, Answering):
        return "answer", step.waiting
    if isinstance(step, (Moving, Signing)):
        return "move" if isinstance(step, Moving) else "sign", [state.turn]
    if isinstance(step, Asking):
        return "ask", step.waiting
    return ("adjust", [step.who]) if isinstance(step, Adjusting) else (None, [])


def listed(state: State, who: int, task: Task) -> list[Action]:
    """The first is the one that does least; it stands when a clock runs out."""
    step, hand = state.agenda[-1], dict.fromkeys(state.employees[who].hand)
    if task == "discard":
        return [Discard(card) for card in hand]
    match step:
        case Answering():
            answers = (card for card in hand if state.book.memos[card].when != "turn")
            return [
                Decline(),
                *(play for card in answers for play in memos.plays(state, who, card)),
            ]
        case Moving(die=int(die)):
            return [*movement.moves(state, die)]
        case Moving():
            plays = (play for card in hand for play in memos.plays(state, who, card))
            return [
                *movement.moves(state, None),
                *([Run()] if movement.can_run(state) else []),
                *plays,
            ]
        case Signing(signature=signature):
            return [Decline(), *map(Sign, signable(state, signature))]
        case Adjusting():
            return [Decline(), *(manual.adjustments(state, step) if step.steps_left else [])]
    return [Reply(False), Reply(True)]


def decide(state: State, who: int, action: Action) -> None:
    task, seats = awaited(state)
    if task is None or who not in seats:
        raise Refusal("not-now", "The game is not waiting for this seat.")
    if not _is_legal(state, who, task, action):
        raise Refusal("not-now", "That is not one of the listed actions.")
    state.employees[who].answers += 1
    if isinstance(action, Discard):
        cards.discard(state, who, action.card)
        return
    step = state.agenda.pop()
    match step, action:
        case Answering(), _:
            state.then(replace(step, waiting=step.waiting - {who}))
            if isinstance(action, Play):
                memos.play(state, who, action)
        case Moving(), Play():
            state.then(step)
            memos.play(state, who, action)
        case Moving(), Run():
            state.then(Rolling("run", Cause("", who)))
        case Moving(), Move():
            movement.move(state, step.die, action)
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
    if (task, type(action)) in (("answer", Decline), ("sign", Decline), ("move", Move)):
        return True
    if task == "move" and isinstance(action, Run):
        return state.agenda[-1] == Moving() and movement.can_run(state)
    if task in ("move", "answer") and isinstance(action, Play):
        return action.card in state.employees[who].hand and action in memos.plays(
            state, who, action.card
        )
    return action in listed(state, who, task)


def _reply(state: State, step: Asking, who: int, yes: bool) -> None:
    cause = step.then.cause
    state.note("yes" if yes else "no", who, source=cause.source)
    cause = replace(cause, yes=cause.yes | {who}) if yes else replace(cause, no=cause.no | {who})
    state.then(Asking(step.question, step.waiting - {who}, replace(step.then, cause=cause)))
