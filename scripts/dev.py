"""Serves on this machine alone, and follows each edit. The games are kept in dev.db.

Vite serves the client, and passes the API on to a server that restarts when src/ changes.
"""

import argparse
import logging
import multiprocessing
import signal
import socket
from contextlib import suppress
from pathlib import Path

import watchfiles

from scripts import node

SOURCE = Path(__file__).resolve().parent.parent / "src"
DATABASE = "dev.db"


def serve(listener: socket.socket) -> None:
    # Imported here, so that a slip in the source ends this process and not the watcher.
    from dayjob.server import run
    from dayjob.server.settings import Settings
    from dayjob.server.store.opening import open_store

    logging.basicConfig(format="server: %(message)s")
    logging.getLogger("dayjob").setLevel(logging.INFO)
    settings = Settings(database=DATABASE, port=listener.getsockname()[1], rate_limit=False)
    with suppress(KeyboardInterrupt):
        run.serve(open_store(DATABASE), settings, listener)


def serve_each_version(listener: socket.socket) -> None:
    """The socket outlives each server, so a request made during a restart only waits."""
    sources = watchfiles.DefaultFilter(ignore_paths=[SOURCE / "dayjob/server/static"])
    edits = watchfiles.watch(SOURCE, watch_filter=sources)
    while True:
        server = multiprocessing.get_context("spawn").Process(target=serve, args=[listener])
        server.start()
        try:
            next(edits)
            print("server: restarting", flush=True)
        finally:
            server.terminate()
            server.join()


def main() -> None:
    parser = argparse.ArgumentParser("run.py dev", description=__doc__)
    parser.add_argument("--port", default="5173", help="or the next that is free")
    port = parser.parse_args().port
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    node.install_packages()
    listener = socket.create_server(("127.0.0.1", 0))
    api = f"http://127.0.0.1:{listener.getsockname()[1]}"
    with node.start_npm("run", "--silent", "dev", "--", "--port", port, DAYJOB_API=api) as vite:
        try:
            serve_each_version(listener)
        finally:
            vite.terminate()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
