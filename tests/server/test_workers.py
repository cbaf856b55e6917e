import asyncio

from dayjob.server import workers


def test_a_queue_of_one_kind_lets_another_kind_go_next(monkeypatch):
    monkeypatch.setattr(workers, "MAX_WORKERS", 1)
    done = []

    async def scenario():
        pool = workers.Workers(max_waiting=10, niceness=0)

        async def ask(lane):
            done.append(await pool.run(str, lane, lane=lane))

        try:
            await asyncio.gather(*map(ask, ["par", "par", "par", "story"]))
        finally:
            pool.close()

    asyncio.run(scenario())
    assert done == ["par", "story", "par", "par"]
