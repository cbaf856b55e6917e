"""Games between bots, which may be anyone's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeAlias

from dayjob._library.games import Game, chosen_seed
from dayjob._library.prompts import Prompt
from dayjob._library.records import Record
from dayjob._library.values import FilePath, pack_of, plain, read_action
from dayjob.core import game as core
from dayjob.core.errors import Unreadable
from dayjob.core.match import Match, dealt
from dayjob.core.reading import choose
from dayjob.core.registry import find_game
from dayjob.core.simulation import play_out


class Bot(Protocol):
    """Any class with this method is a bot: it need not inherit from this one."""

    def choose(self, prompt: Prompt, /) -> Mapping[str, Any]:
        """The action to play."""


Chooser: TypeAlias = Callable[[Prompt], Mapping[str, Any]]
AnyBot: TypeAlias = str | Bot | type[Bot] | Chooser


def simulate(
    game: str,
    bots: Iterable[AnyBot],
    *,
    seed: int | None = None,
    pack: FilePath | Mapping[str, Any] | None = None,
    **options: Any,
) -> Record:
    """Let bots play one game, a seat each, as `dayjob simulate` does.

    A bot is the name of one of ours, a `Bot`, a `Bot`'s class, or a function like `Bot.choose`.
    """
    definition = find_game(game)
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise Unreadable('expected a list, such as ["hard", MyBot]', "bots")
    bots = list(bots)
    names = [_name(definition, bot) for bot in bots]
    match = dealt(definition, plain(options), pack_of(definition, pack), names, chosen_seed(seed))
    let_play(match, bots)
    return Record(Game._around(match))


def let_play(match: Match, bots: Sequence[AnyBot]) -> None:
    play_out(match, [_seated(match.game, seat, bot) for seat, bot in enumerate(bots)])


def require_bot(bot: object, name: str, place: str) -> None:
    has_method = callable(getattr(bot, "choose", None))
    if not has_method and (isinstance(bot, type) or not callable(bot)):
        raise Unreadable(f"{name} is no function, and has no method choose(self, prompt)", place)


def _name(game: core.AnyGame, bot: AnyBot) -> str:
    if isinstance(bot, str):
        return choose(bot, game.bots, "bots")
    name: str = getattr(bot, "__name__", type(bot).__name__)
    require_bot(bot, name, "bots")
    return name


def _seated(game: core.AnyGame, seat: int, bot: AnyBot) -> core.Bot:
    if isinstance(bot, str):
        return game.bots[_name(game, bot)]
    player: Any = bot() if isinstance(bot, type) else bot
    chooser: Chooser = getattr(player, "choose", player)

    def answer(pack: Any, view: Any, asked: core.Prompt, rng: Random) -> Any:
        return read_action(game, chooser(Prompt(game, pack, seat, view, asked, rng)))

    return answer
