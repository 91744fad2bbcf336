"""Arms that play a changed card: without an ability (--worth), or with other values (--sweep)."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, get_type_hints

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import LoadError, parse_part
from hexadome_builder.packs.load.lookup import Named, id_of
from hexadome_builder.packs.schema.scope import ABILITY_MAPS, as_id
from hexadome_builder.packs.yaml.load_errors import quoted, suggestion
from hexadome_builder.simulation.games.mechanics import fingerprint
from hexadome_builder.simulation.games.published import with_items
from hexadome_builder.simulation.playtest.environment import blank
from hexadome_builder.simulation.playtest.options import PlaytestError
from hexadome_builder.simulation.playtest.trials import Arm
from hexadome_engine.common.spec import Part, written_fields, yaml_key
from hexadome_engine.common.values import Range, short_id
from hexadome_engine.effects.abilities import Ability, Worded
from hexadome_engine.model.cards import Character, Profile
from hexadome_engine.model.items import LOOKS, Card, Item
from hexadome_engine.model.library import Library

MOST_VALUES = 20
_FIXED = {*LOOKS, "copies", "character"}
_FIXED |= {field.name for cls in (Card, Worded) for field in written_fields(cls)}
_EXAMPLE = "For example: --sweep health=2..5, or --sweep arc-lamp.range=1-3,2-5"
_SPAN = re.compile(r"([-+]?\d{1,6})\s*(\.\.\.?|to|[-–—:])\s*([-+]?\d{1,6})", re.ASCII | re.I)
_PLUS = re.compile(r"(?<=[a-z])\s*\+\s*(?=[a-z])", re.I)
"""The report writes a price as `special + special`."""
_QUOTES = re.compile(r"[\"'‘’‚“”„«»]")
"""Removed from the argument: Windows leaves single quotes in, and all shells curly ones."""


def abilities_of(character: Character) -> Iterator[Ability]:
    """The abilities that are printed as a line or a bar of their own."""
    for profile in filter(None, (character, character.reverse)):
        yield from profile.switches
        for action in (*profile.attacks.values(), *profile.actions.values()):
            yield from (action, *action.switches)
        yield from profile.skills.values()


def arms_without(main: Arm, character: Character) -> Iterator[Arm]:
    for ability in abilities_of(character):
        library = with_items(main.library, [_without(character, ability)])
        yield Arm(library, main.lineup, "without", (ability.id,))
    for id in main.lineup.decks[character.id]:
        library = with_items(main.library, [blank(main.library.tactics[id])])
        yield Arm(library, main.lineup, "without", (id,), only_with=id)


def _without(holder: Any, ability: Ability) -> Any:
    if isinstance(holder, Mapping):
        return {key: _without(one, ability) for key, one in holder.items() if one is not ability}
    if isinstance(holder, tuple):
        return tuple(one for one in holder if one is not ability)
    fields = ("switches", "attacks", "actions", "skills", "reverse")
    held = {name: getattr(holder, name, None) for name in fields}
    changes = {name: _without(value, ability) for name, value in held.items() if value}
    return replace(holder, **changes) if changes else holder


class NoSuchField(PlaytestError):
    def __init__(self, depth: int, word: str, choices: Sequence[str]) -> None:
        hint = suggestion(word, choices, if_none="Leave it out.")
        super().__init__(terminal_safe(f"--sweep can't find {quoted(word)}. {hint}"))
        self.depth = depth
        """How much of the path did fit."""


class Sweep(NamedTuple):
    path: tuple[str, ...]
    values: str

    @staticmethod
    def parse(text: str) -> "Sweep":
        plain = _QUOTES.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-")
        path, _, values = plain.partition("=")
        if not (path.strip() and values.strip()):
            raise PlaytestError(f"--sweep takes FIELD=VALUES. {_EXAMPLE}")
        if "=" in values:
            raise PlaytestError(f"Give each field a --sweep of its own, with one `=`. {_EXAMPLE}")
        return Sweep(tuple(as_id(word) for word in path.split(".")), values.strip())

    def arms(self, main: Arm, subject: Item) -> list[Arm]:
        """Raises NoSuchField if the path is not one of the subject's, or of its tactics'."""
        path = _with_id(self.path, {subject.id: subject})
        path = path[_is_called(subject.id, path[0]) :] or path
        tactics = main.lineup.decks.get(subject.id, ()) if isinstance(subject, Character) else ()
        if path[0] not in _next_words(subject):
            path = _with_id(
                path, _abilities(subject) | {id: main.library.tactics[id] for id in tactics}
            )
        item, inside = subject, path
        for id in tactics if len(path) > 1 else ():
            if _is_called(id, path[0]):
                item, inside = main.library.tactics[id], path[1:]
        trail = _trail(item, inside, len(self.path) - len(inside))
        arms = []
        for text, value in self._values(*trail[-1], main.library).items():
            variant = rebuilt(trail, value)
            is_same = fingerprint(variant) == fingerprint(item)
            library = main.library if is_same else with_items(main.library, [variant])
            arms.append(Arm(library, main.lineup, "sweep", (".".join(path), text)))
        return arms

    def _values(self, part: Part, name: str, library: Library) -> dict[str, object]:
        hint, field = get_type_hints(type(part))[name], ".".join(self.path)
        about = next(f for f in written_fields(type(part)) if f.name == name).metadata["about"]
        low, high = about.minimum, about.maximum
        if re.search(r"\+\s*\d", self.values) and low is not None and low >= 0:
            raise PlaytestError(f"--sweep takes the values, not what to add to one. {_EXAMPLE}")
        values = {}
        for text in _expanded(self.values, is_range=hint in (Range, Range | None)):
            try:
                values[text] = value = parse_part(hint, _PLUS.sub(" ", text), library)
            except LoadError as error:
                fault = error.diagnostics[0]
                message = f"--sweep: {quoted(text)} is not a value for {quoted(field)}."
                message += f" {fault.message} {fault.help} {_EXAMPLE}"
                raise PlaytestError(terminal_safe(message)) from None
            if isinstance(value, Range) and value.low > value.high:
                raise PlaytestError(terminal_safe(f"--sweep: write {quoted(text)} low end first."))
            size = len(value) if type(value) is tuple else value
            too_low = type(size) is int and low is not None and size < low
            if too_low or (type(size) is int and high is not None and size > high):
                bound = f"at least {low}" if too_low else f"at most {high}"
                unit = " long" if type(value) is tuple else ""
                raise PlaytestError(terminal_safe(f"--sweep: {quoted(field)} is {bound}{unit}."))
        return values


def _with_id(path: tuple[str, ...], named: Mapping[str, Named]) -> tuple[str, ...]:
    """Replaces a printed name at the start of the path with its id. A name may have dots."""
    for end in range(1, len(path)):
        if id := id_of(named, "card or ability", ".".join(path[:end])):
            return (short_id(id), *path[end:])
    return path


def _abilities(holder: object) -> dict[str, Named]:
    groups = ABILITY_MAPS if isinstance(holder, Profile) else ()
    return {key: one for group in groups for key, one in getattr(holder, group).items()}


def _is_called(id: str, word: str) -> bool:
    return word in (id, short_id(id))


def _expanded(values: str, is_range: bool) -> list[str]:
    texts: list[str] = []
    for text in filter(None, (each.strip() for each in re.split(r"[,;](?![^\[]*\])", values))):
        if not is_range and (span := _SPAN.fullmatch(text)):
            low, high = sorted((int(span[1]), int(span[3])))
            texts += map(str, range(low, high + 1)[: MOST_VALUES + 1])
        else:
            texts.append(text)
    if not 0 < len(texts) <= MOST_VALUES:
        raise PlaytestError(f"--sweep takes from 1 to {MOST_VALUES} values. {_EXAMPLE}")
    return texts


def _trail(item: Item, path: Sequence[str], skipped: int) -> list[tuple[Any, Any]]:
    """Each container on the path to a plain value, with the key that leads to the next."""
    trail: list[tuple[Any, Any]] = []
    holder: Any = item
    for depth, word in enumerate(path, skipped):
        while type(holder) is tuple and len(holder) == 1 and not word.isdigit():
            trail, holder = [*trail, (holder, 0)], holder[0]
        if word == getattr(holder, "word", None) and word not in _next_words(holder):
            continue
        ways = _next_words(holder)
        if word not in ways:
            named = holder if isinstance(holder, Mapping) else _abilities(holder)
            named = {key: one for key, one in named.items() if hasattr(one, "name")}
            word = id_of(named, "ability", word) or word
        if word not in ways:
            raise NoSuchField(depth, word, list(ways))
        for key in ways[word]:
            trail.append((holder, key))
            holder = getattr(holder, key) if isinstance(holder, Part) else holder[key]
    if not trail or not isinstance(trail[-1][0], Part) or _next_words(holder):
        message = f"--sweep needs one value, and {quoted('.'.join(path))} holds several."
        raise PlaytestError(
            terminal_safe(f"{message} {suggestion('', _next_words(holder), _EXAMPLE)}")
        )
    return trail


def _next_words(holder: object) -> dict[str, tuple[Any, ...]]:
    """The words that can come next in a path, each with the keys that it stands for."""
    if isinstance(holder, Mapping):
        return {key: (key,) for key in holder}
    if type(holder) is tuple:
        return {str(n + 1): (n,) for n, one in enumerate(holder) if isinstance(one, Part)}
    if not isinstance(holder, Part):
        return {}
    names = [f.name for f in written_fields(type(holder)) if f.name not in _FIXED]
    ways: dict[str, tuple[Any, ...]] = {yaml_key(name): (name,) for name in names}
    for group in ABILITY_MAPS if isinstance(holder, Profile) else ():
        ways = ways | {key: (group, key) for key in getattr(holder, group) if key not in ways}
    return ways


def rebuilt(trail: Sequence[tuple[Any, Any]], value: Any) -> Any:
    for holder, key in reversed(trail):
        if isinstance(holder, Mapping):
            value = {**holder, key: value}
        elif isinstance(holder, tuple):
            value = (*holder[:key], value, *holder[key + 1 :])
        else:
            value = replace(holder, **{key: value})
    return value
