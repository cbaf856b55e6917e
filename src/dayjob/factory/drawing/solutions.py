"""A solution for people: in words, as a picture for the terminal, and as SVG."""

from collections.abc import Iterator

from rich.text import Text

from dayjob.core.markup import Sheet
from dayjob.core.messages import Language
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.checker.position import Position
from dayjob.factory.checker.report import sums
from dayjob.factory.checker.verdict import check
from dayjob.factory.drawing.changes import changes
from dayjob.factory.drawing.scene import new_pieces
from dayjob.factory.drawing.svg import floor_sheet
from dayjob.factory.drawing.text import floor_text, legend
from dayjob.factory.solver.solution import Solution, Terms, Unmoved


def tell(
    position: Position, terms: Terms, solution: Solution, language: Language
) -> Iterator[str | Text]:
    components = position.edition_data.components
    verdict = check(position, solution.build) if solution.build else None
    yield _headline(position, solution, language)
    if (unmoved := solution.unmoved) and terms.moves != 0:
        is_news = (unmoved.gain, unmoved.proven) != (solution.gain, solution.proven)
        if is_news or (verdict and verdict.moved):
            gain = f"{unmoved.gain or 0:+}"
            yield MESSAGES.say(language, f"solution-unmoved-{_outcome(unmoved)}", {"gain": gain})
    if terms.moves is not None and terms.moves < position.edition_data.movable_machines:
        yield MESSAGES.say(language, "solution-on-moves", {"moves": terms.moves})
    if (terms.at, terms.turn, terms.least_gain) != (None, None, None):
        yield MESSAGES.say(language, "solution-on-terms", {})
    yield ""
    shown = solution.build or position.pieces
    yield floor_text(components, position.floor, shown, new_pieces(position.pieces, shown))
    yield ""
    yield legend(components, language)
    if solution.build and verdict:
        yield ""
        yield from changes(components, position.pieces, solution.build, language)
        yield ""
        yield from sums(position, verdict, language)
    if solution.placements:
        yield ""
        key = "solution-placements-unmoved" if solution.unmoved else "solution-placements"
        yield MESSAGES.say(language, key, {"margin": terms.margin or 0})
    for each in solution.placements:
        facts: dict[str, int | str] = {"at": each.at, "turn": each.turn, "gain": f"{each.gain:+}"}
        yield "  " + MESSAGES.say(language, "solution-placement", facts)


def picture(position: Position, solution: Solution, language: Language) -> Sheet:
    return floor_sheet(
        position.edition_data.components,
        position.floor,
        solution.build or position.pieces,
        new_pieces(position.pieces, solution.build or ()),
        title=_headline(position, solution, language),
        language=language,
    )


def _headline(position: Position, solution: Solution, language: Language) -> str:
    gains = {"gain": f"{solution.gain or 0:+}", "bound": f"{solution.bound or 0:+}"}
    machine = position.edition_data.components.machine_key(position.machine)
    return MESSAGES.say(language, f"solution-{_outcome(solution)}", {"machine": machine, **gains})


def _outcome(answer: Solution | Unmoved) -> str:
    return f"{'best' if answer.build else 'none'}{'' if answer.proven else '-found'}"
