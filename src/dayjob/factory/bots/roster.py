"""The factory's bots, weakest first."""

from functools import partial
from random import Random

from dayjob.core.game import Bot, Prompt
from dayjob.factory.bots.random_bot import random_bot
from dayjob.factory.rules.actions import Action
from dayjob.factory.rules.view import View


def _thinking(name: str, pack: None, view: View, prompt: Prompt, rng: Random) -> Action:
    # Imported here so that only a process that thinks loads the search.
    from dayjob.factory.bots.seat import answer

    return answer(name, view, prompt, rng)


BOTS: dict[str, Bot] = {
    "random": random_bot,
    **{name: partial(_thinking, name) for name in ("easy", "greedy", "medium", "hard")},
}
