"""Writes a wheel for each platform to dist/, from any one machine.

python -m scripts.wheels [PLATFORM ...]
"""

import os
import subprocess
import sys
from pathlib import Path

from dayjob.factory.solver.native.compiler import PLATFORMS

ROOT = Path(__file__).resolve().parent.parent


def main(platforms: list[str]) -> None:
    if unknown := set(platforms) - PLATFORMS.keys():
        sys.exit(f"There is no platform {min(unknown)}. There are: {', '.join(PLATFORMS)}.")
    for platform in platforms or PLATFORMS:
        build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", str(ROOT)]
        subprocess.run(build, env={**os.environ, "DAYJOB_PLATFORM": platform}, check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
