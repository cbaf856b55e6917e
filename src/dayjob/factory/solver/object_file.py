"""Where the compiled search is kept: in the user's cache folder, never beside the source."""

import getpass
import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import llvmlite
from platformdirs import user_cache_path

from dayjob.factory.solver.native.loader import processor

_CHECKSUM_SIZE = hashlib.sha256().digest_size


@cache
def file_name() -> str:
    """Changes with all that the machine code depends on."""
    here = Path(__file__).parent
    digest = hashlib.sha256(repr((sys.platform, llvmlite.__version__, processor())).encode())
    for source in sorted([here / "program.py", *here.glob("*/**/*.py")]):
        digest.update(source.read_bytes())
    return f"solver-{digest.hexdigest()[:20]}.o"


def read() -> bytes | None:
    """None unless there is a whole file."""
    for folder in _folders():
        try:
            stored = (folder / file_name()).read_bytes()
        except OSError:
            continue
        checksum, code = stored[:_CHECKSUM_SIZE], stored[_CHECKSUM_SIZE:]
        if checksum == hashlib.sha256(code).digest():
            return code
    return None


def write(folder: Path, code: bytes) -> None:
    draft = folder / f"{file_name()}.{os.getpid()}"
    draft.write_bytes(hashlib.sha256(code).digest() + code)
    draft.replace(folder / file_name())


def writable_folder() -> Path | None:
    for folder in _folders():
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None


def _folders() -> Iterator[Path]:
    yield user_cache_path("dayjob", appauthor=False)
    try:
        user = os.getuid() if hasattr(os, "getuid") else getpass.getuser()
        spare = Path(tempfile.gettempdir()) / f"dayjob-{user}"
        spare.mkdir(0o700, exist_ok=True)
        # Anyone may write to the temporary folder, and what we find there will be run.
        found = spare.lstat()
        if os.name == "nt" or (found.st_uid == user and not found.st_mode & 0o077):
            yield spare
    except OSError:
        return
