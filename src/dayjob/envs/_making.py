"""From what a caller of `make` gave to an environment."""

from collections.abc import Mapping
from typing import Any

from dayjob._library.values import pack_of, plain
from dayjob.core.reading import choose, read
from dayjob.core.registry import find_game
from dayjob.envs._dilbert.env import DilbertEnv
from dayjob.envs._env import RENDER_MODES, GameEnv
from dayjob.envs._factory.env import FactoryEnv

_ENVS: Mapping[str, type[GameEnv]] = {
    "dilbert": DilbertEnv,
    "factory-fun": FactoryEnv,
    "factory-funner": FactoryEnv,
}


def make(
    name: str, players: int | None, render_mode: str | None, pack: Any, given: Mapping[str, Any]
) -> GameEnv:
    game = find_game(choose(name, _ENVS, "game"))
    options, pack = game.read_options(plain(given)), pack_of(game, pack)
    seating, kind = game.seating(options, pack), _ENVS[game.id]
    if players is None:
        players = min(kind.usual_players, seating.most)
    players = read(plain(players), int, "players")
    seating.require_room(game.title, players, "players")
    if render_mode is not None:
        render_mode = choose(render_mode, RENDER_MODES, "render_mode")
    return kind(game, options, pack, players, render_mode)
