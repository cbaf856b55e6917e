"""Compiles the search, unless that is done: `python -m dayjob.factory.solver.compile [--quiet]`.

It is a process of its own, so that Numba's time and memory are spent once and given back.
"""

import os
import sys
from contextlib import suppress

from dayjob.factory.solver import object_file


def main(quiet: bool = False) -> None:
    if object_file.read():
        return
    from filelock import FileLock

    folder = object_file.writable_folder()
    if folder is None:
        sys.exit("dayjob: no cache folder can be written, so the solver will run slowly.")
    with FileLock(folder / f"{object_file.file_name()}.lock"):
        if object_file.read():
            return
        if not quiet:
            _say("compiling the solver in the background. It takes about half a minute, once.")
        if hasattr(os, "nice"):
            os.nice(10)
        # The whole program is optimised once, at the end.
        os.environ.update(NUMBA_OPT="0", NUMBA_DISABLE_JIT="0")
        from dayjob.factory.solver.native.compiler import object_code
        from dayjob.factory.solver.program import run

        object_file.write(folder, object_code(run))
        if not quiet:
            _say("the solver is ready.")


def _say(news: str) -> None:
    print(f"dayjob: {news}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(quiet="--quiet" in sys.argv)
