"""The 24 rules, with our rulings. The map and the traits are those of tests/support/office.py."""

import pytest
from msgspec.structs import replace

from dayjob.core.chance import Chance
from dayjob.core.errors import Refusal
from dayjob.core.game import Result
from dayjob.core.simulation import simulate
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack.checks import own_book
from dayjob.dilbert.rules.actions import Decline, Discard, Move, Play, Reply, Run, Sign
from tests.support.office import CAST, Office, dealt, steady_book

SIX = ("dilbert", "alice", "wally", "tina", "asok", "ratbert")
TED = 4


def refused(action, *args, **choices):
    with pytest.raises(Refusal):
        action(*args, **choices)


def with_ted():
    return Office().project(0, [0]).play("ted-the-generic-guy", project=0)


def test_rule_01_three_to_six_employees_are_dealt_at_random():
    seating = DILBERT.seating(DILBERT.read_options({}), own_book())
    assert (seating.fewest, seating.most, set(seating.roles)) == (3, 6, set(SIX))
    casts = [DILBERT.cast(seating, ["wally", None, None], Chance(str(n))) for n in range(60)]
    assert {cast[0] for cast in casts} == set(SIX)
    assert {len(set(cast)) for cast in casts} == {3}
    characters = own_book().pack.characters
    assert {each.id for each in characters if each.sex == "female"} == {"alice", "tina"}
    assert all(each.perks or each.triggers for each in characters)


def test_rule_01_effects_change_traits():
    office = Office().play("motivational-poster", target=1).until_turn_of(1)
    assert (office.each("motivation"), office.pending.reach) == ([4, 3, 3, 6], 3)


def test_rule_02_an_effect_on_employees_tests_the_character():
    assert Office().play("thermostat-war").happiness == [-1, 1, -1, 1]


def test_rule_02_an_effect_on_players_asks_each_of_them():
    office = Office().play("dress-code")
    assert (office.task, office.awaited) == ("ask", [1, 2, 3])
    assert office.pending.question["en"] == "are you wearing jeans?"
    assert office.reply(2).happiness == [0, 0, -2, 0]


def test_rule_02_a_bots_answer_is_drawn_from_the_seed():
    def replies(seed):
        record, _ = simulate(DILBERT, {}, ["medium"] * 4, seed)
        return [entry.action.yes for entry in record.log if isinstance(entry.action, Reply)]

    drawn = [replies(seed) for seed in range(6)]
    assert drawn == [replies(seed) for seed in range(6)]
    assert {yes for game in drawn for yes in game} == {False, True}


def test_rule_02_a_table_can_leave_out_the_cards_about_real_players():
    def cards(**options):
        state = DILBERT.setup(DILBERT.read_options(options), own_book(), CAST)
        order = DILBERT.draw(state, Chance(""))
        return {*order.memos, *order.projects, *order.consultants}

    assert cards() - cards(real_players=False) == {
        "dress-code",
        "phones-away-please",
        "the-ergonomist",
        "the-hydration-evangelist",
        "the-jargon-specialist",
        "the-team-builder",
    }


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_rule_03_there_is_one_project_for_each_player(players):
    assert len(DILBERT.view(dealt(own_book(), SIX[:players]), None).projects) == players


def test_rule_03_projects_are_staffed_in_slot_order():
    # All four want the lowest Incompetence first, and Alice has three work tokens.
    top = ("paperless-office", "the-migration", "the-audit", "the-certification")
    state = DILBERT.setup(DILBERT.read_options({}), steady_book(), CAST)
    order = DILBERT.draw(state, Chance(""))
    order = replace(order, projects=(*top, *(p for p in order.projects if p not in top)))
    slots = DILBERT.view(DILBERT.apply(state, None, order), None).projects
    assert tuple(slot.card for slot in slots) == top
    assert [[m.who for m in slot.team] for slot in slots] == [[1, 0], [1, 3], [1, 0], [0, 3]]


