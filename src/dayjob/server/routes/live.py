"""The WebSocket: the table at every change, and a receipt for each action."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from msgspec import Struct

from dayjob.core.documents import parse
from dayjob.core.errors import Refusal, Unreadable
from dayjob.core.reading import read
from dayjob.server.errors import TooMany, describe, status_of
from dayjob.server.round_trip import round_trip
from dayjob.server.routes.bodies import Answer
from dayjob.server.routes.context import address_of, hall_of, throttle_of
from dayjob.server.settings import MAX_BODY_SIZE
from dayjob.server.tables import play
from dayjob.server.tables.rights import require_seat
from dayjob.server.tables.table import Table
from dayjob.server.tables.tokens import hashed

Socket = WebSocket[Any, Any, Any]

HELLO_SECONDS = 10
MAX_UNSENT_MESSAGES = 100


class Hello(Struct):
    token: str | None = None


class LiveConnection:
    def __init__(self, socket: Socket, table: Table, token_hash: str | None) -> None:
        self.token_hash = token_hash
        self._socket = socket
        self._table = table
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())

    def round_trip(self) -> float:
        return round_trip(self._socket.scope)

    def send(self, message: str) -> None:
        if self._outbox.qsize() < MAX_UNSENT_MESSAGES:
            self._outbox.put_nowait(message)
        else:
            self._writer.cancel()

    async def serve(self) -> None:
        """Returns when the other end leaves, or reads too slowly."""
        self._table.presence.watchers.add(self)
        self._table.announce()
        reader = asyncio.create_task(self._read())
        try:
            await asyncio.wait([reader, self._writer], return_when=asyncio.FIRST_COMPLETED)
        finally:
            reader.cancel()
            self._writer.cancel()
            self._table.presence.leave(self)
            self._table.announce()

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            while True:
                await self._socket.send_text(await self._outbox.get())

    async def _read(self) -> None:
        with suppress(WebSocketDisconnect):
            while True:
                message = await _receive(self._socket)
                # Shielded, since a commit that has begun must reach the table in memory too.
                receipt = await asyncio.shield(self._handle(message))
                self.send(msgspec.json.encode(receipt).decode())

    async def _handle(self, message: bytes) -> dict[str, Any]:
        action_id = None
        try:
            value = parse(message, MAX_BODY_SIZE)
            if isinstance(value, dict):
                action_id = value.get("id")
            throttle_of(self._socket).requests.take(address_of(self._socket))
            if isinstance(value, dict) and list(value) == ["ping"]:
                return {"pong": value["ping"]}
            answer = read(value, Answer)
            await play.act(
                self._table,
                self.token_hash,
                str(answer.id),
                answer.prompt,
                answer.action,
                self.round_trip(),
            )
        except (Refusal, Unreadable) as error:
            return _refused(action_id, error)
        return {"id": action_id}


@websocket("/api/tables/{table_id:str}/live")
async def live(socket: Socket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            throttle_of(socket).requests.take(address_of(socket))
            with throttle_of(socket).socket(address_of(socket)):
                await (await _greet(socket)).serve()
        except (Refusal, Unreadable) as error:
            await socket.send_text(msgspec.json.encode(_refused(None, error)).decode())
            await socket.close(4000 + status_of(error))


async def _greet(socket: Socket) -> LiveConnection:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = read(parse(await _receive(socket), MAX_BODY_SIZE), Hello)
    except TimeoutError:
        raise Unreadable('the first message, {"token": …}, did not come') from None
    table = await hall_of(socket).table(socket.path_params["table_id"])
    token_hash = None if hello.token is None else hashed(hello.token)
    if token_hash:
        require_seat(table, token_hash)
    # Spectators and seats are counted apart, so that a crowd cannot lock a player out.
    alike = sum(watcher.token_hash == token_hash for watcher in table.presence.watchers)
    if alike >= (most := table.settings.limits.sockets_per_table):
        raise TooMany("too-many-connections", f"A table has room for {most} spectators.")
    return LiveConnection(socket, table, token_hash)


async def _receive(socket: Socket) -> bytes:
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="left")
    return event.get("bytes") or (event.get("text") or "").encode()


def _refused(action_id: object, error: Refusal | Unreadable) -> dict[str, Any]:
    return {"id": action_id, "error": {**describe(error), "status": status_of(error)}}
