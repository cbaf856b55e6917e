"""SVG elements as strings. Looks are attributes, so a page's style sheet is left alone."""

import re
from collections.abc import Iterable
from html import escape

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