def test_rule_04_all_but_asok_start_in_engineering_with_three_memos():
    employees = DILBERT.view(dealt(own_book(), SIX), None).employees
    assert [each.place for each in employees] == [*["engineering"] * 4, "mens-room", "engineering"]
    # The starter has drawn for the first turn.
    assert [each.memos for each in employees] == [4, 3, 3, 3, 3, 3]


def test_rule_05_happiness_starts_at_0_and_stays_within_27():
    view = DILBERT.view(dealt(own_book()), None)
    assert ([each.happiness for each in view.employees], view.boss) == ([0, 0, 0, 0], 27)
    office = Office().set(happiness=[26, -26]).play("taking-the-credit", target=1)
    assert office.happiness == [27, -27, 0, 0]


def test_rule_06_the_starter_takes_the_cubicle_nearest_the_boss():
    view = DILBERT.view(dealt(own_book()), None)
    assert (view.turn, [each.cubicle for each in view.employees]) == (0, [0, 1, 2, 3])
    assert view.employees[0].score == -5


def test_rule_06_the_starter_can_be_random():
    games = [dealt(own_book(), seed=str(seed), starter="random") for seed in range(40)]
    assert {
        (*DILBERT.awaited(state), tuple(e.cubicle for e in DILBERT.view(state, None).employees))
        for state in games
    } == {(0, (0, 1, 2, 3)), (1, (3, 0, 1, 2)), (2, (2, 3, 0, 1)), (3, (1, 2, 3, 0))}


def test_rule_06_the_round_ends_when_it_is_back_at_a_random_starter():
    office = Office()
    games = (dealt(steady_book(), seed=str(seed), starter="random") for seed in range(40))
    office.state = next(state for state in games if state.starter == 2)
    office.finish_round()
    assert [event.who for event in office.events("turn")][-6:] == [2, 3, 0, 1, None, 2]


def test_rule_06_spare_cubicles_are_out_of_the_game():
    assert Office().play("out-of-sight").each("cubicle") == [3, 0, 1, 2]


def test_rule_07_draw_a_memo_and_discard_to_five_before_playing():
    office = Office().give(1, *["reply-all"] * 5).give(2, "dentist").walk().roll(2)
    assert office.hand(1) == [*["reply-all"] * 5, "long-lunch"]
    assert office.actions(1) == (Discard("reply-all"), Discard("long-lunch"))
    refused(office.do, 1, Play("long-lunch"))
    office.do(1, Discard("reply-all")).no_answers()
    assert (len(office.hand(1)), office.task, office.awaited) == (5, "move", [1])


def test_rule_07_the_limit_holds_whenever_you_pass_it():
    office = Office().give(0, *["dentist"] * 4).set(place=["carol"]).walk().roll(3)
    assert (office.task, office.awaited, len(office.hand(0))) == ("discard", [0], 6)


def test_rule_08_any_number_of_memos_before_moving_and_each_is_shown():
    office = Office().give(1, "reply-all").announce("long-lunch")
    assert {office.view(seat).played.card for seat in (None, 1, 2, 3)} == {"long-lunch"}
    assert office.no_answers().play("long-lunch").play("long-lunch").happiness[0] == 6
    refused(office.do, 1, Play("reply-all"))
    office.give(0, "long-lunch", "out-of-office")
    refused(office.do, 0, Play("out-of-office"))
    office.do(0, Run()).roll(1)
    refused(office.do, 0, Play("long-lunch"))


def test_rule_09_walk_up_to_your_motivation():
    office = Office()
    refused(office.walk, "a2 b2 c2 d2 e2")
    assert office.walk("a2 b2 c2 d2").each("place")[0] == "d2"


def test_rule_09_running_adds_a_die():
    office = Office().do(0, Run()).roll(2)
    refused(office.do, 0, Run())
    refused(office.walk, "a2 b2 c2 d2 e2 f2 g2")
    assert office.walk("a2 b2 c2 d2 e2 f2").each("place")[0] == "f2"


