"""The nginx settings in the manual, read from its pages and played through."""

import os

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from scripts.programs import find_nginx
from tests.support.clients import finish, ok, started
from tests.support.proxies import PublicSite, nginx

pytestmark = pytest.mark.skipif(
    not find_nginx() and not os.environ.get("CI"), reason="nginx is not installed"
)

SPELLINGS_OF_METRICS = "metrics", "metrics/", "/metrics", "%6detrics", "metrics?a"


def test_a_game_over_tls_goes_on_while_each_server_stops(own_server, postgres_url, tmp_path):
    first, second = (own_server(database=postgres_url) for _ in range(2))
    with PublicSite(tmp_path, [first.port, second.port]) as site:
        seats = started(site, 2)
        for server in first, second:
            assert "dayjob_tables_in_memory 1" in server.http.get("metrics").text

        second.stop()
        with site.live(seats[0]) as live:
            version = live.table()["version"]
            second.start()
            seats[1].answer()
            live.table(lambda table: table["version"] > version)
            first.stop()
            with pytest.raises(ConnectionClosed) as closed:
                live.until(lambda _: False)
        assert closed.value.rcvd.code == 1012

        with site.live(seats[0]) as live:
            result = finish(seats)
            assert live.table(lambda table: table["result"])["result"] == result

        for path in SPELLINGS_OF_METRICS:
            assert site.http.get(site.url + path).status_code == 404
        plain = httpx.get(f"http://127.0.0.1:{site.plain_port}/t/abc", trust_env=False)
        assert plain.headers["location"] == "https://127.0.0.1/t/abc"


def test_metrics_and_invitations_are_private_at_a_sub_path_too(server, tmp_path):
    with nginx(tmp_path, server.port) as site, httpx.Client(trust_env=False) as http:
        ok(http.get(site + "healthz"))
        for path in SPELLINGS_OF_METRICS:
            assert http.get(site + path).status_code == 404
        http.get(site + "t/invitation")
        http.get(site.replace("/games/", "/elsewhere"))
    logged = (tmp_path / "access.log").read_text()
    assert "elsewhere" in logged and "invitation" not in logged
