"""Finds the outside programs that the tests drive, and installs those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
UNPACKED = Path(sys.prefix) / "unpacked"


def find_chromium() -> str | None:
    """The one named by $CHROMIUM, or else one on the PATH. None means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def find_nginx() -> str | None:
    places = [os.environ.get("PATH", ""), "/usr/sbin", str(UNPACKED / "usr/sbin")]
    return shutil.which("nginx", path=os.pathsep.join(places))


def install_chromium() -> None:
    if find_chromium():
        return
    # Ubuntu's package is only a pointer to a snap, so there Playwright's own is better.
    if _is_debian() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        install = ["apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-cjk"]
        subprocess.run(install, check=True, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    else:
        playwright = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
        subprocess.run(playwright, check=True)


def install_nginx() -> None:
    """Unpacked beside the tests, since installing the package would start a web server."""
    if find_nginx() or not shutil.which("apt-get"):
        return
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
    UNPACKED.mkdir(exist_ok=True)
    subprocess.run(["apt-get", "download", "-qq", "nginx"], cwd=UNPACKED, check=True)
    for package in UNPACKED.glob("nginx*.deb"):
        subprocess.run(["dpkg", "--extract", package, UNPACKED], check=True)


def _is_debian() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines()
