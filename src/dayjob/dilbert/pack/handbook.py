"""A pack with what each card does in words, made from its data so that the two cannot disagree."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from msgspec import Struct

from dayjob.core.messages import Language
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import Outcome, Pack, Room, WithRules
from dayjob.dilbert.pack.sentences import GAP, Voice, Writer


class Handbook(Struct, frozen=True):
    pack: Pack
    lines: dict[str, dict[str, str]]
    """By language, then by id. The lines of a room's table are `ID/1` to `ID/6`."""
    voices: dict[str, dict[str, dict[str, list[str]]]]
    """Lines for a card in play, where they differ: by language, voice and id.

    Every second part stands for a name: `who`, `whom`, `project` or `room`.
    """


@lru_cache(maxsize=16)
def handbook(book: Book) -> Handbook:
    lines: dict[str, dict[str, str]] = {}
    voices: dict[str, dict[str, dict[str, list[str]]]] = {}
    for language in get_args(Language):
        own = lines[language] = dict(_lines(book, language, None))
        voices[language] = {
            voice: {
                id: line.split(GAP) for id, line in _lines(book, language, voice) if line != own[id]
            }
            for voice in get_args(Voice)
        }
    return Handbook(book.pack, lines, voices)


def _lines(book: Book, language: Language, voice: Voice | None) -> Iterator[tuple[str, str]]:
    items: dict[str, WithRules | Room | Outcome] = {**book.memos}
    if voice in (None, "theirs"):
        items |= {**book.characters, **book.tokens, **book.rooms}
        for room in book.pack.rooms:
            items |= {f"{room.id}/{die}": each for die, each in enumerate(room.table, start=1)}
    if voice is None:
        items |= {**book.projects, **book.consultants}
    for id, item in items.items():
        yield id, Writer(book, language, voice, item).line()
