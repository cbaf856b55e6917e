"""The installed games, found through the `dayjob.games` entry points.

Each is loaded when it is first needed, and one that is broken keeps no other from working.
"""

import logging
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from dayjob.core.errors import Unreadable
from dayjob.core.game import AnyGame, Game, under_rules
from dayjob.core.reading import choose

log = logging.getLogger("dayjob")

_MEMBERS = [name for name in (*Game.__annotations__, *vars(Game)) if not name.startswith("_")]
_OPTIONAL_FUNCTIONS = (
    "daily", "own_role", "timers", "expire", "secret_wait", "events", "pictures", "view_writer",
)  # fmt: skip


@cache
def games() -> Mapping[str, AnyGame]:
    return {name: game for name in _entry_points() if (game := _load(name))}


def find_game(name: str, rules: int | None = None) -> AnyGame:
    """Under this version of its rules, or else the newest."""
    name = choose(name, _entry_points(), "game")
    game = _load(name)
    if game is None:
        raise Unreadable(f"{name} is installed, but cannot be loaded", "game")
    return game if rules is None else under_rules(game, rules)


@cache
def _entry_points() -> Mapping[str, EntryPoint]:
    found: dict[str, EntryPoint] = {}
    # Ours come first, so that no other package takes over their tables.
    for point in sorted(entry_points(group="dayjob.games"), key=_by_name_and_ours_first):
        if found.setdefault(point.name, point) is not point:
            log.warning("The game at %s is left out: the id %s is taken", point.value, point.name)
    return found


def _by_name_and_ours_first(point: EntryPoint) -> tuple[str, bool, str]:
    return point.name, not point.module.startswith("dayjob."), point.value


@cache
def _load(name: str) -> AnyGame | None:
    point = _entry_points()[name]
    try:
        game: AnyGame = point.load()
        flaw = _flaw(game, name)
    except Exception:
        log.warning("The game at %s is left out: it cannot be loaded", point.value, exc_info=True)
        return None
    if flaw:
        log.warning("The game at %s is left out: %s", point.value, flaw)
        return None
    return game


def _flaw(game: AnyGame, name: str) -> str | None:
    if isinstance(game, type):
        return "it is a class, and not an instance"
    if missing := [member for member in _MEMBERS if not hasattr(game, member)]:
        return f"it lacks {', '.join(missing)}"
    if game.id != name:
        return f"its id is {game.id}, but its entry point is named {name}"
    if not game.bots:
        return "it has no bot, to take the seat of a player who leaves"
    optional = [getattr(game, part) for part in _OPTIONAL_FUNCTIONS]
    if odd := [part for part in optional if part is not None and not callable(part)]:
        return f"it has {odd[0]!r} where a function or None belongs"
    if (game.timers is None) != (game.expire is None):
        return "it needs both timers and expire, or neither"
    if [each.rules for each in game.earlier] != list(range(1, game.rules)):
        return f"its rules are version {game.rules}, so earlier must hold each one before, from 1"
    flaws = (_flaw(each, name) for each in game.earlier)
    return next((f"in an earlier version, {flaw}" for flaw in flaws if flaw), None)
