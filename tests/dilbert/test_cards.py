"""Everything in our own pack is played, and checked against tables written out here."""

import json
import re

import pytest

from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack.checks import own_book, read_pack
from dayjob.dilbert.pack.handbook import handbook
from dayjob.dilbert.rules.actions import Decline, Play, Run, Sign
from tests.support.office import Office, own_pack, steady_pack

PACK = own_pack()
HAPPINESS = [0, 5, -4, 8]
CUBICLES = [1, 2, 0, 3]


def by_id(section):
    return {item["id"]: item for item in PACK[section]}


def busy_office():
    """Seat 0 has seats 1 and 2 for neighbours, and shares a room with seat 2."""
    office = Office().set(
        happiness=HAPPINESS,
        cubicle=CUBICLES,
        place=["legal", "c2", "legal", "accounting"],
        hand=[("dentist", "dentist"), ("reply-all",), ("inbox-zero", "speakerphone"), ()],
    )
    return office.project(0, [0, 2]).project(1, [1, 3], ["it"]).project(2, [1]).project(3, [0])


def does(then=None, choices=None, **changes):
    return choices or {}, then, changes


def on(then=None, **choices):
    return lambda **changes: does(then, choices, **changes)


at_seat_1 = on(target=1)
HEADPHONES, TRAINING = "noise-cancelling-headphones", "mandatory-training"

MEMOS = {
    "go-to-heck": at_seat_1(place={1: "heck"}, is_down={1: True}),
    "the-boss-naps": does(pace=0, happiness={0: 1}),
    "the-dilbert-principle": does(pace=6, happiness={0: 1}),
    "ted-the-generic-guy": on(project=0)(team={0: [2, 4]}, lasting={0: ["ted-the-generic-guy"]}),
    "growth-opportunity": on(target=1, project=0)(team={0: [2, 1]}),
    "dentist": on(project=0)(team={0: [2]}),
    "looping-you-in": on(target=1, project=0)(team={0: [0, 2, 1]}),
    "reorganisation": on(project=0)(team={0: [1, 3]}),
    "verbal-approval": on(project=0)(signed={0: ("marketing",)}),
    "the-bosss-stamp": on(project=0)(signed={0: ("boss",)}, happiness={0: 1}),
    "wrong-colour-of-ink": on(project=1)(signed={1: ()}, memos={0: 1}),
    "strategic-pivot": on(project=0)(project={0: "the-roadmap"}, team={0: [2, 3]}),
    "any-update": on(project=1)(happiness={1: -1, 3: -1}),
    "pizza-instead-of-overtime": on(project=0)(happiness={0: 2, 2: 2}),
    "long-lunch": does(happiness={0: 2}),
    "reply-all": does(happiness={1: -1, 2: -1, 3: -1}),
    "just-some-feedback": at_seat_1(happiness={1: -3}),
    "taking-the-credit": at_seat_1(happiness={0: 2, 1: -2}),
    "you-look-like-you-have-time": does(happiness={3: -3}),
    "a-card-goes-round": does(happiness={2: 3}, memos={0: 1}),
    "timesheets-are-due": at_seat_1(happiness={1: -2}),
    "busy-busy-busy": does(happiness={0: 2}),
    "inbox-zero": does(happiness={0: 2}),
    "speakerphone": does(happiness={1: -2, 2: -2}),
    "thermostat-war": does(happiness={0: -1, 1: 1, 2: -1, 3: 1}),
    "surprise-fire-drill": does(place=dict.fromkeys([1, 2, 3], "engineering")),
    "no-loitering": does(happiness={1: -2}, is_down={1: True}),
    "holiday-photos": does(happiness={0: 1, 2: -2}),
    "window-seat": does(cubicle={0: 3, 1: 1, 3: 2}),
    "quiet-move": does(cubicle={0: 2, 1: 1}, happiness={0: 1}),
    "high-potential": at_seat_1(cubicle={0: 2, 1: 0, 2: 1}),
    "hot-desking": does(cubicle={0: 2, 1: 3, 2: 1, 3: 0}),
    "out-of-sight": does(cubicle={0: 0, 1: 1, 2: 3, 3: 2}, memos={0: 1}),
    "third-espresso": does(happiness={0: 1}),
    "carry-a-clipboard": on(room="hr")(place={0: "hr"}),
    "can-you-cover-for-me": at_seat_1(place={0: "c2", 1: "legal"}, happiness={0: 1}),
    "urgent-business": does(is_excused={0: True}, place={0: "mens-room"}),
    "quiet-quitting": does(apathy={0: 2}, happiness={0: 2}),
    "strategic-incompetence": does(incompetence={0: 3}, memos={0: 1}),
    "garlic-lunch": does(offensiveness={0: 3}, happiness={1: -1, 2: -1}),
    "motivational-poster": at_seat_1(motivation={1: -2}),
    "standing-desk": does(motivation={0: 1}, happiness={0: 1}),
    "left-on-the-printer": on(lambda o: o.roll(1), target=1)(memos={0: 1, 1: -1}, happiness={0: 1}),
    "identical-laptops": at_seat_1(memos={0: -1, 1: 1}),
    "clean-desk-policy": does(lambda o: o.roll(1).roll(1), memos={1: -1, 2: -1}),
    "donut-run": does(tokens={0: ("donut",)}),
    "have-you-met-todd": at_seat_1(tokens={1: ("todd",)}, motivation={1: -2}, happiness={1: -1}),
    "plant-sitting": does(tokens={0: ("plant",)}),
    "out-of-order": on(room="hr")(closed="hr", happiness={0: 1}),
    "second-opinion": does(consultant="the-gamifier", memos={0: 1}),
    "share-options": does(lambda o: o.roll(4), happiness={0: 5}),
    "dress-code": does(lambda o: o.reply(1, 3), happiness={1: -2, 3: -2}),
    "phones-away-please": does(lambda o: o.reply(2).roll(1), happiness={2: -1}, memos={2: -1}),
    HEADPHONES: does(lasting={0: [HEADPHONES]}),
    TRAINING: at_seat_1(lasting={1: [TRAINING]}),
}
# Seat 1 answers a memo that would cost it 3; or else a review that would cost it 1.
ANSWERS = {
    "out-of-office": {},
    "forwarded": {"happiness": {0: -3}},
    "copying-in-your-manager": {"happiness": {0: -3, 1: -3}},
    "garbageman": {"happiness": {1: -3}, "memos": {1: 1}},
    "ninety-percent-done": {"happiness": {2: -1}, "memos": {0: 1}, "boss": 24},
}


