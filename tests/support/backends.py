"""Tables of a server's backend, worked without HTTP."""

from dayjob.server.tables import hosting, play
from dayjob.server.tables.creating import create_table
from dayjob.server.tables.seating import GameWish
from dayjob.server.tables.tokens import hashed


async def table_for_two(backend):
    """Returns it, and the hashes of its tokens."""
    wish = GameWish(game="factory-funner", options={"countdown_seconds": 0})
    table_id, token = await create_table(backend.tables, wish, "Mei")
    table = await backend.tables.get(table_id)
    return table, [hashed(token), hashed(await hosting.sit_down(table, None, "Ada", None, False))]


async def race_for_two(backend):
    """The same, with the first machines on offer."""
    table, tokens = await table_for_two(backend)
    await play.start(table, tokens[0])
    for token in tokens:
        await play.act(table, token, "ready", "ready-1", {"type": "ready"})
    return table, tokens
