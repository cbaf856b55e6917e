"""Users' text, made safe to print: a name from a file must not be able to steer a terminal."""

from collections.abc import Callable

# The joiner of emoji, and the space of Chinese.
_HARMLESS = "\u200d\u3000"


def printable(text: str, quote: Callable[[str], str] = ascii) -> str:
    """What is not printable is written as `quote` escapes it."""
    return "".join(c if c.isprintable() or c in _HARMLESS else quote(c)[1:-1] for c in text)
