"""The game's rules for cards: printed pools, and the tactics that come with a character."""

from collections.abc import Iterator
from functools import cache
from typing import get_type_hints

from hexadome_builder import defaults
from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.loading import LoadedPack
from hexadome_engine.content.cards import Character
from hexadome_engine.content.scenarios import Edition
from hexadome_engine.spec import Part, walk, written_fields
from hexadome_engine.values import SYMBOLS, Pool, short_id


def card_checks(pack: LoadedPack) -> Iterator[Diagnostic]:
    edition = pack.library.editions.get(defaults.RULES)
    if edition is None:
        return
    for item in pack.items:
        for part in walk(item):
            for field in _pool_fields(type(part)):
                yield from _dice_limit(pack, edition, part, field)
        if isinstance(item, Character) and not pack.broken:
            yield from _tactic_count(pack, edition, item)


@cache
def _pool_fields(cls: type) -> list[str]:
    hints = get_type_hints(cls)
    return [entry.name for entry in written_fields(cls) if hints[entry.name] == Pool]


def _dice_limit(pack: LoadedPack, edition: Edition, part: Part, field: str) -> Iterator[Diagnostic]:
    pool: Pool = getattr(part, field)
    limit = edition.dice_per_colour
    for die in dict.fromkeys(entry for entry in pool if entry not in SYMBOLS):
        positions = [position for position, entry in enumerate(pool) if entry == die]
        if len(positions) > limit:
            yield Diagnostic(
                "error",
                "too-many-dice",
                f"This pool has {len(positions)} {short_id(die)} dice, and a player never rolls"
                f" more than {limit} of one colour.",
                f"Keep {limit} {short_id(die)} dice. For more punch, add another colour or a fixed"
                " symbol such as `success`.",
                pack.locate(part, field, positions[limit]),
            )


def _tactic_count(pack: LoadedPack, edition: Edition, character: Character) -> Iterator[Diagnostic]:
    tactics = pack.library.tactics_of(character.id)
    expected, name = edition.tactics_per_character, short_id(character.id)
    if len(tactics) == expected:
        return
    found = f" ({', '.join(short_id(tactic.id) for tactic in tactics)})" if tactics else ""
    too_few = len(tactics) < expected
    yield Diagnostic(
        "error" if len(tactics) < edition.tactics_chosen else "warning",
        "tactic-count",
        f"A character comes with {expected} tactics, and `{name}` has {len(tactics)}{found}.",
        f"Add {expected - len(tactics)} more in tactics/, each with `character: {name}`."
        if too_few
        else f"Remove {len(tactics) - expected}, or give them to another character.",
        pack.locate(character, "name"),
    )
