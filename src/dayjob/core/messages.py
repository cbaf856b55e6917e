"""A game's words in each language, from the Fluent files that the browser reads too."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Literal, Self

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Language = Literal["en", "zh-Hant"]


class Messages:
    """The messages in `locales/LANGUAGE/*.ftl` of one package.

    In a message, `NAME("color", $color)` stands for the message `color-red`, and so on.
    """

    def __init__(self, package: str) -> None:
        self._package = package
        self._bundles: dict[Language, FluentBundle] = {}

    def say(self, language: Language, key: str, args: Mapping[str, object] | None = None) -> str:
        bundle = self._bundles.get(language) or self._load(language)
        pattern = bundle.get_message(key).value
        assert pattern is not None
        text, errors = bundle.format_pattern(pattern, dict(args or {}))
        if errors:
            raise errors[0]
        return str(text)

    def _load(self, language: Language) -> "FluentBundle":
        # Imported late: it takes a tenth of a second, and a legal build needs no words.
        from fluent.runtime import FluentBundle, FluentResource

        def name(kind: str, which: object) -> str:
            return self.say(language, f"{kind}-{which}")

        functions: dict[str, Any] = {"NAME": name}
        bundle = FluentBundle([language], functions=functions, use_isolating=False)
        for file in (files(self._package) / "locales" / language).iterdir():
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        self._bundles[language] = bundle
        return bundle


_messages_of = cache(Messages)


class Phrase(str):
    """A package's message in English, which can still be put into another language."""

    source: tuple[str, str, Mapping[str, object]]

    def __new__(cls, package: str, key: str, /, **args: object) -> Self:
        phrase = super().__new__(cls, _say("en", package, key, args))
        phrase.source = package, key, args
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str, str], dict[str, object]]:
        package, key, args = self.source
        return (package, key), dict(args)


def translated(text: object, language: Language) -> str:
    """Anything but a `Phrase` is the same in every language."""
    return _say(language, *text.source) if isinstance(text, Phrase) else str(text)


def _say(language: Language, package: str, key: str, args: Mapping[str, object]) -> str:
    words = {name: translated(value, language) for name, value in args.items()}
    return _messages_of(package).say(language, key, words)
