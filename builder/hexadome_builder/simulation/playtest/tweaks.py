"""The small changes that could be made to a card: a cost, a die, a range, an amount, a limit."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hexadome_builder.common.defaults import LANGUAGE
from hexadome_builder.simulation.games.catalogue import price_of
from hexadome_builder.simulation.playtest.what_ifs import rebuilt
from hexadome_engine.common.spec import About, Part, written_fields, yaml_key
from hexadome_engine.common.values import SYMBOLS, UNLIMITED, Range, Text, short_id
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.selectors import Group
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.effects.validation import misuses_in
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.scenarios import Edition

Card = Character | Tactic
Path = tuple[str | int, ...]
_Trail = list[tuple[Any, Any]]

_POOLS = ("dice", "defense")
_NEW_LIMIT, _FEWER_TARGETS, _REMOVAL = 2, 2, 4
"""The sizes of these changes, where a number that moves by one is 1."""


class Tweak(NamedTuple):
    card: Card
    """With the change made."""
    path: Path
    """The keys and list indexes, from 0, that lead to the field in the card's file."""
    label: str
    old: object
    new: object
    """As a file would have them. None stands for a field that is left out."""
    size: int


def tweaks_of(card: Card, edition: Edition) -> Iterator[Tweak]:
    for part, trail, path, owner in _parts(card, [], (), ""):
        for field in written_fields(type(part)):
            old, key = getattr(part, field.name), yaml_key(field.name)
            label = ", ".join(filter(None, (owner, _words(part, key))))
            for new, size in _values(part, field.name, field.metadata["about"], edition):
                changed = rebuilt([*trail, (part, field.name)], new)
                yield Tweak(changed, (*path, key), label, _plain(old), _plain(new), size)
        if isinstance(part, Group) and part.all and part.all != "minions":
            changed = rebuilt(trail, replace(part, all=None, one=part.all))
            old, new = {"all": part.all}, {"one": part.all}
            yield Tweak(changed, path, f"{owner}, whom it reaches", old, new, _FEWER_TARGETS)
        if isinstance(part, Action | Skill) and trail and isinstance(trail[-1][0], Mapping):
            others = {key: each for key, each in trail[-1][0].items() if each is not part}
            yield Tweak(rebuilt(trail[:-1], others), path, owner, "on the card", None, _REMOVAL)


def is_sound(card: Card) -> bool:
    return not any(misuses_in(card))


def _parts(
    held: object, trail: _Trail, path: Path, owner: str
) -> Iterator[tuple[Part, _Trail, Path, str]]:
    """Each part, the way to it, and the printed name of the ability that holds it."""
    inner: list[tuple[Any, Any, str | int]] = []
    if isinstance(held, Part):
        name = getattr(held, "name", None)
        if isinstance(name, Text) and not isinstance(held, Character):
            owner = name.in_language(LANGUAGE)
        elif isinstance(held, Switch):
            owner = f"{owner or 'Any roll'}, the {price_of(held)} switch"
        path = (*path, held.word) if isinstance(held, Step) else path
        yield held, trail, path, owner
        fields = (field.name for field in written_fields(type(held)))
        inner = [(name, getattr(held, name), yaml_key(name)) for name in fields]
    elif isinstance(held, Mapping):
        inner = [(key, each, key) for key, each in held.items()]
    elif type(held) is tuple:
        inner = [(place, each, place) for place, each in enumerate(held)]
    for key, each, written in inner:
        yield from _parts(each, [*trail, (held, key)], (*path, written), owner)


def _values(part: Part, name: str, about: About, edition: Edition) -> Iterator[tuple[object, int]]:
    old = getattr(part, name)
    if name == "once_per" and isinstance(part, Action | Skill):
        limits = {None: ("round", "game"), "game": (None,)}.get(old, ("game", None))
        yield from ((limit, _NEW_LIMIT) for limit in limits)
    elif not isinstance(part, Profile | Action | Step):
        return
    elif type(old) is int:
        usual = getattr(edition.published, name, None) if not isinstance(part, Step) else None
        # A cost of 0 lets an action be used without end.
        least = about.minimum if name == "by" else max(1, about.minimum or 0)
        for new in (old - 1, old + 1):
            is_allowed = (least is None or new >= least) and new <= (about.maximum or UNLIMITED)
            if is_allowed and (not usual or _outside(new, usual) <= max(0, _outside(old, usual))):
                yield new, 1
    elif name == "range" and isinstance(old, Range) and old.high < UNLIMITED:
        highs = (high for high in (old.high - 1, old.high + 1) if high >= max(1, old.low))
        yield from ((old._replace(high=high), 1) for high in highs)
    elif name in _POOLS and old:
        for entry in dict.fromkeys(old):
            at = old.index(entry)
            if len(old) > 1:
                yield (*old[:at], *old[at + 1 :]), 1
            if entry not in SYMBOLS and old.count(entry) < edition.dice_per_colour:
                yield (*old[:at], entry, *old[at:]), 1


def _outside(value: int, usual: Range) -> int:
    return max(usual.low - value, value - usual.high)


def _words(part: Part, key: str) -> str:
    words = key.replace("-", " ")
    if isinstance(part, Step):
        return f"{words} of `{part.word}`"
    return words.capitalize() if isinstance(part, Character) else words


def _plain(value: object) -> object:
    if isinstance(value, Range):
        return f"{value.low}-{value.high}"
    return [short_id(entry) for entry in value] if isinstance(value, tuple) else value
