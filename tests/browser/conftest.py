import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsers import LAPTOP, PHONE, Person, launch

SOUND_OFF = "if (location.host) localStorage['dayjob/sound'] = false"
SETTLING = "if (location.host) localStorage['dayjob/settling-ms'] = {}"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def person(browser):
    """Makes people, each with a browser of their own. Any error in their pages fails the test.

    Animations keep a core busy, so they run only in the tests that call `allow_motion`.
    Sound is costly too, and so is waiting for each new control to take taps.
    """
    people = []

    def make(device=LAPTOP, sound=False, settling_ms=0, **options):
        people.append(Person(browser, device, **{"reduced_motion": "reduce", **options}))
        if not sound:
            people[-1].context.add_init_script(SOUND_OFF)
        people[-1].context.add_init_script(SETTLING.format(settling_ms))
        return people[-1]

    yield make
    for each in people:
        each.context.close()
    assert [error for each in people for error in each.errors] == []


@pytest.fixture(params=[LAPTOP, PHONE], ids=["mouse", "touch"])
def player(request, person):
    return person(request.param)
