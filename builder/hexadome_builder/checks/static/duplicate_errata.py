"""Tactics that exist twice under different numbers, of which a pack corrects only one."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs.load.loaded import library_of
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_engine.common.values import short_id
from hexadome_engine.model.cards import Tactic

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


def duplicate_errata_checks(index: PackIndex) -> Iterator[Diagnostic]:
    pack = index.pack
    corrected = [
        each for each in pack.items if isinstance(each, Tactic) and each.extends == each.id
    ]
    before = library_of(pack.requirements).tactics if corrected else {}
    for tactic in corrected:
        original = before[tactic.id]
        if mechanics(tactic) == mechanics(original):
            continue
        for other in before.values():
            if index.library.tactics[other.id] is other and _are_copies(original, other):
                yield UNCORRECTED_TWIN.at(
                    pack.locate(tactic, "extends"),
                    f"`{other.id}` is the same card as `{tactic.id}`, and is not corrected.",
                    f"Copy this file as `{short_id(other.id)}.yaml`, and there write"
                    f" `extends: {other.id}`.",
                )


def _are_copies(one: Tactic, other: Tactic) -> bool:
    return name_of(one) == name_of(other) and mechanics(one) == mechanics(other)
