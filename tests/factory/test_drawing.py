"""The two pictures of a floor, and the steps of a build."""

from textwrap import dedent
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from dayjob.core.markup import document
from dayjob.factory.box.components import FUN, FUNNER
from dayjob.factory.box.grid import cell_at
from dayjob.factory.box.pieces import BlackReservoir, Machine, OutputReservoir, Pipe, Supply
from dayjob.factory.drawing.changes import changes
from dayjob.factory.drawing.svg import floor_sheet
from dayjob.factory.drawing.text import floor_text, legend

SVG = "{http://www.w3.org/2000/svg}"
RED, BLUE = "#e5484d", "#1f56d6"

FLOOR = ("b1", "c1", "d1", "b2", "c2", "c3")
BEFORE = (Supply("b1", "red"), Machine("c1", 6, 0), OutputReservoir("d1", "W"))
NEW = (Pipe("d1", ("W", "SW")), Machine("c2", 15, 2), OutputReservoir("c3", "NW"))
AFTER = (*BEFORE[:2], *NEW)
ILLEGAL = (
    Machine("d2", 32, 1),
    Supply("d2", "red"),
    Machine("f2", 33, 0),
    Pipe("c4", ("E", "SW", "NW")),
    Pipe("c4", ("W", "SE", "NE")),
    Pipe("c4", ("W", "E")),
    BlackReservoir("a0", "W"),
)
FAR_APART = {
    "scattered": tuple(cell_at(i * 7 % 26, i * 11) for i in range(90)),
    "long": tuple(cell_at(0, 910 + i) for i in range(90)),
    "wide": tuple(cell_at(i % 26, i // 26) for i in range(90)),
}


def picture(text):
    return dedent(text).strip("\n")


def drawn(svg):
    return [g for g in ElementTree.fromstring(svg).iter(f"{SVG}g") if "data-kind" in g.attrib]


def floor_svg(*args, **options):
    return document(floor_sheet(*args, **options))


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_a_small_floor_in_the_terminal():
    assert floor_text(FUNNER, FLOOR, AFTER, NEW).plain == picture(r"""
              b1        c1        d1*

        1     (R)--->R3[ 6]Y2>-----Y
                                  /
                                 /
                             c2*v
                               Y2
        2          b2       [15]
                               G3
                                v
                                 \c3*
                                  \
        3                         {G}
    """)


def test_a_crossing_is_not_a_junction_even_in_one_colour():
    pipes = [Pipe("a1", ("E", "W")), Pipe("a1", ("NW", "SE")), Pipe("c1", ("E", "W", "NW", "SE"))]
    assert floor_text(FUNNER, ("a1", "c1"), pipes, [Pipe("a1", ("SE", "NW"))]).plain == picture(r"""
             \a1*                \c1
            ?'*                   \
        1 ---? X ?--          -----?----
                ?'*                 \
                 \                   \
    """)


def test_pipes_have_the_colour_that_they_carry():
    text = floor_text(FUNNER, FLOOR, AFTER)
    stroke = text.plain.index("/")
    assert [span.style for span in text.spans if span.start == stroke] == ["yellow"]


@pytest.mark.parametrize("floor", FUNNER.floors)
def test_our_floors_fit_the_terminal_in_one_piece(floor):
    text = floor_text(FUNNER, floor, []).plain
    assert set(text.split()) - {"###"} == {*FUNNER.floors[floor], *"1234567"}
    assert text.count("###") == {"B1": 2, "B3": 4, "B4": 5, "B5": 3, "B6": 0}.get(floor, 1)
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize(("box", "letters"), [(FUNNER, "RYGBK"), (FUN, "ROGBK")])
def test_the_legend_has_the_games_colours_and_fits_the_terminal(box, letters, language):
    lines = legend(box, language).splitlines()
    assert "{R}" in lines[0] and "".join(filter(str.isupper, lines[0]))[:5] == letters
    assert max(map(cell_len, lines)) <= 80


@pytest.mark.parametrize("floor", FAR_APART.values(), ids=FAR_APART)
def test_cells_far_apart_make_a_small_picture(floor):
    text = floor_text(FUNNER, floor, []).plain
    assert set(floor) <= set(text.split())
    assert max(map(len, text.splitlines())) <= 80
    assert len(text) < 8000
    svg = floor_svg(FUNNER, floor, [])
    assert sorted(texts(svg)) == sorted(floor)
    assert max(map(float, ElementTree.fromstring(svg).get("viewBox").split())) < 20_000


def test_the_svg_holds_each_piece_and_marks_the_new_ones():
    svg = floor_svg(FUNNER, FLOOR, AFTER, NEW)
    assert {g.get("data-at"): (g.get("data-kind"), g.get("data-new")) for g in drawn(svg)} == {
        "b1": ("supply", None),
        "c1": ("machine", None),
        "d1": ("pipe", "true"),
        "c2": ("machine", "true"),
        "c3": ("output", "true"),
    }
    assert {"b1", "b2", "d1", "c2 #15", "#15 Focuser $2"} <= set(texts(svg))


def test_titles_and_labels_are_only_text():
    svg = floor_svg(FUNNER, FLOOR, [], title='<script>"&\0', labels={"b2": "<3", "z9": "far"})
    assert {'<script>"&', "<3", "far"} <= set(texts(svg))
    assert "<script" not in svg


def test_given_colours_override_what_pipes_carry():
    pieces = [Supply("b1", "red"), Pipe("c1", ("W", "E"))]

    def strokes(**options):
        svg = floor_svg(FUNNER, FLOOR, pieces, **options)
        (pipe,) = (g for g in drawn(svg) if g.get("data-kind") == "pipe")
        return {each.get("stroke") for each in pipe} & {RED, BLUE}

    assert strokes() == {RED}
    assert strokes(colors={Pipe("c1", ("E", "W")): "blue"}) == {BLUE}


def test_an_illegal_floor_is_drawn_whole():
    svg = floor_svg(FUNNER, "A1", ILLEGAL, marked=["d2"])
    assert sorted(g.get("data-at") for g in drawn(svg)) == sorted(piece.at for piece in ILLEGAL)
    assert svg.count('data-marked="d2"') == 1
    text = floor_text(FUNNER, "A1", ILLEGAL).plain
    assert "d2!" in text
    assert "a0!" in text


def test_squares_and_long_machines_in_the_terminal():
    floor = [cell_at(letter, row) for letter in range(5) for row in (1, 2, 3)]
    pieces = [
        *(Supply("a1", "orange"), Machine("b1", 43, 0), Pipe("d1", ("W", "S"))),
        *(Machine("d2", 8, 1), Supply("e2", "red")),
        *(Pipe("b3", ("W", "E")), Pipe("b3", ("N", "S"))),
    ]
    assert floor_text(FUN, floor, pieces, pieces[-1:]).plain == picture(r"""
          a1     b1     c1     d1
        1   (O)-->O2==[43]==O1>---O     e1
                                  |
                               d2 vO2 e2
        2   a2     b2     c2     ==R3<--(R)
                                [ 8]
                 b3*|?'*       d3 =
        3   a3   -? X ?-  c3     ===    e3
                    |?'*          vB1
    """)


@pytest.mark.parametrize("floor", FUN.floors)
def test_the_square_floors_fit_the_terminal_in_one_piece(floor):
    text = floor_text(FUN, floor, []).plain
    assert set(text.split()) - {"###", *"123456789"} == FUN.floors[floor]
    assert "~" not in text and max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("turn", range(4))
def test_a_long_machine_is_drawn_once_even_off_every_floor(turn):
    machine = [Machine("a0", 16, turn)]
    text, svg = floor_text(FUN, ["a0"], machine).plain, floor_svg(FUN, ["a0"], machine)
    assert [text.count(each) for each in ("[16]", "B1", "O1", "R1", "!")] == [1] * 5
    (art,) = drawn(svg)
    assert art.find(f"{SVG}path").get("transform").endswith(f"rotate({90 * turn})")
    assert {"a0 #16", f"#16 Minimega ${FUN.machines[16].revenue}"} <= set(texts(svg))
    assert "`" not in text + svg


def test_the_steps_of_a_build_that_moves_a_machine():
    before = [Machine("b2", 29, 3), Machine("f6", 4, 0), Supply("b3", "green")]
    after = [
        Machine("c2", 29, 0),
        Machine("f6", 4, 0),
        Machine("b5", 22, 1),
        Pipe("b2", ("S", "E")),
    ]
    assert list(changes(FUN, before, after, "en")) == [
        "Remove 1 piece:",
        "  b3: green supply",
        "Move Superseal (machine 29) from b2-b1 to c2-d2, turning it 90 degrees clockwise:",
        "  c2: green input of 2, facing left",
        "  d2: black output, facing right",
        "Place Minimizer (machine 22) on b5-b6, turned 90 degrees clockwise:",
        "  b5: red input of 3, facing top",
        "  b6: blue output of 1, facing right",
        "  It adds one red supply to your stock.",
        "Add 1 piece:",
        "  b2: bend, bottom to right",
    ]
    assert (
        "從 b2-b1 移到 c2-d2，再順時針旋轉 90 度" in list(changes(FUN, before, after, "zh-Hant"))[2]
    )


def test_the_steps_of_a_build():
    assert list(changes(FUNNER, BEFORE, AFTER, "en")) == [
        "Remove 1 piece:",
        "  d1: output reservoir, inlet facing left",
        "Place Focuser (machine 15) on c2, turned 120 degrees clockwise:",
        "  yellow input of 2, facing upper right",
        "  green output of 3, facing lower right",
        "Add 2 pieces:",
        "  d1: sharp bend, left to lower left",
        "  c3: output reservoir, inlet facing upper left",
    ]
    assert list(changes(FUNNER, BEFORE, AFTER, "zh-Hant"))[2:4] == [
        "把「聚焦鏡」（15 號機器）放在 c2，順時針旋轉 120 度：",
        "  黃色輸入 2 點，朝右上",
    ]


def test_a_pipe_with_its_sides_in_another_order_is_no_change():
    before, after = [Pipe("d4", ("E", "W"))], [Pipe("d4", ("W", "E"))]
    assert list(changes(FUNNER, before, after, "en")) == ["Nothing changes."]


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize("box", [FUNNER, FUN], ids=["funner", "fun"])
def test_every_machine_and_shape_has_words(box, language):
    sides = box.grid.sides
    pieces = [
        *(Machine("a1", id, id % len(sides)) for id in box.machines),
        *(Pipe("b1", sides[:count]) for count in range(3, len(sides) + 1)),
        *(Pipe("c1", ("E", side)) for side in sides[1:]),
        Supply("d1", "red"),
        BlackReservoir("e1", "E"),
    ]
    assert len(list(changes(box, pieces, [], language))) == 1 + len(pieces)
    ports = sum(len(each.inputs + each.outputs) for each in box.machines.values())
    bonuses = sum(bool(each.bonus_supply) for each in box.machines.values())
    assert len(list(changes(box, [], pieces, language))) == 1 + len(pieces) + ports + bonuses
