"""The list of features, as it is written."""

from dayjob.factory.solver.outlook.memory import Outlook


def add(o: Outlook, value: int) -> None:
    o.request.features[o.feature_count] = value
    o.feature_count += 1


def add_counters(o: Outlook, how_many: int) -> int:
    """Adds features of 0, and returns the index of the first."""
    for _ in range(how_many):
        add(o, 0)
    return o.feature_count - how_many
