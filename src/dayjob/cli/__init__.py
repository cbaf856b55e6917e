"""Private. One file for each command."""

__all__: list[str] = []
