"""What people type. It is stored as they wrote it, and only ever shown as text."""

import re

from dayjob.core.errors import Refusal
from dayjob.server.settings import MAX_CHAT_LENGTH, MAX_NAME_LENGTH

# Control characters, and those that would reverse the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_INVISIBLE = " \u200b\u200c\u200d\u2060\ufeff"


def clean_name(name: str) -> str:
    if not _fits(name := " ".join(name.split()), MAX_NAME_LENGTH):
        raise Refusal("bad-name", f"A name is 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


def clean_chat(text: str) -> str:
    if not _fits(text := " ".join(text.split()), MAX_CHAT_LENGTH):
        raise Refusal("bad-chat", f"A chat line is 1 to {MAX_CHAT_LENGTH} printable characters.")
    return text


def _fits(text: str, longest: int) -> bool:
    return bool(text.strip(_INVISIBLE)) and len(text) <= longest and not _UNPRINTABLE.search(text)
