"""Factory Funner, Factory Fun and Dilbert: play them, check and solve builds, and read records.

>>> import dayjob
>>> game = dayjob.Game("factory-funner", seed=7)
>>> game.play(game.position().solve().action)
>>> game.round
2

The names in `__all__`, and those in `dayjob.envs.__all__`, are promised for every later release.
All else is private, and may change at any time. docs/library.md is the manual.
"""

from dayjob._library.answers import Advice, Fault, Solution, Verdict
from dayjob._library.bots import Bot, simulate
from dayjob._library.games import Game, Result
from dayjob._library.pieces import BlackReservoir, Machine, OutputReservoir, Piece, Pipe, Supply
from dayjob._library.positions import Position
from dayjob._library.prompts import Prompt
from dayjob._library.records import Record, Step
from dayjob._library.values import Action
from dayjob.core.errors import Refusal, Unreadable

__all__ = [
    "Action",
    "Advice",
    "BlackReservoir",
    "Bot",
    "Fault",
    "Game",
    "Machine",
    "OutputReservoir",
    "Piece",
    "Pipe",
    "Position",
    "Prompt",
    "Record",
    "Refusal",
    "Result",
    "Solution",
    "Step",
    "Supply",
    "Unreadable",
    "Verdict",
    "simulate",
]
