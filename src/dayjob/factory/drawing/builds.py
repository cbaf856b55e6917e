"""Pictures of one round: what a player faces, and the verdict on what they built."""

from collections.abc import Sequence

from dayjob.core.markup import Sheet, in_rows
from dayjob.core.messages import Language
from dayjob.factory.build import Verdict
from dayjob.factory.drawing.scene import new_pieces
from dayjob.factory.drawing.svg import floor_sheet, machine_sheet
from dayjob.factory.faults import MESSAGES
from dayjob.factory.pieces import Piece
from dayjob.factory.position import Position
from dayjob.factory.report import heading


def position_sheet(position: Position, language: Language) -> Sheet:
    components = position.rules.components
    facts = {"machine": components.machine_key(position.machine), "money": position.money}
    title = MESSAGES.say(language, "picture-position", facts)
    floor = floor_sheet(components, position.floor, position.pieces, title=title, language=language)
    caption = MESSAGES.say(language, "picture-to-build")
    return in_rows(title, [floor, machine_sheet(components, position.machine, caption, language)])


def verdict_sheet(verdict: Verdict, build: Sequence[Piece], language: Language) -> Sheet:
    position = verdict.position
    return floor_sheet(
        position.rules.components,
        position.floor,
        build,
        new_pieces(position.pieces, build),
        marked=[cell for fault in verdict.faults for cell in fault.cells],
        title=heading(verdict, language),
        language=language,
    )
