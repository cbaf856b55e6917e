"""Private. Factory Funner and Factory Fun, on one engine."""

__all__: list[str] = []
