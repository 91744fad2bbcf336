"""The items that a piece of content names, found from the types of its fields."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from hexadome_builder.packs.schema import shapes
from hexadome_engine.common.spec import Part, walk
from hexadome_engine.effects import amounts, conditions, selectors
from hexadome_engine.effects.steps import Step
from hexadome_engine.language.passives.passive import PassiveVerb
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.language.verbs.terrain import Lift, Put
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.components import Minion, Resource, State, Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.objectives import Objective

_ASKING = {module.__name__ for module in (amounts, conditions, selectors)}
_BY_KEY = "abilities"


class Reference(NamedTuple):
    item: Item
    part: Part
    """The innermost part that names it."""
    brings: bool
    """Whether it can bring the item into a game. "Remove Poisoned" only mentions that state."""


def references(root: Part, library: Library) -> Iterator[Reference]:
    for part in walk(root):
        cls: type = type(part)
        for name, kind, only_asks in _reference_fields(cls):
            if not (value := getattr(part, name)):
                continue
            known = _actions_by_key(library) if kind == _BY_KEY else library.of_kind(kind)
            for item in (known[word] for word in _words_in(value) if word in known):
                is_token = isinstance(item, State | Terrain | Minion | Resource)
                yield Reference(item, part, not (_is_picked(item) or (is_token and only_asks)))


def brought_by(roots: Iterable[Item], library: Library) -> list[Item]:
    """The roots, whatever they can bring into a game, whatever that can, and so on."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for item in found:
        for each in references(item, library):
            if each.brings and each.item not in seen:
                seen.add(each.item)
                found.append(each.item)
    return found


def _is_picked(item: Item) -> bool:
    """The players choose these as they set up, whatever names them."""
    is_secondary = isinstance(item, Objective) and not item.primary
    return is_secondary or isinstance(item, Character | Tactic)


@cache
def _reference_fields(cls: type) -> list[tuple[str, str, bool]]:
    """A field is taken to bring what it names unless it is known not to: a spare token is cheap."""
    asks = cls.__module__ in _ASKING or issubclass(cls, PassiveVerb | Lift | Pay)
    # A verb's optional list narrows what it applies to, as in "only these states".
    narrows = issubclass(cls, Step) and cls is not Put
    return [
        (field.name, kind, asks or (narrows and field.default == ()))
        for field in shapes.record_of(cls).fields.values()
        for kind in dict.fromkeys(_kinds_in(field.shape))
    ]


def _kinds_in(shape: shapes.Shape) -> Iterator[str]:
    for option in shapes.options_of(shape):
        if isinstance(option, shapes.Reference):
            yield option.kind
        elif option == shapes.ABILITY:
            yield _BY_KEY
        elif isinstance(option, shapes.ListOf):
            yield from _kinds_in(option.entry)
        elif isinstance(option, shapes.MapOf):
            yield from (*_kinds_in(option.key), *_kinds_in(option.entry))


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _words_in((*value, *value.values()))
    elif isinstance(value, tuple):
        for entry in value:
            yield from _words_in(entry)


def _actions_by_key(library: Library) -> Mapping[str, Item]:
    return {action.key: action for action in library.actions.values()}
