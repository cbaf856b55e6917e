"""All that is compiled: the search, and the bots' outlook that is built on it."""

from dayjob.factory.solver.native.dialect import Struct
from dayjob.factory.solver.outlook.memory import Outlook
from dayjob.factory.solver.outlook.options import list_options
from dayjob.factory.solver.search.memory import Search
from dayjob.factory.solver.search.moves.moving import search_moves
from dayjob.factory.solver.search.placing.passes import search

# The tasks.
SEARCH = 0
SEARCH_MOVES = 1
LIST_OPTIONS = 2


class Workspace(Struct):
    task: int
    outlook: Outlook
    search: Search


def run(workspace: Workspace) -> None:
    if workspace.task == SEARCH:
        search(workspace.search)
    elif workspace.task == SEARCH_MOVES:
        search_moves(workspace.search)
    else:
        list_options(workspace.outlook, workspace.search)
