"""The latest answers to slow questions that many people ask, so that each is worked out once."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from weakref import WeakValueDictionary

MOST_KEPT = 500


class KeptAnswers:
    def __init__(self) -> None:
        self._answers = OrderedDict[Hashable, bytes]()
        self._turns = WeakValueDictionary[Hashable, asyncio.Lock]()

    async def get(self, key: Hashable, work_out: Callable[[], Awaitable[bytes]]) -> bytes:
        """A second caller waits for the first, and does the work itself if that one hangs up."""
        async with self._turns.setdefault(key, asyncio.Lock()):
            answer = self._answers[key] = self._answers.pop(key, b"") or await work_out()
            if len(self._answers) > MOST_KEPT:
                self._answers.popitem(last=False)
            return answer
