"""Private. Tables, their clocks and their connections, for any game."""

__all__: list[str] = []
