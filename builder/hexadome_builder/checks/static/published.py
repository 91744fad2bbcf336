"""Values outside those that published characters span."""

from collections.abc import Iterator
from typing import get_args

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import SYMBOLS, UNLIMITED, Attribute, Pool, Range
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.model.cards import Profile
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Published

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
