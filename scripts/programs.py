"""Finds the outside programs that the tests drive, and installs those that are missing.

python -m scripts.programs apt          needs no Python package, so it can run beside pip
python -m scripts.programs playwright   Playwright's own Chromium, if there is still none
"""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

# The same engine without a browser's windows around it, which halves the work of a test.
HEADLESS_SHELL = "chromium-headless-shell"
CHROMIUM_NAMES = (
    HEADLESS_SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
FONTS = ("fonts-dejavu-core", "fonts-liberation", "fonts-noto-cjk")
UNPACKED = Path(sys.prefix) / "unpacked"
UNPACKED_POSTGRES = UNPACKED / "postgresql"


def find_chromium() -> str | None:
    """The one named by $CHROMIUM, or else one on the PATH. None means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def find_nginx() -> str | None:
    places = [os.environ.get("PATH", ""), "/usr/sbin", str(UNPACKED / "usr/sbin")]
    return shutil.which("nginx", path=os.pathsep.join(places))


def find_postgres() -> Path | None:
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    for root in (Path("/"), UNPACKED_POSTGRES):
        if found := sorted(root.glob("usr/lib/postgresql/*/bin/initdb")):
            return found[-1].parent
    initdb = shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


def install_chromium() -> None:
    # Ubuntu's package is only a pointer to a snap, so there Playwright's own is better.
    if not find_chromium():
        install_from_debian(HEADLESS_SHELL, *FONTS)


def install_from_debian(*packages: str) -> bool:
    """False if this is not Debian, or we are not root."""
    if not _is_debian() or os.geteuid() != 0:
        return False
    _update_package_lists()
    install = ["apt-get", "install", "-yqq", "--no-install-recommends", *packages]
    subprocess.run(install, check=True, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    return True


def install_nginx() -> None:
    """Unpacked beside the tests, since installing the package would start a web server."""
    if find_nginx() or not shutil.which("apt-get"):
        return
    _update_package_lists()
    _unpack(["nginx"], UNPACKED)


def install_postgres() -> None:
    """Unpacked too, with the libraries that this machine lacks, so that no service starts."""
    if find_postgres() or not shutil.which("apt-get"):
        return
    _update_package_lists()
    rehearsal = ["apt-get", "install", "--simulate", "--no-install-recommends", "postgresql"]
    plan = subprocess.run(rehearsal, check=True, stdout=subprocess.PIPE, text=True).stdout
    missing = re.findall(r"^Inst (postgresql-\d+|lib\S+) ", plan, re.MULTILINE)
    # Most of the download would be LLVM, for a JIT that dayjob turns off.
    _unpack([name for name in missing if not re.search("llvm|z3|perl", name)], UNPACKED_POSTGRES)


@cache
def _update_package_lists() -> None:
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)


def _unpack(packages: list[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["apt-get", "download", "-qq", *packages], cwd=folder, check=True)
    for package in folder.glob("*.deb"):
        subprocess.run(["dpkg", "--extract", package, folder], check=True)
        package.unlink()


def _is_debian() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines()


if __name__ == "__main__":
    if sys.argv[1] == "apt":
        install_chromium()
        try:
            install_nginx()
            install_postgres()
        except subprocess.CalledProcessError:
            # Only their own tests need them, and those fail in CI if they are missing.
            print(
                "nginx or PostgreSQL could not be fetched; its tests cannot run.", file=sys.stderr
            )
    elif not find_chromium():
        playwright = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
        subprocess.run(playwright, check=True)
