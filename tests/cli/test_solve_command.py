import json
import threading
from xml.etree import ElementTree

import pytest

from dayjob.cli.progress import reassurance
from tests.support.commands import dayjob, dayjob_here
from tests.support.floors import judge
from tests.support.fun_cases import fun
from tests.support.solver_cases import CHAIN, NO_ROOM, RECORDED, document, endless, hexagon


def lines(*positions):
    return "\n".join(map(json.dumps, positions))


def solve(*positions, flags="", **environment):
    return dayjob("factory", "solve", "-", *flags.split(), stdin=lines(*positions), **environment)


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_build_exits_0_and_passes_the_checker(tmp_path):
    file = tmp_path / "position.json"
    file.write_text(json.dumps(CHAIN, indent=2))
    done = dayjob("factory", "solve", file, "--json")
    (answer,) = answers(done)
    assert (done.returncode, done.stderr) == (0, "")
    assert list(answer) == [
        "build",
        "gain",
        "proven",
        "seconds",
        "bound",
        "work",
        "placements",
        "unmoved",
    ]
    assert (answer["gain"], answer["bound"], answer["placements"]) == (7, 7, [])
    assert answer["proven"] is True and type(answer["seconds"]) is float
    verdict = judge({**CHAIN, "build": answer["build"]})
    assert (verdict.faults, verdict.gain) == ([], 7)


def test_json_lines_get_one_answer_each_in_order_and_any_without_a_build_exits_1():
    done = solve(NO_ROOM, *(each["position"] for each in RECORDED[:5]), flags="--json")
    found = answers(done)
    assert [each["gain"] for each in found] == [None, *(each["best_gain"] for each in RECORDED[:5])]
    assert (done.returncode, found[0]["build"], found[0]["proven"]) == (1, None, True)


def test_what_cannot_be_read_or_solved_exits_2_and_keeps_its_place():
    unknown, too_large = {**CHAIN, "machine": 99}, document(6, hexagon())
    done = solve(CHAIN, unknown, too_large, NO_ROOM, flags="--json")
    outcomes = [
        each["error"]["code"] if "error" in each else each["gain"] for each in answers(done)
    ]
    assert (done.returncode, outcomes) == (2, [7, "unreadable", "unreadable", None])
    assert "line 2: machine:" in done.stderr
    assert "line 3: floor: the solver takes at most 90 cells" in done.stderr


def test_a_missing_file_exits_2(tmp_path):
    done = dayjob("factory", "solve", tmp_path / "none.json")
    assert done.returncode == 2 and "none.json: no such file" in done.stderr


@pytest.mark.parametrize(
    "flags",
    [
        "--seconds -1",
        "--seconds nan",
        "--seconds soon",
        "--work -1",
        "--at 4d",
        "--turn 6",
        "--least-gain 5000",
        "--margin -1",
        "--moves 3",
    ],
)
def test_a_bad_flag_is_named_and_exits_2(flags):
    done = dayjob_here("factory", "solve", "-", "--json", *flags.split(), stdin=lines(CHAIN))
    assert (done.returncode, done.stdout) == (2, "")
    assert flags.split()[0] in done.stderr and "Traceback" not in done.stderr


def test_a_turn_that_squares_lack_is_named_and_hexes_are_still_answered():
    done = solve(fun(29, ""), CHAIN, flags="--json --turn 4")
    assert (done.returncode, ["error" in each for each in answers(done)]) == (2, [True, False])
    assert "line 1: --turn: there is no turn 4; they run from 0 to 3" in done.stderr


def test_long_work_says_that_it_goes_on_and_short_work_says_nothing(capsys):
    said = threading.Event()
    with reassurance(lambda spent: "too soon", after=60):
        pass
    with reassurance(lambda spent: said.set() or "still at work", after=0):
        said.wait()
    assert capsys.readouterr() == ("", "still at work\n")


def test_the_flags_set_the_terms():
    flags = "--json --at D2 --turn 3 --margin 0 --least-gain 1"
    done = solve(document(6), document(15), flags=flags)
    enough, too_little = answers(done)
    listed = [(each["at"], each["turn"], each["gain"]) for each in enough["placements"]]
    assert listed == [("d2", 3, 1)]
    assert (too_little["build"], too_little["proven"]) == (None, True)


@pytest.mark.parametrize("limit", ["--seconds 0.05", "--work 1000"])
def test_a_limit_ends_the_search_without_a_proof(limit):
    done = solve(endless(), flags=f"--json --margin 1000 {limit}")
    (answer,) = answers(done)
    assert answer["proven"] is False and type(answer["bound"]) is int
    assert done.returncode == (0 if answer["build"] else 1)


def test_without_json_it_draws_the_floor_and_gives_the_steps():
    done = solve(CHAIN, flags="--margin 1")
    shown = [line.strip() for line in done.stdout.splitlines()]
    expected = [
        "standard input:1: Focuser: the best build gains +7. That is proven.",
        "2     (R)--->R3[ 6]Y2>>Y2[15]",
        "d2: output reservoir, inlet facing left",
        "Place Focuser (machine 15) on d2, not turned:",
        "e1: output reservoir, inlet facing lower left",
        "Revenue 2 - cost 1 + chain bonus 6 - chain bonus before 0 = gain 7",
        "d2, turn 0: +7",
    ]
    assert [line for line in shown if line in expected] == expected
    assert done.returncode == 0 and "\x1b" not in done.stdout


def test_it_speaks_chinese_in_a_chinese_locale():
    shown = solve(CHAIN, LC_ALL="zh_TW.UTF-8").stdout
    assert "最佳解淨賺 +7，已證明。" in shown
    assert "(R)--->R3[ 6]Y2>>Y2[15]" in shown
    assert "把「聚焦鏡」（15 號機器）放在 d2" in shown


@pytest.mark.parametrize(("locale", "proof"), [("C.UTF-8", "That is proven"), ("zh_TW", "已證明")])
def test_only_a_proof_is_told_as_one(locale, proof):
    done = solve(NO_ROOM, endless(), flags="--work 1000 --margin 1000", LC_ALL=locale)
    headlines = [line for line in done.stdout.splitlines() if line.startswith("standard input")]
    assert [proof in line for line in headlines] == [True, False]
    assert (done.returncode, done.stderr) == (1, "")


def test_svg_saves_a_picture_of_each_position(tmp_path):
    done = solve(CHAIN, NO_ROOM, flags=f"--json --svg {tmp_path / 'best.svg'}")
    assert [each["gain"] for each in answers(done)] == [7, None]
    first, second = (ElementTree.parse(tmp_path / name) for name in ("best.svg", "best-2.svg"))
    assert first.getroot().tag == second.getroot().tag == "{http://www.w3.org/2000/svg}svg"
    assert "gains +7" in first.findtext("{*}title")
    assert "gains" not in second.findtext("{*}title")


def test_an_svg_that_cannot_be_written_exits_2(tmp_path):
    done = solve(CHAIN, flags=f"--svg {tmp_path / 'missing' / 'best.svg'}")
    assert done.returncode == 2 and "--svg: cannot write" in done.stderr
