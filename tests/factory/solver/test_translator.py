"""What is not in the dialect is refused, at its line of Python."""

import runpy
import subprocess

import pytest

from dayjob.factory.solver.native.compiler import compile_to, host
from dayjob.factory.solver.native.translator import translate

HEAD = """\
from typing import Annotated
from dayjob.factory.solver.native.dialect import *

class Memory(Struct):
    cells: Set128
    table: Annotated[list[int], 4]

def twice(n: int) -> int:
    return 2 * n

def entry(m: Memory) -> None:
"""
LINE = HEAD.count("\n") + 1


def entry_with(body, folder):
    (folder / "slip.py").write_text(f"{HEAD}    {body}\n")
    return runpy.run_path(str(folder / "slip.py"))["entry"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("n = [1, 2]", r"`\[1, 2]` is not in the dialect"),
        ("n = 1.5", "`1.5` is not in the dialect"),
        ("assert m.cells", "`assert m.cells` is not in the dialect"),
        ("print(1)", r"`print\(1\)` is not in the dialect"),
        ("n = unknown", "`unknown` is no whole number"),
        ("n = m.cels", "`m.cels` is no part of a Memory"),
        ("n = m.cells + 1", "a Set128 has no operator Add"),
        ("n = m.cells & 1", "`1` is a number, where a Set128 is needed"),
        ("n = m.cells < m.cells", "a Set128 has no comparison Lt"),
        ("n = 0; n = m.cells", "`n` is a number, where a Set128 is needed"),
        ("n = twice(m)", "`m` is a Memory, where a number is needed"),
        ("n = twice(1, 2)", "`twice` takes 1 arguments, not 2"),
        ("n = 0 < twice(1) < 3", "would be called twice"),
        ("m.table = m.table", "use `copy`"),
        ("n = dot(m.table, m.table)", "no table of Int16"),
        ("return 1", "`1` is a number, where nothing is needed"),
        ("for n in m.table: pass", "a loop goes over"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, body, reason):
    with pytest.raises(SyntaxError, match=reason) as refused:
        translate(entry_with(body, tmp_path))
    assert (refused.value.filename, refused.value.lineno) == (str(tmp_path / "slip.py"), LINE)


def test_a_function_without_annotations_is_refused(tmp_path):
    with pytest.raises(SyntaxError, match="`bare` is not annotated") as refused:
        translate(entry_with("bare(1)\ndef bare(n) -> None: pass", tmp_path))
    assert refused.value.lineno == LINE + 1


def test_what_only_the_c_compiler_sees_is_named_with_its_line_too(tmp_path, capfd):
    entry = entry_with("if m.cells: other = m\n    other.table[0] = 1", tmp_path)
    with pytest.raises(subprocess.CalledProcessError):
        compile_to(tmp_path / "program", entry, host())
    assert f"slip.py:{LINE + 1}:" in capfd.readouterr().err
    assert not (tmp_path / "program").exists()
