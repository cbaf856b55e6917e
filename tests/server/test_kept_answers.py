import asyncio
import json
from types import SimpleNamespace

import pytest

from dayjob.server.background import kept_answers
from dayjob.server.background.kept_answers import KeptAnswers
from dayjob.server.routes import games


class Work:
    def __init__(self):
        self.begun, self.may_end = 0, asyncio.Event()

    async def __call__(self):
        self.begun += 1
        await self.may_end.wait()
        return b"answer"


@pytest.mark.anyio
@pytest.mark.parametrize(("hangs_up", "begun"), [(False, 1), (True, 2)])
async def test_those_who_ask_together_share_the_work(hangs_up, begun):
    kept, work = KeptAnswers(), Work()
    first, *others = (asyncio.create_task(kept.get("deal", work)) for _ in range(3))
    await asyncio.sleep(0)
    if hangs_up:
        first.cancel()
    work.may_end.set()
    assert await asyncio.gather(*others) == [b"answer"] * 2
    assert work.begun == begun


@pytest.mark.anyio
async def test_the_answer_that_was_wanted_longest_ago_is_forgotten(monkeypatch):
    monkeypatch.setattr(kept_answers, "MOST_KEPT", 2)
    kept, work, begun = KeptAnswers(), Work(), []
    work.may_end.set()
    for key in "abacab":
        await kept.get(key, work)
        begun.append(work.begun)
    assert begun == [1, 2, 2, 3, 3, 4]


@pytest.mark.anyio
async def test_a_deal_is_worked_out_once_however_it_is_written(monkeypatch):
    asked = []

    async def in_a_worker(request, lane, job):
        asked.append(lane)
        return b"%d" % len(asked)

    backend = SimpleNamespace(kept_answers=KeptAnswers())
    monkeypatch.setattr(games, "backend_of", lambda _: backend)
    monkeypatch.setattr(games, "_in_a_worker", in_a_worker)
    deal = list(range(1, 9))
    questions = [
        {"floor": "A1", "deal": deal},
        {"deal": deal, "floor": "a1", "edition": "classic", "game": "factory-funner"},
        {"floor": "A2", "deal": deal},
        {"floor": "A1", "deal": deal[::-1]},
        {"floor": "A1", "deal": deal, "edition": "2021"},
    ]
    bodies = [json.dumps(each).encode() for each in questions]
    answers = [await games._ask_worker(None, "factory-funner", "par", body) for body in bodies]
    assert answers == [b"1", b"1", b"2", b"3", b"4"]
