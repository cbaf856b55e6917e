"""What all the tables of one server have in common."""

import msgspec
from msgspec import Struct, field

from dayjob.server.settings import Settings
from dayjob.server.store.clock import GameClock
from dayjob.server.store.packs import PackCache
from dayjob.server.store.store import Store
from dayjob.server.tables.alarms import Alarms
from dayjob.server.tables.notices import Notice
from dayjob.server.tables.tokens import new_id


class TableContext(Struct, frozen=True):
    settings: Settings
    store: Store
    packs: PackCache
    clock: GameClock
    alarms: Alarms
    server: str = field(default_factory=new_id)
    """This server's name among those that share the store."""

    def tell(self, notice: Notice) -> None:
        if self.store.is_shared:
            self.store.tell(msgspec.json.encode(notice).decode())
