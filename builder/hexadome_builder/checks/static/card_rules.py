"""The game's rules for cards and decks, and the values that published cards keep within."""

import re
from collections.abc import Iterator
from functools import cache
from typing import get_args, get_type_hints

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.yaml.load_errors import listed, quoted
from hexadome_engine.common.spec import Part, written_fields
from hexadome_engine.common.values import SYMBOLS, UNLIMITED, Attribute, Pool, Range, short_id
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.model.cards import Character, Profile, Tactic, Team
from hexadome_engine.model.items import Card, Item
from hexadome_engine.model.scenarios import Edition, Published
from hexadome_engine.teams.legality import DeckFault, standard_faults, team_faults

TOO_MANY_DICE = Code(
    "too-many-dice",
    ("error",),
    """A printed pool has more dice of one colour than a player may roll.

    The rules drop every die of a colour after the third, so the card would promise dice that are
    never rolled.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    defense: [blue, blue, blue, <blue|green>]
    """,
)
TACTIC_COUNT = Code(
    "tactic-count",
    ("warning", "error"),
    """A character comes with the wrong number of tactics.

    Each has four, of which its player picks two. With fewer than two no deck can be built, and
    this is an error. A tactic belongs to the character that its `character` names. A variant made
    with `extends` under a new name doesn't get the original's tactics.
    """,
    """
    == tactics/<fifth-wheel|swerve>.yaml
    extends: core/swerve
    name: Fifth Wheel
    """,
)
NUMBER_CLASH = Code(
    "number-clash",
    ("warning", "note"),
    """Two cards have the same printed number.

    Players list their decks by number, and `build --only` picks cards by it. A number that a
    required pack also uses is only a note, since each card shows its pack's mark as well.
    """,
    """
    == tactics/dash.yaml
    extends: core/dodge
    number: MP01
    == tactics/duck.yaml
    extends: core/dodge
    number: <MP01|MP02>
    """,
)
UNUSUAL_VALUE = Code(
    "unusual-value",
    ("warning",),
    """A value lies outside those of the published characters.

    It is legal, but more often a slip of the finger than a design. This covers initiative, speed,
    energy, health, an action's cost and range, a switch's price and the number of dice in a pool.
    The usual values are under `published` in the core box's editions/revised.yaml.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    health: <44|4>
    """,
)
ILLEGAL_DECK = Code(
    "illegal-deck",
    ("error",),
    """A team or its deck breaks the rules for building one.

    A team has four different characters. Its deck is the ten standard tactics and two of each
    character's own. In two against two, the team's `format` says how partners share those out,
    and what they can't both take.
    """,
    """
    == teams/night-owls.yaml
    name: Night Owls
    characters:
      gata: [swerve, <mizu-do|go-all-out>]
      mushashi: [mizu-do, kaze-do]
      lunah: [ricochet, snake-bite]
      parvati: [nanoid-cloud, field-analysis]
    """,
)


def card_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    pack, edition = index.pack, index.edition
    if edition is None:
        return
    for part, _ in index.parts(item):
        for field in pool_fields(part):
            yield from _dice_limit(pack, edition, part, field)
    if isinstance(item, Character) and not pack.broken:
        yield from _tactic_count(pack, edition, item)
    if isinstance(item, Tactic) and not pack.broken:
        yield from _extra_tactic(pack, edition, item)


def clashing_numbers(index: PackIndex) -> Iterator[Diagnostic]:
    pack = index.pack
    own = dict.fromkeys(item for item in pack.items if isinstance(item, Card))
    borrowed = [item for item in pack.library.items() if isinstance(item, Card) and item not in own]
    files = {item: file for file, item in pack.items_by_file.items()}
    holders: dict[str, Card] = {}
    # A variant that only inherits its number is the same card, changed.
    for card in sorted((*borrowed, *own), key=lambda card: (card in own, bool(card.extends))):
        if not card.number:
            continue
        first = holders.setdefault(plain_number(card.number), card)
        if first is card or files.get(card) != (span := pack.locate(card, "number")).file:
            continue
        holders[plain_number(card.number)] = card
        yield NUMBER_CLASH.at(
            span,
            f"`{short_id(card.id)}` and `{first.id}` both have the number {quoted(card.number)}.",
            f"Give one of them another. The other is at {pack.locate(first, 'number')}.",
            "warning" if first in own else "note",
        )


def pool_fields(part: Part) -> list[str]:
    cls: type = type(part)
    return _pool_fields(cls)


@cache
def _pool_fields(cls: type) -> list[str]:
    hints = get_type_hints(cls)
    return [entry.name for entry in written_fields(cls) if hints[entry.name] == Pool]


def plain_number(number: str) -> str:
    """NS1, ns01 and NS-01 are one number to a reader."""
    runs = re.findall(r"\d+|[^\W\d]+", number.casefold())
    return " ".join(run.lstrip("0") for run in runs) if runs else number