def test_rule_09_a_running_6_puts_you_in_heck_and_ends_the_turn():
    office = Office().do(0, Run()).roll(6)
    assert (office.each("place")[0], office.each("is_down")[0]) == ("heck", True)
    assert (office.awaited, office.happiness[0]) == ([1], 0)


def test_rule_10_walls_block_and_a_room_is_one_space_entered_by_its_doors():
    office = Office().set(place=["b2"], motivation=[2])
    assert office.destinations == {
        *("a2", "a3", "engineering", "boss-office", "c2", "d2", "accounting")
    }
    for path in ("b3 b4", "c2 c3", "a3", "accounting", "boss-office accounting"):
        refused(office.walk, path)
    assert Office().set(place=["i2"]).walk("marketing i4").each("place")[0] == "i4"


def test_rule_10_a_room_holds_any_number_and_you_may_stop_short_or_stay():
    office = Office().set(place=["a2"]).walk("engineering")
    assert (office.each("place"), any(office.each("is_down"))) == (["engineering"] * 4, False)
    assert Office().set(place=["a2"]).walk().each("place")[0] == "a2"


@pytest.mark.parametrize(("room", "column"), [("conference", "e"), ("carol", "g")])
def test_rule_10_entering_the_conference_room_or_carols_office_ends_the_move(room, column):
    office = Office().set(place=[f"{column}2"])
    refused(office.walk, f"{room} {column}4")
    assert office.walk(room).each("place")[0] == room
    assert f"{column}4" in Office().set(place=[room]).destinations


def test_rule_11_passing_someone_knocks_them_down_at_no_extra_cost():
    office = Office().set(place={1: "b2", 2: "c2"})
    assert not {"b2", "c2"} & office.destinations
    refused(office.walk, "a2 b2", (1,))
    refused(office.walk, "a2 b2 c2 d2")
    assert office.walk("a2 b2 c2 d2", (1, 2)).each("is_down") == [False, True, True, False]
    running = Office().set(place={1: "b2"}).do(0, Run()).roll(1)
    assert running.walk("a2 b2 c2", (1,)).each("is_down") == [False, True, False, False]


def test_rule_12_knocked_down_you_must_walk_and_getting_up_costs_2():
    office = Office().set(is_down=[True])
    refused(office.do, 0, Run())
    refused(office.walk, "a2 b2 c2")
    assert office.walk("a2 b2").each("is_down")[0] is False
    assert Run() in office.finish_round().actions(0)
    assert office.pending.reach == 4


def test_rule_12_others_may_pass_you_but_not_stop_on_you():
    office = Office().set(place={1: "b2"}, is_down={1: True})
    assert Move(("a2", "b2", "c2")) in office.actions(0)
    refused(office.walk, "a2 b2")


def test_rule_12_heck_does_not_knock_down_those_who_walk_in_or_are_sent():
    walked = Office().set(place=["j2"]).walk("heck")
    sent = Office().set(place=["carol"]).walk().roll(1)
    for office in (walked, sent):
        assert (office.each("place")[0], office.each("is_down")[0]) == ("heck", False)


def test_rule_13_ending_in_a_hallway_ends_the_turn():
    office = Office().walk("a2")
    assert (office.task, office.awaited) == ("move", [1])


def test_rule_13_a_room_gives_its_signature_and_then_you_must_roll():
    office = Office().project(0, [1, 2]).walk("a2 b2 boss-office")
    assert office.actions(0) == (Decline(), Sign(0), Sign(2))
    office.do(0, Sign(0))
    assert (office.facts()["signed"], office.awaited) == ([("boss",), (), (), ()], [])
    assert office.roll(6).happiness == [3, 0, 0, 0]


def test_rule_13_a_signature_cannot_be_saved_or_given_twice():
    office = Office().project(0, signed=["boss"]).walk("a2 b2 boss-office")
    refused(office.do, 0, Sign(0))
    office.do(0, Decline()).roll(4).finish_round().walk("b2")
    refused(office.do, 0, Sign(2))


