"""A player's part of a round, the same in every mode: build or abandon, then the accounts."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from dayjob.core.errors import Refusal
from dayjob.core.game import Prompt, Timer
from dayjob.factory.checker.paint import paint
from dayjob.factory.checker.position import Position, position_in
from dayjob.factory.checker.report import report
from dayjob.factory.checker.verdict import Verdict, check
from dayjob.factory.rules.actions import Abandon, Build, TimeUp
from dayjob.factory.rules.state import Built, Line, Player, State


@cache
def build_prompt(round: int) -> Prompt:
    return Prompt(f"build-{round}", "build", (Abandon(),), lists_all=False)


def build_timers(state: State, name: str, seats: Sequence[int]) -> list[Timer]:
    seconds = state.options.build_seconds
    return [Timer(name, seconds, tuple(seats))] if seconds and seats else []


def position_of(state: State, seat: int) -> Position:
    player = state.players[seat]
    assert player.hand is not None
    money = player.money + player.hand.token
    return position_in(state.edition, player.floor, money, player.pieces, player.hand.machine)


def abandon_gain(state: State, seat: int) -> int:
    """What abandoning is worth beside a build's gain: both start from the position's money."""
    player = state.players[seat]
    assert player.hand is not None
    line = _line(replace(player, built=None), state.edition.lowest_money)
    return line.money - (player.money + player.hand.token)


def hand_in(state: State, seat: int, answer: Build | Abandon) -> State:
    if isinstance(answer, Abandon):
        return state.with_player(seat, done=True, built=None)
    state.edition.components.require_pieces(answer.pieces, "pieces")
    verdict = check(position_of(state, seat), answer.pieces)
    require_legal(verdict)
    colors = paint(answer.pieces, verdict.networks)
    built = Built(answer.pieces, colors, verdict.revenue, verdict.cost, verdict.bonus)
    return state.with_player(seat, done=True, built=built)


def require_legal(verdict: Verdict) -> None:
    if not verdict.legal:
        faults = report(verdict).faults
        where = f" at {', '.join(faults[0].cells)}" if faults[0].cells else ""
        message = f"The build is not legal ({faults[0].code}{where}): {faults[0].message}"
        raise Refusal("illegal-build", message, faults=faults)


def hand_in_drafts(state: State, seats: Sequence[int], time_up: TimeUp) -> State:
    drafts = {draft.seat: Build(draft.pieces) for draft in time_up.builds}
    for seat in seats:
        state = hand_in(state, seat, drafts.get(seat, Abandon())).with_player(seat, late=True)
    return state


def settle(state: State, seat: int) -> State:
    """Close the player's round: the floor changes and the money moves."""
    player = state.players[seat]
    line = _line(player, state.edition.lowest_money)
    if player.late:
        line = replace(line, late=True)
    if player.hand and not player.built:
        state = replace(state, abandoned=state.abandoned | {player.hand.machine})
    floor = player.built or player
    return state.with_player(
        seat,
        money=line.money,
        bonus=line.bonus,
        pieces=floor.pieces,
        paint=floor.paint,
        ledger=(*player.ledger, line),
        hand=None,
        done=False,
        built=None,
        late=False,
        hints=(),
    )


def _line(player: Player, lowest_money: int | None) -> Line:
    hand, built = player.hand, player.built
    if hand is None:
        return Line(machine=None, money=player.money, bonus=player.bonus)
    if built:
        return Line(
            machine=hand.machine,
            built=True,
            revenue=built.revenue,
            cost=built.cost,
            token=hand.token,
            money=player.money + hand.token + built.revenue - built.cost,
            bonus=built.bonus,
        )
    # The First token is paid anyway; the Last is earned only by building.
    fee, penalty = max(0, -hand.token), hand.penalty
    if lowest_money is not None:
        fee = min(fee, player.money - lowest_money)
        penalty = min(penalty, player.money - lowest_money - fee)
    money = player.money - fee - penalty
    return Line(machine=hand.machine, token=-fee, penalty=penalty, money=money, bonus=player.bonus)
