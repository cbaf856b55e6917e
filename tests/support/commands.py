import os
import subprocess
import sys

from tests.support.servers import PATIENCE


def dayjob(*args, stdin="", **environment):
    return subprocess.run(
        [sys.executable, "-m", "dayjob", *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8", **environment},
        timeout=3 * PATIENCE,
    )
