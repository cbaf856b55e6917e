"""A quick share of benchmarks/dilbert_contract.py, at every step."""

import pytest
from msgspec.structs import replace

from dayjob.dilbert.game import DILBERT
from tests.support.dilbert_contract import check_game


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_ends_survives_saving_and_shows_no_secret(seed):
    assert check_game(seed, sampled=1) > 50


@pytest.mark.parametrize(
    "secret",
    [lambda s: s.memos[:1], lambda s: s.projects[:1], lambda s: s.employees[1].hand],
    ids=["memo deck", "project deck", "hand"],
)
def test_the_check_would_notice_a_leak(monkeypatch, secret):
    view = DILBERT.view
    monkeypatch.setattr(
        DILBERT, "view", lambda state, seat: replace(view(state, seat), closed=str(secret(state)))
    )
    with pytest.raises(AssertionError, match="can see a secret"):
        check_game(0, sampled=1)
