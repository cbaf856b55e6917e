"""`dayjob`, except that a table's seed is its host's name, so that a known game can be replayed."""

from collections.abc import Sequence

from msgspec.structs import replace

from dayjob.server.store.store import Head, Seat
from dayjob.server.tables import seating
from dayjob.server.tables.seating import new_head


def seeded_head(seats: Sequence[Seat], host: str | None) -> Head:
    return replace(new_head(seats, host), seed=seats[0].name)


if __name__ == "__main__":
    from dayjob.cli.main import app

    seating.new_head = seeded_head
    app()
