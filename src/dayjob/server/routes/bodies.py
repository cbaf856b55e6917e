"""What the routes take and give, besides the table itself."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from dayjob.server.tables.seating import GameWish

Name = Annotated[str, Meta(min_length=1, max_length=200)]


class NewTable(Struct):
    game: str
    name: str
    options: dict[str, Any] | None = None
    pack: dict[str, Any] | None = None


class Opened(Struct):
    table: str
    token: str


class NewDaily(Struct, forbid_unknown_fields=True):
    name: str


class OpenedDaily(Opened):
    day: str


class NewSeat(Struct):
    """A person gives `name`, and `seat` to take over a bot's. The host gives `bot`."""

    name: str | None = None
    seat: int | None = None
    bot: str | None = None


class SeatToken(Struct, omit_defaults=True):
    token: str | None = None


class SeatChange(Struct, forbid_unknown_fields=True):
    """`bot` lets a bot stand in, and null gives the seat back."""

    role: str | UnsetType | None = UNSET
    bot: str | UnsetType | None = UNSET


class TableChange(GameWish, forbid_unknown_fields=True, kw_only=True):
    """`options` replaces all options. `order` lists the present seat numbers in their new order."""

    order: list[int] | None = None
    paused: bool | None = None


class Answer(Struct):
    id: Name | int
    prompt: str
    action: dict[str, Any]


class Rematch(Struct):
    table: str


class NewChatLine(Struct):
    """A spectator gives a `name`."""

    text: str
    name: str = ""


class Invitation(Struct):
    """Both are null when no other device can reach this server."""

    link: str | None
    qr: str | None
    """The link's QR code, as a data URL."""


class GameInfo(Struct):
    id: str
    title: str
    bots: list[str]
    queries: list[str]
    daily: bool


class Done(Struct):
    ok: bool = True


class Problem(Struct):
    code: str
    message: str
    uncertain: bool = False
    """With `store-away`: the change may have been stored after all."""


class Refused(Struct):
    error: Problem
