"""Takes a seat at a live table of any game, over HTTP: python3 table_bot.py INVITATION_LINK"""

import json
import random
import re
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

link = re.match(r"(https?://.+)/t/([\w-]+)", sys.argv[-1]) or sys.exit(__doc__)
site, table_path, headers = link[1], f"tables/{link[2]}", {"Content-Type": "application/json"}


def call(path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{site}/api/{path}", data, headers), timeout=120) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        # An action is refused if another player's came first. Then we look again.
        if refusal.code not in (409, 422) or not path.endswith("/actions"):
            sys.exit(json.load(refusal)["error"]["message"])


def choose(table: Any) -> Any:
    if table["prompt"]["kind"] == "build":
        best = call(f"games/{table['game']}/solve", table["view"]["position"])
        if best["build"] and best["gain"] >= table["view"].get("abandon_gain", 0):
            return {"type": "build", "pieces": best["build"]}
    return random.choice(table["prompt"]["actions"])


headers["Authorization"] = "Bearer " + call(f"{table_path}/seats", {"name": "My bot"})["token"]
while (table := call(table_path))["status"] != "finished":
    move = table["prompt"] and {"prompt": table["prompt"]["id"], "action": choose(table)}
    if not (move and call(f"{table_path}/actions", {"id": random.randbytes(16).hex(), **move})):
        time.sleep(0.1)
print("Scores:", table["result"]["scores"])
