import re

from tests.support.clients import advance, finish, ok, started
from tests.support.servers import PATIENCE


def test_games_that_differ_only_in_secrets_send_a_seat_the_same_bytes(server):
    """Both have one deal. In one the rival drafts and builds; in the other they abandon."""
    heard = []
    for builds in (True, False):
        seats = me, rival, _ = started(server, 3)
        advance(seats, "build")
        with server.time_stopped(), me.live() as live:
            live.table()
            ok(rival.keep_draft(rival.legal_build() if builds else None))
            ok(rival.act(rival.legal_build() if builds else {"type": "abandon"}))
            texts = [
                live.socket.recv(PATIENCE),
                *(
                    each.send("GET", path).text
                    for each in (me, me.spectator())
                    for path in ("", "/record")
                ),
                me.act({"type": "build", "pieces": []}).text,
                me.act({"type": "take-back"}).text,
            ]
        heard.append([text.replace(me.table, "ID") for text in texts])
    assert heard[0] == heard[1]


def test_games_that_differ_only_in_the_deck_look_the_same_until_it_turns(own_server):
    server = own_server(seed=None)
    tables = [started(server, 2)[0] for _ in range(2)]
    first, second = (seat.send("GET").text.replace(seat.table, "ID") for seat in tables)
    assert first == second


def test_no_token_or_seed_reaches_a_log_a_view_or_the_disk(own_server):
    server = own_server(seed="secret-seed")
    seats = started(server, 2)
    with seats[0].live() as live:
        said = [str(live.table())]
    seats[0].send("POST", "/actions", {"nonsense": 1})
    finish(seats)
    said += [seats[0].send("GET", path).text for path in ("", "/record", "/chat", "/invitation")]
    said += [server.http.get(f"t/{seats[0].table}").text, server.log.read_text()]
    assert not re.search("secret-seed|[0-9a-f]{64}", "".join(said))
    stored = b"".join(path.read_bytes() for path in server.database.parent.glob("games.db*"))
    for seat in seats:
        assert seat.token not in "".join(said) and seat.token.encode() not in stored


def test_every_answer_carries_a_strict_content_security_policy(server):
    for path in ("", "docs", "healthz", "nowhere"):
        headers = server.http.get(path).headers
        policy = headers["content-security-policy"]
        assert policy.startswith("default-src 'none'") and not re.search(r"unsafe|\*|http", policy)
        assert headers["referrer-policy"] == "no-referrer"
