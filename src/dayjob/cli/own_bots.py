"""A user's own bot, named on the command line as MODULE:NAME."""

import sys
import traceback
from functools import cache
from importlib import import_module
from pathlib import Path

from dayjob._library.bots import AnyBot, require_bot
from dayjob.core.errors import Refusal, Unreadable

FLAG = "--bots"
_NOT_THEIRS = ("dayjob.", "importlib")


class BotFailed(Exception):
    """The arguments are a sentence, and the traceback of the bot's own code if that is to blame."""


def is_own(name: str) -> bool:
    return ":" in name


@cache
def load(name: str) -> AnyBot:
    """MODULE is looked for among the installed ones, then in the present folder. A path will do."""
    module_name, _, attribute = (part.strip() for part in name.rpartition(":"))
    folder = Path.cwd()
    if module_name.endswith(".py"):
        file = Path(module_name).expanduser().resolve()
        if not file.is_file():
            raise Unreadable(f"there is no file {module_name}", FLAG)
        folder, module_name = file.parent, file.stem
    if not (module_name and attribute) or module_name.startswith("."):
        raise Unreadable(f'"{name}" is not MODULE:NAME, such as my_module:MyBot', FLAG)
    if str(folder) not in sys.path:
        # Last, so that no file of the user's takes the place of a module that dayjob needs.
        sys.path.append(str(folder))
    try:
        module = import_module(module_name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and _is_part(error.name, module_name):
            raise Unreadable(
                f"no module {module_name} is installed, or in {folder}", FLAG
            ) from None
        raise BotFailed(
            f"{FLAG}: {module_name} cannot be imported: {_said(error)}", _own_trace(error)
        ) from None
    if not hasattr(module, attribute):
        where = getattr(module, "__file__", None) or module_name
        raise Unreadable(f"{where} has no {attribute}", FLAG)
    bot: AnyBot = getattr(module, attribute)
    require_bot(bot, name, FLAG)
    return bot


def failure(error: Exception, seed: int) -> BotFailed:
    """Unlike the error itself, this is sure to survive the way back from a worker."""
    where = ", ".join([f"seed {seed}", *getattr(error, "__notes__", [])[-1:]])
    return BotFailed(f"{where}: {_said(error)}", _own_trace(error))


def _said(error: Exception) -> str:
    is_ours = isinstance(error, Refusal | Unreadable)
    return str(error) if is_ours else f"{type(error).__name__}: {error}"


def _own_trace(error: Exception) -> str:
    """From the first frame that is not dayjob's, or nothing if all are."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals.get("__name__", "").startswith(_NOT_THEIRS):
        trace = trace.tb_next
    return "".join(traceback.format_exception(type(error), error, trace)) if trace else ""


def _is_part(missing: str | None, module_name: str) -> bool:
    return f"{module_name}.".startswith(f"{missing}.")
