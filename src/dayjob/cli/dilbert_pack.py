"""dayjob dilbert check-pack, and show-pack"""

import sys
from importlib.resources import files
from typing import Annotated

import typer

from dayjob.cli import terminal
from dayjob.core.errors import Unreadable
from dayjob.core.game import MAX_PACK_FILE_SIZE
from dayjob.core.printable import printable
from dayjob.dilbert.pack.checks import inspect_pack
from dayjob.dilbert.pack.sentences import MESSAGES, in_language


def check_pack(
    file: Annotated[str, typer.Argument(metavar="PACK", help="A content pack, or -.")],
    as_json: terminal.AsJson = False,
) -> None:
    """Check a content pack, and name every problem with its place."""
    with terminal.json_file(file, MAX_PACK_FILE_SIZE) as value:
        try:
            book, problems = inspect_pack(value)
        except Unreadable as error:
            if as_json:
                terminal.print_json({"ok": False, "problems": list(map(str, error.problems))})
            raise
    for problem in problems:
        terminal.complain(problem.within(terminal.file_label(file)))
    pack = book.pack
    counts = {
        "rooms": len(pack.rooms),
        "characters": len(pack.characters),
        "projects": len(pack.projects),
        "memos": sum(memo.copies for memo in pack.memos),
        "consultants": len(pack.consultants),
    }
    if as_json:
        terminal.print_json({"ok": not problems, "problems": list(map(str, problems)), **counts})
    elif not problems:
        language = terminal.language()
        words = {"name": in_language(pack.name, language), **counts}
        print(printable(MESSAGES.say(language, "pack-sound", words)))
    raise typer.Exit(terminal.UNREADABLE if problems else 0)


def show_pack() -> None:
    """Print our own pack, to start yours from."""
    sys.stdout.write((files("dayjob.dilbert") / "data" / "pack.json").read_text(encoding="utf-8"))
