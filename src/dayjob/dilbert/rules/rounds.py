"""The order of a turn and of a round (rules 7, 13 and 22 to 24): all that needs no decision."""

from msgspec.structs import replace

from dayjob.core.game import Result
from dayjob.dilbert.rules import cards, memos, movement, projects
from dayjob.dilbert.rules.actions import Roll
from dayjob.dilbert.rules.agenda import (
    Answering,
    Asking,
    Cause,
    Do,
    Moving,
    Rolling,
    Signing,
    Stage,
)
from dayjob.dilbert.rules.effects.on_the_office import move_boss
from dayjob.dilbert.rules.effects.resolve import do_next, take_random_memo
from dayjob.dilbert.rules.people import standing, triggered, triggered_for_all
from dayjob.dilbert.rules.state import BOSS_PACE, State

# No pack can keep the Boss away for longer than this.
LAST_ROUND = 60


def carry_on(state: State) -> None:
    """Work through the agenda until a player or chance is needed."""
    while state.agenda and not cards.over_the_limit(state):
        step = state.agenda[-1]
        if type(step) is Do:
            state.agenda.pop()
            do_next(state, step)
        elif state.bin and _is_a_quiet_moment(step):
            state.then(memos.pause(state, "discard"), Stage("empty-bin"))
        elif type(step) is Stage:
            state.agenda.pop()
            _run_stage(state, step)
        elif (type(step) is Answering or type(step) is Asking) and not step.waiting:
            state.agenda.pop()
            if type(step) is Asking:
                state.then(step.then)
        else:
            return


def _is_a_quiet_moment(step: object) -> bool:
    """Discards gather until the next of these, so that one pause serves for them all."""
    return type(step) is Moving or step == Stage("next")


def _run_stage(state: State, stage: Stage) -> None:
    match stage.name:
        case "turn":
            state.hurry = state.memos_played = 0
            state.note("turn", state.turn)
            cards.draw(state, state.turn, 1)
            state.then(*triggered(state, "turn", state.turn), Moving(), Stage("next"))
        case "arrive":
            _arrive(state)
        case "room":
            _use_room(state)
        case "next":
            state.turn = (state.turn + 1) % state.seats
            if state.turn == state.starter:
                _begin_review(state)
            else:
                state.then(Stage("turn"))
        case "resolve":
            memos.resolve(state)
        case "bury":
            memos.bury(state)
        case "empty-bin":
            state.memos, state.bin = state.memos + state.bin, ()
        case "review":
            projects.review(state, stage.slot, Cause(""))
        case "boss":
            move_boss(state, -max(0, state.pace))
            _end_round(state)
        case "finish":
            state.is_over = True
            state.note("end")


def _arrive(state: State) -> None:
    who = state.turn
    room = state.book.rooms.get(state.employees[who].place)
    if room is None:
        state.then(*triggered(state, "hallway", who))
    elif room.id != state.closed:
        state.then(Stage("room"))
        if room.signature and signable(state, room.signature):
            state.then(Signing(room.signature))


def signable(state: State, signature: str) -> list[int]:
    return [slot for slot in range(len(state.slots)) if signature in projects.missing(state, slot)]


def _use_room(state: State) -> None:
    # Signing may have set off an effect that moved them.
    if room := state.book.rooms.get(state.employees[state.turn].place):
        cause = Cause(room.id, state.turn, is_conference=room.kind == "conference")
        state.then(Do(room.effects, cause), *([Rolling("table", cause)] if room.table else []))


def rolled(state: State, step: Rolling, roll: Roll) -> None:
    state.rolls += 1
    cause = step.cause
    match step.then:
        case "run":
            movement.run(state, roll.value)
        case "table":
            state.note("table", cause.you, roll.value, cause.source)
            state.then(Do(state.book.rooms[cause.source].table[roll.value - 1].effects, cause))
        case "effects":
            state.note("roll", cause.you, roll.value, source=cause.source)
            state.then(Do(step.effects, replace(cause, die=roll.value)))
        case "discard" | "steal":
            take_random_memo(state, step, roll.value)


def _begin_review(state: State) -> None:
    state.memos_played = 0
    state.note("turn")
    reviews = (Stage("review", slot) for slot in range(len(state.slots)))
    state.then(
        memos.pause(state, "review"), *reviews, *triggered_for_all(state, "review"), Stage("boss")
    )


def _end_round(state: State) -> None:
    happiest = max(employee.happiness for employee in state.employees[: state.seats])
    if state.boss <= happiest or state.round == LAST_ROUND:
        state.then(*triggered_for_all(state, "game-end"), Stage("finish"))
        return
    for who, employee in enumerate(state.employees):
        employee.is_excused = False
        for lasting in employee.lasting:
            if lasting.until <= state.round:
                state.bin += (lasting.card,)
                state.note("expire", who, what=lasting.card)
        employee.lasting = tuple(each for each in employee.lasting if each.until > state.round)
        if who == state.seats:
            movement.stand_up(state, who, "")
    state.round, state.pace = state.round + 1, BOSS_PACE
    state.then(Stage("turn"))


def result(state: State) -> Result:
    standings = [standing(state, who) for who in range(state.seats)]
    ranks = [
        (each.can_win, each.score, state.employees[who].cubicle)
        for who, each in enumerate(standings)
    ]
    return Result(tuple(each.score for each in standings), (ranks.index(max(ranks)),))
