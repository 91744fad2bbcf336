"""The page's own words, by their English. The browser reads the same files."""

import json
from collections.abc import Callable, Mapping
from functools import cache

from hexadome_builder.common import defaults
from hexadome_builder.common.data import data_folder
from hexadome_builder.common.translatable import Translatable

LANGUAGES = ("en", "es", "fr")


def page_language(language: str) -> str:
    """Cards can be in a language that the page doesn't speak."""
    return language if language in LANGUAGES else defaults.LANGUAGE


def preferred_language(accept_language: str) -> str:
    codes = (entry.strip()[:2].lower() for entry in accept_language.split(","))
    return next((code for code in codes if code in LANGUAGES), defaults.LANGUAGE)


@cache
def words(language: str) -> Mapping[str, Mapping[str, str]]:
    file = data_folder("templates") / "preview" / "words" / f"{page_language(language)}.json"
    tables: dict[str, dict[str, str]] = json.loads(file.read_bytes())
    return tables


def translator(language: str) -> Callable[..., str]:
    def translated(english: str, /, **values: object) -> str:
        if isinstance(english, Translatable):
            return english.translated(words(language)["page"])
        text = words(language)["page"].get(english, english)
        return text.format(**values) if values else text

    return translated


def labeller(language: str) -> Callable[[str], str]:
    """For a word of the declaration, such as a kind of item."""

    def label(word: str) -> str:
        text = words(language)["labels"].get(word, word.replace("-", " "))
        return text[:1].upper() + text[1:]

    return label


def fault_namer(language: str) -> Callable[[str], str | None]:
    """A finding's message is in English, so other languages say first what its code means."""
    return words(language)["faults"].get
