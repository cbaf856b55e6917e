"""asyncio's event loop for Windows, with two faults mended. Elsewhere the server has uvloop."""

import asyncio
import errno
import socket
import sys
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

_SHORTAGES = errno.EMFILE, errno.ENOBUFS
_SECONDS_FOR_A_SHORTAGE = 0.1


async def keep_accepting(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """asyncio closes the listener for good if one caller hangs up early: CPython issue 93821."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_SECONDS_FOR_A_SHORTAGE if error.errno in _SHORTAGES else 0)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(keep_accepting(super().accept, listener))

    class Loop(asyncio.ProactorEventLoop):
        """Not the selector loop, which fails at 512 sockets."""

        def __init__(self) -> None:
            super().__init__(_Proactor())
            # Timers may ring early by this much, which is 15.6 ms before Python 3.13.
            self._clock_resolution = time.get_clock_info("perf_counter").resolution

        def time(self) -> float:
            return time.perf_counter()

        def default_exception_handler(self, context: dict[str, Any]) -> None:
            # A task of asyncio's own repeats each error that `keep_accepting` has dealt with.
            if "accept_coro" not in repr(context.get("future")):
                super().default_exception_handler(context)