def _dice_limit(pack: LoadedPack, edition: Edition, part: Part, field: str) -> Iterator[Diagnostic]:
    pool: Pool = getattr(part, field)
    limit = edition.dice_per_colour
    for die in dict.fromkeys(entry for entry in pool if entry not in SYMBOLS):
        positions = [position for position, entry in enumerate(pool) if entry == die]
        if len(positions) > limit:
            yield TOO_MANY_DICE.at(
                pack.locate(part, field, positions[limit]),
                f"This pool has {len(positions)} {short_id(die)} dice, and a player never rolls"
                f" more than {limit} of one colour.",
                f"Keep {limit} {short_id(die)} dice. For more punch, add another colour or a fixed"
                " symbol such as `success`.",
            )


def _tactic_count(pack: LoadedPack, edition: Edition, character: Character) -> Iterator[Diagnostic]:
    tactics = pack.library.tactics_of(character.id)
    expected, name = edition.tactics_per_character, short_id(character.id)
    if len(tactics) == expected:
        return
    found = f" ({listed((short_id(tactic.id) for tactic in tactics), 'and')})" if tactics else ""
    too_few = len(tactics) < expected
    yield TACTIC_COUNT.at(
        pack.locate(character, "extends" if character.extends else "name"),
        f"A character comes with {expected} tactics, and `{name}` has {len(tactics)}{found}.",
        f"Add {expected - len(tactics)} more in tactics/, each with `character: {name}`."
        if too_few
        else f"Remove {len(tactics) - expected}, or give them to another character.",
        "error" if len(tactics) < edition.tactics_chosen else "warning",
    )


def _extra_tactic(pack: LoadedPack, edition: Edition, tactic: Tactic) -> Iterator[Diagnostic]:
    """A tactic added to another pack's character, whose own file knows nothing of it."""
    character = pack.library.characters.get(tactic.character or "")
    is_new = tactic.id.startswith(f"{pack.manifest.id}/")
    if character is None or pack.owner(character) is pack or not is_new:
        return
    expected, found = edition.tactics_per_character, len(pack.library.tactics_of(character.id))
    if found > expected:
        yield TACTIC_COUNT.at(
            pack.locate(tactic, "character"),
            f"A character comes with {expected} tactics, and with this pack"
            f" `{short_id(character.id)}` has {found}.",
            "If this is meant as one more choice, say so: `accept: {tactic-count: REASON}`.",
        )


def published_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    published = index.edition.published if index.edition else None
    if published is None:
        return
    for part, _ in index.parts(item):
        for field, what, value, usual in _values(part, published):
            if not usual.covers(value):
                shown = "unlimited" if value == UNLIMITED and field == "range" else value
                yield UNUSUAL_VALUE.at(
                    index.locate(part, field),
                    f"{what} is {shown}, and published characters span {usual.low} to"
                    f" {usual.high}.",
                    "Change it, or say that you mean it: `accept: {unusual-value: REASON}`.",
                )


def _values(part: Part, published: Published) -> Iterator[tuple[str, str, int, Range]]:
    if isinstance(part, Profile):
        for name in get_args(Attribute):
            yield name, name.capitalize(), getattr(part, name), getattr(published, name)
        for name in ("defense", "brawn", "agility"):
            yield name, "The number of dice", _dice_in(getattr(part, name)), published.dice
    if isinstance(part, Action):
        yield "cost", "The cost", part.cost, published.cost
        yield "dice", "The number of dice", _dice_in(part.dice), published.dice
        if part.range:
            yield "range", "The longest range", part.range.high, published.range
    if isinstance(part, Switch):
        yield "spend", "The number of symbols to spend", len(part.spend), published.switch_price


def _dice_in(pool: Pool) -> int:
    return sum(entry not in SYMBOLS for entry in pool)


def team_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    if index.edition is not None and not index.pack.broken:
        for fault in _faults(index, index.edition, item):
            span = index.pack.locate(fault.part, fault.field, fault.entry)
            yield ILLEGAL_DECK.at(span, fault.message, fault.help)


def _faults(index: PackIndex, default: Edition, item: Item) -> Iterator[DeckFault]:
    library = index.library
    if isinstance(item, Team):
        # A team may be made for a pack's own edition.
        if all(any(team_faults(item, each, library)) for each in library.editions.values()):
            yield from team_faults(item, default, library)
    elif isinstance(item, Edition):
        yield from standard_faults(item, item.standard_tactics, library)
        if item.tactics_chosen > item.tactics_per_character:
            message = "A deck can't take more of a character's tactics than it has."
            help = f"Write {item.tactics_per_character} or fewer."
            yield DeckFault(item, "tactics_chosen", None, message, help)
