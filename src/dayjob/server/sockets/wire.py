"""One WebSocket, from its upgrade request on.

`websockets` does the handshake, and reads every frame. The round trip is measured with the
protocol's own pings, which every client answers unasked, below the reach of a page's scripts.
"""

import asyncio
import os
import struct
from collections.abc import Callable
from statistics import median_low
from typing import Protocol, cast

from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from dayjob.server.settings import MAX_BODY_SIZE
from dayjob.server.wall_clock import WallClock

# With thousands of sockets, pings cost as much as the moves of a slow game.
PING_SECONDS = 15.0
PONG_SECONDS = 10.0
MAX_UNSENT_BYTES = 500_000

_SAMPLES_KEPT = 5
_QUICK_SAMPLES = 3
_SECONDS_TO_CLOSE = 2.0
_WHOLE_TEXT = 0x81


class Listener(Protocol):
    def hear(self, message: bytes) -> None: ...

    def wind_up(self) -> None:
        """The server is stopping: finish what was heard, and then close the wire."""

    def hung_up(self) -> None: ...


class Wire(asyncio.Protocol):
    def __init__(
        self, answer: Callable[["Wire", Request], Listener | None], wall: WallClock
    ) -> None:
        """`answer` gives None for a path that has no socket."""
        self._answer = answer
        self._wall = wall
        # Twice the limit, so that a message just over it gets a reason and not a closed socket.
        # Compression is not offered: it would double the memory of each socket.
        self._protocol = ServerProtocol(max_size=2 * MAX_BODY_SIZE)
        self._listener: Listener | None = None
        self._loop = asyncio.get_running_loop()
        self._fragments = bytearray()
        self._held: tuple[bytes, ...] = ()
        self._round_trip = 0.0
        self._samples: tuple[float, ...] = ()
        self._ping: tuple[bytes, float] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._is_open = False

    @property
    def peer(self) -> str:
        return str((self.transport.get_extra_info("peername") or [""])[0])

    def round_trip(self) -> float:
        return self._round_trip

    def send(self, text: bytes) -> None:
        """Never waits: a reader that cannot keep up is dropped.

        It leaves at the loop's next turn. So a move and its receipt take one system call, and the
        calls for a batch of moves come in a row, which is cheaper than amid the tables' work.
        """
        if not self._held:
            self._loop.call_soon(self._release)
        self._held += _header(len(text)), text

    def close(self, code: int) -> None:
        self._release()
        if self._is_open:
            self._protocol.send_close(code)
            self._flush()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame):
                self._take(event)
            elif isinstance(event, Request):
                self._shake_hands(event)
        self._flush()

    def wind_up(self) -> None:
        if self._listener:
            self._listener.wind_up()

    def connection_lost(self, error: Exception | None) -> None:
        self._is_open = False
        if self._timer:
            self._timer.cancel()
        listener, self._listener = self._listener, None
        if listener:
            listener.hung_up()
        # The parser refers to its protocol, and cycles are seldom collected.
        self._protocol.parser.close()

    def _shake_hands(self, request: Request) -> None:
        response = self._protocol.accept(request)
        if response.status_code == 101:
            self._listener = self._answer(self, request)
            if self._listener is None:
                response = self._protocol.reject(404, "There is no socket at this address.\n")
        self._protocol.send_response(response)
        self._is_open = self._listener is not None
        if self._is_open:
            self._send_ping()

    def _take(self, frame: Frame) -> None:
        if frame.opcode is Opcode.PONG:
            self._take_pong(bytes(frame.data))
        elif frame.opcode <= Opcode.BINARY and self._listener and self._is_open:
            self._fragments += frame.data
            if frame.fin:
                message = bytes(self._fragments)
                self._fragments.clear()
                self._listener.hear(message)

    def _send_ping(self) -> None:
        self._ping = os.urandom(4), self._wall.monotonic()
        self._protocol.send_ping(self._ping[0])
        self._call_later(PONG_SECONDS, self._drop)

    def _ping_again(self) -> None:
        self._send_ping()
        self._flush()

    def _take_pong(self, payload: bytes) -> None:
        if self._ping and self._ping[0] == payload and self._protocol.state is State.OPEN:
            took = self._wall.monotonic() - self._ping[1]
            self._samples = (*self._samples, took)[-_SAMPLES_KEPT:]
            self._round_trip, self._ping = median_low(self._samples), None
            # The first few follow at once, so that even a grab just after joining is fair.
            if len(self._samples) < _QUICK_SAMPLES:
                self._send_ping()
            else:
                self._call_later(PING_SECONDS, self._ping_again)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data:
                self._write(data)
            else:
                self.transport.close()
        if self._protocol.close_expected() and (self._is_open or self._timer is None):
            self._is_open = False
            self._call_later(_SECONDS_TO_CLOSE, self._drop)

    def _release(self) -> None:
        frames, self._held = b"".join(self._held), ()
        if frames and self._is_open:
            self._write(frames)

    def _write(self, data: bytes) -> None:
        if self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self._drop()
        elif not self.transport.is_closing():
            self.transport.write(data)

    def _drop(self) -> None:
        self._is_open = False
        self.transport.abort()

    def _call_later(self, seconds: float, call: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._wall.call_later(seconds, call)


def _header(size: int) -> bytes:
    """Of a text frame. The library's general way costs more than encoding a whole view."""
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size)
    if size < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
