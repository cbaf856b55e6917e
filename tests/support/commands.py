"""The `dayjob` command, in a process of its own or, far more quickly, in this one."""

import os
import re
import subprocess
import sys

from typer.testing import CliRunner

from dayjob.cli.main import app
from tests.support.servers import PATIENCE

# On a slow machine, even short work says how far it has got.
_PROGRESS = re.compile(r"^(Still at work.*|.*仍在計算.*|\d+ of \d+ games)\n", re.MULTILINE)


def dayjob(*args, stdin="", **environment):
    done = subprocess.run(
        [sys.executable, "-m", "dayjob", *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8", **environment},
        timeout=3 * PATIENCE,
    )
    done.stderr = _PROGRESS.sub("", done.stderr)
    return done


def dayjob_here(*args, stdin="", **environment):
    words, env = list(map(str, args)), {"LC_ALL": "C.UTF-8", **environment}
    done = CliRunner().invoke(app, words, stdin, env, catch_exceptions=False, prog_name="dayjob")
    stderr = _PROGRESS.sub("", done.stderr)
    return subprocess.CompletedProcess(words, done.exit_code, done.stdout, stderr)