def test_rule_13_a_room_acts_if_you_stay_but_not_if_an_effect_puts_you_there():
    assert Office().set(place=["boss-office"]).walk().task == "sign"
    assert Office().set(place=["heck"]).walk().happiness[0] == -1
    office = Office().play("carry-a-clipboard", room="boss-office")
    assert (office.task, office.each("place")[0]) == ("move", "boss-office")
    office = Office().set(place=["carol"]).walk().roll(1)
    assert (office.awaited, office.happiness[0]) == ([1], 0)


def test_rule_14_a_restroom_holds_one_employee_of_its_own_sex():
    restrooms = {"mens-room", "womens-room"}
    assert Office().set(place=["h2"]).destinations & restrooms == {"mens-room"}
    assert Office().set(place={1: "h2"}).until_turn_of(1).destinations & restrooms == {
        "womens-room"
    }
    office = Office().set(place={0: "h2", 2: "mens-room"})
    assert not office.destinations & restrooms
    refused(office.walk, "mens-room")
    refused(office.walk, "i2 womens-room")


def test_rule_14_in_a_restroom_you_neither_play_memos_nor_feel_them():
    inside = Office().set(place=["mens-room"]).give(0, "long-lunch")
    assert (inside.plays(0), inside.view(0).hand[0].why_not) == ([], "restroom")
    office = Office().set(place={1: "womens-room"}).give(1, "out-of-office")
    assert office.announce("reply-all").happiness == [0, 0, -1, -1]
    refused(office.play, "just-some-feedback", target=1)
    refused(office.play, "window-seat")
    assert office.project(0, [1, 2]).play("any-update", project=0).happiness == [0, 0, -2, -1]
    assert office.set(happiness=[0, 0]).until_review().no_answers().happiness[1] == -2


def staffed(office, card):
    office.state.projects = (card,)
    return office.play("strategic-pivot", project=0).teams[0]


def test_rule_15_each_criterion_takes_the_best_fit_and_they_are_two_people():
    # Lowest Apathy, then happiest.
    assert staffed(Office().set(happiness=[0, 0, 3, 0]), "the-new-logo") == [1, 2]
    assert staffed(Office().set(happiness=[0, 9, 0, 3]), "the-new-logo") == [1, 3]


def test_rule_15_ties_go_to_the_cubicle_nearer_the_boss():
    office = Office().set(apathy=[2, 2, 2, 2], cubicle=[3, 2, 0, 1])
    assert staffed(office, "the-new-logo") == [2, 3]


def test_rule_15_everyone_has_three_work_tokens_and_wally_two():
    office = Office(abilities=True).set(happiness=[1, 0, 9, 0])
    assert office.each("work_tokens") == [3, 3, 2, 3]
    office.project(1, [1, 2]).project(2, [1, 2]).project(3, [1])
    assert staffed(office, "the-new-logo") == [0, 3]


def test_rule_15_if_nobody_can_the_place_stays_empty():
    office = Office()
    for slot in (1, 2, 3):
        office.project(slot, [0, 1, 2])
    assert staffed(office, "the-new-logo") == [3]


def test_rule_15_restaffing_round_someone_in_a_restroom_fills_the_other_place():
    # Tina holds the second place, as the happiest. The first wants the lowest Apathy: Alice.
    office = Office().set(happiness=[0, 0, 5, 9])
    assert staffed(office, "the-new-logo") == [1, 3]
    office.set(place={3: "womens-room"}).play("reorganisation", project=0)
    assert sorted(office.teams[0]) == [1, 3]


def test_rule_16_a_team_stays_until_an_effect_changes_it():
    office = Office().set(happiness=[0, 0, 3, 0])
    assert staffed(office, "the-new-logo") == [1, 2]
    assert office.set(happiness=[9], apathy={3: 0}).finish_round().teams[0] == [1, 2]
    assert office.until_turn_of(1).play("dentist", project=0).finish_round().teams[0] == [2]


