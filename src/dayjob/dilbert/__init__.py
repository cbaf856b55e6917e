"""Private. Dilbert: The Board Game."""

__all__: list[str] = []