@pytest.mark.parametrize("card", [memo for memo in by_id("memos") if memo not in ANSWERS])
def test_a_memo_does_this_and_no_more(card):
    choices, then, expected = MEMOS[card]
    office = busy_office()
    before = office.facts()
    office.play(card, **choices)
    if then:
        then(office).no_answers()
    assert (office.changes_since(before), office.task) == (expected, "move")


@pytest.mark.parametrize("card", ANSWERS)
def test_an_answer_does_this_and_no_more(card):
    office = Office().give(1, "dentist").project(0, [1, 2])
    if by_id("memos")[card]["when"] == "review":
        office.until_review()
    else:
        office.announce("just-some-feedback", target=1)
    before = office.facts()
    office.give(1, card).do(1, Play(card)).no_answers()
    assert office.changes_since(before) == ANSWERS[card]


def test_the_third_espresso_lasts_one_turn():
    office = Office().play("third-espresso")
    assert (office.pending.reach, office.until_turn_of(1).pending.reach) == (8, 5)


def test_share_options_can_go_down():
    assert Office().play("share-options").roll(3).happiness[0] == -1


def test_stolen_and_swapped_memos_are_the_very_cards():
    office = busy_office().play("left-on-the-printer", target=2).roll(2)
    assert (office.hand(0)[-1], office.hand(2)) == ("speakerphone", ["inbox-zero"])
    office.play("identical-laptops", target=1)
    assert office.hand(0) == ["reply-all"]
    assert office.hand(1) == ["dentist", "dentist", "speakerphone"]


def test_an_excuse_lasts_one_review_and_keeps_gains():
    office = Office().project(2, [0]).project(0, [0], card="snack-supplier-review")
    office.set(is_excused=[True])
    assert (office.finish_round().happiness[0], office.finish_round().happiness[0]) == (1, 0)


def test_headphones_keep_off_memos_and_soften_two_reviews():
    office = Office().project(2, [0]).play(HEADPHONES).until_turn_of(1).play("reply-all")
    assert office.happiness == [0, 0, -1, -1]
    assert [office.finish_round().happiness[0] for _ in range(3)] == [-1, -2, -4]
    assert HEADPHONES in office.state.memos


def test_training_stops_memos_and_running_for_two_rounds():
    office, freedom = Office().play(TRAINING, target=1), []
    for _ in range(3):
        freedom.append((bool(office.until_turn_of(1).plays(1)), Run() in office.actions(1)))
        office.finish_round()
    assert freedom == [(False, False), (False, False), (True, True)]


def kill(office):
    return office.project(0, signed=["boss"]).play("verbal-approval", project=0)


