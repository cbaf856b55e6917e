"""The lesson: an opening with stacked decks and loaded dice, played by the real rules."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dayjob.core.chance import Chance
from dayjob.core.game import AnyGame, Prompt
from dayjob.dilbert.pack.checks import own_book
from dayjob.dilbert.pack.handbook import Handbook, handbook
from dayjob.dilbert.rules.actions import Action, Decline, Move, Play, Roll, Run, Shuffle, Sign
from dayjob.dilbert.rules.state import State
from dayjob.dilbert.rules.view import DilbertView, view

LEARNER, RATBERT, WALLY = 0, 1, 2
CAST = ("dilbert", "ratbert", "wally")
PROJECTS = ("the-new-logo", "mission-statement", "the-roadmap", "the-forgotten-project")
# Three for each seat, and then one for each turn.
MEMOS = (
    *("window-seat", "out-of-office", "long-lunch"),
    *("just-some-feedback", "dentist", "reorganisation"),
    *("quiet-move", "speakerphone", "reply-all"),
    *("third-espresso", "inbox-zero", "donut-run", "holiday-photos", "standing-desk"),
)
# Who acts, and how; a place stands for the way there. The learner's steps name their topic.
SCRIPT: Sequence[tuple[str | int | None, Action | str]] = (
    ("memo", Play("window-seat")),
    ("move", "marketing"),
    ("sign", Sign(0)),
    (None, Roll(4)),
    (RATBERT, Play("just-some-feedback", target=LEARNER)),
    ("answer", Play("out-of-office")),
    (RATBERT, "break-room"),
    (None, Roll(4)),
    (WALLY, Move(())),
    (None, Roll(1)),
    ("run", Run()),
    (None, Roll(3)),
    ("dash", "boss-office"),
    ("kill", Sign(0)),
    (None, Roll(6)),
)


class LessonStep(Struct, frozen=True):
    topic: str
    view: DilbertView
    prompt: Prompt | None
    """It lists only the action that the lesson goes on with."""


class Lesson(Struct, frozen=True):
    handbook: Handbook
    steps: list[LessonStep]


def lesson(game: AnyGame) -> Lesson:
    state = game.setup(game.read_options({}), own_book(), CAST)
    decks = game.draw(state, Chance("lesson"))
    assert isinstance(decks, Shuffle)
    memos, projects = _stacked(MEMOS, decks.memos), _stacked(PROJECTS, decks.projects)
    state = game.apply(state, None, replace(decks, memos=memos, projects=projects))
    steps = []
    for actor, wanted in SCRIPT:
        seat = LEARNER if isinstance(actor, str) else actor
        state = _after_passes(game, state, seat if actor == "answer" else None)
        prompt = None if seat is None else game.prompt(state, seat)
        action = _way_to(wanted, prompt) if isinstance(wanted, str) else wanted
        if isinstance(actor, str) and prompt:
            only = replace(prompt, actions=(action,))
            steps.append(LessonStep(actor, view(state, LEARNER), only))
        state = game.apply(state, seat, action)
    steps.append(LessonStep("end", view(state, LEARNER), None))
    return Lesson(handbook(state.book), steps)


def _stacked(top: Sequence[str], deck: Iterable[str]) -> tuple[str, ...]:
    rest = list(deck)
    for card in top:
        rest.remove(card)
    return (*top, *rest)


def _after_passes(game: AnyGame, state: State, answerer: int | None) -> State:
    while passing := [
        seat
        for seat in game.awaited(state)
        if seat != answerer and (prompt := game.prompt(state, seat)) and prompt.kind == "answer"
    ]:
        state = game.apply(state, passing[0], Decline())
    return state


def _way_to(place: str, prompt: Prompt | None) -> Move:
    assert prompt is not None
    return next(way for way in prompt.actions if type(way) is Move and way.path[-1:] == (place,))
