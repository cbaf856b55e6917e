"""Serving the application on a socket."""

import socket

import uvicorn

from dayjob.server.app import create_app
from dayjob.server.round_trip import PING_SECONDS, MeasuredWebSocket
from dayjob.server.settings import MAX_BODY_SIZE, Settings
from dayjob.server.store.store import Store


def web_server(store: Store, settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(store, settings),
        ws=MeasuredWebSocket,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=10,
        # Twice the limit, so that a message just over it gets a reason and not a closed socket.
        ws_max_size=2 * MAX_BODY_SIZE,
        # Compression would double the memory of each socket.
        ws_per_message_deflate=False,
        # An access log would hold table ids, which are invitations.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def serve(store: Store, settings: Settings, listener: socket.socket) -> None:
    web_server(store, settings).run([listener])
