"""The whole log, and the lesson's script."""

from dayjob.core.match import dealt
from dayjob.core.simulation import play_out
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.lesson import lesson
from dayjob.dilbert.rules.state import EVENTS_IN_VIEW


def test_the_log_is_whole_from_any_event_on_while_a_view_stays_small():
    match = dealt(DILBERT, {}, None, ["medium"] * 4, seed=1)
    play_out(match, [DILBERT.bots["medium"]] * 4)
    latest = DILBERT.view(match.state, None).events
    last = latest[-1].number
    assert len(latest) == EVENTS_IN_VIEW < last / 4
    for after in (0, 1, 49, 50, 51, 100, last - 1, last, last + 500):
        numbers = [event.number for event in DILBERT.events(match.state, after)]
        assert numbers == list(range(after + 1, last + 1))


def test_the_lesson_shows_each_thing_that_it_teaches():
    steps = lesson(DILBERT).steps
    events = {event.number: event for step in steps for event in step.view.events}
    assert sorted(events) == list(range(1, len(events) + 1))
    mine = {event.kind for event in events.values() if event.who == 0}
    assert mine >= {"play", "cubicle", "move", "sign", "table", "cancel", "run", "kill"}
    assert {"review", "boss"} <= {event.kind for event in events.values()}
    assert [step.prompt and len(step.prompt.actions) for step in steps] == [1] * 7 + [None]


def test_the_lessons_words_quote_the_right_numbers():
    steps = {step.topic: step for step in lesson(DILBERT).steps}
    assert [each.score for each in steps["memo"].view.employees] == [-5, -4, -4]
    before, after = (steps[topic].view.employees[0] for topic in ("answer", "run"))
    assert (before.happiness - after.happiness, after.motivation) == (1, 5)
    dash = steps["dash"]
    assert (len(dash.prompt.actions[0].path), dash.view.pending.reach) == (7, 8)
