"""Games from other packages, in a folder of their own that is on the path only during a test."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from dayjob.core import registry

PACKAGE = Path(__file__).parent.parent / "tiny_game"


def install(tmp_path, monkeypatch):
    site = tmp_path / "site"
    (wheel,) = WheelBuilder(str(PACKAGE)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(site)
    others = filter(None, [os.environ.get("PYTHONPATH")])
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(site), *others]))
    return site


def register(site, line):
    """As the entry point of one more package, in place of the last such."""
    folder = site / "other-1.dist-info"
    folder.mkdir(exist_ok=True)
    (folder / "METADATA").write_text("Name: other\nVersion: 1\n")
    (folder / "entry_points.txt").write_text(f"[dayjob.games]\n{line}\n")


def forget_games():
    for cached in registry.games, registry._entry_points, registry._load:
        cached.cache_clear()


@contextmanager
def seen_here(site, monkeypatch):
    """This process sees the folder too, and forgets it afterwards."""
    monkeypatch.syspath_prepend(site)
    forget_games()
    yield
    forget_games()
    for module in site.iterdir():
        sys.modules.pop(module.stem, None)