def test_rule_17_the_last_signature_kills_and_the_slot_is_refilled_before_the_roll():
    office = Office().project(0, [1, 2], ["marketing"]).walk("a2 b2 boss-office").do(0, Sign(0))
    slot = office.view().projects[0]
    assert office.happiness == [2, 0, 0, 0]
    assert (slot.card, slot.signed, office.teams[0]) == ("the-roadmap", (), [2, 3])
    assert (office.awaited, office.events("table")) == ([], [])


def test_rule_17_two_signatures_do_not_kill_a_project_that_needs_three():
    office = Office().project(2, [0], ["it"]).walk("a2 b2 boss-office").do(0, Sign(2))
    assert (office.view().projects[2].signed, office.happiness[0]) == (("it", "boss"), 0)


def test_rule_18_the_conference_rooms_roll_may_bring_a_consultant_for_everyone():
    office = Office().set(place=["e2", "conference", "conference", "conference"])
    office.state.consultants = ("the-agile-coach", "the-closer")
    assert office.walk("conference").roll(1).view().consultant is None
    assert office.walk().roll(2).each("motivation") == [6, 7, 5, 8]
    assert office.walk().roll(2).view().consultant == "the-closer"
    assert office.each("motivation") == [4, 5, 3, 6]
    assert office.walk().roll(5).view().consultant is None


def test_rule_19_every_discard_goes_face_down_under_its_own_deck():
    office = Office().play("strategic-pivot", project=0).play("second-opinion")
    office.play("second-opinion").give(1, "speakerphone").play("clean-desk-policy").roll(1)
    office.no_answers()
    assert office.state.projects == ("cost-cutting", "the-new-logo")
    assert office.state.consultants == ("the-gamifier",)
    assert office.state.memos[-5:-2] == ("strategic-pivot", "second-opinion", "second-opinion")
    assert set(office.state.memos[-2:]) == {"clean-desk-policy", "speakerphone"}
    assert "speakerphone" not in repr(office.view(0))


def test_rule_20_a_cubicle_moves_by_swapping_and_turn_order_stays():
    office = Office().play("window-seat")
    assert office.each("cubicle") == [2, 0, 1, 3]
    assert office.play("window-seat").each("cubicle") == [3, 0, 1, 2]
    refused(office.play, "window-seat")
    office.finish_round()
    assert [event.who for event in office.events("turn")][-5:] == [1, 2, 3, None, 0]


def test_rule_21_go_to_heck_knocks_down():
    office = Office().play("go-to-heck", target=1)
    assert (office.each("place")[1], office.each("is_down")[1]) == ("heck", True)


@pytest.mark.parametrize(
    ("cards", "boss"),
    [
        (["the-boss-naps"], 27),
        (["the-dilbert-principle"], 21),
        (["the-boss-naps", "the-dilbert-principle"], 24),
        (["the-dilbert-principle", "the-boss-naps"], 24),
    ],
)
def test_rule_21_the_boss_naps_and_the_dilbert_principle_change_one_move(cards, boss):
    office = Office()
    for card in cards:
        office.play(card)
    assert office.finish_round().view().boss == boss
    assert office.finish_round().view().boss == boss - 3


def test_rule_21_ted_is_put_on_projects_and_is_never_a_target():
    office = with_ted()
    assert (office.each("character")[TED], office.teams[0]) == ("ted", [TED])
    refused(office.play, "go-to-heck", target=TED)
    assert staffed(office, "the-roadmap") == [2, TED]


def test_rule_21_the_conference_room_does_not_touch_ted():
    office = with_ted().set(place=["conference"])
    office.state.consultants = ("the-agile-coach",)
    assert office.walk().roll(2).each("motivation") == [6, 7, 5, 8, 3]


def test_rule_21_ted_blocks_hallways():
    office = with_ted()
    assert office.each("place")[TED] == "j4"
    office.set(place={0: "a4", TED: "b4"})
    refused(office.walk, "b4", (TED,))
    assert office.walk("b4 c4", (TED,)).each("is_down")[TED]


