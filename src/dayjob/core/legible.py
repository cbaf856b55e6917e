"""Whether what someone typed can be shown to others."""

from unicodedata import normalize

import regex

# Control characters, those that reverse the text around them, and accents piled over other lines.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\u202a-\u202e\u2066-\u2069]|\p{M}{6}")
# Unicode files the last four under symbols and marks, but fonts draw them blank.
_INVISIBLE = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Z}\p{C}\u2800\ufffc\U0001d159\U00016fe4]"
)
_MORE_THAN_ACCENTS = regex.compile(r"\P{M}")


def is_legible(text: str, longest: int) -> bool:
    if len(text) > longest or _UNPRINTABLE.search(text):
        return False
    return bool(_MORE_THAN_ACCENTS.search(visible_part(text)))


def visible_part(text: str) -> str:
    return _INVISIBLE.sub("", normalize("NFKD", text))
