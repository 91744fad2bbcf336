"""A character's measures beside the published characters', and what stands out in them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import floor
from statistics import median, pstdev
from typing import Any, Literal, NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.common.translatable import Translatable
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.published import published_library, with_items
from hexadome_builder.simulation.power.measures import (
    BY_KEY,
    MEASURES,
    TO_LOWER,
    TO_RAISE,
    Measure,
    Values,
    attributes_of,
    scaled,
    worth_of,
)
from hexadome_builder.simulation.power.rounds import Opposition, Round
from hexadome_builder.simulation.power.yields import DEEDS, best, yield_of
from hexadome_engine.bots.dice_odds import DiceOdds
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.components import Die
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition

CONDEMNS = 3
"""The weight of a finding that settles the verdict, unless the games speak against it."""
_TACTIC_FACTOR = 2
_STYLE = {
    **{"damage": 3, "toughness": 1, "control": 1, "reach": 1, "movement": 1},
    **{"healing": 0.5, "support": 0.5, "initiative": 0.5},
}
"""How much each measure says of the way that a character plays."""
_ALIKE = 0.03
"""Measures within this share of each other are level."""


class Finding(NamedTuple):
    kind: Literal["measure", "tactic", "nearest"]
    weight: int
    """Above 0 it speaks for `strong`, and below for `weak`."""
    text: Translatable
    """To follow the character's name."""
    advice: Translatable
    about: str
    """The key of a measure, or the id of a tactic or of a published character."""
    excess: float = 0.0
    """How far out it lies, in the least differences that matter."""


@dataclass(frozen=True)
class PowerProfile:
    character: Character
    values: Values
    """By the key of each of `MEASURES`."""
    published: Mapping[Character, Values]
    nearest: Character | None
    """The published character that it is most like."""
    findings: tuple[Finding, ...]
    """The weightiest first."""

    @property
    def lean(self) -> int:
        """From `-CONDEMNS` to `CONDEMNS`. Lesser findings never add up to that."""
        weights = [finding.weight for finding in self.findings]
        if decisive := {weight for weight in weights if abs(weight) == CONDEMNS}:
            return sum(decisive)
        return max(1 - CONDEMNS, min(CONDEMNS - 1, sum(weights)))

    def span(self, key: str) -> tuple[float, float]:
        values = [each[key] for each in self.published.values()]
        return min(values, default=0.0), max(values, default=0.0)

    def excess(self, key: str) -> float:
        """How far a measure lies outside the published span, as `Finding.excess` does."""
        value, (low, high) = self.values[key], self.span(key)
        return max(0.0, value - high, low - value) / BY_KEY[key].gap

    def as_json(self) -> dict[str, Any]:
        outside = {each.about for each in self.findings if each.kind == "measure"}
        return {
            "measures": {
                key: {
                    "value": self.values[key],
                    "range": list(self.span(key)),
                    "published": {card.id: each[key] for card, each in self.published.items()},
                    "stands_out": key in outside,
                }
                for key in BY_KEY
            },
            "nearest": self.nearest and {"id": self.nearest.id, "name": name_of(self.nearest)},
            "findings": [finding._asdict() for finding in self.findings],
            "lean": self.lean,
        }


class _Measured(NamedTuple):
    values: Values
    tactics: Mapping[Tactic, Values]


def power_profile(
    character: Character,
    library: Library,
    edition: Edition | None = None,
    without: Collection[str] = (),
) -> PowerProfile:
    """`library` has the character's tactics and what its cards name; the shipped packs are added.

    `without` has the ids of published characters that it is not to be compared with.
    """
    shipped = published_library()
    library = with_items(shipped, library.items())
    edition = edition or library.editions[defaults.RULES]
    others = {c: m for c, m in _published(shipped).items() if c.id not in without}
    own = _measured(character, library, edition, _odds_in(library, edition))
    middle = median([worth_of(each.values) for each in others.values()] or [1.0])

    def completed(values: Values) -> Values:
        return {**values, "overall": round(100 * worth_of(values) / middle)}

    values, published = completed(own.values), {c: completed(m.values) for c, m in others.items()}
    if not published:
        return PowerProfile(character, values, {}, None, ())
    nearest = _nearest(values, published)
    findings = [
        *(found for each in MEASURES for found in _outside(each, values, published)),
        *_of_tactics(own, others.values()),
        # That a corrected card beats the one that it replaces is no news.
        *(_outclassing(values, nearest, published[nearest]) if nearest.id != character.id else ()),
    ]
    findings.sort(key=lambda finding: -abs(finding.weight))
    return PowerProfile(character, values, published, nearest, tuple(findings))


@lru_cache(maxsize=1)
def _published(shipped: Library) -> Mapping[Character, _Measured]:
    edition = shipped.editions[defaults.RULES]
    odds, cards = _odds_in(shipped, edition), sorted(shipped.characters.items())
    return {card: _measured(card, shipped, edition, odds) for _, card in cards}


