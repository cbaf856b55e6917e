"""The options of the daily deal. They are public, so the machines come from the table's seed."""

FLOORS = ("A1", "A2", "A3", "A4", "A5", "A6")


def daily_options(day: int) -> dict[str, str]:
    return {"edition": "classic", "floor": FLOORS[day % len(FLOORS)]}
