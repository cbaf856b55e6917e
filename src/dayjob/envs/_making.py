"""From what a caller of `make` gave to an environment."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any

from dayjob._library.values import pack_of, plain
from dayjob.core.reading import choose, read
from dayjob.core.registry import games
from dayjob.envs._env import RENDER_MODES, GameEnv


def make(
    name: str, players: int | None, render_mode: str | None, pack: Any, given: Mapping[str, Any]
) -> GameEnv:
    offered = {game.id: game.environment for game in games().values() if game.environment}
    game = games()[choose(name, offered, "game")]
    kind: type[GameEnv] = resolve_name(offered[game.id])
    options, pack = game.read_options(plain(given)), pack_of(game, pack)
    seating = game.seating(options, pack)
    if players is None:
        players = min(kind.usual_players, seating.most)
    players = read(plain(players), int, "players")
    seating.require_room(game.title, players, "players")
    if render_mode is not None:
        render_mode = choose(render_mode, RENDER_MODES, "render_mode")
    return kind(game, options, pack, players, render_mode)
