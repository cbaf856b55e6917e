import asyncio
import logging
import sys

import pytest

from dayjob.server.background.preparation import Preparation


async def prepare():
    preparation = Preparation()
    preparation.start()
    await preparation.all_finished()


def test_it_runs_no_file_from_the_folder_that_we_serve_from(tmp_path, monkeypatch):
    (tmp_path / "dayjob.py").write_text("open('was-run', 'w').close()")
    monkeypatch.chdir(tmp_path)
    asyncio.run(prepare())
    assert not (tmp_path / "was-run").exists()


def test_those_who_wait_for_it_are_let_go_when_it_is_closed():
    async def scenario():
        preparation = Preparation()
        preparation.start()
        waiting = asyncio.create_task(preparation.all_finished())
        await preparation.close()
        await waiting
        return waiting.cancelled()

    assert asyncio.run(scenario()) is False


@pytest.mark.parametrize(("level", "is_quiet"), [(logging.INFO, False), (logging.WARNING, True)])
def test_it_is_as_quiet_as_the_log(monkeypatch, caplog, level, is_quiet):
    commands = []

    async def refuse(*command, stdin):
        commands.append(command)
        raise OSError

    monkeypatch.setattr(asyncio, "create_subprocess_exec", refuse)
    caplog.set_level(level, "dayjob")
    asyncio.run(prepare())
    assert ["--quiet" in command for command in commands] == [is_quiet]


def test_queries_go_ahead_if_it_cannot_be_started(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    asyncio.run(prepare())
    assert "cannot be started" in caplog.text