def knock(office):
    return office.set(place={1: "b2"}).walk("a2 b2 c2", (1,))


def after_a_round(office):
    return office.finish_round(saying_yes=[1])


# What to try once the consultant is in, and what is then seen. Only seat 1 ever says yes.
CONSULTANTS = {
    "the-agile-coach": (lambda o: o.each("motivation"), [6, 7, 5, 8]),
    "the-safety-inspector": (lambda o: Run() in o.actions(0), False),
    "the-wellness-guru": (lambda o: after_a_round(o).happiness, [1, 6, -3, 9]),
    "the-efficiency-expert": (lambda o: o.walk("a2").walk().happiness, [0, 3, -4, 8]),
    "the-downsizer": (lambda o: (o.happiness, o.each("work_tokens")), ([0, 5, -5, 8], [4] * 4)),
    "the-gamifier": (lambda o: o.play("verbal-approval", project=0).happiness, [1, 5, -4, 8]),
    "the-closer": (lambda o: kill(o).happiness, [4, 5, -4, 8]),
    "the-feng-shui-master": (lambda o: after_a_round(o).each("cubicle"), [0, 1, 2, 3]),
    "the-communications-lead": (lambda o: o.until_turn_of(2).each("memos"), [1, 2, 2, 0]),
    "the-security-auditor": (lambda o: o.play("donut-run").happiness, [-1, 5, -4, 8]),
    "the-disruptor": (lambda o: knock(o.do(0, Run()).roll(6)).happiness, [2, 5, -4, 8]),
    "the-fairness-officer": (lambda o: after_a_round(o).happiness, [0, 5, -2, 6]),
    "the-networking-coach": (lambda o: o.walk("a2").walk().roll(2).happiness, [2, 5, -4, 8]),
    "the-resilience-trainer": (
        lambda o: after_a_round(o.project(0, [0]).project(2, [1])).happiness,
        [0, 4, -4, 8],
    ),
    "the-ergonomist": (lambda o: after_a_round(o).happiness, [0, 6, -4, 8]),
    "the-hydration-evangelist": (lambda o: o.do(0, Run()).roll(1).happiness, [1, 7, -4, 8]),
    "the-jargon-specialist": (lambda o: after_a_round(o).each("memos"), [2, 2, 1, 1]),
    "the-team-builder": (lambda o: after_a_round(o).happiness, [-1, 6, -5, 7]),
}


@pytest.mark.parametrize("card", by_id("consultants"))
def test_a_consultant(card):
    observe, expected = CONSULTANTS[card]
    office = Office().set(happiness=HAPPINESS, cubicle=CUBICLES)
    office.state.consultants = (card,)
    office.play("second-opinion").idle_until(lambda: office.task == "move", saying_yes=[1])
    assert observe(office) == expected


# The seats from best fit to worst, in the office of `turned_up`.
FITS = {
    "happiest": "3102",
    "saddest": "2013",
    "highest-motivation": "3102",
    "lowest-motivation": "2013",
    "highest-apathy": "2301",
    "lowest-apathy": "1032",
    "highest-incompetence": "2301",
    "lowest-incompetence": "1032",
    "highest-offensiveness": "1320",
    "lowest-offensiveness": "0231",
    "nearest-boss": "2013",
    "farthest-from-boss": "3102",
    "busiest": "1203",
    "least-busy": "2031",
    "most-memos": "3120",
    "fewest-memos": "2013",
}
SIDE_EFFECTS = {
    "knowledge-transfer": {"incompetence": {1: 1, 2: 1}},
    "open-plan-pilot": {"cubicle": {0: 2, 1: 0, 2: 1}},
    "weekend-hackathon": {"memos": {0: 1, 1: 1, 2: 1}},
}
PROJECT_PERKS = {
    "meeting-reduction-task-force": (lambda o: o.each("motivation"), [3, 4, 3, 6]),
    "fire-warden-rota": (lambda o: Run() in o.actions(0), False),
    "the-scapegoat-initiative": (
        lambda o: DILBERT.result(o.set(happiness=[27, 27, 5]).finish_round().state).winners,
        (2,),
    ),
}


def turned_up(card):
    office = Office(book=read_pack(steady_pack() | {"projects": PACK["projects"]}))
    office.set(happiness=HAPPINESS, cubicle=CUBICLES).project(1, [1])
    office.give(1, "dentist").give(3, "dentist", "dentist")
    office.state.projects = (card, "the-roadmap")
    return office.play("strategic-pivot", project=0)


