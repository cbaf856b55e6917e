import json

from tests.support import fun_cases
from tests.support.commands import dayjob
from tests.support.floors import DATA, EXAMPLES, position

LEGAL = json.dumps(position(44, "d2 44/0, d1 yellow, c2 green, d3 output/NW", money=1))
OPEN = json.dumps(position(6, "d2 6/0, c2 red, e2 W-E-SE, f2 output/W"))


def test_a_legal_build_exits_0():
    done = dayjob("factory", "check", "-", "--json", stdin=LEGAL)
    assert (done.returncode, done.stderr) == (0, "")
    expected = {"legal": True, "faults": [], "revenue": 8, "cost": 3, "bonus": 0, "gain": 5}
    assert json.loads(done.stdout) == expected


def test_json_lines_get_one_answer_each_and_any_illegal_build_exits_1():
    done = dayjob("factory", "check", DATA / "examples.jsonl", "--json")
    answers = [json.loads(line)["legal"] for line in done.stdout.splitlines()]
    assert (done.returncode, answers) == (1, [each["expect"]["legal"] for each in EXAMPLES])


def test_without_json_it_says_what_is_wrong_where_and_the_sum():
    assert dayjob("factory", "check", "-", stdin=OPEN).stdout.splitlines() == [
        "standard input:1: Compressor: not a legal build. One fault:",
        "  e2 SE: This pipe has an open end. [open-end]",
        "Revenue 3 - cost 3 + chain bonus 0 - chain bonus before 0 = gain 0",
        "Money: 10 before, 10 after.",
    ]


def test_a_build_of_factory_fun_says_what_its_moves_cost():
    swap = json.dumps(fun_cases.LEGAL["two machines swapped"][0])
    assert dayjob("factory", "check", "-", stdin=swap).stdout.splitlines() == [
        "standard input:1: Minifreezer: a legal build.",
        "Revenue 7 - cost 8 + chain bonus 0 - chain bonus before 0 = gain -1",
        "The cost counts 4 for moving or turning 2 machines.",
        "Money: 2 before, 1 after.",
    ]


def test_it_speaks_chinese_in_a_chinese_locale():
    assert (
        "有一端沒接上" in dayjob("factory", "check", "-", stdin=OPEN, LC_ALL="zh_TW.UTF-8").stdout
    )


def test_an_unreadable_line_exits_2_and_keeps_the_others_in_their_places():
    lines = "\n".join([LEGAL, OPEN.replace('"SE"', '"up"'), OPEN])
    done = dayjob("factory", "check", "-", "--json", stdin=lines)
    assert [json.loads(line).get("legal") for line in done.stdout.splitlines()] == [
        True,
        None,
        False,
    ]
    assert done.returncode == 2
    assert done.stderr.startswith('dayjob: standard input: line 2: build[2].sides[2]: "up" is not')


def test_a_missing_file_exits_2(tmp_path):
    done = dayjob("factory", "check", tmp_path / "none.json")
    assert done.returncode == 2 and "none.json: no such file" in done.stderr


def test_a_huge_file_is_refused_without_reading_it_all(tmp_path):
    huge = tmp_path / "huge.json"
    with huge.open("wb") as sparse:
        sparse.write(b'{"format": 1, ')
        sparse.truncate(50_000_000_000)
    for command, limit in ((["factory", "check"], "1 MB"), (["replay"], "4 MB")):
        done = dayjob(*command, huge)
        assert done.returncode == 2 and f"larger than {limit}" in done.stderr
