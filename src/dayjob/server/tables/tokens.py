"""Secrets: a table's id is its invitation, and a seat's token is stored only as a hash."""

import hashlib
import secrets

# No 0, 1, i, l or o, so that a link can be read aloud. Sixteen of these hold 79 bits.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(16))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