@pytest.mark.parametrize("card", by_id("projects"))
def test_a_project_is_staffed_reviewed_and_killed(card):
    project = by_id("projects")[card]
    first = FITS[project["staff"][0]][0]
    second = FITS[project["staff"][1]].replace(first, "")[0]
    assert turned_up(card).teams[0] == [int(first), int(second)]

    office = Office().project(0, [1, 2], card=card).until_review()
    before = office.facts()
    expected = {"happiness": dict.fromkeys([1, 2], project["happiness"]), "memos": {0: 1}}
    expected |= {"boss": 24} | (SIDE_EFFECTS[card] if "effects" in project else {})
    assert office.no_answers().changes_since(before) == expected

    office = Office().project(0, card=card).set(hand=[("dentist", "dentist")] * 4)
    rooms = {room.get("signature"): room["id"] for room in PACK["rooms"]}
    for seat, signature in enumerate(project["signatures"]):
        assert not office.until_turn_of(seat).events("kill")
        office.set(place={seat: rooms[signature]}).walk().do(seat, Sign(0))
    assert [(e.who, e.what) for e in office.events("kill")] == [(seat, card)]


@pytest.mark.parametrize(
    "card", [each["id"] for each in PACK["projects"] if "perks" in each or "triggers" in each]
)
def test_a_project_with_a_rule_for_its_team(card):
    observe, expected = PROJECT_PERKS[card]
    assert observe(Office().project(0, [0, 1], card=card)) == expected


def mood(change, **more):
    return {"happiness": change, **more}


# What each roll does to an employee in cubicle 1, while The Closer is in.
HIRED = {"consultant": "the-gamifier"}
TABLES = {
    "engineering": [mood(-2), {}, {"memos": 1}, mood(-1), mood(1), {"incompetence": -1}],
    "boss-office": [{"cubicle": 0}, mood(-1), {"apathy": 1}, mood(1), mood(1, cubicle=2), mood(3)],
    "carol": [
        *({"place": "heck"}, mood(-1), {"memos": 2}),
        *({"cubicle": 2}, {"cubicle": 3}, {"is_excused": True}),
    ],
    "marketing": [mood(-2), {"incompetence": 1}, {}, mood(2), mood(1, memos=1), mood(3)],
    "accounting": [mood(-1), {"memos": -1}, mood(1), mood(1, cubicle=2), mood(2), mood(4)],
    "legal": [mood(-2), {"apathy": 1}, {"memos": 1}, mood(2), mood(2), mood(1, is_excused=True)],
    "hr": [
        *(mood(-2), {"offensiveness": 1}, {"cubicle": 2}),
        *({"tokens": ("plant",)}, {"tokens": ("portrait",)}, mood(3)),
    ],
    "conference": [
        *(mood(-1), HIRED, HIRED | {"memos": 1}),
        *(mood(2, **HIRED), mood(1, consultant=None), mood(3)),
    ],
    "break-room": [
        *(mood(-2, place="engineering"), {"tokens": ("todd",), "motivation": -2}, mood(1, memos=1)),
        *(mood(1), {"tokens": ("donut",)}, mood(1, tokens=("donut",), place="engineering")),
    ],
    "server-room": [
        *(mood(-2, place="engineering"), mood(-1), {"memos": 2}),
        *(mood(2), mood(2), mood(3)),
    ],
}
INSTRUCTIONS = {"mens-room": mood(-1), "womens-room": mood(-1), "heck": mood(-1)}


@pytest.mark.parametrize(
    ("room", "die"),
    [(r["id"], die) for r in PACK["rooms"] for die in (range(1, 7) if "table" in r else [None])],
)
def test_a_room(room, die):
    office = Office(("alice", "dilbert", "wally", "tina")) if room == "womens-room" else Office()
    office.set(place=[room], cubicle=CUBICLES).give(0, "dentist", "dentist")
    office.state.consultant = "the-closer"
    before = office.facts()
    if office.walk().task == "sign":
        office.do(0, Decline())
    if die:
        office.roll(die)
    changes = office.until_turn_of(1).changes_since(before)
    own = {k: v[0] for k, v in changes.items() if isinstance(v, dict) and 0 in v}
    shared = {k: v for k, v in changes.items() if not isinstance(v, dict)}
    assert own | shared == (TABLES[room][die - 1] if die else INSTRUCTIONS[room])


TOKENS = {
    "donut": (lambda o: o.finish_round().finish_round().happiness, [2, 0, 0, 0]),
    "todd": (lambda o: o.pending.reach, 2),
    "portrait": (lambda o: o.project(0, [0]).project(2, [0]).finish_round().happiness[0], -1),
    "plant": (lambda o: o.each("score"), [-2, -4, -3, -2]),
}


