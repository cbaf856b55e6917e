"""What a seat may know, built field by field: never a deck's order, or another's hand."""

from itertools import islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dayjob.dilbert.pack.vocabulary import Criterion, Text
from dayjob.dilbert.rules import memos, movement, people, projects, reasons
from dayjob.dilbert.rules.actions import CardOrders, Orders
from dayjob.dilbert.rules.agenda import Adjusting, Answering, Asking, Moving, Signing
from dayjob.dilbert.rules.decisions import Task, awaited
from dayjob.dilbert.rules.orders import orders_for
from dayjob.dilbert.rules.reasons import Reason
from dayjob.dilbert.rules.state import Employee, Event, Lasting, Played, Slot, State


class EmployeeView(Struct, frozen=True):
    character: str
    place: str
    cubicle: int
    motivation: int
    """With what tokens and cards add for now."""
    apathy: int
    incompetence: int
    offensiveness: int
    happiness: int
    is_down: bool
    is_excused: bool
    memos: int
    tokens: tuple[str, ...]
    lasting: tuple[Lasting, ...]
    orders: Orders | None
    """Only one's own."""
    work_tokens: int
    score: int
    can_win: bool


class MemberView(Struct, frozen=True):
    who: int
    why: Criterion | None
    review: int
    """What the Boss's review will do to this member's happiness."""


class ProjectView(Struct, frozen=True):
    card: str
    team: list[MemberView]
    signed: tuple[str, ...]


class Spared(Struct, frozen=True):
    who: int
    reason: Reason


class HeldMemo(Struct, frozen=True):
    card: str
    why_not: memos.WhyNot | None
    reason: Reason | None = None
    """The same, more exactly."""
    spared: list[Spared] = []
    """Those whom it cannot be played on."""
    orders: CardOrders | None = None
    """For an answer."""


class PlayedMemo(Struct, frozen=True):
    card: str
    who: int | None
    target: int | None
    project: int | None
    room: str | None
    is_cancelled: bool


class Pending(Struct, frozen=True, omit_defaults=True):
    """What the game waits for."""

    task: Task
    seats: list[int]
    """In a pause for answers, only one's own."""
    about: Literal["memo", "review", "discard"] | None = None
    source: str | None = None
    """The signature to give, or the card that asks or is to be carried out."""
    question: Text | None = None
    die: int | None = None
    reach: int | None = None


class DilbertView(Struct, frozen=True):
    seat: int | None
    round: int
    starter: int
    turn: int
    boss: int
    pace: int
    employees: list[EmployeeView]
    """One for each seat, and after them the stand-in, once he is hired."""
    projects: list[ProjectView]
    consultant: str | None
    closed: str | None
    played: PlayedMemo | None
    pending: Pending | None
    hand: list[HeldMemo]
    running: dict[str, int]
    """For a seat that may run: each place beyond a walk, with the least roll that reaches it."""
    is_running_safe: bool
    events: tuple[Event, ...]
    """The latest."""
    rules: int
    no_running: Reason | None = None
    no_stopping: dict[str, Reason] = {}
    """These two are for the seat that is to move."""


_Board = tuple[list[EmployeeView], list[ProjectView]]


def view(state: State, seat: int | None) -> DilbertView:
    standings = [people.standing(state, who) for who in range(len(state.employees))]
    board, pending = _board(state, standings), pending_of(state)
    if seat is not None:
        board[0][seat] = replace(board[0][seat], orders=state.employees[seat].orders)
    if pending and pending.task == "answer" and state.rules > 1:
        pending = replace(pending, seats=[who for who in pending.seats if who == seat])
    seen = _view(state, board, pending)
    if seat is None:
        return seen
    hand = [_held(state, seat, card) for card in state.employees[seat].hand]
    if not (pending and pending.task == "move" and seat == state.turn):
        return replace(seen, seat=seat, hand=hand)
    return replace(
        seen,
        seat=seat,
        hand=hand,
        running=_running(state) if pending.die is None else {},
        no_running=reasons.against_running(state),
        no_stopping=reasons.against_stopping(state),
    )


