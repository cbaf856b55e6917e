"""From what a caller of `make` gave to an environment."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from dayjob.core.documents import parse
from dayjob.core.errors import Unreadable
from dayjob.core.game import MAX_PACK_FILE_SIZE, AnyGame, read_pack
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
    options, pack = game.read_options(given), _read_pack(game, pack)
    seating, kind = game.seating(options, pack), _ENVS[game.id]
    if players is None:
        players = min(kind.usual_players, seating.most)
    players = read(players, int, "players")
    seating.require_room(game.title, players, "players")
    if render_mode is not None:
        render_mode = choose(render_mode, RENDER_MODES, "render_mode")
    return kind(game, options, pack, players, render_mode)


def _read_pack(game: AnyGame, given: Any) -> Any:
    if game.packs is None or not isinstance(given, str | PathLike):
        return read_pack(game, given)
    try:
        with Path(given).open("rb") as stream:
            return game.packs.read(parse(stream.read(MAX_PACK_FILE_SIZE + 1), MAX_PACK_FILE_SIZE))
    except OSError as error:
        raise Unreadable((error.strerror or str(error)).lower(), "pack", str(given)) from None
    except Unreadable as error:
        raise error.within("pack", str(given)) from None
