"""The options of the daily deal. They are public, so the machines come from the table's seed."""

from dayjob.factory.box.components import Components


def daily_options(components: Components, day: int) -> dict[str, str]:
    floors = components.daily_floors
    return {"edition": "classic", "floor": floors[day % len(floors)]}
