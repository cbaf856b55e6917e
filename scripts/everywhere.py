"""Installs what `run.py test --everywhere` drives, or says what is missing."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from scripts import programs

ROOT = Path(__file__).resolve().parent.parent
HOME = Path(sys.prefix) / "everywhere"
WINDOWS_PYTHON = HOME / "windows"
# Wine takes its code page from the locale: cp950, as on Windows in Taiwan.
TAIWAN = "zh_TW.UTF-8"

# A program, and Debian's package of it.
_FROM_DEBIAN = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb", "wine": "wine"}


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=HOME / "gecko/bin")


def _install_from_debian() -> None:
    missing = [package for program, package in _FROM_DEBIAN.items() if not shutil.which(program)]
    missing += [] if find_firefox() else ["firefox-esr"]
    missing += [] if Path("/usr/share/i18n/locales/zh_TW").exists() else ["locales"]
    if "wine" in missing:
        missing.append("wine64")
    if missing and not programs.install_from_debian(*missing, *programs.FONTS):
        sys.exit(f"Some programs are missing. On Debian: sudo apt install {' '.join(missing)}")


def _install_from_conda_forge(what: str, folder: Path, *args: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit(f"{what} comes from conda-forge. Install micromamba, which fetches it.")
    create = ["micromamba", "create", "-qy", "--override-channels", "--channel=conda-forge"]
    subprocess.run([*create, f"--prefix={folder}", *args], check=True)


def install() -> None:
    if sys.platform != "linux" or os.uname().machine != "x86_64":
        sys.exit("--everywhere needs Linux on x86-64, where WebKit's driver and Wine both run.")
    _install_from_debian()
    if not (HOME / TAIWAN).exists():
        HOME.mkdir(exist_ok=True)
        subprocess.run(["localedef", "-i", "zh_TW", "-f", "UTF-8", HOME / TAIWAN], check=True)
    if not find_geckodriver():
        _install_from_conda_forge("geckodriver", HOME / "gecko", "geckodriver")
    if not (WINDOWS_PYTHON / "python.exe").exists():
        # The oldest that dayjob takes, which has the most faults on Windows.
        python = ["--platform=win-64", "python=3.11"]
        _install_from_conda_forge("Python for Windows", WINDOWS_PYTHON, *python)
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", *groups["everywhere"]], check=True
    )
