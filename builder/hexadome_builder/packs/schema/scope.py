"""Resolves the names in a pack's files, ids or printed names, to items."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import product

from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.packs.schema.json_schema import noun
from hexadome_builder.packs.yaml.load_errors import listed, quoted, suggestion
from hexadome_builder.packs.yaml.spellings import synonym_in
from hexadome_engine.common.names import Printed, bearing
from hexadome_engine.model.library import KINDS, Library

ABILITY_MAPS = ("attacks", "actions", "skills")
ABILITIES = "abilities"
"""A pseudo-kind, for asking `PackNames.printed` about abilities."""


def as_id(name: str) -> str:
    """`Short Circuit` and `short_circuit` both give `short-circuit`."""
    return re.sub(r"[\s_\-‐‑–—]+", "-", name.strip().lower())


def _is_loose(written: str, guess: str) -> bool:
    is_a_slip = written[:2] == guess[:2] or sorted(written) == sorted(guess)
    return not is_a_slip and SequenceMatcher(None, written[:100], guess).ratio() < 0.85


@dataclass
class PackNames:
    pack: str
    ids: dict[str, dict[str, str]] = field(default_factory=lambda: {kind: {} for kind in KINDS})
    """By kind and file name. A replacement has the id of the item that it replaces."""
    abilities: set[str] = field(default_factory=set)
    all_abilities_known: bool = True
    printed: Callable[[str], Printed] = field(default_factory=lambda: lambda kind: {})
    """Gives a kind's printed names by file name. Lazy, as most references are ids."""


@dataclass(frozen=True)
class Scope:
    own: PackNames
    required: Sequence[PackNames] = ()
    complete: bool = True
    """False when a required pack is missing, so that an unknown name may be one of its items."""

    @classmethod
    def of_library(cls, library: Library) -> "Scope":
        packs: dict[str, PackNames] = {}
        printed: defaultdict[str, defaultdict[str, dict[str, list[str]]]]
        printed = defaultdict(lambda: defaultdict(dict))
        own = PackNames("", printed=printed[""].__getitem__)
        for kind in KINDS:
            for full_id, item in library.of_kind(kind).items():
                pack, _, name = full_id.rpartition("/")
                if pack not in packs:
                    packs[pack] = PackNames(pack, printed=printed[pack].__getitem__)
                packs[pack].ids[kind][name] = full_id
                printed[pack][kind][name] = [*item.name.by_language.values()]
                for holder in (item, getattr(item, "reverse", None)):
                    for map_name in ABILITY_MAPS:
                        if isinstance(keys := getattr(holder, map_name, None), Mapping):
                            own.abilities.update(keys)
                            for key, ability in keys.items():
                                texts = ability.name.by_language.values() if ability.name else ()
                                printed[""][ABILITIES].setdefault(key, []).extend(texts)
        return cls(own, list(packs.values()))

    @property
    def packs(self) -> Sequence[PackNames]:
        return (self.own, *self.required)

    def matches(self, kind: str, written: str, own_first: bool = True) -> list[str]:
        pack, _, name = (as_id(half) for half in written.rpartition("/"))
        if pack:
            searched = [names for names in self.packs if names.pack == pack]
        elif own_first and name in self.own.ids[kind]:
            searched = [self.own]
        else:
            searched = list(self.required)
        return list(dict.fromkeys(one.ids[kind][name] for one in searched if name in one.ids[kind]))

    def named(self, kind: str, written: str, own_first: bool = True) -> list[str]:
        """By id, or failing that by printed name, which may follow `pack/` too."""
        if found := self.matches(kind, written, own_first):
            return found
        pack, slash, name = written.partition("/")
        searches = [([self.own] if own_first else [], written), (list(self.required), written)]
        if slash:
            searches.append(([one for one in self.packs if one.pack == as_id(pack)], name))
        for packs, wanted in searches:
            printed: defaultdict[str, list[str]] = defaultdict(list)
            for one in packs:
                for file, texts in one.printed(kind).items():
                    printed[one.ids[kind][file]] += texts
            if found := bearing(printed, wanted):
                return found
        return []

    def abilities_named(self, written: str, known: Collection[str]) -> list[str]:
        """Of the `known` ids, those that it stands for."""
        if found := [key for key in (written, as_id(written)) if key in known]:
            return found[:1]
        printed: dict[str, list[str]] = {key: [] for key in sorted(known)}
        for names, kind in product(self.packs, (ABILITIES, "actions")):
            for key, texts in names.printed(kind).items():
                printed.get(key, []).extend(texts)
        return bearing(printed, written)

    def names(self, kind: str) -> list[str]:
        return [name for names in self.packs for name in names.ids[kind]]

    def without(self, kind: str, name: str) -> "Scope":
        others = {other: id for other, id in self.own.ids[kind].items() if other != name}
        return replace(self, own=replace(self.own, ids={**self.own.ids, kind: others}))

    def abilities(self) -> set[str]:
        return set(self.names("actions")).union(*(names.abilities for names in self.packs))

    def advice(self, kind: str, written: str, other_words: Sequence[str] = ()) -> str:
        """The help line for a name that matches no item."""
        pack, _, name = (as_id(half) for half in written.rpartition("/"))
        packs = [names.pack for names in self.packs]
        if pack:
            full = [f"{names.pack}/{one}" for names in self.packs for one in names.ids[kind]]
            if exact := [one for one in full if one.endswith(f"/{name}")]:
                return f"Did you mean {listed(exact)}?"
            if pack not in packs and not closest_match(pack, packs):
                return f"Add {quoted(pack)} to `requires` in pack.yaml, if that is a pack's id."
            if meant := closest_match(name, self.names(kind)):
                return f"Did you mean {listed(one for one in full if one.endswith(f'/{meant}'))}?"
        choices = [*other_words, *self.names(kind)]
        guess, own = closest_match(name, choices), list(self.own.ids[kind])
        # A loose likeness to another pack's item says less than the pack's having some itself.
        if guess and own and guess not in own and _is_loose(name, guess):
            return f"If it was renamed: this pack has {listed(own, 'and')}. Or write `{guess}`."
        if guess or synonym_in(name, choices):
            return suggestion(name, choices)
        if other := next((other for other in KINDS if name in self.names(other)), None):
            return f"{quoted(name)} is in {other}/, not {kind}/. {suggestion(name, choices, '')}"
        if kind == "dice" and re.match(r"\d", name):
            return "Write each die by itself: two red ones are `[red, red]`."
        what = noun(KINDS[kind])
        adding = (
            f"For a new {what}, add {quoted(f'{kind}/{name}.yaml')}, which"
            f" `hexadome new {what.replace(' ', '-')}` starts for you"
        )
        return (
            f"{suggestion(name, choices, '')} {adding}; for another pack's, add that pack to"
            " `requires` in pack.yaml."
        ).strip()
