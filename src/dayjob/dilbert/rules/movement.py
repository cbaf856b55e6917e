"""Walking, running and knocking down (rules 9 to 12)."""

from functools import lru_cache

from dayjob.core.errors import Refusal
from dayjob.dilbert.pack.office import Office
from dayjob.dilbert.rules.actions import Move
from dayjob.dilbert.rules.agenda import Cause, Moving, Stage
from dayjob.dilbert.rules.people import may_enter, motivation, perk, triggered
from dayjob.dilbert.rules.state import State

GETTING_UP = 2
TRIP = 6


def reach(state: State, die: int | None = None) -> int:
    who = state.turn
    getting_up = GETTING_UP if state.employees[who].is_down else 0
    return max(0, motivation(state, who) + state.hurry + (die or 0) - getting_up)


def can_run(state: State) -> bool:
    return not state.employees[state.turn].is_down and not perk(state, state.turn, "no-running")


def _in_the_way(state: State) -> dict[str, int]:
    """Who would be knocked down on each hallway space."""
    return {
        other.place: who
        for who, other in enumerate(state.employees)
        if other.place not in state.book.rooms
        and who != state.turn
        and not other.is_down
        and not perk(state, who, "sure-footed")
    }


def closed_to(state: State, who: int) -> set[str]:
    """The places where this employee cannot stop."""
    taken = {other.place for other in state.employees if other.place not in state.book.rooms}
    return taken - {state.employees[who].place} | {
        room for room in state.book.restrooms if not may_enter(state, who, room)
    }


def moves(state: State, die: int | None) -> list[Move]:
    """Staying, and a way to each place in reach for each set of people that it can knock down."""
    who, standing = state.turn, _in_the_way(state)
    through_walls = bool(perk(state, who, "through-walls"))
    start, closed = state.employees[who].place, closed_to(state, who)
    office, steps = state.book.office, reach(state, die)
    distances = office.distances(start, through_walls)
    # Only these can be passed. Leaving out the rest lets the cache answer more often.
    near = tuple([each for each in standing.items() if distances.get(each[0], 0) < steps])
    ways = _ways(office, start, steps, through_walls, near)
    return [Move(()), *[move for end, move in ways if end not in closed]]


@lru_cache(maxsize=4096)
def _ways(
    office: Office, start: str, reach: int, through_walls: bool, people: tuple[tuple[str, int], ...]
) -> list[tuple[str, Move]]:
    standing = dict(people)
    ways = []
    for route in office.routes(start, reach, through_walls, frozenset(standing)):
        path = route.path
        knocks = tuple([standing[p] for p in path if p in standing]) if route.passed else ()
        ways.append((path[-1], Move(path, knocks)))
    return ways


def move(state: State, die: int | None, action: Move) -> None:
    who, path = state.turn, action.path
    employee, standing = state.employees[who], _in_the_way(state)
    knocks = tuple(standing[place] for place in path if place in standing)
    if path:
        _check_path(state, die, path)
    if action.knocks != knocks:
        raise Refusal("bad-move", f'This path knocks down {list(knocks)}; say so in "knocks".')
    stand_up(state, who, "")
    state.note("move" if path else "stay", who, path=(employee.place, *path))
    employee.place = path[-1] if path else employee.place
    state.then(*([] if path else triggered(state, "stay", who)), Stage("arrive"))
    for victim in knocks:
        knock_down(state, victim, Cause(employee.character, who))


def _check_path(state: State, die: int | None, path: tuple[str, ...]) -> None:
    who, office = state.turn, state.book.office
    here, through_walls = state.employees[who].place, bool(perk(state, who, "through-walls"))
    if len(path) > reach(state, die):
        raise Refusal("bad-move", f"That is {len(path)} steps, and you have {reach(state, die)}.")
    if len({here, *path}) <= len(path):
        raise Refusal("bad-move", "A path cannot enter a place twice.")
    for step, place in enumerate(path):
        if place not in office.onward(here, step == 0, through_walls):
            raise Refusal("bad-move", f"There is no step from {here} to {place[:40]!r}.")
        here = place
    if here in office.cubicle_walls:
        raise Refusal("bad-move", f"You cannot stop in {here}: it is a cubicle wall.")
    if not may_enter(state, who, here):
        is_taken = any(other.place == here for other in state.employees)
        cause = "someone is there" if is_taken else "it is for the other sex"
        raise Refusal("bad-move", f"You cannot stop in {here}: {cause}.")


def run(state: State, die: int) -> None:
    who = state.turn
    state.note("run", who, die)
    steps = triggered(state, "run", who)
    if die == TRIP and not perk(state, who, "safe-running"):
        state.employees[who].place, state.employees[who].is_down = state.book.heck, True
        state.note("send", who, what=state.book.heck)
        state.note("knock-down", who)
        state.then(*steps)
    else:
        state.then(*steps, Moving(die))


def knock_down(state: State, victim: int, cause: Cause) -> None:
    if state.employees[victim].is_down or perk(state, victim, "sure-footed"):
        return
    state.employees[victim].is_down = True
    state.note("knock-down", victim, source=cause.source)
    if cause.you not in (None, victim) and not cause.is_triggered:
        assert cause.you is not None
        state.then(
            *triggered(state, "knock", cause.you, victim),
            *triggered(state, "knocked", victim, cause.you),
        )


def stand_up(state: State, who: int, source: str) -> None:
    if state.employees[who].is_down:
        state.employees[who].is_down = False
        state.note("stand-up", who, source=source)
