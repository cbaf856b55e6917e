"""The installed games, found through the `dayjob.games` entry points."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from dayjob.core.game import AnyGame
from dayjob.core.reading import choose


@cache
def games() -> Mapping[str, AnyGame]:
    found: list[AnyGame] = [point.load() for point in entry_points(group="dayjob.games")]
    return {game.id: game for game in sorted(found, key=lambda game: game.id)}


def find_game(name: str) -> AnyGame:
    return games()[choose(name, games(), "game")]
