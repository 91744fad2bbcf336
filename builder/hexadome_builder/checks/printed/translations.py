"""What a pack lacks in the languages that it uses."""

from collections.abc import Iterable, Iterator, Sequence

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.printed.locales import locale_faults
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.common.english import counted
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.yaml.load_errors import quoted
from hexadome_builder.wording import Wording, known_languages
from hexadome_builder.wording.item_wording import messages_for
from hexadome_builder.wording.message_usage import spoken_keys
from hexadome_builder.wording.pack_languages import texts_in
from hexadome_builder.wording.rich_text import Rich
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.common.spec import Part, yaml_key
from hexadome_engine.common.values import Text
from hexadome_engine.effects.phrases import CASES, LINES, STEPS, Argument, Listing, Phrase, within
from hexadome_engine.model.library import is_example

MISSING_TRANSLATION = Code(
    "missing-translation",
    ("note",),
    """A text or a message is missing in a language that the pack uses.

    English is printed in its place. A pack uses a language once one of its own files has a
    text in it, or is its locale. A text written as a plain string serves every language.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    name: {en: Duck, es: Agáchate, fr: À terre}
    flavor: {en: Mind your head., es: Ojo con la cabeza.<|, fr: Gare à la tête.>}
    """,
    is_static=False,
)
UNKNOWN_LANGUAGE = Code(
    "unknown-language",
    ("warning",),
    """A text is in a language that has no locale.

    Cards can be printed in English, Spanish and French, and in any language for which the pack, or
    one that it requires, has a file in `locales/`.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    name: {en: Duck, <sp|es>: Agáchate, fr: À terre}
    """,
    is_static=False,
)

_MOST_KEYS_LISTED = 25


def translation_checks(pack: LoadedPack) -> list[Diagnostic]:
    found = list(_text_gaps(pack))
    for language in pack.locales:
        found += locale_faults(pack, language)
        found += _message_gaps(pack, language)
    return list(dict.fromkeys(found))


def untranslated(pack: LoadedPack, items: Iterable[Part], language: str) -> Iterator[Diagnostic]:
    """What printing these items would leave in another language."""
    # A plain string counts as English, except in shipped packs, where it is a proper name.
    shipped = {
        item for each in (*pack.requirements, pack) if each.is_shipped for item in each.items
    }
    lacking: dict[str, tuple[Part, str]] = {}
    for item in items:
        plain_serves = language == defaults.LANGUAGE or item in shipped
        plain_serves |= item is pack.manifest and pack.is_shipped
        for part, field, text in () if is_example(item) else texts_in(item):
            if language in text.by_language or (plain_serves and "" in text.by_language):
                continue
            if sum(map(str.isalpha, words := text.in_language(language))) > 1:
                lacking.setdefault(quoted(words), (part, field))
    if lacking:
        yield MISSING_TRANSLATION.at(
            pack.locate(*next(iter(lacking.values()))),
            f"{counted(len(lacking), 'text')} of `{pack.manifest.id}` will print untranslated in"
            f" `{language}`: {_listed(list(lacking))}.",
            f"Write each in both languages, as in `name: {{en: ..., {language}: ...}}`.",
        )
    if language in pack.locales:
        yield from locale_faults(pack, language)
    if any(language in each.locales for each in (pack, *pack.requirements)):
        yield from _message_gaps(pack, language)


def languages_written(pack: LoadedPack) -> list[str]:
    """English, and the languages in the pack's own files. Inherited texts don't count."""
    written = {code for _, text, _, is_own in _texts(pack) if is_own for code in text.by_language}
    used = {defaults.LANGUAGE, *pack.locales, *written}
    return [language for language in known_languages(pack) if language in used]


def _text_gaps(pack: LoadedPack) -> Iterator[Diagnostic]:
    used, known = languages_written(pack), known_languages(pack)
    for field, text, span, _ in _texts(pack):
        for language in text.by_language:
            if language and language not in known:
                yield UNKNOWN_LANGUAGE.at(
                    span,
                    f"There is no locale for `{language}`, so this text is never printed in it.",
                    f"Use one of {', '.join(known)}, or add locales/{language}.yaml to the pack.",
                )
        lacking = [language for language in used if language not in text.by_language]
        if lacking and "" not in text.by_language:
            yield MISSING_TRANSLATION.at(
                span,
                f"This `{field}` has no text in {', '.join(lacking)}.",
                f"Add `{lacking[0]}:` to it. Until then, another language stands in.",
            )


def _texts(pack: LoadedPack) -> Iterator[tuple[str, Text, Span, bool]]:
    """For each text: its field, the text, where to fix it, and whether the pack wrote it."""
    for item in (pack.manifest, *pack.items):
        home = pack.locate(item)
        for part, field, text in texts_in(item):
            span = pack.locate(part, field)
            # An inherited text is mended in this item's file, not where it was written.
            is_own = span.file == home.file
            yield yaml_key(field), text, span if is_own else home, is_own


def _message_gaps(pack: LoadedPack, language: str) -> Iterator[Diagnostic]:
    messages = messages_for(pack, language)
    lacking = [key for key in spoken_keys() if key not in messages and key != "text"]
    heard = _keys_on_cards(pack) if lacking and not pack.broken else set()
    for keys, users in (
        ([key for key in lacking if key in heard], "this pack's cards need"),
        ([key for key in lacking if key not in heard], "labels, documents or other cards need"),
    ):
        if keys:
            count = counted(len(keys), "message")
            yield MISSING_TRANSLATION.at(
                pack.locate_message(language, ""),
                f"The `{language}` locale lacks {count} that {users}: {_listed(keys)}.",
                "Translate them from the English locale. A paragraph that needs one is in English.",
            )


def _listed(keys: Sequence[str]) -> str:
    more = len(keys) - _MOST_KEYS_LISTED
    return ", ".join(keys[:_MOST_KEYS_LISTED]) + (f" and {more} more" if more > 0 else "")


def _keys_on_cards(pack: LoadedPack) -> set[str]:
    recorder = KeyRecorder(pack)
    for item in pack.items:
        transcript(item, recorder)
    return recorder.keys


class KeyRecorder(Wording):
    """Produces no text, and records the keys of the messages that it is asked for."""

    def __init__(self, pack: LoadedPack) -> None:
        super().__init__(pack)
        self.keys: set[str] = set()

    def phrase(self, phrase: Argument | None, owner: Part | None = None) -> Rich:
        for each in within(phrase) if phrase else ():
            if isinstance(each, Phrase):
                self.keys.add(each.key)
            elif isinstance(each, Listing) and each.joint not in (STEPS, CASES, LINES):
                self.keys.add(f"list-{each.joint}")
        return ()
