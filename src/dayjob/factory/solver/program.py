"""All that is compiled: the search, and the bots' outlook that is built on it."""

from dayjob.factory.solver.native.dialect import Struct
from dayjob.factory.solver.outlook.memory import Outlook
from dayjob.factory.solver.outlook.options import list_options
from dayjob.factory.solver.search.memory import Search
from dayjob.factory.solver.search.passes import search


class Workspace(Struct):
    is_for_a_bot: bool
    outlook: Outlook
    search: Search


def run(workspace: Workspace) -> None:
    if workspace.is_for_a_bot:
        list_options(workspace.outlook, workspace.search)
    else:
        search(workspace.search)
