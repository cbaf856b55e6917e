"""The games as PettingZoo environments. docs/environments.md says what their numbers mean."""

from os import PathLike
from typing import Any

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ImportError(
        'dayjob.envs needs the extra "rl". In a clone of dayjob, run: pip install ".[rl]"'
    ) from error

from dayjob.envs import _env, _making

__all__ = ["make"]


def make(
    game: str,
    *,
    players: int | None = None,
    render_mode: str | None = None,
    pack: str | PathLike[str] | dict[str, Any] | None = None,
    **options: Any,
) -> _env.GameEnv:
    """An AEC environment of `factory-funner`, `factory-fun` or `dilbert`.

    `pack` is a content pack's path or its parsed JSON, and `options` are the game's own.
    Raises `Unreadable` if any of them is wrong.
    """
    return _making.make(game, players, render_mode, pack, options)
