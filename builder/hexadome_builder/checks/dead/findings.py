"""One finding for each thing that never happens, and none for what lies inside it."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.dead.conditions import condition_checks
from hexadome_builder.checks.dead.moments import moment_checks
from hexadome_builder.checks.dead.tracing import Dead, dead_parts
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.common.spec import Part, walk
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import misuses_in
from hexadome_engine.model.items import Item

DEAD_EFFECT = Code(
    "dead-effect",
    ("error",),
    """An ability, or one of its steps, can never happen.

    No position and no other card could bring it about: its condition contradicts itself or its
    moment, no piece or hex fits its description, its amount is always 0, or it is aimed at a piece
    that it does nothing to. The card would print a rule that is never played.
    """,
    """
    == tactics/trip.yaml
    name: Trip
    when: enemy-actions-start
    played-by: gata
    do:
      - lose: {who: <self|that>, action-points: 1}
    """,
)


def never_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    found = list(never_happening(index, item))
    yield from (finding for _, finding in found)
    dead = {inner for part, finding in found if finding.severity == "error" for inner in walk(part)}
    yield from condition_checks(index, (p for p in index.parts(item) if p.part not in dead))


def never_happening(index: PackIndex, item: Item) -> Iterator[tuple[Part, Diagnostic]]:
    """Each ability or step, with the reason."""
    moments = list(moment_checks(index, item))
    yield from moments
    if index.pack.broken or not (found := dead_parts(index, item)) or any(misuses_in(item)):
        return
    told = {inner for part, each in moments if each.severity == "error" for inner in walk(part)}
    yield from ((dead.part, _finding(index, dead)) for dead in found if dead.part not in told)


def _finding(index: PackIndex, dead: Dead) -> Diagnostic:
    part, never = dead
    what = f"This `{part.word}`" if isinstance(part, Step) else "This"
    span = index.locate(never.part, never.field)
    return DEAD_EFFECT.at(span, f"{what} can never happen: {never.why}.", never.help)
