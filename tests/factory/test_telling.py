"""What is said of a solution, in a game whose machines may move."""

import pytest

from dayjob.core.markup import document
from dayjob.factory.checker.position import read_attempt
from dayjob.factory.drawing.solutions import picture, tell
from dayjob.factory.solver.solution import Alternative, Solution, Terms, Unmoved
from tests.support.fun_cases import LEGAL, fun

POSITION, MOVING = read_attempt(LEGAL["the new machine takes an old one's place"][0])
_, STILL = read_attempt(fun(52, "b2 41/0, a2 blue, d2 output/W, b5 52/0, a5 green, d5 output/W"))

PROVEN = "Bubble Pump: the best build gains {}. That is proven."
FOUND = (
    "Bubble Pump: the best build found gains {}. "
    "The search stopped before it had a proof; none gains more than +20."
)


def solution(build, gain, proven, unmoved, **more):
    bound = gain if proven else 20
    return Solution(
        build=build,
        gain=gain,
        proven=proven,
        bound=bound,
        unmoved=unmoved,
        seconds=0,
        work=0,
        **more,
    )


def told(answer, language="en", **terms):
    return [str(each) for each in tell(POSITION, Terms(**terms), answer, language)]


CASES = {
    "a move is proven best": (
        solution(MOVING, 13, True, Unmoved(STILL, 0, True)),
        {},
        [PROVEN.format("+13"), "With no machine moved, the best build gains +0. That is proven."],
    ),
    "no move is proven best": (
        solution(STILL, 0, True, Unmoved(STILL, 0, True)),
        {},
        [PROVEN.format("+0")],
    ),
    "proven only without moves": (
        solution(STILL, 0, False, Unmoved(STILL, 0, True)),
        {},
        [FOUND.format("+0"), "With no machine moved, the best build gains +0. That is proven."],
    ),
    "nothing is proven": (
        solution(MOVING, 13, False, Unmoved(STILL, 0, False)),
        {},
        [
            FOUND.format("+13"),
            "With no machine moved, the best build found gains +0. That is not proven.",
        ],
    ),
    "only a move makes room": (
        solution(MOVING, 13, True, Unmoved(None, None, True)),
        {"moves": 1},
        [
            PROVEN.format("+13"),
            "With no machine moved, there is no legal build. That is proven.",
            "Only builds that move at most one machine were counted.",
        ],
    ),
    "only a move was found": (
        solution(MOVING, 13, False, Unmoved(None, None, False)),
        {"moves": 2},
        [FOUND.format("+13"), "With no machine moved, no build was found. That is not proven."],
    ),
    "moves were ruled out": (
        solution(STILL, 0, True, Unmoved(STILL, 0, True)),
        {"moves": 0},
        [PROVEN.format("+0"), "Only builds that move no machine were counted."],
    ),
}


@pytest.mark.parametrize(("answer", "terms", "expected"), CASES.values(), ids=CASES)
def test_each_proof_is_told_with_what_it_covers(answer, terms, expected):
    english, chinese = (told(answer, language, **terms) for language in ("en", "zh-Hant"))
    assert english[: english.index("")] == expected
    proofs = ["已證明" in line for line in chinese[: chinese.index("")]]
    assert proofs == ["That is proven" in line for line in expected]


def test_the_steps_and_the_sum_tell_of_the_move_and_placements_of_none():
    placements = (Alternative("b5", 0, STILL, 0),)
    answer = solution(MOVING, 13, True, Unmoved(STILL, 0, True), placements=placements)
    assert {
        "Move Blush-O-Mat (machine 41) from b2-c2 to d2-e2, without turning it:",
        "The cost counts 2 for moving or turning one machine.",
        "With no machine moved, placements within 1 of the best:",
    } <= set(told(answer, margin=1))
    assert "#41 Blush-O-Mat" in document(picture(POSITION, answer, "en"))
