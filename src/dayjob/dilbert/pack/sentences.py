"""What one card does, as whole sentences from its reader's point of view."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from msgspec.structs import asdict

from dayjob.core.messages import Language, Messages
from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import Card, Consultant, Memo, Outcome, Project, Room, WithRules

MESSAGES = Messages("dayjob.dilbert")
WHOLE_GAME = 99
# On either side of a word that the screen replaces with a name.
GAP = "\0"

# For a card in play: I played it, someone played it on me, or I only watch.
Voice = Literal["mine", "at-me", "theirs"]

_PLURAL = {"you", "you-again", "they", "neighbours", "men", "women", "said-yes", "said-no"}
# With these, the card's player acts, and `who` is the one acted on.
_DONE_BY_YOU = (v.Steal, v.SwapHands, v.SwapPlaces, v.Dump, v.Hurry, v.Salvage)
_FOR_THE_OFFICE = ("review", "game-end")


def in_language(text: v.Text, language: Language) -> str:
    return text if isinstance(text, str) else text.get(language) or next(iter(text.values()), "")


class Party(NamedTuple):
    key: str
    name: str
    own: str = ""
    """As in "your cubicle"."""


class Clause(NamedTuple):
    subject: Party | None
    words: str
    only: str | None = None
    is_question: bool = False


class Writer:
    """Writes one line. It remembers whom it has named, so as to say "that colleague" next."""

    def __init__(
        self, book: Book, language: Language, voice: Voice | None, item: WithRules | Room | Outcome
    ) -> None:
        self._book, self._language, self._voice, self._item = book, language, voice, item
        self._named: set[str] = set()
        self._is_triggered = False
        if isinstance(item, Consultant):
            self._you = self._party("host")
        else:
            self._you = self._gap("who") if voice in ("at-me", "theirs") else self._party("you")

    def line(self) -> str:
        sentences = self._say("sentence-gap").join(map(_capitalised, self._sentences()))
        return sentences or (self._say("does-nothing") if isinstance(self._item, Outcome) else "")

    def _sentences(self) -> Iterator[str]:
        item = self._item
        if isinstance(item, Memo) and item.when != "turn" and self._voice is None:
            yield self._say(f"when-{item.when}")
        if isinstance(item, Project | Consultant):
            lead = "at-each-review" if isinstance(item, Project) else "on-arrival"
            yield from self._run_on([self._say(lead)], self._clauses(item.steps))
        elif isinstance(item, Card | Room | Outcome):
            effects = item.steps if isinstance(item, Card) else item.effects
            for statement, is_question in self._statements(self._clauses(effects)):
                yield self._closed(statement, is_question)
        if isinstance(item, WithRules) and (item.perks or item.triggers):
            yield from self._lasting_rules(item)

    def _lasting_rules(self, item: WithRules) -> Iterator[str]:
        holder = anyone = self._you
        leads = []
        if isinstance(item, Project):
            holder, anyone = self._party("each-member"), self._party("a-member")
        elif isinstance(item, Consultant):
            holder, anyone = self._party("everyone"), self._party("anyone")
        elif isinstance(item, Memo):
            holder = anyone = self._who(item.holder)
            leads = [self._say("lasts-game" if item.lasts == WHOLE_GAME else "lasts", item.lasts)]
        perks = [
            Clause(holder, self._say(f"perk-{each.perk}", each.amount, holder))
            for each in item.perks
        ]
        yield from self._run_on(leads, perks)
        self._is_triggered = True
        for trigger in item.triggers:
            again = self._party("you-again" if holder.key == "you" else "they")
            self._you = holder if trigger.on in _FOR_THE_OFFICE else again
            moment = self._say(f"on-{trigger.on}", None, anyone, who=anyone.name)
            yield from self._run_on([*leads, moment], self._clauses(trigger.effects))

    def _run_on(self, leads: Sequence[str], clauses: Iterable[Clause]) -> Iterator[str]:
        """One sentence, so that its lead covers it all. Only a question ends it early."""
        opening, parts = "".join(lead + self._say("comma") for lead in leads), []
        for statement, is_question in self._statements(clauses):
            parts.append(statement)
            if is_question:
                yield opening + self._say("comma-and").join(parts)
                opening, parts = "", []
        if parts:
            yield self._closed(opening + self._say("comma-and").join(parts))

    def _statements(self, clauses: Iterable[Clause]) -> Iterator[tuple[str, bool]]:
        """What happens to one subject in a row is said in one breath."""

        def thread(numbered: tuple[int, Clause]) -> object:
            number, clause = numbered
            stands_alone = clause.subject is None or clause.is_question
            return number if stands_alone else (clause.subject and clause.subject.key, clause.only)

        for _, group in groupby(enumerate(clauses), thread):
            first, *rest = (clause for _, clause in group)
            words = first.words
            for before, clause in pairwise([first, *rest]):
                joint = self._say("and" if clause is rest[-1] else "comma")
                words += joint + _without_echo(clause.words, before.words)
            if first.subject:
                words = first.subject.name + self._say("word-gap") + words
            if first.only:
                words = self._say(f"if-{first.only}") + self._say("comma") + words
            yield words, first.is_question

    def _closed(self, words: str, is_question: bool = False) -> str:
        return words if is_question else words + self._say("full-stop")

    def _clauses(self, effects: Sequence[v.Effect]) -> Iterator[Clause]:
        for effect in effects:
            who = v.subject(effect)
            subject = party = who and self._who(who)
            if isinstance(effect, _DONE_BY_YOU):
                subject = self._you
            words = self._say(
                f"do-{effect.__struct_config__.tag}",
                getattr(effect, "amount", None),
                subject,
                **self._details(effect),
                whom=party.name if party else "",
                own=self._you.own,
            )
            yield Clause(subject, words, effect.only, isinstance(effect, v.Ask))

    def _details(self, effect: v.Effect) -> dict[str, object]:
        book = self._book
        details = {key: value or "none" for key, value in asdict(effect).items() if key != "amount"}
        if isinstance(effect, v.ON_A_PROJECT):
            details["project"] = self._project()
        match effect:
            case v.Send(room=room) | v.CloseRoom(room=room):
                if room in book.rooms:
                    details["room"] = self._text(book.rooms[room].name)
                elif room or not self._voice:
                    details["room"] = self._say(f"room-{room or 'chosen'}")
                else:
                    details["room"] = f"{GAP}room{GAP}"
            case v.GiveToken(token=token) | v.DropToken(token=token):
                details["token"] = self._text(book.tokens[token].name)
            case v.AddSignature(signature=str(wanted)):
                name = next(each.name for each in book.pack.signatures if each.id == wanted)
                details |= {"signature": "named", "name": self._text(name)}
            case v.Ask(question=question):
                details["question"] = self._text(question)
            case v.HireStandIn() if book.pack.stand_in:
                details["name"] = self._text(book.pack.stand_in.name)
        return details

    def _who(self, who: v.Who) -> Party:
        if who == "you":
            return self._you
        if who == "target" and self._is_triggered:
            return self._party("other-party")
        if who in ("target", "sender") and self._voice:
            return self._party("you") if self._voice == "at-me" else self._gap("whom")
        if who == "target":
            return self._party(self._first_or_again("target"))._replace(key=who)
        if who == "others" and self._you.key == "who":
            return self._party("all-but", name=self._you.name)
        if who == "team":
            return self._party(who, project=self._project())
        return self._party(who, own=self._you.own)

    def _project(self) -> str:
        if isinstance(self._item, Project):
            return self._say("project-this")
        if self._voice:
            return self._say("project-named", name=f"{GAP}project{GAP}")
        key = self._first_or_again("project-chosen")
        picks_too = key == "project-chosen" and "target" in self._named
        return self._say("project-any" if picks_too else key)

    def _first_or_again(self, key: str) -> str:
        is_known = key in self._named
        self._named.add(key)
        return f"{key}-again" if is_known else key

    def _party(self, key: str, **args: object) -> Party:
        own = "own-your" if key in ("you", "you-again") else "own-their"
        return Party(key, self._say(f"party-{key}", **args), self._say(own))

    def _gap(self, key: str) -> Party:
        name = f"{GAP}{key}{GAP}"
        return Party(key, name, self._say("own-named", name=name))

    def _text(self, text: v.Text) -> str:
        return in_language(text, self._language).replace(GAP, "")

    def _say(
        self, key: str, amount: int | None = None, subject: Party | None = None, /, **args: object
    ) -> str:
        """English verbs end in `$s` or `$es`, and "to be" and "to have" are `$is` and `$has`."""
        if amount is not None:
            args |= {"size": abs(amount), "way": "down" if amount < 0 else "up"}
        if subject is not None:
            forms = ("", "", "are", "have") if subject.key in _PLURAL else ("s", "es", "is", "has")
            args |= zip(("s", "es", "is", "has"), forms, strict=True)
        return MESSAGES.say(self._language, key, args)


def _without_echo(words: str, before: str) -> str:
    """As in "gain 2 Apathy and 1 happiness", and "barred from this and that"."""
    verb = re.match(r"[a-z]+ (?=\d)|[a-z]+ [a-z]+ from ", words)
    is_echo = verb and re.match(verb[0] + (r"\d" if words[verb.end()].isdigit() else ""), before)
    return words[verb.end() :] if verb and is_echo else words


def _capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
