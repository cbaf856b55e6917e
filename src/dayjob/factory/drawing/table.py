"""A whole table as one seat sees it: the machines on offer, and each player's floor."""

from dayjob.core.markup import IN_A_NOTEBOOK, document, in_rows
from dayjob.core.messages import Language
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.drawing.svg import floor_sheet, machine_sheet
from dayjob.factory.drawing.text import floor_text
from dayjob.factory.rules.view import View

_SIDE_BY_SIDE = 0.45


def svg(pack: None, view: View, language: Language = "en") -> str:
    components = view.edition_data.components
    loose = [machine_sheet(components, *each, language) for each in _loose(view, language)]
    floors = [
        floor_sheet(components, player.floor, player.pieces, title=title, language=language)
        for player, title in zip(view.players, _standings(view, language), strict=True)
    ]
    rows = [floors[first : first + 2] for first in range(0, len(floors), 2)]
    scale = IN_A_NOTEBOOK if len(floors) == 1 else _SIDE_BY_SIDE
    return document(in_rows(_round(view, language), loose, *rows), scale)


def text(pack: None, view: View, language: Language = "en") -> str:
    components = view.edition_data.components
    lines = [_round(view, language)]
    for machine, caption in _loose(view, language):
        facts = {"caption": caption, "machine": components.machine_key(machine), "number": machine}
        lines.append(MESSAGES.say(language, "picture-loose", facts))
    for player, title in zip(view.players, _standings(view, language), strict=True):
        lines += ["", title, floor_text(components, player.floor, player.pieces).plain]
    return "\n".join(lines)


def _round(view: View, language: Language) -> str:
    return MESSAGES.say(language, "picture-round", {"round": view.round, "rounds": view.rounds})


def _loose(view: View, language: Language) -> list[tuple[int, str]]:
    """The machines that are on no floor yet, each with a caption."""
    offered = MESSAGES.say(language, "picture-offered")
    return [(machine, offered) for machine in view.offer if machine is not None] + [
        (player.hand.machine, MESSAGES.say(language, "picture-held", {"seat": seat}))
        for seat, player in enumerate(view.players)
        if player.hand
    ]


def _standings(view: View, language: Language) -> list[str]:
    return [
        MESSAGES.say(
            language,
            "picture-standing",
            {
                "seat": seat,
                "money": each.money,
                "bonus": each.bonus,
                "score": each.money + each.bonus,
            },
        )
        for seat, each in enumerate(view.players)
    ]
