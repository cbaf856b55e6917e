"""A whole table as one seat sees it: the office, the employees and the cards."""

from collections.abc import Iterator

from dayjob.core.markup import IN_A_NOTEBOOK, document, in_rows, notes
from dayjob.core.messages import Language
from dayjob.core.printable import printable
from dayjob.dilbert.drawing.plan import plan_sheet, plan_text
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import Named
from dayjob.dilbert.pack.sentences import MESSAGES, in_language
from dayjob.dilbert.rules.view import DilbertView

_NOTES_WIDTH = 660


def svg(pack: Book, view: DilbertView, language: Language = "en") -> str:
    lines = list(_lines(pack, view, language))
    sheets = [plan_sheet(pack, view, language), notes(lines, _NOTES_WIDTH)]
    return document(in_rows(lines[0], sheets), IN_A_NOTEBOOK)


def text(pack: Book, view: DilbertView, language: Language = "en") -> str:
    title, *lines = _lines(pack, view, language)
    return "\n".join([title, "", plan_text(pack, view, language), *map(printable, lines)])


def _lines(book: Book, view: DilbertView, language: Language) -> Iterator[str]:
    def say(key: str, **args: object) -> str:
        return MESSAGES.say(language, f"office-picture-{key}", args)

    def name(item: Named) -> str:
        return in_language(item.name, language)

    yield say("round", round=view.round, boss=view.boss)
    yield ""
    for number, each in enumerate(view.employees):
        yield say(
            "employee",
            number=number,
            name=name(book.characters[each.character]),
            place=name(book.rooms[each.place]) if each.place in book.rooms else each.place,
            happiness=each.happiness,
            score=each.score,
            down="yes" if each.is_down else "no",
        )
    yield ""
    signatures = {each.id: name(each) for each in book.pack.signatures}
    for project in view.projects:
        card = book.projects[project.card]
        needed = (signatures[each] for each in card.signatures if each not in project.signed)
        team = ", ".join(str(member.who) for member in project.team)
        yield say("project", name=name(card), team=team or "-", signatures=", ".join(needed))
    if view.consultant:
        yield say("consultant", name=name(book.consultants[view.consultant]))
    if view.closed:
        yield say("closed", name=name(book.rooms[view.closed]))
    if view.hand:
        yield ""
    for memo in view.hand:
        yield say("memo", name=name(book.memos[memo.card]))
