"""Which networks `inspect` calls whole, so that the editor lets them flow."""

import pytest

from dayjob.core.registry import games
from dayjob.factory.checker.network_rules import whole_networks
from tests.support.floors import EXAMPLES, judge, position


def whole(attempt):
    inspection = games()["factory-funner"].queries["inspect"].run(attempt)
    return sorted(f"{edge.at}:{edge.side}" for edge in inspection.whole)


# Compressor: 3 red in at W, 2 yellow out at E.
@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ("d2 6/0", []),
        ("d2 6/0, c2 red", ["d2:W"]),
        ("d2 6/0, c2 red, e2 W-E", ["d2:W"]),
        ("d2 6/0, c2 red, e2 W-E, f2 output/W", ["d2:E", "d2:W"]),
        ("d2 6/0, c2 blue, e2 output/W", ["d2:E"]),
        ("d2 6/0, g3 red", []),
    ],
)
def test_a_network_is_whole_whatever_the_others_lack(build, expected):
    assert whole(position(6, build)) == expected


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_all_networks_are_whole_unless_one_has_a_fault(example):
    verdict = judge(example)
    of_networks = {"open-end", "color", "idle", "shortage", "supply-mix", "no-outlet", "loop"}
    has_fault = any(fault.code in {*of_networks, "shared-black"} for fault in verdict.faults)
    found = list(whole_networks(verdict.position.edition_data, verdict.networks))
    assert (len(found) < len(verdict.networks)) == has_fault
