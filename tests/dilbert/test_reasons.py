"""Whatever cannot be done has its true reason, in the view and in the refusal."""

import pytest

from dayjob.core.errors import Refusal
from dayjob.dilbert.rules.actions import Play, Run
from dayjob.dilbert.rules.reasons import WORDS, Reason
from dayjob.dilbert.rules.state import Lasting
from dayjob.dilbert.rules.view import Spared
from tests.support.office import Office

TRAINING = (Lasting("mandatory-training", 2),)
HEADPHONES = (Lasting("noise-cancelling-headphones", 2),)


def refusal_of(office, action):
    with pytest.raises(Refusal) as refusal:
        office.do(0, action)
    return str(refusal.value)


@pytest.mark.parametrize(
    ("card", "prepare", "reason"),
    [
        ("long-lunch", lambda o: o.set(place=["mens-room"]), Reason("in-restroom")),
        ("long-lunch", lambda o: o.do(0, Run()).roll(2), Reason("has-run")),
        ("long-lunch", lambda o: o.walk("a2 b2 boss-office"), Reason("has-moved")),
        ("long-lunch", lambda o: o.set(lasting=[TRAINING]), Reason("no-memos", TRAINING[0].card)),
        ("out-of-office", lambda o: o, Reason("waits-for-moment")),
        ("dentist", lambda o: o, Reason("on-no-project")),
        ("window-seat", lambda o: o.set(cubicle=[3, 0, 1, 2]), Reason("no-effect")),
    ],
)
def test_why_a_memo_cannot_be_played(card, prepare, reason):
    office = prepare(Office().give(0, card))
    assert office.view(0).hand[0].reason == reason
    assert refusal_of(office, Play(card)) == WORDS[reason.why]


def test_why_someone_is_no_target():
    office = Office().give(0, "just-some-feedback")
    office.set(place={1: "womens-room"}, lasting={2: HEADPHONES})
    assert office.view(0).hand[0].spared == [
        Spared(1, Reason("target-in-restroom")),
        Spared(2, Reason("memo-proof", HEADPHONES[0].card)),
    ]
    assert "restroom" in refusal_of(office, Play("just-some-feedback", target=1))


def test_why_run_is_absent():
    assert Office().view(0).no_running is None
    down, warden = Office().set(is_down=[True]), Office().project(0, [0], card="fire-warden-rota")
    assert down.view(0).no_running == Reason("is-down")
    assert warden.view(0).no_running == Reason("no-running", "fire-warden-rota")
    assert refusal_of(down, Run()) == WORDS["is-down"]


def test_why_a_place_is_closed():
    office = Office().set(place=["h2", "g2", "mens-room"])
    assert office.view(0).no_stopping == {
        "g2": Reason("occupied"),
        "mens-room": Reason("occupied"),
        "womens-room": Reason("other-sex"),
    }
    with pytest.raises(Refusal, match="it is for the other sex"):
        office.walk("i2 womens-room")
