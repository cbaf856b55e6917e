"""A whole game between bots, the same for the same seed on any machine."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import msgspec

from dayjob.core.chance import Chance
from dayjob.core.game import AnyGame, draw_all, read_pack
from dayjob.core.record import FORMAT, Entry, Record, RecordSeat


def simulate(
    game: AnyGame, given: Mapping[str, Any], bots: Sequence[str], seed: int, pack: Any = None
) -> tuple[Record, int]:
    """Returns the record, and the number of rounds played."""
    chance = Chance(str(seed))
    options, pack = game.read_options(given), pack or read_pack(game, None)
    roles = game.cast(game.seating(options, pack), [None] * len(bots), chance)
    minds = [Random(chance.number(f"bot-{seat}")) for seat in range(len(bots))]
    reflexes = Random(chance.number("reflexes"))
    state = game.setup(options, pack, roles)
    log: list[Entry] = []
    while True:
        state, drawn = draw_all(game, state, chance)
        log += [Entry(None, action) for action in drawn]
        if result := game.result(state):
            break
        if awaited := game.awaited(state):
            # Where several are asked at once, no seat is always the quickest.
            seat = awaited[int(reflexes.random() * len(awaited))]
            prompt = game.prompt(state, seat)
            assert prompt is not None
            action = prompt.actions[0]
            if len(prompt.actions) > 1 or not prompt.lists_all:
                action = game.bots[bots[seat]](pack, game.view(state, seat), prompt, minds[seat])
            log.append(Entry(seat, action))
        else:
            log.append(Entry(None, game.expire(state, game.timers(state)[0], {})))
        state = game.apply(state, log[-1].seat, log[-1].action)
    record = Record(
        format=FORMAT,
        game=game.id,
        rules=game.rules,
        options=msgspec.to_builtins(options),
        seats=tuple(RecordSeat(bot, bot, role) for bot, role in zip(bots, roles, strict=True)),
        log=tuple(log),
        result=result,
        pack=game.packs and game.packs.contents(pack),
    )
    return record, game.round(state)
