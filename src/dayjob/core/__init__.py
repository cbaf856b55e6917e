"""Private. What a game is, knowing no game in particular."""

__all__: list[str] = []
