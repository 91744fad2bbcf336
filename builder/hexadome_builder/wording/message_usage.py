"""Static analysis of a locale: which arguments each message prints or tests."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.wording.messages import (
    ELSE,
    TABLES,
    TAGS,
    Messages,
    Slot,
    parse,
    shipped_languages,
    shipped_messages,
    slots_in,
)

# The engine uses these directly too, so being called with `@` doesn't make them helpers.
_CALLED_AND_SAID = frozenset({"action-points", "movement-points", "tactics"})
# Tags that choose a grammatical form, but tell the reader nothing about the argument.
_VAGUE_TAGS = ("many", "group", "every", "several", "list", "vowel", "starts-", "feminine")


class Variant(NamedTuple):
    """One template of a message."""

    path: tuple[str, ...]
    """The conditions that lead to it, as written."""
    template: str
    absent: frozenset[str]
    """Arguments that would have picked an earlier variant."""

    @property
    def tests(self) -> list[str]:
        tests = (test for conditions in self.path for test in conditions.split())
        return [test for test in tests if test != ELSE and not test.startswith("as-")]

    @property
    def slots(self) -> list[str]:
        """Empty for a template that can't be read."""
        try:
            return [slot.name for slot in slots_in(parse(self.template))]
        except ValueError:
            return []

    @property
    def needed(self) -> set[str]:
        """The arguments that it tests, or prints outside any < >."""
        slots = (piece.name for piece in parse(self.template) if isinstance(piece, Slot))
        return {*slots, *(test.partition(".")[0] for test in self.tests)}

    @property
    def calls(self) -> list[str]:
        return [name[1:] for name in self.slots if name.startswith("@")]

    @property
    def shown(self) -> set[str]:
        return {name for name in self.slots if not name.startswith("@")}

    @property
    def mentioned(self) -> set[str]:
        return self.shown | {test.partition(".")[0] for test in self.tests}


@dataclass(frozen=True)
class Usage:
    """A message's use of its arguments, that of its helpers included."""

    helpers: frozenset[str] = frozenset()
    mentioned: frozenset[str] = frozenset()
    shown: frozenset[str] = frozenset()
    """Printed by some variant."""
    flags: frozenset[str] = frozenset()
    """Those whose mere presence picks a variant."""
    always_told: frozenset[str] = frozenset()
    """Those that every variant prints, puts in its own words, or is sure not to have."""


def variants(
    message: Any, path: tuple[str, ...] = (), absent: frozenset[str] = frozenset()
) -> Iterator[Variant]:
    if isinstance(message, str):
        yield Variant(path, message, absent)
    elif isinstance(message, Mapping):
        earlier: list[set[str]] = []
        for conditions, inner in message.items():
            if conditions != TAGS:
                holding = set(conditions.split())
                # An earlier variant that differs in one condition was passed over for that one.
                failed = (each - holding for each in earlier if len(each - holding) == 1)
                yield from variants(inner, (*path, conditions), absent.union(*failed))
                earlier.append(holding)


def calls_in(messages: Messages) -> dict[str, set[str]]:
    """For each message, the keys that it calls with `@`."""
    return {
        key: {call for each in variants(message) for call in each.calls}
        for key, message in messages.items()
        if key not in TABLES
    }


def circle_in(messages: Messages) -> list[str]:
    """A cycle of messages that call each other; empty if there is none."""
    try:
        TopologicalSorter(calls_in(messages)).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def usages(messages: Messages) -> dict[str, Usage]:
    """For messages that have no circle."""
    found: dict[str, Usage] = {}
    for key in TopologicalSorter(calls_in(messages)).static_order():
        found[key] = _usage(list(variants(messages.get(key))), found)
    return found


@cache
def shipped_usages(language: str) -> Mapping[str, Usage]:
    return usages(shipped_messages(language))


@cache
def spoken_keys() -> tuple[str, ...]:
    """The messages that every language needs: those of English, less its own helpers."""
    calls = calls_in(shipped_messages(defaults.LANGUAGE))
    helpers = set[str]().union(*calls.values()) - _CALLED_AND_SAID
    return tuple(key for key in calls if key not in helpers)


def arguments_of(key: str) -> frozenset[str]:
    """Those that any shipped language makes use of."""
    used = (shipped_usages(language).get(key, Usage()) for language in shipped_languages())
    return frozenset[str]().union(*(usage.mentioned for usage in used))


def dropped(key: str, usage: Usage) -> list[str]:
    """The arguments that the English message conveys and this translation may lose."""
    english = shipped_usages(defaults.LANGUAGE)[key]
    never_shown = english.shown - usage.shown
    sometimes_lost = (english.shown & english.always_told) - usage.always_told
    # Only the punctuation of a list depends on `last`.
    ignored = english.flags - usage.mentioned - {"last"}
    return sorted(never_shown | sometimes_lost | ignored)


def _usage(own: list[Variant], known: Mapping[str, Usage]) -> Usage:
    calls = {call for each in own for call in each.calls}
    called = [known[call] for call in calls]
    flags = {test for each in own for test in each.tests if "." not in test}
    told = [_told(each).union(*(known[call].always_told for call in each.calls)) for each in own]
    return Usage(
        frozenset(calls).union(*(each.helpers for each in called)),
        frozenset[str]().union(*(each.mentioned for each in own), *(c.mentioned for c in called)),
        frozenset[str]().union(*(each.shown for each in own), *(c.shown for c in called)),
        frozenset(flags).union(*(each.flags for each in called)),
        frozenset.intersection(*told) if told else frozenset(),
    )


def _told(variant: Variant) -> frozenset[str]:
    """`who.you` and `amount.one` say what the argument is, so it need not be printed."""
    paths = (test.split(".") for test in variant.tests if "." in test and test != "who.one")
    identified = {path[0] for path in paths if not path[-1].startswith(_VAGUE_TAGS)}
    return variant.absent | variant.shown | identified