@pytest.mark.parametrize("token", by_id("tokens"))
def test_a_token(token):
    observe, expected = TOKENS[token]
    assert observe(Office().set(tokens=[(token,)])) == expected


def test_todd_leaves_with_a_kill_and_moves_on_with_a_knock():
    assert kill(Office().set(tokens=[("todd",)])).each("tokens") == [()] * 4
    office = knock(Office().set(tokens=[("todd",)], motivation=[6]))
    assert office.each("tokens") == [(), ("todd",), (), ()]


def test_a_third_donut_is_taken_from_someone():
    office = Office().set(tokens={2: ("donut",), 3: ("donut",)}).play("donut-run")
    assert office.each("tokens") == [("donut",), (), (), ("donut",)]


def test_a_room_that_is_out_of_order_does_nothing():
    office = Office().play("out-of-order", room="boss-office").walk("a2 b2 boss-office")
    assert (office.task, office.awaited) == ("move", [1])


def ability(character, key="amount"):
    (rule,) = [*character.get("perks", []), *character.get("triggers", [])]
    return (rule["effects"][0] if "effects" in rule else rule).get(key, 1)


def ended(office):
    return office.set(happiness={1: 27}).finish_round()


# What to try, and what is then seen, given the character's entry in the pack.
ABILITIES = {
    "dilbert": (lambda o: kill(o).happiness[0], lambda c: 2 + ability(c)),
    "alice": (lambda o: o.do(0, Run()).roll(6).pending.reach, lambda c: 11),
    "wally": (lambda o: o.each("work_tokens")[0], lambda c: 3 + ability(c)),
    "tina": (
        lambda o: len(o.set(apathy=[0]).play("reorganisation", project=0).hand(0)),
        lambda c: ability(c, "count"),
    ),
    "asok": (
        lambda o: ("b3" in o.set(place=["b2"]).destinations, o.walk("b3 b4").each("place")[0]),
        lambda c: (False, "b4"),
    ),
    "ratbert": (lambda o: ended(o).happiness[0], ability),
}


@pytest.mark.parametrize("name", by_id("characters"))
def test_an_ability(name):
    observe, expected = ABILITIES[name]
    others = [other for other in ("alice", "wally", "dilbert") if other != name]
    assert observe(Office((name, *others[:2]), abilities=True)) == expected(
        by_id("characters")[name]
    )


def test_each_cubicle_counts_for_its_value():
    office = Office(book=read_pack(steady_pack() | {"cubicles": PACK["cubicles"]}))
    assert office.each("score") == PACK["cubicles"][:4]


def effect_of(card):
    """Its rules, without their numbers or words."""
    rules = {k: v for k, v in card.items() if k not in ("id", "name", "text", "copies")}

    def bare(entry):
        return {k: v for k, v in entry.items() if k not in ("amount", "count", "lasts", "question")}

    return json.dumps(json.loads(json.dumps(rules), object_hook=bare), sort_keys=True)


def test_the_pack_is_whole():
    assert len(PACK["projects"]) == 26
    assert sum(memo.get("copies", 1) for memo in PACK["memos"]) == 70
    assert len(set(map(effect_of, PACK["memos"]))) >= 45
    assert len(PACK["consultants"]) == len(set(map(effect_of, PACK["consultants"]))) == 18
    assert len(PACK["rooms"]) >= 12
    assert len(PACK["signatures"]) >= 5
    counts = {token["id"]: token.get("count", 1) for token in PACK["tokens"]}
    assert counts == {"donut": 2, "todd": 1, "portrait": 1, "plant": 1}


def test_every_text_is_in_both_languages():
    entries = []
    json.loads(json.dumps(PACK), object_hook=lambda entry: entries.append(entry) or entry)
    texts = [
        entry[key] for entry in entries for key in ("name", "text", "question") if key in entry
    ]
    assert len(texts) > 300
    for text in texts:
        assert set(text) == {"en", "zh-Hant"}, text
        assert text["en"].strip() and text["zh-Hant"].strip(), text


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_every_card_has_a_generated_line(language):
    lines = handbook(own_book()).lines[language]
    keys = [key for part in ("memos", "consultants", "tokens", "characters") for key in by_id(part)]
    keys += [*SIDE_EFFECTS, *PROJECT_PERKS, *INSTRUCTIONS]
    keys += [f"{room}/{die}" for room in TABLES for die in range(1, 7)]
    for key in keys:
        assert lines[key], key
        assert not re.search(r"[{}]|\b(do|who|perk|on|when)-[a-z]|None", lines[key]), key
        assert bool(re.search("[\u4e00-\u9fff]", lines[key])) == (language == "zh-Hant"), key
    assert set(by_id("projects")) <= set(lines)
