"""Runs a real server with settings that the command line does not offer, and a chosen deal."""

import sys
from types import SimpleNamespace

import msgspec

from dayjob.server import addresses, run
from dayjob.server.settings import Settings
from dayjob.server.store.opening import open_store, shown
from dayjob.server.tables import seating

if __name__ == "__main__":
    given = msgspec.json.decode(sys.argv[1])
    if seed := given.pop("seed", None):
        seating.secrets = SimpleNamespace(token_hex=lambda _: seed)
    store = open_store(given["database"])
    settings = msgspec.convert(given | {"database": shown(given["database"])}, Settings)
    listener = addresses.listen(settings.host, settings.port)
    print(addresses.http_url(settings.host, listener.getsockname()[1]), flush=True)
    run.serve(store, settings, listener)
