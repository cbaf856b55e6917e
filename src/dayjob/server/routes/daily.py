"""The routes under /api/daily. None takes a score: a table puts its own on the board."""

from litestar import get, post
from litestar.params import FromPath, JSONBody

from dayjob.core.registry import find_game
from dayjob.server.routes.bodies import NewDaily, OpenedDaily
from dayjob.server.routes.context import ApiRequest, address_of, backend_of, throttle_of
from dayjob.server.tables.creating import create_daily
from dayjob.server.tables.daily import DailyBoard


@post("/api/daily/{game:str}", status_code=200)
async def open_daily(
    request: ApiRequest, game: FromPath[str], data: JSONBody[NewDaily]
) -> OpenedDaily:
    """Open a table for one, already started, with today's deal."""
    throttle_of(request).new_tables.take(address_of(request))
    backend = backend_of(request)
    day = backend.dailies.today()
    table, token = await create_daily(
        backend.tables, backend.dailies, find_game(game), day, data.name
    )
    return OpenedDaily(table, token, day)


@get("/api/daily/{game:str}")
async def todays_board(request: ApiRequest, game: FromPath[str]) -> DailyBoard:
    """Today's board. Days are in UTC."""
    dailies = backend_of(request).dailies
    return await dailies.board(find_game(game), dailies.today())


@get("/api/daily/{game:str}/{day:str}")
async def earlier_board(request: ApiRequest, game: FromPath[str], day: FromPath[str]) -> DailyBoard:
    """The board of any day up to today, given as YYYY-MM-DD."""
    dailies = backend_of(request).dailies
    return await dailies.board(find_game(game), dailies.read_day(day))


ROUTES = (open_daily, todays_board, earlier_board)
