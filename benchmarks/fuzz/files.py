"""Fuzzes the reader, and the rules behind it, with atheris. Target: no traceback and no hang.

python -m benchmarks.fuzz.files position|record|pack [--seconds S] [--seed N] [--keep FOLDER]
"""

import argparse
import json
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["dayjob"]):
    from benchmarks.fuzz.mutation import Mutator
    from benchmarks.fuzz.targets import TARGETS, Target
    from dayjob.core.errors import Unreadable

HANG_SECONDS = 30
MOST_BYTES = 100_000
BYTEWISE_SHARE = 0.2
ENCODINGS = ["utf-8"] * 12 + ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
SLIPS = [*'{}[],:"\\\r\n\0“”，\u3000\ufeff', "NaN", "TRUE", "1e999", "\\ud800", '"id":0,', "[" * 40]


class Run:
    def __init__(self, target: Target, folder: Path, seconds: float) -> None:
        self._target, self._folder = target, folder
        self._samples = target.samples()
        self._mutator = Mutator(self._samples, target.shapes)
        self._outcomes: Counter[str] = Counter()
        self._finds: set[tuple[str, int | None]] = set()
        self._deadline = time.monotonic() + seconds

    def write_samples(self) -> Path:
        corpus = self._folder / "corpus"
        corpus.mkdir(parents=True, exist_ok=True)
        for number, sample in enumerate(self._samples):
            (corpus / f"sample-{number}").write_text(json.dumps(sample), encoding="utf-8")
        return corpus

    def mutate(self, data: bytes, most: int, seed: int) -> bytes:
        rng = Random(seed)
        if rng.random() < BYTEWISE_SHARE / 2:
            return bytes(atheris.Mutate(data, most))
        try:
            value = json.loads(data)
            self._mutator.mutate(value, rng)
        except (ValueError, RecursionError):
            value = rng.choice(self._samples)
        text = json.dumps(value, ensure_ascii=rng.random() < 0.2, indent=rng.choice([None, 0]))
        if rng.random() < BYTEWISE_SHARE / 2:
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(SLIPS) + text[at + rng.choice([0, 1, len(text)]) :]
        return text.encode(rng.choice(ENCODINGS), "surrogatepass")[:most]

    def try_one(self, data: bytes) -> None:
        if time.monotonic() > self._deadline:
            self._stop()
        try:
            outcome = self._target.run(data)
        except Unreadable as error:
            outcome = "unreadable"
            str(error).encode()
        except Exception as error:
            outcome = "traceback"
            self._keep(error, data)
        self._outcomes[outcome] += 1

    def _keep(self, error: Exception, data: bytes) -> None:
        """One file for each line that fails. The run goes on."""
        frame = traceback.extract_tb(error.__traceback__)[-1]
        if (frame.filename, frame.lineno) not in self._finds:
            self._finds.add((frame.filename, frame.lineno))
            path = self._folder / f"find-{len(self._finds)}.json"
            path.write_bytes(data)
            print(f"After {self._outcomes.total()} files, {path}:", flush=True)
            traceback.print_exception(error, file=sys.stdout)

    def _stop(self) -> None:
        print(f"{self._outcomes.total()} files in {time.process_time():.0f} s of CPU time")
        print(f"{dict(self._outcomes)}; {len(self._finds)} finds", flush=True)
        os._exit(bool(self._finds))  # libFuzzer never returns, and takes SystemExit for a find.


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("format", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=180)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="for finds, and the files that reached new code")
    asked = parser.parse_args()
    folder = asked.keep or Path(tempfile.mkdtemp(prefix="dayjob-fuzz-"))
    run = Run(TARGETS[asked.format], folder, asked.seconds)
    flags = {
        "seed": asked.seed,
        "timeout": HANG_SECONDS,
        "mutate_depth": 2,  # More changes in a row leave little that can be read.
        "max_len": MOST_BYTES,
        "artifact_prefix": f"{folder}/",
    }
    arguments = [sys.argv[0], str(run.write_samples()), *(f"-{k}={v}" for k, v in flags.items())]
    atheris.Setup(arguments, run.try_one, custom_mutator=run.mutate)
    atheris.Fuzz()