def test_rule_21_ted_has_no_turn_and_never_scores():
    office = with_ted().set(happiness=[-9] * 4).project(0, [TED], card="overseas-fact-finding")
    office.state.boss = -6
    assert DILBERT.result(office.finish_round().state) == Result((-14, -13, -12, -11), (3,))
    assert TED not in [event.who for event in office.events("turn", "happiness")]


def test_rule_21_the_garbageman_takes_a_played_memo_out_of_turn():
    office = Office().give(2, "garbageman").announce("reply-all").do(2, Play("garbageman"))
    assert (office.no_answers().hand(2), office.happiness) == (["reply-all"], [0, -1, -1, -1])
    assert office.state.memos[-1] == "garbageman"
    assert "reply-all" not in office.state.memos


def test_rule_21_the_garbageman_takes_a_discard():
    office = Office().give(1, *["dentist"] * 5).give(2, "garbageman").walk("a2")
    office.do(1, Discard("dentist")).do(2, Play("garbageman")).no_answers()
    assert (office.hand(2), "dentist" in office.state.memos) == (["dentist"], False)


def test_rule_22_the_boss_reviews_from_slot_1_on_and_then_moves_3():
    office = Office().project(0, [0, 1]).project(2, [1, 2])
    office.project(1, [3], card="overseas-fact-finding")
    assert (office.until_turn_of(3).happiness, office.view().boss) == ([0, 0, 0, 0], 27)
    assert (office.finish_round().happiness, office.view().boss) == ([-1, -3, -2, 2], 24)
    assert [event.what for event in office.events("review", "boss")] == [
        *("the-new-logo", "overseas-fact-finding", "the-migration", "the-audit", "24")
    ]


@pytest.mark.parametrize(("happiness", "is_over"), [(23, False), (24, True), (25, True)])
def test_rule_23_the_game_ends_when_the_boss_is_level_or_below(happiness, is_over):
    office = Office().set(happiness={2: happiness}).finish_round()
    assert (DILBERT.result(office.state) is not None) == is_over


def test_rule_23_passing_the_boss_in_mid_round_ends_nothing():
    office = Office().set(happiness=[9]).project(2, [0])
    office.state.boss = 10
    office.play("long-lunch").until_turn_of(1).play("just-some-feedback", target=0)
    office.finish_round()
    assert (office.happiness[0], office.view().boss, office.view().round) == (6, 7, 2)


def test_rule_24_a_score_is_happiness_cubicle_and_modifiers_and_is_not_capped():
    office = Office().set(happiness=[27, -27, 4, 27], tokens={3: ("plant",)}).finish_round()
    assert DILBERT.result(office.state) == Result((22, -31, 1, 28), (3,))
    assert office.awaited == []
    refused(office.do, 0, Play("long-lunch"))


def test_rule_24_a_tie_goes_to_the_cubicle_farther_from_the_boss():
    office = Office().set(happiness=[26, 24, 25, 0], cubicle=[0, 2, 1, 3]).finish_round()
    assert DILBERT.result(office.state) == Result((21, 21, 21, -2), (1,))


def test_rule_24_ratbert_acts_after_the_end_is_settled():
    office = Office(("ratbert", "alice", "wally"), abilities=True).set(happiness=[23])
    assert (office.finish_round().happiness[0], office.view().round) == (23, 2)
    office.finish_round()
    assert [event.kind for event in office.view().events[-3:]] == ["boss", "happiness", "end"]


def test_rule_20_neighbours_who_move_together_do_not_just_swap_with_each_other():
    office = Office().set(cubicle=[0, 1, 2, 3]).project(0, team=[2, 1], card="open-plan-pilot")
    office.finish_round()
    assert office.each("cubicle")[:3] == [2, 0, 1]


def test_rule_21_go_to_heck_knocks_down_someone_who_is_already_there():
    office = Office().set(place={1: "heck"}).give(0, "go-to-heck")
    office.play("go-to-heck", target=1)
    assert office.each("is_down")[1]
