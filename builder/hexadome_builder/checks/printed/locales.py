"""Faults in the messages of a pack's own locale files."""

from collections.abc import Iterator, Mapping

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.common.diagnostics import Diagnostic, closest_match
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.yaml.load_errors import quoted
from hexadome_builder.wording import message_usage
from hexadome_builder.wording.item_wording import messages_for
from hexadome_builder.wording.message_usage import Usage, Variant
from hexadome_builder.wording.messages import ELSE, TABLES, UnknownIcon, parse
from hexadome_builder.wording.rich_text import ICONS

BAD_MESSAGE = Code(
    "bad-message",
    ("error",),
    """A message in a locale file can't be used.

    Its braces or angle brackets don't pair up, it names an icon, an argument or a message that
    doesn't exist, or it calls itself. docs/translating.md describes the format.
    """,
    """
    == locales/es.yaml
    choose: "escoge {<quien|who>}"
    """,
    is_static=False,
)
INCOMPLETE_MESSAGE = Code(
    "incomplete-message",
    ("warning",),
    """A message in a locale file doesn't cover every case.

    If it leaves out an argument, cards are printed that say less than they do in play. If it has
    variants but no `else`, a paragraph that none of them fits is printed in English.
    """,
    """
    == locales/es.yaml
    choose: "escoge <una pieza|{who}>"
    """,
    is_static=False,
)
UNUSED_MESSAGE = Code(
    "unused-message",
    ("warning",),
    """A locale file has a key that nothing asks for.

    It is neither a key of the English locale nor called by another message, so it is most likely
    misspelt.
    """,
    """
    == locales/es.yaml
    <chooes|choose>: "escoge {who}"
    """,
    is_static=False,
)


def locale_faults(pack: LoadedPack, language: str) -> list[Diagnostic]:
    return list(_Locale(pack, language).faults())


class _Locale:
    def __init__(self, pack: LoadedPack, language: str) -> None:
        self._pack = pack
        self._language = language
        self._own = {key: each for key, each in pack.locales[language].items() if key not in TABLES}
        self._all = messages_for(pack, language)

    def faults(self) -> Iterator[Diagnostic]:
        unreadable = [*self._tables(), *self._templates(), *self._circle()]
        yield from unreadable
        yield from self._strays()
        yield from self._open_ends()
        # What a broken message does with its arguments can't be told.
        if not unreadable and not message_usage.circle_in(self._all):
            usages = message_usage.usages(self._all)
            spoken = {key: usages[key] for key in message_usage.spoken_keys() if key in self._all}
            # A misspelt argument would also count as a dropped one.
            yield from (unknown := list(self._unknown_arguments(spoken)))
            if all(each.severity != "error" for each in unknown):
                yield from self._dropped_arguments(spoken)

    def _tables(self) -> Iterator[Diagnostic]:
        for key in TABLES:
            table = self._pack.locales[self._language].get(key, {})
            if not (isinstance(table, Mapping) and all(isinstance(v, str) for v in table.values())):
                message = f"`{key}` has to map words to their spelling."
                help = "Write it like `contractions: {de el: del}` or `elisions: {de: d’}`."
                yield self._finding(BAD_MESSAGE, message, help, key)

    def _templates(self) -> Iterator[Diagnostic]:
        for key, message in self._own.items():
            for variant in message_usage.variants(message):
                yield from self._syntax(key, variant)
                yield from self._unknown_calls(key, variant)

    def _syntax(self, key: str, variant: Variant) -> Iterator[Diagnostic]:
        try:
            parse(variant.template)
        except ValueError as error:
            help = "Write an argument as `{who}`, and close each `<` with a `>`."
            if isinstance(error, UnknownIcon):
                help = (
                    _guess(closest_match(error.name, ICONS)) or f"The icons are {', '.join(ICONS)}."
                )
            message = f"{quoted(key)} can't be read: {error}."
            yield self._finding(BAD_MESSAGE, message, help, key, *variant.path)

    def _unknown_calls(self, key: str, variant: Variant) -> Iterator[Diagnostic]:
        for call in variant.calls:
            if call in TABLES or (
                call not in self._all and call not in message_usage.spoken_keys()
            ):
                message = f"{quoted(key)} calls {quoted(call)}, which this language doesn't have."
                help = (
                    _guess(closest_match(call, self._own))
                    or "Add that message, or write its words here."
                )
                yield self._finding(BAD_MESSAGE, message, help, key, *variant.path)

    def _circle(self) -> Iterator[Diagnostic]:
        circle = message_usage.circle_in(self._all)
        if key := next((key for key in circle if key in self._own), None):
            route = " calls ".join(map(quoted, circle[:10])) + ("..." if circle[10:] else "")
            help = "Replace one of these calls with the words themselves."
            yield self._finding(BAD_MESSAGE, f"This never ends: {route}.", help, key)

    def _strays(self) -> Iterator[Diagnostic]:
        used = set(message_usage.spoken_keys()).union(*message_usage.calls_in(self._all).values())
        for key in self._own:
            if key not in used:
                message = f"Nothing uses the message {quoted(key)}, so it is never printed."
                help = _guess(closest_match(key, message_usage.spoken_keys()))
                help = help or "Remove it, or call it from another message with `{@key}`."
                yield self._finding(UNUSED_MESSAGE, message, help, key)

    def _open_ends(self) -> Iterator[Diagnostic]:
        for key, variants in self._own.items():
            if isinstance(variants, Mapping) and ELSE not in variants:
                message = f"{quoted(key)} has no `else`: where no variant fits, English is printed."
                help = "Put its most general wording last, under `else`."
                yield self._finding(INCOMPLETE_MESSAGE, message, help, key)

    def _unknown_arguments(self, spoken: Mapping[str, Usage]) -> Iterator[Diagnostic]:
        given: dict[str, set[str]] = {}
        for key, used in spoken.items():
            for reached in (key, *used.helpers):
                given.setdefault(reached, set()).update(message_usage.arguments_of(key))
        for key in (key for key in self._own if key in given):
            names = ", ".join(map(quoted, sorted(given[key])))
            offer = f"Its arguments are {names}." if names else "It has no arguments."
            for variant in message_usage.variants(self._own[key]):
                for name in sorted(variant.mentioned - given[key]):
                    message = f"{quoted(key)} has no argument {quoted(name)}."
                    meant = closest_match(name, given[key])
                    # A stretch in < > that lacks its argument is left out, which does no harm.
                    code = BAD_MESSAGE if meant or name in variant.needed else UNUSED_MESSAGE
                    yield self._finding(code, message, _guess(meant) or offer, key, *variant.path)

    def _dropped_arguments(self, spoken: Mapping[str, Usage]) -> Iterator[Diagnostic]:
        for key, used in spoken.items():
            own = [each for each in (key, *sorted(used.helpers)) if each in self._own]
            is_whole = used.helpers <= self._all.keys()
            if own and is_whole and (lost := message_usage.dropped(key, used)):
                names = ", ".join(map(quoted, lost))
                message = f"{quoted(key)} can leave out {names}, so a card would be printed wrong."
                help = "Make every variant tell what the English message tells."
                yield self._finding(INCOMPLETE_MESSAGE, message, help, own[0])

    def _finding(self, code: Code, message: str, help: str, *path: str) -> Diagnostic:
        return code.at(self._pack.locate_message(self._language, ".".join(path)), message, help)


def _guess(meant: str | None) -> str | None:
    return meant and f"Did you mean {quoted(meant)}?"
