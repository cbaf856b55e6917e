"""A PostgreSQL URL, whose password must never be shown."""

import re

from dayjob.server.store.store import UnusableDatabase

_SCHEMES = ("postgresql://", "postgres://")
_WELL_FORMED = re.compile(r"\w+://([^@/?#]*@)?[^@#]*")


def is_postgres(location: str) -> bool:
    return location.startswith(_SCHEMES)


def without_password(url: str) -> str:
    """Only the host and the database, even where a password has characters that confuse a URL."""
    scheme, _, rest = url.partition("://")
    rest = re.sub(r"[?&]\w*password=.*", "", rest, flags=re.DOTALL)
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"


def require_well_formed(url: str) -> None:
    """Or else part of a password could be taken for a host, and be looked up and quoted."""
    if not is_postgres(url) or not _WELL_FORMED.fullmatch(url):
        raise malformed()


def malformed() -> UnusableDatabase:
    return UnusableDatabase(
        "the URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with options "
        "that PostgreSQL knows. In a password, write @ / ? # % as %40 %2F %3F %23 %25."
    )
