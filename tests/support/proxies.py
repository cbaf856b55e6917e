"""What can stand between a player and the server, all on loopback."""

import asyncio
import re
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from scripts.programs import find_nginx
from tests.support.servers import eventually, free_port

HOSTING_PAGE = Path(__file__).parent.parent.parent / "docs" / "hosting.md"


class Link:
    """A TCP proxy that can delay, lose either direction's bytes, or refuse WebSockets."""

    def __init__(self, server_port, round_trip=0.0, blocks_sockets=False):
        self.loses = set()
        self._server_port, self._delay, self._blocks = server_port, round_trip / 2, blocks_sockets
        self._writers = set()
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def mend(self):
        """Streams that lost bytes are beyond repair, so they are cut."""
        self.loses = set()
        self._loop.call_soon_threadsafe(self._cut_all)

    def _cut_all(self):
        while self._writers:
            self._writers.pop().close()

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self._ready.set()
        await self._stop.wait()
        listener.close()
        self._cut_all()

    async def _connect(self, from_player, to_player):
        self._writers.add(to_player)
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            self._writers.add(to_server)
            await asyncio.gather(
                self._carry(from_player, to_server, "up"),
                self._carry(from_server, to_player, "down"),
            )
        to_player.close()

    async def _carry(self, reader, writer, direction):
        def deliver(data):
            if not writer.is_closing():
                writer.write(data)

        try:
            while data := await reader.read(65536):
                swallowed = self._blocks and b"upgrade: websocket" in data.lower()
                if direction not in self.loses and not swallowed:
                    self._loop.call_later(self._delay, deliver, data)
        finally:
            self._loop.call_later(self._delay, writer.close)


@contextmanager
def nginx(folder, server_port):
    """Runs nginx with the settings on the hosting page, and yields the site's address."""
    location = re.search(r"```nginx\n(.*?)```", HOSTING_PAGE.read_text("utf-8"), re.DOTALL)[1]
    port = free_port()
    temporary = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off;
            {" ".join(f"{name}_temp_path {name};" for name in temporary)}
            server {{ listen 127.0.0.1:{port}; {location.replace(":8000", f":{server_port}")} }}
        }}"""
    )
    command = [find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            yield f"http://127.0.0.1:{port}/games/"
        finally:
            process.terminate()
