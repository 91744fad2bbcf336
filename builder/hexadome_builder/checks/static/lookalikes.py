"""Things that print alike, so that a card's text could mean either."""

from collections.abc import Iterator
from math import dist
from unicodedata import normalize

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex, Placed
from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs.load.loaded import library_of
from hexadome_builder.packs.yaml.load_errors import quoted
from hexadome_builder.printing.base.colours import channels
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_builder.wording import known_languages
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import Text, short_id
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.components import Die, Minion, State, Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.objectives import Objective, Trait

SAME_DIE = Code(
    "same-die",
    ("warning",),
    """Two dice have the same letter, or nearly the same colour.

    A card shows a die only as a coloured icon with a letter, so a player can't tell which to roll.
    The letter has to differ in every language, since it is all that a black-and-white print shows.
    """,
    """
    == dice/rust.yaml
    name: Rust
    letter: <R|U>
    colour: "#8A4B1E"
    faces: [[success], [block], [], []]
    """,
)
SAME_NAME = Code(
    "same-name",
    ("warning",),
    """Two things print under the same name, so a card's text could mean either.

    This covers states, terrain, minions, characters, traits, dice, objectives and stratagems, in
    every language. It covers two abilities if one character has both, or if a card names one. Two
    abilities with one id and different names are the opposite fault: a card names one of them, and
    works for both.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    actions:
      reset: {name: <Medikit|Reboot>}
    """,
)

_NAMED_IN_TEXT = (Character, Minion, State, Terrain, Trait)
_NAMED_AMONG_THEIR_KIND = (Die, Objective, Stratagem)
_LEAST_COLOUR_GAP = 0.16
"""In the unit cube of red, green and blue. The nearest published dice are 0.39 apart."""

_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")

_Ability = Action | Skill
UNCORRECTED_TWIN = Code(
    "uncorrected-twin",
    ("warning",),
    """A pack corrects a tactic, but not the other copy of it.

    A deck has Dodge, Take Aim and Focus twice, under two numbers. Each number is a card of its own,
    so a correction of one leaves the other as it was, in games and in print.
    """,
    """
    == tactics/dodge.yaml
    extends: core/dodge
    do: [add: {dice: [green]}]
    == <|tactics/dodge-2.yaml>
    extends: core/dodge-2
    do: [add: {dice: [green]}]
    """,
)


def lookalikes(index: PackIndex) -> Iterator[Diagnostic]:
    if index.pack.broken:
        return
    comparison = _Comparison(index)
    yield from comparison.dice()
    yield from comparison.items()
    yield from comparison.abilities_of_one_card()
    yield from comparison.abilities_that_are_named()


