"""The line that says what a card does, made from its data so that the two cannot disagree."""

from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec import Struct
from msgspec.structs import asdict

from dayjob.core.messages import Language, Messages
from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import Card, Consultant, Memo, Named, Pack, Project, WithRules

MESSAGES = Messages("dayjob.dilbert")
WHOLE_GAME = 99


class Handbook(Struct, frozen=True):
    pack: Pack
    lines: dict[str, dict[str, str]]
    """By language, then by id. The lines of a room's table are `ID/1` to `ID/6`."""


def handbook(book: Book) -> Handbook:
    return Handbook(
        book.pack, {language: Writer(book, language).lines() for language in get_args(Language)}
    )


def in_language(text: v.Text, language: Language) -> str:
    return text if isinstance(text, str) else text.get(language) or next(iter(text.values()), "")


class Writer:
    def __init__(self, book: Book, language: Language) -> None:
        self._book, self._language = book, language

    def lines(self) -> dict[str, str]:
        book = self._book
        carriers: list[WithRules] = [*book.characters.values(), *book.tokens.values()]
        carriers += [*book.pack.projects, *book.pack.memos, *book.pack.consultants]
        lines = {carrier.id: self._joined(list(self._sentences(carrier))) for carrier in carriers}
        for room in book.pack.rooms:
            lines[room.id] = self._effects(room.effects)
            for number, outcome in enumerate(room.table, start=1):
                lines[f"{room.id}/{number}"] = self._effects(outcome.effects) or self._say(
                    "does-nothing"
                )
        return lines

    def _say(self, key: str, **args: object) -> str:
        return MESSAGES.say(self._language, key, args)

    def _joined(self, sentences: Sequence[str]) -> str:
        return (" " if self._language == "en" else "").join(filter(None, sentences))

    def _sentences(self, carrier: WithRules) -> Iterator[str]:
        if isinstance(carrier, Memo) and carrier.when != "turn":
            yield self._say(f"when-{carrier.when}")
        if isinstance(carrier, Card):
            if isinstance(carrier, Project) and carrier.steps:
                yield self._say("at-each-review")
            yield self._effects(carrier.steps)
        if carrier.perks or carrier.triggers:
            yield self._holders(carrier)
        for perk in carrier.perks:
            yield self._say(f"perk-{perk.perk}", amount=_signed(perk.amount))
        for trigger in carrier.triggers:
            yield self._say(f"on-{trigger.on}", effects=self._effects(trigger.effects, trigger.on))

    def _holders(self, carrier: WithRules) -> str:
        if isinstance(carrier, Memo):
            if carrier.lasts == WHOLE_GAME:
                return self._say(f"lasts-game-{carrier.holder}")
            return self._say(f"lasts-{carrier.holder}", rounds=carrier.lasts)
        if isinstance(carrier, Project):
            return self._say("holds-for-team")
        is_personal = carrier.perks or any(
            t.on not in ("review", "game-end") for t in carrier.triggers
        )
        return self._say("holds-for-all") if isinstance(carrier, Consultant) and is_personal else ""

    def _effects(self, effects: Sequence[v.Effect], moment: str = "") -> str:
        sentences = []
        target = "other-party" if moment else "target"
        for effect in effects:
            sentence = self._effect(effect, target)
            if target == "target" == v.subject(effect):
                target = "same-target"
            sentences.append(
                self._say(f"if-{effect.only}", effect=sentence) if effect.only else sentence
            )
        return self._joined(sentences)

    def _effect(self, effect: v.Effect, target: str) -> str:
        book = self._book
        args: dict[str, object] = {
            key: "none" if value is None else value for key, value in asdict(effect).items()
        }
        if who := v.subject(effect):
            args["who"] = self._say(f"who-{target if who == 'target' else who}")
        if isinstance(amount := args.get("amount"), int):
            args |= {
                "amount": _signed(amount),
                "steps": abs(amount),
                "way": "up" if amount > 0 else "down",
            }
        match effect:
            case v.Send(room=room) | v.CloseRoom(room=room):
                args["room"] = (
                    self._name(book.rooms[room])
                    if room in book.rooms
                    else self._say(f"room-{room or 'chosen'}")
                )
            case v.GiveToken(token=token) | v.DropToken(token=token):
                args["token"] = self._name(book.tokens[token])
            case v.AddSignature(signature=str(wanted)):
                name = self._name(next(each for each in book.pack.signatures if each.id == wanted))
                return self._say("do-sign-named", signature=name)
            case v.Ask(question=question):
                args["question"] = in_language(question, self._language)
            case v.HireStandIn() if book.pack.stand_in:
                args["name"] = self._name(book.pack.stand_in)
        return self._say(f"do-{effect.__struct_config__.tag}", **args)

    def _name(self, item: Named) -> str:
        return in_language(item.name, self._language)


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