def _odds_in(library: Library, edition: Edition) -> DiceOdds:
    return _odds_of(tuple(library.dice.values()), edition.dice_per_colour)


@lru_cache(maxsize=4)
def _odds_of(dice: tuple[Die, ...], per_colour: int) -> DiceOdds:
    """Versions of a card share their dice, and so the odds that are already worked out."""
    return DiceOdds(Library(dice={die.id: die for die in dice}), per_colour)


def _measured(card: Character, library: Library, edition: Edition, odds: DiceOdds) -> _Measured:
    against = Opposition(published_library().characters.values())
    sides = [side for side in (card, card.reverse) if side]
    rounds = [Round(side, library, edition, odds, against) for side in sides]
    # A card with two sides can't have the best of both at once, so the better one counts.
    values = max(
        (
            each.measures() | {"attributes": attributes_of(side)}
            for each, side in zip(rounds, sides, strict=True)
        ),
        key=worth_of,
    )
    tactics = {tactic: rounds[0].of_tactic(tactic) for tactic in library.tactics_of(card.id)}
    return _Measured({key: round(value, 2) for key, value in values.items()}, tactics)


def _outside(
    measure: Measure, values: Values, published: Mapping[Character, Values]
) -> Iterator[Finding]:
    value, key = values[measure.key], measure.key
    ranked = sorted(published, key=lambda card: published[card][key])
    ends = ((1, ranked[-1], measure.high, TO_LOWER), (-1, ranked[0], measure.low, TO_RAISE))
    for sign, card, bounds, advice in ends:
        end = published[card][key]
        passed = sum(sign * (value - factor * end) >= 0 for factor in bounds)
        excess = round(sign * (value - end) / measure.gap, 2)
        if level := max(0, min(passed, floor(excess))):
            most = Translatable("{name} has {end}", name=name_of(card), end=measure.written(end))
            text = Translatable(
                "has {more} any published character: {value}, where {most} ({meaning})",
                more=_how_much(measure, value, end),
                value=measure.written(value),
                most=most if end else Translatable("none has any"),
                meaning=Translatable(measure.meaning),
            )
            weight = sign * (CONDEMNS if level > 1 else 1)
            yield Finding("measure", weight, text, Translatable(advice[key]), key, excess)


def _how_much(measure: Measure, value: float, end: float) -> str:
    noun = Translatable("power overall" if measure.key == "overall" else measure.key)
    if end and value >= 1.9 * end:
        if (times := round(value / end)) == 2:
            return Translatable("twice the {noun} of", noun=noun)
        return Translatable("{times} times the {noun} of", times=times, noun=noun)
    if measure.key in ("attributes", "initiative"):
        return Translatable("higher {noun} than" if value > end else "lower {noun} than", noun=noun)
    return Translatable("more {noun} than" if value > end else "less {noun} than", noun=noun)


def _of_tactics(own: _Measured, others: Collection[_Measured]) -> Iterator[Finding]:
    most = best(yield_of(dict(each)) for other in others for each in other.tactics.values())
    for tactic, values in own.tactics.items():
        for measure in (BY_KEY[key] for key in DEEDS):
            value, end = values[measure.key], most[measure.key]
            if value >= max(_TACTIC_FACTOR * end, end + _TACTIC_FACTOR * measure.gap):
                text = Translatable(
                    "has a tactic, {name}, with {more} any published one: {value} against {end}",
                    name=name_of(tactic),
                    more=_how_much(measure, value, end),
                    value=measure.written(value),
                    end=measure.written(end),
                )
                advice = Translatable(
                    "have {name} do less, or give it a price or a condition", name=name_of(tactic)
                )
                excess = round((value - end) / measure.gap, 2)
                yield Finding("tactic", 1, text, advice, tactic.id, excess)
                break


def _nearest(values: Values, published: Mapping[Character, Values]) -> Character:
    """Each measure counts by its spread among the published characters."""
    spreads = {key: pstdev(scaled(key, v[key]) for v in published.values()) for key in _STYLE}

    def distance(card: Character) -> float:
        gaps = {key: scaled(key, values[key]) - scaled(key, published[card][key]) for key in _STYLE}
        return sum(_STYLE[key] * (gap / (spreads[key] or 1)) ** 2 for key, gap in gaps.items())

    return min(published, key=distance)


def _outclassing(values: Values, card: Character, theirs: Values) -> Iterator[Finding]:
    is_never_worse = all(values[key] >= (1 - _ALIKE) * theirs[key] for key in theirs)
    if is_never_worse and values["overall"] - theirs["overall"] >= BY_KEY["overall"].gap:
        name = name_of(card)
        text = Translatable(
            "matches or beats {name}, the nearest published character, in every measure", name=name
        )
        advice = Translatable("give it a weakness that {name} lacks", name=name)
        yield Finding("nearest", 1, text, advice, card.id)
