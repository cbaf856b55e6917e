"""A whole game between bots, the same for the same seed on any machine."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from dayjob.core.chance import Chance
from dayjob.core.errors import Refusal
from dayjob.core.game import AnyGame, Bot
from dayjob.core.match import Match, dealt
from dayjob.core.record import MAX_LOG_ENTRIES, Record


class Reflexes:
    """Where several are asked at once, no seat is always the quickest."""

    def __init__(self, chance: Chance) -> None:
        self._rng = Random(chance.number("reflexes"))

    def quickest(self, awaited: Sequence[int]) -> int:
        return awaited[int(self._rng.random() * len(awaited))]


def simulate(
    game: AnyGame, given: Mapping[str, Any], bots: Sequence[str], seed: int, pack: Any = None
) -> tuple[Record, int]:
    """With the game's own bots. Returns the record, and the number of rounds played."""
    match = dealt(game, given, pack, bots, seed)
    play_out(match, [game.bots[name] for name in bots])
    return match.record(), game.round(match.state)


def play_out(match: Match, bots: Sequence[Bot]) -> None:
    game = match.game
    minds = [mind(match.chance, seat) for seat in range(len(bots))]
    reflexes = Reflexes(match.chance)
    while awaited := game.awaited(match.state):
        seat = reflexes.quickest(awaited)
        prompt = game.prompt(match.state, seat)
        assert prompt is not None
        try:
            action = prompt.actions[0]
            if not prompt.is_forced:
                action = bots[seat](match.pack, game.view(match.state, seat), prompt, minds[seat])
            match.play(seat, action)
            if len(match.log) > MAX_LOG_ENTRIES:
                raise Refusal("not-now", "The game goes on for ever: answer what is asked.")
        except Exception as error:
            who, round = f"{match.seats[seat].name} (seat {seat})", game.round(match.state)
            error.add_note(f'{who} was asked to "{prompt.kind}" in round {round}')
            raise


def mind(chance: Chance, seat: int) -> Random:
    return Random(chance.number(f"bot-{seat}"))
