"""Runs dayjob from a clone, with nothing but Python installed.

python3 run.py serve [FLAGS]   install into .venv, and serve (or run any other dayjob command)
python3 run.py test [FLAGS]    install what the tests need too, and run every check
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What an installation is made from. Python source is used in place, so it is not here.
INPUTS = ["pyproject.toml", "web/*.*", "web/src/**/*.*", "src/**/*.ftl", "src/**/data/**/*.json"]


def fingerprint() -> str:
    digest = hashlib.sha256(str(ROOT).encode())
    for pattern in INPUTS:
        for path in sorted(ROOT.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def install(*pip_flags: str) -> None:
    stamp, wanted = VENV / "installed", fingerprint()
    has_client = (ROOT / "src/dayjob/server/static/index.html").exists()
    if has_client and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. The first time takes a minute or two.", file=sys.stderr)
    has_pip = any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Python cannot make a virtual environment. On Debian: apt install python3-venv")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", *pip_flags, "--editable", ROOT]):
        sys.exit("The installation failed; the lines above say why.")
    stamp.write_text(wanted)


def main(args: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"dayjob needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not args:
        sys.exit(__doc__)
    if args[0] == "test":
        install("--no-compile")  # The tests compile the little that they import.
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "scripts.run_checks", *args[1:]]
    else:
        install()
        command = [str(PYTHON), "-m", "dayjob", *args]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
