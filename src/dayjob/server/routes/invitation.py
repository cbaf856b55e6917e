"""The link that a host shares."""

import re

import segno

from dayjob.server.addresses import url_for_friends
from dayjob.server.routes.bodies import Invitation
from dayjob.server.routes.context import ApiRequest, hall_of

_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:]{2,39}\])(:[0-9]{1,5})?")


def root_for_friends(request: ApiRequest) -> str | None:
    host = request.headers.get("host", "")
    asked_at = f"{request.scope['scheme']}://{host if _HOST.fullmatch(host) else 'localhost'}/"
    return url_for_friends(hall_of(request).settings, asked_at)


def invitation(request: ApiRequest, table_id: str) -> Invitation:
    root = root_for_friends(request)
    if root is None:
        return Invitation(None, None)
    # LINE's built-in browser forgets seats; this parameter makes it open the phone's own.
    link = f"{root}t/{table_id}?openExternalBrowser=1"
    return Invitation(link, segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True))
