"""Facts about employees: their perks and triggers, and whom a card's words mean."""

from collections.abc import Container, Iterable

from msgspec import Struct

from dayjob.dilbert.pack.vocabulary import Criterion, Moment, PerkName, Who
from dayjob.dilbert.rules.agenda import Cause, Do
from dayjob.dilbert.rules.state import TRACK_END, State

WORK_TOKENS = 3


def _carried(state: State, who: int, among: Container[str]) -> list[str]:
    """Those of these ids whose rules hold for this employee. Bots ask this very often."""
    employee = state.employees[who]
    carried = [employee.character] if employee.character in among else []
    for token in employee.tokens:
        if token in among:
            carried.append(token)
    for lasting in employee.lasting:
        if lasting.card in among and (state.rules == 1 or not in_restroom(state, who)):
            carried.append(lasting.card)
    for slot in state.slots:
        if slot.card in among and who in slot.members:
            carried.append(slot.card)
    if state.consultant in among and who < state.seats:
        carried.append(state.consultant or "")
    return carried


def giver_of(state: State, who: int, name: PerkName) -> str | None:
    """The card, token or character that this employee has a perk from."""
    return next(iter(_carried(state, who, state.book.perks[name])), None)


def perk(state: State, who: int, name: PerkName) -> int:
    amounts = state.book.perks[name]
    total = 0
    for each in _carried(state, who, amounts) if amounts else ():
        total += amounts[each]
    return total


class Standing(Struct, frozen=True):
    """What an employee's perks add up to."""

    motivation: int
    work_tokens: int
    score: int
    can_win: bool
    thick_skin: int


def standing(state: State, who: int) -> Standing:
    employee, book = state.employees[who], state.book
    perks = book.perks_of(*_carried(state, who, book.with_perks))
    is_player = who < state.seats
    return Standing(
        max(0, employee.motivation + perks["motivation"]),
        max(0, WORK_TOKENS + perks["work-tokens"]),
        employee.happiness + book.pack.cubicles[employee.cubicle] + perks["score"]
        if is_player
        else 0,
        is_player and not perks["cannot-win"],
        perks["thick-skin"],
    )


def triggered(state: State, moment: Moment, who: int, target: int | None = None) -> list[Do]:
    effects = state.book.triggers[moment]
    if who >= state.seats or not effects:
        return []
    once_for_all = state.consultant if moment in ("review", "game-end") else None
    return [
        Do(
            effects[each],
            Cause(
                each,
                who,
                target,
                is_memo=state.rules > 1 and each in state.book.memos,
                is_conference=each == state.consultant,
                is_triggered=True,
            ),
        )
        for each in _carried(state, who, effects)
        if each != once_for_all
    ]


def triggered_for_all(state: State, moment: Moment) -> list[Do]:
    """The consultant's rule happens once, and then each employee's own."""
    steps = []
    if effects := state.book.triggers[moment].get(state.consultant or ""):
        steps.append(
            Do(effects, Cause(state.consultant or "", is_conference=True, is_triggered=True))
        )
    return steps + [step for who in in_turn_order(state) for step in triggered(state, moment, who)]


def in_turn_order(state: State) -> list[int]:
    return [(state.starter + step) % state.seats for step in range(state.seats)]


def motivation(state: State, who: int) -> int:
    return standing(state, who).motivation


def workload(state: State, who: int) -> int:
    return len([member for slot in state.slots for member in slot.team if member.who == who])


def has_free_token(state: State, who: int) -> bool:
    return workload(state, who) < standing(state, who).work_tokens


def in_restroom(state: State, who: int) -> bool:
    room = state.book.rooms.get(state.employees[who].place)
    return room is not None and room.kind == "restroom"


def may_enter(state: State, who: int, place: str) -> bool:
    """A hallway space holds one employee, and a restroom one of its own sex."""
    room = state.book.rooms.get(place)
    if room is not None and room.kind != "restroom":
        return True
    if room and room.sex != state.book.characters[state.employees[who].character].sex:
        return False
    return all(other.place != place or n == who for n, other in enumerate(state.employees))


def is_touched(state: State, who: int, cause: Cause) -> bool:
    if cause.is_conference and who >= state.seats:
        return False
    if not cause.is_memo:
        return True
    return not in_restroom(state, who) and (who == cause.you or not perk(state, who, "memo-proof"))


def cheer(state: State, who: int, amount: int, source: str) -> None:
    employee = state.employees[who]
    change = max(-TRACK_END, min(TRACK_END, employee.happiness + amount)) - employee.happiness
    if change and who < state.seats:
        employee.happiness += change
        state.note("happiness", who, change, source=source)


def best_fit(state: State, criterion: Criterion, among: Iterable[int]) -> int | None:
    """Ties go to the cubicle nearer the Boss."""
    return max(
        among,
        key=lambda who: (_fit(state, criterion, who), -state.employees[who].cubicle),
        default=None,
    )


def _fit(state: State, criterion: Criterion, who: int) -> int:
    employee = state.employees[who]
    match criterion:
        case "happiest" | "saddest":
            value = employee.happiness
        case "farthest-from-boss" | "nearest-boss":
            value = employee.cubicle
        case "busiest" | "least-busy":
            value = workload(state, who)
        case "most-memos" | "fewest-memos":
            value = len(employee.hand)
        case "highest-motivation" | "lowest-motivation":
            value = motivation(state, who)
        case _:
            value = getattr(employee, criterion.partition("-")[2])
    return (
        -value
        if criterion.startswith(("saddest", "nearest", "least", "fewest", "lowest"))
        else value
    )


def select(state: State, who: Who, cause: Cause) -> list[int]:
    """Those whom a word means and the cause can touch. Only `team` ever means the stand-in."""
    return [each for each in meant(state, who, cause) if is_touched(state, each, cause)]


def meant(state: State, who: Who, cause: Cause) -> Iterable[int]:
    everyone, people = range(state.seats), state.employees
    if who in ("you", "target", "sender"):
        named = getattr(cause, who)
        return [named] if named is not None and named < state.seats else []
    others = [n for n in everyone if n != cause.you]
    match who:
        case "everyone" | "others":
            return everyone if who == "everyone" else others
        case "team":
            return [] if cause.project is None else state.slots[cause.project].members
        case "neighbours":
            return [
                n for n in others if abs(people[n].cubicle - people[cause.you or 0].cubicle) == 1
            ]
        case "roommates":
            return [n for n in others if people[n].place == people[cause.you or 0].place]
        case "men" | "women":
            sex = "male" if who == "men" else "female"
            return [n for n in everyone if state.book.characters[people[n].character].sex == sex]
        case "in-hallways" | "in-rooms":
            return [
                n for n in everyone if (people[n].place in state.book.rooms) == (who == "in-rooms")
            ]
        case "knocked-down":
            return [n for n in everyone if people[n].is_down]
        case "said-yes" | "said-no":
            return sorted(cause.yes if who == "said-yes" else cause.no)
        case _:
            return [best_fit(state, who, everyone) or 0]
