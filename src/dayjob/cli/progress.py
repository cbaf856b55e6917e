"""How far long work has got, on standard error."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS_BETWEEN_LINES = 10
SECONDS_OF_SILENCE = 3


@contextmanager
def progress(total: int, prints_results: bool) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each game. A terminal gets a bar, and a log a few lines."""
    if total == 1 or (prints_results and sys.stdout.isatty()):
        # Results on the screen show the progress, and a bar would garble them.
        yield lambda: None
    elif sys.stderr.isatty():
        with _bar(total) as advance:
            yield advance
    else:
        yield _lines(total)


@contextmanager
def reassurance(say: Callable[[int], str], after: float = SECONDS_OF_SILENCE) -> Iterator[None]:
    """For work of unknown length: a line now and then. `say` is given the seconds spent."""
    started, ended = time.monotonic(), threading.Event()

    def keep_saying() -> None:
        pause = after
        while not ended.wait(pause):
            print(say(round(time.monotonic() - started)), file=sys.stderr, flush=True)
            pause = SECONDS_BETWEEN_LINES

    speaker = threading.Thread(target=keep_saying, daemon=True)
    speaker.start()
    try:
        yield
    finally:
        ended.set()
        speaker.join()


@contextmanager
def _bar(total: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Games", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)


def _lines(total: int) -> Callable[[], None]:
    done, told = 0, time.monotonic()

    def advance() -> None:
        nonlocal done, told
        done += 1
        if time.monotonic() - told >= SECONDS_BETWEEN_LINES:
            told = time.monotonic()
            print(f"{done} of {total} games", file=sys.stderr, flush=True)

    return advance
