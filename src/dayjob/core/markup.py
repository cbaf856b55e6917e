"""SVG elements as strings. Looks are attributes, so a page's style sheet is left alone."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

INK, PAPER, MUTED, WHITE, ACCENT = "#232a35", "#f6f3ec", "#5d6573", "#fff", "#6740d9"
_MOST_PIXELS = 1600
_GAP, _LINE, _MARGIN = 16, 32, 24
IN_A_NOTEBOOK = 0.65
"""A scale at which a picture fits under a cell of code."""

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """`stroke_width=2` is written `stroke-width="2"`. The children are markup already."""
    written = "".join(
        f' {key.replace("_", "-")}="{plain(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    inside = "".join(children)
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def plain(text: str) -> str:
    return escape(_NOT_XML.sub("", text))


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def moved(point: complex, /, *children: str, **attributes: str | float) -> str:
    return tag("g", *children, transform=f"translate({pair(point)})", **attributes)


def polygon(points: Iterable[complex], /, **attributes: str | float) -> str:
    return tag("polygon", points=" ".join(map(pair, points)), **attributes)


def words(text: str, at: complex, size: float, /, **attributes: str | float) -> str:
    # Not every viewer knows dominant-baseline, so the baseline is lowered here.
    return tag(
        "text", plain(text), x=at.real, y=at.imag + 0.36 * size, font_size=size, **attributes
    )


def fitting(text: str, room: float, largest: float) -> float:
    """A font size at which `text` fits. The viewer's font is unknown, so this is an estimate."""
    ems = sum(1 if east_asian_width(character) in "WF" else 0.62 for character in text)
    return min(largest, room / max(ems, 1))


class Sheet(NamedTuple):
    """Part of a picture, with its top left corner at the origin."""

    width: float
    height: float
    layers: Sequence[str]
    title: str = ""
    """What a screen reader says."""


def notes(lines: Sequence[str], width: float) -> Sheet:
    """The first line is a heading."""
    height = _LINE * len(lines) + _MARGIN
    written = [
        words(
            line,
            complex(_MARGIN, _MARGIN + 4 + _LINE * index),
            fitting(line, width - _MARGIN, 20),
            text_anchor="start",
            font_weight=400 if index else 700,
        )
        for index, line in enumerate(lines)
        if line
    ]
    return Sheet(
        width, height, [tag("rect", width=width, height=height, rx=14, fill=PAPER), *written]
    )


def in_rows(title: str, *rows: Sequence[Sheet]) -> Sheet:
    layers, width, top = [], 0.0, 0.0
    for row in filter(None, rows):
        left = 0.0
        for sheet in row:
            layers.append(moved(complex(left, top), *sheet.layers))
            left += sheet.width + _GAP
        width, top = max(width, left - _GAP), top + max(sheet.height for sheet in row) + _GAP
    return Sheet(width, top - _GAP, layers, title)


def document(sheet: Sheet, scale: float = 1) -> str:
    scale = min(scale, _MOST_PIXELS / max(sheet.width, sheet.height))
    title = tag("title", plain(sheet.title)) if sheet.title else ""
    picture = tag(
        "svg",
        *(f"\n{layer}" for layer in (title, *sheet.layers) if layer),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(sheet.width)} {number(sheet.height)}",
        width=ceil(sheet.width * scale),
        height=ceil(sheet.height * scale),
        role="img",
        fill=INK,
        font_family="system-ui, sans-serif",
        font_weight=700,
        text_anchor="middle",
        stroke_linejoin="round",
    )
    return picture + "\n"