class Spectator:
    """Gives `view(state, None)` for one state after another, and reuses what has not changed.

    It names all who are awaited in a pause, which tells nothing where every seat takes its step.
    """

    def __init__(self) -> None:
        self._slots: list[Slot] = []
        self._consultant: str | None = None
        self._employees: list[Employee] = []
        self._standings: list[people.Standing] = []
        self._board: _Board = [], []

    def view(self, state: State) -> DilbertView:
        employees = [replace(each, answers=0) for each in state.employees]
        # Projects and the consultant can give anyone perks.
        has_same_perks = state.slots == self._slots and state.consultant == self._consultant
        if not has_same_perks or len(employees) != len(self._employees):
            self._slots, self._consultant = state.slots, state.consultant
            self._standings = [people.standing(state, who) for who in range(len(employees))]
            self._board = _board(state, self._standings)
        elif employees != self._employees:
            self._renew(state, employees)
        self._employees = employees
        return _view(state, self._board, pending_of(state))

    def _renew(self, state: State, employees: list[Employee]) -> None:
        seen, teams = list(self._board[0]), self._board[1]
        is_review_same = True
        for who, (now, before) in enumerate(zip(employees, self._employees, strict=True)):
            if now != before:
                standing = old = self._standings[who]
                moved = replace(before, place=now.place, hand=now.hand, is_down=now.is_down)
                # A lasting memo does not reach into a restroom.
                if moved != now or now.lasting:
                    standing = people.standing(state, who)
                self._standings[who], seen[who] = standing, _employee(state, now, standing)
                if (now.is_excused, standing.thick_skin) != (before.is_excused, old.thick_skin):
                    is_review_same = False
        self._board = (seen, teams) if is_review_same else _board(state, self._standings)


def _board(state: State, standings: list[people.Standing]) -> _Board:
    return (
        [_employee(state, *each) for each in zip(state.employees, standings, strict=True)],
        [_project(state, slot, standings) for slot in range(len(state.slots))],
    )


def _view(state: State, board: _Board, pending: Pending | None) -> DilbertView:
    return DilbertView(
        seat=None,
        round=state.round,
        starter=state.starter,
        turn=state.turn,
        boss=state.boss,
        pace=max(0, state.pace),
        employees=board[0],
        projects=board[1],
        consultant=state.consultant,
        closed=state.closed,
        played=_played(state.played) if state.played else None,
        pending=pending,
        hand=[],
        running={},
        is_running_safe=bool(people.perk(state, state.turn, "safe-running")),
        events=state.events,
        rules=state.rules,
    )


def _employee(state: State, employee: Employee, standing: people.Standing) -> EmployeeView:
    return EmployeeView(
        character=employee.character,
        place=employee.place,
        cubicle=employee.cubicle,
        motivation=standing.motivation,
        apathy=employee.apathy,
        incompetence=employee.incompetence,
        offensiveness=employee.offensiveness,
        happiness=employee.happiness,
        is_down=employee.is_down,
        is_excused=employee.is_excused,
        memos=len(employee.hand),
        tokens=employee.tokens,
        lasting=employee.lasting,
        orders=employee.orders if state.rules == 1 else None,
        work_tokens=standing.work_tokens,
        score=standing.score,
        can_win=standing.can_win,
    )


def _project(state: State, slot: int, standings: list[people.Standing]) -> ProjectView:
    project = state.slots[slot]
    team = [
        MemberView(
            m.who, m.why, projects.review_cost(state, slot, m.who, standings[m.who].thick_skin)
        )
        for m in project.team
    ]
    return ProjectView(project.card, team, project.signed)


def _played(played: Played) -> PlayedMemo:
    cause = played.cause
    return PlayedMemo(
        cause.source, cause.you, cause.target, cause.project, cause.room, played.is_cancelled
    )


def _held(state: State, seat: int, card: str) -> HeldMemo:
    why_not = memos.why_not(state, seat, state.book.memos[card])
    orders = orders_for(state.employees[seat], card) if card in state.book.answers else None
    found = iter(()) if why_not else memos.ways_to_play(state, seat, card)
    ways = list(found if "target" in state.book.choices[card] else islice(found, 1))
    if not ways:
        reason = reasons.against_memo(state, seat, card)
        return HeldMemo(card, why_not or "no-effect", reason, orders=orders)
    spared = [Spared(*each) for each in reasons.spared(state, seat, card, ways).items()]
    return HeldMemo(card, None, spared=spared, orders=orders)


def pending_of(state: State) -> Pending | None:
    task, seats = awaited(state)
    if task is None:
        return None
    step, waiting = None if task == "discard" else state.agenda[-1], sorted(seats)
    if type(step) is Answering:
        return Pending(task, waiting, step.about)
    if type(step) is Moving:
        return Pending(task, waiting, die=step.die, reach=movement.reach(state, step.die))
    if type(step) is Signing:
        return Pending(task, waiting, source=step.signature)
    if type(step) is Asking:
        return Pending(task, waiting, source=step.then.cause.source, question=step.question)
    return Pending(task, waiting, source=step.cause.source if type(step) is Adjusting else None)


def _running(state: State) -> dict[str, int]:
    if not movement.can_run(state):
        return {}
    who, walk = state.turn, movement.reach(state)
    best_roll = movement.TRIP if people.perk(state, who, "safe-running") else movement.TRIP - 1
    through_walls = bool(people.perk(state, who, "through-walls"))
    distances = state.book.office.distances(state.employees[who].place, through_walls)
    closed = movement.closed_to(state, who)
    return {
        place: steps - walk
        for place, steps in distances.items()
        if walk < steps <= walk + best_roll and place not in closed
    }
