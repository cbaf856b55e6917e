"""Pictures of one round: what a player faces, and the verdict on what they built."""

from collections.abc import Sequence

from dayjob.core.markup import Sheet, in_rows, notes
from dayjob.core.messages import Language
from dayjob.factory.box.pieces import Piece
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.checker.position import Position
from dayjob.factory.checker.report import explain
from dayjob.factory.checker.verdict import Verdict
from dayjob.factory.drawing.scene import new_pieces
from dayjob.factory.drawing.svg import floor_sheet, machine_sheet

_NARROWEST_NOTES = 900


def position_title(position: Position, language: Language) -> str:
    machine = position.edition_data.components.machine_key(position.machine)
    facts = {"machine": machine, "number": position.machine, "money": position.money}
    return MESSAGES.say(language, "picture-position", facts)


def position_sheet(position: Position, language: Language) -> Sheet:
    components, title = position.edition_data.components, position_title(position, language)
    floor = floor_sheet(components, position.floor, position.pieces, title=title, language=language)
    caption = MESSAGES.say(language, "picture-to-build")
    return in_rows(title, [floor, machine_sheet(components, position.machine, caption, language)])


def verdict_sheet(verdict: Verdict, build: Sequence[Piece], language: Language) -> Sheet:
    position = verdict.position
    lines = list(explain(position, verdict, language))
    floor = floor_sheet(
        position.edition_data.components,
        position.floor,
        build,
        new_pieces(position.pieces, build),
        marked=[cell for fault in verdict.faults for cell in fault.cells],
        language=language,
    )
    return in_rows(lines[0], [floor], [notes(lines, max(floor.width, _NARROWEST_NOTES))])
