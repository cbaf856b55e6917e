"""Serving the application on a socket."""

import gc
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any, cast

import uvicorn

from dayjob.server.app import create_app
from dayjob.server.backend import Backend
from dayjob.server.errors import StoreReplaced
from dayjob.server.settings import Settings
from dayjob.server.sockets.live import SocketRouter
from dayjob.server.sockets.wire import Wire
from dayjob.server.store.store import Store, UnusableDatabase

# Looking through every object pauses all tables for a tenth of a second, so it is made rare.
_COLLECTOR_THRESHOLDS = 10_000, 2, 500


class _Server(uvicorn.Server):
    backend: Backend

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self.backend.health.is_past_help

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.backend.stop_queries()
        await super().shutdown(sockets)
        if isinstance(problem := self.backend.health.problem, StoreReplaced):
            raise UnusableDatabase(
                f"stopped, since {self.backend.settings.database} has been changed from outside: "
                f"{problem.cause}. No move was accepted after that. Once any copying has "
                "finished, start again to serve what is there now."
            )


def web_server(store: Store, settings: Settings) -> uvicorn.Server:
    app = create_app(store, settings)
    config = uvicorn.Config(
        app,
        # An access log would hold table ids, which are invitations.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    router = SocketRouter(app.state.backend, app.state.throttle, config.forwarded_allow_ips)
    config.ws = cast(Any, partial(Wire, router.answer, settings.wall_clock))
    server = _Server(config)
    server.backend = app.state.backend
    router.tasks = server.server_state.tasks  # So that stopping waits for them.
    return server


def serve(store: Store, settings: Settings, listener: socket.socket) -> None:
    """Raises `UnusableDatabase` if it had to stop."""
    server = web_server(store, settings)
    _allow_open_files(settings.limits.sockets + 1000)
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_COLLECTOR_THRESHOLDS)
    server.run([listener])


def _allow_open_files(wanted: int) -> None:
    """Each socket is a file, and many systems start a process with room for only 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if most != resource.RLIM_INFINITY:
            wanted = min(wanted, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
