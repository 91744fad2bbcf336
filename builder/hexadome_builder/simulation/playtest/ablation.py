"""The arms in which a character does without one of its abilities or tactics."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from hexadome_builder.simulation.playtest.stage import blank, with_items
from hexadome_builder.simulation.playtest.trials import Arm
from hexadome_engine.effects.abilities import Ability
from hexadome_engine.model.cards import Character


def abilities_of(character: Character) -> Iterator[Ability]:
    """Those that are printed as a line or a bar of their own."""
    for profile in filter(None, (character, character.reverse)):
        yield from profile.switches
        for action in (*profile.attacks.values(), *profile.actions.values()):
            yield from (action, *action.switches)
        yield from profile.skills.values()


def arms_without(main: Arm, character: Character) -> Iterator[Arm]:
    for ability in abilities_of(character):
        library = with_items(main.library, [_without(character, ability)])
        yield Arm(library, main.draw, "without", (ability.id,))
    for id in main.draw.decks[character.id]:
        library = with_items(main.library, [blank(main.library.tactics[id])])
        yield Arm(library, main.draw, "without", (id,), only_with=id)


def _without(holder: Any, ability: Ability) -> Any:
    if isinstance(holder, Mapping):
        return {key: _without(one, ability) for key, one in holder.items() if one is not ability}
    if isinstance(holder, tuple):
        return tuple(one for one in holder if one is not ability)
    fields = ("switches", "attacks", "actions", "skills", "reverse")
    held = {name: getattr(holder, name, None) for name in fields}
    changes = {name: _without(value, ability) for name, value in held.items() if value}
    return replace(holder, **changes) if changes else holder