class _Comparison:
    def __init__(self, index: PackIndex) -> None:
        self._index = index
        self._languages = known_languages(index.pack)
        self._own = set(index.pack.items)
        # The later of two is the one to mend, so another pack's items come first.
        self._items = sorted(index.library.items(), key=self._own.__contains__)

    def dice(self) -> Iterator[Diagnostic]:
        dice = [item for item in self._items if isinstance(item, Die)]
        for position, die in enumerate(dice):
            earlier = dice[:position] if die in self._own else []
            if other := next((o for o in earlier if self._shared(die.letter, o.letter)), None):
                letter = self._shared(die.letter, other.letter)
                message = f"This die and `{other.id}` both have the letter {letter}."
                yield SAME_DIE.at(self._at(die, die, "letter"), message, "Pick another letter.")
            gaps = ((o, dist(channels(die.colour), channels(o.colour))) for o in earlier)
            if other := next((o for o, gap in gaps if gap < _LEAST_COLOUR_GAP), None):
                message = f"This die's colour is hard to tell from that of `{other.id}`."
                help = f"Pick one that is further from {other.colour}."
                yield SAME_DIE.at(self._at(die, die, "colour"), message, help)

    def items(self) -> Iterator[Diagnostic]:
        holders: dict[tuple[object, str, str], Item] = {}
        for item in self._items:
            if not isinstance(item, (*_NAMED_IN_TEXT, *_NAMED_AMONG_THEIR_KIND)):
                continue
            among = None if isinstance(item, _NAMED_IN_TEXT) else type(item)
            form = getattr(item, "form", None) if among else None
            names = self._readings(item.name)
            firsts = [holders.setdefault(((among, form), *name), item) for name in names]
            other = next((first for first in firsts if first is not item), None)
            if other and item in self._own:
                kind = type(other).__name__.lower()
                yield SAME_NAME.at(
                    self._at(item, item, "name"),
                    f"This and the {kind} `{other.id}` both print as"
                    f" {self._shared(item.name, other.name)}, so a card could mean either.",
                    "Give this one a `name` of its own.",
                )

    def abilities_of_one_card(self) -> Iterator[Diagnostic]:
        library, edition = self._index.library, self._index.edition
        common = [library.actions[id] for id in edition.common_actions] if edition else []
        for item in self._index.pack.items:
            for side, _ in self._index.every(Profile, item):
                held: list[_Ability] = [*common]
                kinds = (side.attacks, side.actions, side.skills)
                for ability in (each for kind in kinds for each in kind.values()):
                    if other := next((o for o in held if self._shared(o.name, ability.name)), None):
                        yield self._namesakes(item, ability, other, "a player can't say which")
                    held.append(ability)

    def abilities_that_are_named(self) -> Iterator[Diagnostic]:
        index = self._index
        abilities = [(p.part, p.item) for p in index.everything if isinstance(p.part, _Ability)]
        by_key: dict[str, list[tuple[_Ability, Item]]] = {}
        by_name: dict[tuple[str, str], list[tuple[_Ability, Item]]] = {}
        for ability, item in abilities:
            by_key.setdefault(ability.key, []).append((ability, item))
            for reading in self._readings(ability.name):
                by_name.setdefault(reading, []).append((ability, item))
        for key, namer in dict(self._keys_named()).items():
            for meant, home in by_key.get(key, [])[:1]:
                alike = (pair for name in self._readings(meant.name) for pair in by_name[name])
                for other, item in dict.fromkeys((*by_key[key], *alike)):
                    yield from self._confusable((meant, home), (other, item), namer)

    def _confusable(
        self, first: tuple[_Ability, Item], second: tuple[_Ability, Item], namer: Item
    ) -> Iterator[Diagnostic]:
        (other, home), (ability, item) = sorted((first, second), key=lambda p: p[1] in self._own)
        if item not in self._own:
            return
        shared = self._shared(ability.name, other.name)
        if ability.key != other.key and shared and item is not home:
            yield self._namesakes(item, ability, other, f"`{namer.id}` could mean either")
        elif ability.key == other.key and not shared:
            yield SAME_NAME.at(
                self._at(item, ability, None),
                f"`{other.id}` has this id too, under another name, so `{namer.id}` names one of"
                " them and works for both.",
                f"Change the id `{ability.key}`, or give the two one name.",
            )

    def _keys_named(self) -> Iterator[tuple[str, Item]]:
        """Each ability key that a card names, unless it plainly means its own character's."""
        for placed in self._index.everything:
            if not (self._index.owner(placed) and _is_about_self(placed)):
                for field in ("action", "skill", "except_"):
                    value = getattr(placed.part, field, None)
                    for key in value if isinstance(value, tuple) else (value,):
                        if isinstance(key, str):
                            yield key, placed.item

    def _namesakes(self, item: Item, ability: _Ability, other: _Ability, so: str) -> Diagnostic:
        name = self._shared(ability.name, other.name)
        message = f"This and `{other.id}` both print as {name}, so {so}."
        help = "Give this one a `name` of its own."
        return SAME_NAME.at(self._at(item, ability, "name"), message, help)

    def _readings(self, text: Text) -> list[tuple[str, str]]:
        return [(language, _as_read(text.in_language(language))) for language in self._languages]

    def _shared(self, one: Text, other: Text) -> str | None:
        """The text that both print as, naming the languages if it is only so in some."""
        pairs = zip(self._readings(one), self._readings(other), strict=True)
        alike = [mine[0] for mine, theirs in pairs if mine == theirs]
        if not alike:
            return None
        where = "" if alike == self._languages else f" in {', '.join(alike)}"
        return quoted(one.in_language(alike[0])) + where

    def _at(self, item: Item, part: Part, field: str | None) -> Span:
        """An inherited field is reported at the `extends` that inherits it."""
        span, home = self._index.locate(part, field), self._index.locate(item)
        return span if span.file == home.file else self._index.locate(item, "extends")


def _is_about_self(placed: Placed) -> bool:
    part = placed.part
    if isinstance(part, Trigger):
        return part.moment.whose == "my"
    return getattr(part, "who", None) == "self"


def _as_read(name: str) -> str:
    """Names are often set in capitals, and nobody counts the spaces or hyphens in one."""
    plain = normalize("NFKC", name).casefold().translate(_DASHES)
    return plain[:1] + "".join(c for c in plain[1:] if c.isalnum() or c == "+")


def duplicate_errata_checks(index: PackIndex) -> Iterator[Diagnostic]:
    pack = index.pack
    corrected = [
        each for each in pack.items if isinstance(each, Tactic) and each.extends == each.id
    ]
    before = library_of(pack.requirements).tactics if corrected else {}
    for tactic in corrected:
        original = before[tactic.id]
        if mechanics(tactic) == (rules := mechanics(original)):
            continue
        for other in before.values():
            is_copy = name_of(other) == name_of(original) and mechanics(other) == rules
            if is_copy and index.library.tactics[other.id] is other:
                yield UNCORRECTED_TWIN.at(
                    pack.locate(tactic, "extends"),
                    f"`{other.id}` is the same card as `{tactic.id}`, and is not corrected.",
                    f"Copy this file as `{short_id(other.id)}.yaml`, and there write"
                    f" `extends: {other.id}`.",
                )
