"""The two languages."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, get_args

from fluent.runtime import FluentBundle, FluentResource

Language = Literal["tr", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
PHRASES_KEPT = 4096


def language_of(tag: str | None, default: Language) -> Language:
    """Turkish for any Turkish tag, English for any other, `default` for none."""
    if not tag:
        return default
    return "tr" if tag.lower().partition("-")[0] == "tr" else "en"


def known_language(stored: object) -> Language | None:
    return next((language for language in LANGUAGES if language == stored), None)


class Translator:
    """`words("turn-of", name="Işıl")` gives plain text, never markup."""

    def __init__(self, language: Language) -> None:
        self.language = language
        # Isolating marks would end up inside labels and codes that people copy.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource(_source(language)))
        # Most of a screen's phrases were on the one before, and formatting was its largest cost.
        self._phrase = lru_cache(PHRASES_KEPT)(self._format)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._phrase(key, **values)

    def templates(self, prefix: str) -> dict[str, str]:
        """The phrases whose keys begin with `prefix`, with each variable left as `{name}` to fill in."""
        source = _source(self.language)
        blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", source)}
        return {key: self._format(key, **blanks) for key in re.findall(rf"(?m)^{prefix}[\w-]+", source)}

    def _format(self, key: str, /, **values: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)


@cache
def translator_for(language: Language) -> Translator:
    return Translator(language)


def _source(language: Language) -> str:
    folder = files("bot.people") / "locales" / language
    return "\n".join(each.read_text(encoding="utf-8") for each in folder.iterdir())
