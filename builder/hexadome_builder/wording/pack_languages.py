"""The languages that a pack can be printed in."""

from collections.abc import Iterator, Sequence

from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import LoadedPack
from hexadome_builder.wording.messages import shipped_languages
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.spec import Part, walk, written_fields
from hexadome_engine.common.values import Text


def known_languages(pack: LoadedPack) -> list[str]:
    """The languages that it can be printed in."""
    brought = (language for each in (*pack.requirements, pack) for language in each.locales)
    return list(dict.fromkeys((defaults.LANGUAGE, *shipped_languages(), *brought)))


def languages(pack: LoadedPack) -> list[str]:
    """English, and those others that the pack has a text or a locale file in."""
    texts = (text for item in (pack.manifest, *pack.items) for _, _, text in texts_in(item))
    used = {
        defaults.LANGUAGE,
        *pack.locales,
        *(code for text in texts for code in text.by_language),
    }
    return [language for language in known_languages(pack) if language in used]


def texts_in(item: Part) -> Iterator[tuple[Part, str, Text]]:
    for part in walk(item):
        for entry in written_fields(type(part)):
            if isinstance(text := getattr(part, entry.name), Text):
                yield part, entry.name, text


def chosen_languages(asked: Sequence[str], packs: Sequence[LoadedPack]) -> list[str]:
    each = [known_languages(pack) for pack in packs]
    shared = {code.lower(): code for code in each[0] if all(code in codes for codes in each)}
    codes = [code.strip().lower() for entry in asked for code in entry.split(",")]
    for code in codes:
        if code != "all" and code not in shared:
            message = f"There is no wording in `{code}`. Choose from {', '.join(shared)}, or all."
            raise HexadomeError(terminal_safe(message))
    if "all" in codes:
        return list(shared.values())
    return [shared[code] for code in dict.fromkeys(codes)] or [defaults.LANGUAGE]


def one_language(asked: str, packs: Sequence[LoadedPack]) -> str:
    """For one file from several packs: any language that one of them has."""
    known = {code.lower(): code for pack in packs for code in known_languages(pack)}
    if (code := asked.strip().lower()) not in known:
        message = (
            f"--lang: there is no wording in `{asked}`. Choose from {', '.join(known.values())}."
        )
        raise HexadomeError(terminal_safe(message))
    return known[code]
