"""A user's own bot, named on the command line as MODULE:NAME."""

import sys
import traceback
from functools import cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from dayjob._library.bots import AnyBot, require_bot
from dayjob.core.errors import Refusal, Unreadable

_NOT_THEIRS = ("dayjob.", "importlib")


class BotFailed(Exception):
    """The arguments are a sentence, and the traceback of the bot's own code if that is to blame."""


def is_own(name: str) -> bool:
    """A dot is in none of our own names, so it is a try at one's own."""
    return ":" in name or "." in name


@cache
def load(name: str, flag: str = "--bots") -> AnyBot:
    """MODULE is in the present folder, or installed, or the path of a file."""
    source, _, attribute = (part.strip() for part in name.rpartition(":"))
    is_path = source.endswith(".py")
    if not attribute or not (is_path or all(map(str.isidentifier, source.split(".")))):
        raise Unreadable(f'"{name}" is not MODULE:NAME, such as my_module:MyBot', flag)
    file = Path(source if is_path else f"{source}.py").expanduser().resolve()
    if is_path and not file.is_file():
        raise Unreadable(f"there is no file {source}", flag)
    if str(file.parent) not in sys.path:
        # Last, so that no file of the user's takes the place of a module that dayjob needs.
        sys.path.append(str(file.parent))
    try:
        module = _run_file(file) if file.is_file() else import_module(source)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}."):
            cause = f"no module {source} is installed, or in {file.parent}"
            raise Unreadable(cause, flag) from None
        sentence = f"{flag}: {source} cannot be imported: {_said(error)}"
        raise BotFailed(sentence, _own_trace(error)) from None
    if not hasattr(module, attribute):
        where = getattr(module, "__file__", None) or source
        raise Unreadable(f"{where} has no {attribute}", flag)
    bot: AnyBot = getattr(module, attribute)
    require_bot(bot, name, flag)
    return bot


@cache
def _run_file(file: Path) -> ModuleType:
    """Under its own name, unless another module has that, as with old/bot.py and new/bot.py."""
    usual = find_spec(file.stem) if file.stem.isidentifier() else None
    if usual and usual.origin == str(file):
        return import_module(file.stem)
    spec = spec_from_file_location(str(file), file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def failure(error: BaseException, seed: int) -> BotFailed:
    """Unlike the error itself, this is sure to survive the way back from a worker."""
    where = ", ".join([f"seed {seed}", *getattr(error, "__notes__", [])[-1:]])
    return BotFailed(f"{where}: {_said(error)}", _own_trace(error))


def _said(error: BaseException) -> str:
    is_ours = isinstance(error, Refusal | Unreadable)
    return str(error) if is_ours else f"{type(error).__name__}: {error}"


def _own_trace(error: BaseException) -> str:
    """From the first frame that is not dayjob's, or nothing if all are."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals.get("__name__", "").startswith(_NOT_THEIRS):
        trace = trace.tb_next
    return "".join(traceback.format_exception(type(error), error, trace)) if trace else ""
