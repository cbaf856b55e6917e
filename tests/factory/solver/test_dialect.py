"""The dialect means the same compiled and in Python, and compiled code checks every index."""

import ctypes
import random
from typing import Annotated

import pytest

from dayjob.factory.checker.position import read_position
from dayjob.factory.solver.asking import Asking
from dayjob.factory.solver.native.compiler import compile_to, host
from dayjob.factory.solver.native.dialect import (
    EmptySet,
    Int8,
    Int16,
    Int32,
    Set128,
    Set256,
    SharedStruct,
    Struct,
    copy,
    count,
    dot,
    fresh,
    has,
    lowest,
    members,
    minus,
    plus,
    raise_to,
    scramble,
)
from dayjob.factory.solver.native.layout import c_type, python_object
from dayjob.factory.solver.native.loader import Program
from dayjob.factory.solver.search.limits import MAX_PORTS
from dayjob.factory.solver.solving import solve
from tests.support.solver_cases import CHAIN

NOTHING = EmptySet(Set256)
NO_CELLS = EmptySet(Set128)


class Slate(SharedStruct):
    size: int
    given: Annotated[list[int], 16]
    found: Annotated[list[int], 32]
    rows: Annotated[list[Annotated[list[Int16], 19]], 3]


class Narrow(Struct):
    byte: Int8
    flag: bool
    short: Int16
    long: Int32


class Mixed(Struct):
    narrow: Narrow
    wide: Set256


class Memory(Struct):
    slate: Slate
    mixed: Annotated[list[Mixed], 2]
    table: Annotated[list[int], 4]


def triangle(n: int) -> int:
    return 0 if n == 0 else n + triangle(n - 1)


def exercise(m: Memory) -> None:
    slate, found = m.slate, m.slate.found
    wide, other, cells, word = NOTHING, NOTHING, NO_CELLS, 0
    for index in range(slate.size):
        member = slate.given[index]
        wide = plus(wide, member)
        other = plus(other, 255 - member)
        cells = plus(cells, member % 128)
        word = plus(word, member % 63)
    first = slate.given[0]
    found[0], found[1], found[2] = count(wide), count(cells), count(word)
    found[3] = lowest(wide) if wide else -1
    found[4] = has(wide, first) + 2 * has(minus(wide, first), first) + 4 * has(other, first)
    found[5], found[6], found[7] = count(wide | other), count(wide & other), count(wide & ~other)
    found[8] = (wide == other) + 2 * (not cells)
    found[9] = 0
    for member in members(wide):
        found[9] = (found[9] * 257 + member) % 1_000_003
    found[10], found[11] = scramble(scramble(first, wide), cells), scramble(first, word)

    source, twin = m.mixed[0], m.mixed[1]
    source.wide, source.narrow.flag = wide, first > 99
    source.narrow.byte = first - 128
    source.narrow.short = 128 * first - 32768
    source.narrow.long = -(first << 23)
    copy(twin, source)
    source.wide, source.narrow.byte = NOTHING, 0
    found[12], found[13], found[14] = twin.narrow.byte, twin.narrow.short, twin.narrow.long
    found[15] = twin.narrow.flag + 2 * (twin.wide == wide)
    found[16], found[17] = (first - 128) // 7, (first - 128) % 7
    found[18], found[19] = triangle(slate.size), fresh(slate.given, 0)
    where_c_differs(m, first, wide)
    rows = slate.rows
    for index in range(19):
        rows[0][index], rows[1][index] = slate.given[index % 16] - 99, first * (index - 9)
    copy(rows[2], rows[0])
    raise_to(rows[2], rows[1], -7)
    found[30], found[31] = dot(rows[0], rows[1]), dot(rows[2], rows[2])


def bump(m: Memory) -> int:
    m.table[0] += 10
    return m.table[0]


def where_c_differs(m: Memory, first: int, wide: Set256) -> None:
    found, narrow = m.slate.found, m.mixed[1].narrow
    m.table[0] = 1
    m.table[0] += bump(m)
    found[20], found[21] = m.table[0], m.table[0] - bump(m) - 2 * bump(m)
    found[22], found[23] = first // -7, first % -7
    found[24], found[25] = narrow.long * narrow.long, (first > 9) << 40
    found[26] = (first & 3 or 9) + 10 * (first and 7) + 100 * count(NOTHING or wide)
    found[27] = (5 < first <= 128) + 2 * (first in (0, 63)) + 4 * (lowest(NO_CELLS) == -1)
    case, default = first, 1
    case, default = default, case
    found[28], found[29] = case - default, 0
    for step in range(first, 0, -50):
        for flag in (True, False):
            step += flag
            found[29] += step


def reach(m: Memory, depth: int) -> None:
    """Uses an index at the bottom of a recursion, from where an error must find its way up."""
    how, index = m.slate.given[0], m.slate.given[1]
    if depth:
        reach(m, depth - 1)
    elif how == 0:
        m.table[index] = 1
    elif how == 1:
        m.slate.size = m.table[index]
    elif how == 2:
        m.mixed[index].narrow.byte = 1
    else:
        m.slate.size = count(plus(NO_CELLS, index))
    m.slate.found[0] += 1


def overrun(m: Memory) -> None:
    reach(m, 2)


def run(program, given):
    """What a compiled program, or else a plain function, leaves on the slate."""
    is_compiled = isinstance(program, Program)
    memory = c_type(Memory)() if is_compiled else python_object(Memory)
    memory.slate.size = len(given)
    memory.slate.given[: len(given)] = given
    program(ctypes.addressof(memory) if is_compiled else memory)
    return list(memory.slate.found)


def compiled(entry, folder):
    compile_to(folder / "program", entry, host())
    return Program(folder / "program")


def test_the_primitives_mean_the_same_compiled_and_in_python(tmp_path):
    program = compiled(exercise, tmp_path)
    rng = random.Random(0)
    borders = [0, 62, 63, 64, 127, 128, 191, 192, 255]
    cases = [[], [0, 255], borders, *([member] for member in borders)]
    cases += [rng.choices(range(256), k=rng.randint(1, 16)) for _ in range(200)]
    for given in cases:
        assert run(program, given) == run(exercise, given), given
    assert run(program, [255, 64, 192])[:4] == [3, 2, 2, 64]


@pytest.fixture(scope="module")
def checked_overrun(tmp_path_factory):
    return compiled(overrun, tmp_path_factory.mktemp("overrun"))


@pytest.mark.parametrize(
    ("how", "size"), [(0, 4), (1, 4), (2, 2), (3, 128)], ids=["write", "read", "struct", "bit"]
)
def test_compiled_code_catches_an_index_just_outside(checked_overrun, how, size):
    for index in (0, size - 1):
        assert run(checked_overrun, [how, index])[0] == 3
    for index in (-1, size):
        with pytest.raises(IndexError, match="past the end of a table"):
            run(checked_overrun, [how, index])


@pytest.mark.parametrize("index", [-1, 4])
def test_python_catches_an_index_just_outside(index):
    with pytest.raises(IndexError, match="outside a table of 4"):
        run(overrun, [1, index])


def test_the_search_itself_catches_an_overrun(monkeypatch):
    write = Asking.write

    def claim_too_many_ports(asking, question):
        write(asking, question)
        question.port_count = MAX_PORTS + 1

    monkeypatch.setattr(Asking, "write", claim_too_many_ports)
    with pytest.raises(IndexError, match="past the end of a table"):
        solve(read_position(CHAIN))
