"""The compiled search. It is named after its source, so that an edit can never run as old code."""

import hashlib
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

_HERE = Path(__file__).parent
FOLDER = _HERE / "built"


def file_name(suffix: str) -> str:
    digest = hashlib.sha256((_HERE / "program.py").read_bytes())
    for source in sorted(map(Path.as_posix, [*_HERE.glob("*/**/*.py"), *_HERE.glob("native/*.h")])):
        digest.update(Path(source).read_bytes())
    return f"search-{digest.hexdigest()[:16]}{suffix}"


def compiled(for_a_browser: bool = False) -> Path:
    """A package comes with it. In a clone, it is compiled again after an edit."""
    suffix = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
    path = FOLDER / file_name(".wasm" if for_a_browser else suffix)
    if path.exists():
        return path
    if not find_spec("ziglang"):
        raise ImportError("The search has changed since it was compiled. Install dayjob again.")
    # Imported here, since only a clone gets so far.
    from dayjob.factory.solver.native.compiler import BROWSER, compile_to, host
    from dayjob.factory.solver.program import run

    compile_to(path, run, BROWSER if for_a_browser else host())
    for old in set(FOLDER.glob(f"*{path.suffix}")) - {path}:
        with suppress(OSError):  # Windows keeps a library that is in use.
            old.unlink()
    return path
