"""Measures each WebSocket's round trip, which ASGI hides, for the fair grab.

The protocol's own pings are used. Every browser and client library answers them unasked, below
the reach of a page's scripts.
"""

from collections import deque
from collections.abc import Mapping
from statistics import median_low
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

PING_SECONDS = 4.0

_EXTENSION = "dayjob.round_trips"
_SAMPLES_KEPT = 5
_QUICK_SAMPLES = 3


def round_trip(scope: Mapping[str, Any]) -> float:
    samples = scope.get("extensions", {}).get(_EXTENSION, {}).get("samples")
    return float(median_low(samples)) if samples else 0.0


class MeasuredWebSocket(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        self._samples: deque[float] = deque(maxlen=_SAMPLES_KEPT)
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["extensions"][_EXTENSION] = {"samples": self._samples}

    def schedule_ping(self) -> None:
        """The first few follow at once, so that even a grab just after joining is fair."""
        if len(self._samples) < _QUICK_SAMPLES:
            self.ping_timer = self.loop.call_later(0, self.send_keepalive_ping)
        else:
            super().schedule_ping()

    def handle_pong(self, event: Frame) -> None:
        if bytes(event.data) == self.pending_ping_payload:
            self._samples.append(self.loop.time() - self.ping_sent_at)
        super().handle_pong(event)
