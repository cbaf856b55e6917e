"""No memo touches someone in a restroom, not even one that lasts. In version 1, those did."""

import pytest

from dayjob.dilbert.pack.checks import read_pack
from dayjob.dilbert.rules.actions import Run
from dayjob.dilbert.rules.state import Lasting
from tests.support.office import Office, steady_pack

SULK = {"do": "happiness", "amount": -1}


def with_lasting(rules, holder=0, **card):
    pack = steady_pack()
    pack["memos"].append({"id": "curse", "name": "Curse", "lasts": 99, **card})
    office = Office(book=read_pack(pack), rules=rules).set(place=["mens-room"])
    return office.set(lasting={holder: (Lasting("curse", 99),)})


@pytest.mark.parametrize(("rules", "may_run"), [(1, False), (2, True)])
def test_mandatory_training_stops_at_the_door(rules, may_run):
    office = Office(rules=rules).set(lasting=[(Lasting("mandatory-training", 2),)])
    assert Run() not in office.actions(0)
    assert (Run() in office.set(place=["mens-room"]).actions(0)) == may_run


@pytest.mark.parametrize(("rules", "motivation"), [(1, 2), (2, 4)])
def test_a_perk_rests_there_and_comes_back_outside(rules, motivation):
    office = with_lasting(rules, perks=[{"perk": "motivation", "amount": -2}])
    assert office.each("motivation")[0] == motivation
    assert office.walk("h2").each("motivation")[0] == 2


@pytest.mark.parametrize(("rules", "losses"), [(1, 1), (2, 0)])
@pytest.mark.parametrize(("holder", "who"), [(0, "you"), (1, "others")], ids=["own", "another's"])
def test_a_trigger_does_not_reach_in(rules, losses, holder, who):
    trigger = {"on": "review", "effects": [{**SULK, "who": who}]}
    office = with_lasting(rules, holder, triggers=[trigger]).finish_round()
    cursed = [each.who for each in office.events("happiness") if each.source == "curse"]
    assert cursed.count(0) == losses
