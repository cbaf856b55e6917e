"""Packs that others write: the schema, the manual, and packs changed at random."""

import json
import re
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
import pytest

from dayjob.core.errors import Unreadable
from dayjob.core.simulation import simulate
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack import vocabulary
from dayjob.dilbert.pack.checks import inspect_pack, read_pack
from dayjob.dilbert.pack.format import Pack
from dayjob.dilbert.pack.handbook import handbook
from tests.support.dilbert_contract import check_game
from tests.support.office import own_pack

DOCS = Path(__file__).parents[2] / "docs"
VERBS = [verb.__struct_config__.tag for verb in get_args(vocabulary.Effect)]
WHO, MOMENTS, PERKS = map(get_args, (vocabulary.Who, vocabulary.Moment, vocabulary.PerkName))
TIMINGS = ("turn", "any-memo", "targeted", "review", "discard")
REGENERATE = """Regenerate it:
python -c "import json, msgspec; from dayjob.dilbert.pack.format import Pack; \
print(json.dumps(msgspec.json.schema(Pack), indent=1))" > docs/pack.schema.json"""


def test_the_published_schema_is_current():
    published = json.loads((DOCS / "pack.schema.json").read_text(encoding="utf-8"))
    assert published == json.loads(json.dumps(msgspec.json.schema(Pack))), REGENERATE


def test_our_own_pack_fits_the_schema_without_being_tidied():
    msgspec.convert(own_pack(), Pack)


def test_the_manual_explains_every_word_and_its_examples_are_sound():
    manual = (DOCS / "packs.md").read_text(encoding="utf-8")
    words = (*VERBS, *WHO, *MOMENTS, *PERKS, *TIMINGS)
    assert [word for word in words if f"`{word}`" not in manual] == []
    pack = own_pack()
    pack["memos"] += map(json.loads, re.findall(r"```json\n(.*?)```", manual, re.DOTALL))
    read_pack(pack)


def random_effect(rng):
    verb = rng.choice(get_args(vocabulary.Effect))
    values = {
        "who": rng.choice(["you", "target", "team", "everyone", rng.choice(WHO)]),
        "amount": rng.choice([-5, -1, 0, 1, 5]),
        "count": rng.choice([1, 5]),
        "trait": rng.choice(get_args(vocabulary.TraitName)),
        "room": rng.choice([None, "heck", "restroom", "mens-room", "conference"]),
        "token": rng.choice(["donut", "todd"]),
        "signature": rng.choice([None, "boss"]),
        "question": "Well?",
    }
    given = {key: value for key, value in values.items() if key in verb.__struct_fields__}
    return {"do": verb.__struct_config__.tag, **given}


def rewrite_a_card(pack, rng):
    """Returns the list that holds the card, its place there, and the new card."""
    section = rng.choice(["memos", "memos", "projects", "consultants", "characters", "rooms"])
    index = rng.randrange(len(pack[section]))
    card = dict(pack[section][index])
    effects = [random_effect(rng) for _ in range(rng.randint(1, 2))]
    if section == "characters" or (section != "rooms" and rng.random() < 0.3):
        card["triggers"] = [{"on": rng.choice(MOMENTS), "effects": effects}]
        card["perks"] = [{"perk": rng.choice(PERKS), "amount": rng.choice([-10, -1, 0, 1, 10])}]
    else:
        card["effects"] = effects
    if section == "memos":
        card |= {"when": rng.choice(["turn", rng.choice(TIMINGS)]), "copies": 5}
        card["lasts"] = rng.choice([None, None, 1, 99])
    return section, index, card


@pytest.mark.parametrize("seed", range(12))
def test_a_pack_of_random_cards_that_pass_the_check_can_be_played(seed):
    rng, pack = Random(seed), own_pack()
    for _ in range(60):
        section, index, card = rewrite_a_card(pack, rng)
        old, pack[section][index] = pack[section][index], card
        try:
            read_pack(pack)
        except Unreadable as error:
            assert error.cause and error.place
            pack[section][index] = old
    book = read_pack(pack)
    handbook(book)
    check_game(seed, book=book)
    simulate(DILBERT, {}, ["medium"] * 4, seed, book)


def spots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        if key not in ("en", "zh-Hant"):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from spots(value[key])


@pytest.mark.parametrize("seed", range(100))
def test_a_pack_with_a_slip_is_refused_in_words_or_can_be_played(seed):
    rng, pack = Random(seed), own_pack()
    holder, key = rng.choice(list(spots(pack)))
    if rng.random() < 0.3:
        del holder[key]
    else:
        donor, other_key = rng.choice(list(spots(own_pack())))
        holder[key] = rng.choice([None, True, 0, -1, 99, 1.5, "", "heck", [], {}, donor[other_key]])
    try:
        book, problems = inspect_pack(pack)
    except Unreadable as error:
        problems = error.problems
    assert all(len(problem.cause.split()) >= 3 for problem in problems)
    if not problems:
        handbook(book)
        check_game(seed, sampled=0, book=book)


def test_a_crowd_on_a_vast_open_map_does_not_explode_the_list_of_moves():
    pack = own_pack()
    pack["map"] = [row + "." * 17 for row in pack["map"]] + ["." * 26] * 16
    office = read_pack(pack).office
    routes = office.routes("m13", 30, False, frozenset(["m12", "l13", "n14", "k11", "o12", "m15"]))
    assert {route.path[-1] for route in routes} >= set(office.hallways) - {"m13"}
    assert len(routes) < 1200
