"""New tables."""

from msgspec.structs import replace

from dayjob.core.game import AnyGame
from dayjob.server.tables import seating
from dayjob.server.tables.cache import TableCache
from dayjob.server.tables.daily import Dailies, options_for
from dayjob.server.tables.play import start
from dayjob.server.tables.seating import GameWish
from dayjob.server.tables.tokens import hashed, new_token


async def create_table(tables: TableCache, wish: GameWish, name: str) -> tuple[str, str]:
    """Open a table. Returns its id and the host's token."""
    token = new_token()
    host = seating.person(name, token)
    head = await seating.choose_game(seating.new_head([host], host.key), tables.context.packs, wish)
    await tables.context.store.commit(head, [], None)
    return head.id, token


async def create_daily(
    tables: TableCache, dailies: Dailies, game: AnyGame, day: str, name: str
) -> tuple[str, str]:
    """Like `create_table`, but started before anyone learns its id, so that none can change it."""
    token = new_token()
    player = seating.person(name, token)
    wish = GameWish(game=game.id, options=options_for(game, day))
    head = await seating.choose_game(
        seating.new_head([player], player.key), tables.context.packs, wish
    )
    seed = await dailies.seed(game, day)
    await tables.context.store.commit(replace(head, seed=str(seed), daily=day), [], None)
    await start(await tables.get(head.id), hashed(token))
    return head.id, token
