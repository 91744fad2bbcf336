"""Where a character's numbers sit among those of the published characters."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from statistics import mean as average
from typing import NamedTuple

from hexadome_builder.simulation.power.measures import MEASURES as POWER_MEASURES
from hexadome_builder.simulation.power.profile import PowerProfile
from hexadome_builder.web.preview.published import dice_odds, published
from hexadome_engine.common.values import Pool
from hexadome_engine.model.cards import Profile
from hexadome_engine.model.library import Library
from hexadome_engine.odds.weights import mean

_LEFT, _RIGHT = 22, 278
_DOT_PITCH = 7
_DOTS_HIGH = 3


class Measure(NamedTuple):
    icon: str
    label: str
    of: Callable[[Profile, Library], Fraction] | None
    style: str = ".0f"
    meaning: str = ""

    def written(self, value: Fraction) -> str:
        return format(float(value), self.style)


class Dot(NamedTuple):
    x: float
    row: int
    profile: Profile
    value: Fraction


@dataclass(frozen=True)
class Ranking:
    measure: Measure
    value: Fraction
    others: Mapping[Profile, Fraction]

    @property
    def rank(self) -> list[tuple[str, int]]:
        """Words for the page to translate, each with its `n`."""
        values, total = self.others.values(), len(self.others)
        below = sum(each < self.value for each in values)
        above = sum(each > self.value for each in values)
        if total in (below, above):
            return [("Higher than all {n}" if below else "Lower than all {n}", total)]
        same = total - below - above
        counts = (("{n} lower", below), ("{n} the same", same), ("{n} higher", above))
        return [each for each in counts if each[1]]

    @property
    def is_outside(self) -> bool:
        return not min(self.others.values()) <= self.value <= max(self.others.values())

    @property
    def ticks(self) -> Sequence[Fraction]:
        """The published values that are written on the axis, where they have room."""
        values = sorted(set(self.others.values()))
        wanted = values if self.measure.style == ".0f" else [values[0], values[-1]]
        ticks: list[Fraction] = []
        for value in wanted:
            if all(abs(self.x(value) - self.x(other)) > 24 for other in (self.value, *ticks)):
                ticks.append(value)
        return ticks

    def x(self, value: Fraction) -> float:
        values = (self.value, *self.others.values())
        low, high = min(values), max(values)
        share = (value - low) / (high - low) if high > low else 0.5
        return round(_LEFT + float(share) * (_RIGHT - _LEFT), 1)

    def dots(self) -> Iterator[Dot]:
        """A dot plot: dots that would overlap are stacked."""
        stacks: defaultdict[float, list[Profile]] = defaultdict(list)
        for profile in sorted(self.others, key=self.others.__getitem__):
            x = self.x(self.others[profile])
            stacks[next((at for at in stacks if x - at < 1.5 * _DOT_PITCH), x)].append(profile)
        for x, stack in stacks.items():
            columns = -(-len(stack) // _DOTS_HIGH)
            for number, profile in enumerate(stack):
                row, column = divmod(number, columns)
                shift = (column - (columns - 1) / 2) * _DOT_PITCH
                yield Dot(x + shift, row, profile, self.others[profile])


def rankings(profile: Profile, library: Library) -> list[Ranking]:
    """`library` must have the published dice."""
    values = published_values()
    return [Ranking(each, each.of(profile, library), values[each]) for each in values if each.of]


def power_rankings(profile: PowerProfile) -> list[tuple[Ranking, bool]]:
    """Each with whether it stands out. Initiative is among the other rankings."""
    outside = {finding.about for finding in profile.findings}
    return [
        (
            Ranking(
                Measure("", each.label, None, f".{each.places}f", each.meaning),
                Fraction(profile.values[each.key]),
                {card: Fraction(values[each.key]) for card, values in profile.published.items()},
            ),
            each.key in outside,
        )
        for each in POWER_MEASURES
        if each.key != "initiative"
    ]


@cache
def published_values() -> Mapping[Measure, Mapping[Profile, Fraction]]:
    return {
        each: {one: each.of(one, published()) for one in _published_characters()}
        for each in _MEASURES
        if each.of
    }


def _published_characters() -> Iterable[Profile]:
    return published().characters.values()


def _attribute(name: str) -> Measure:
    return Measure(name, name.capitalize(), lambda profile, _: Fraction(getattr(profile, name)))


def _best_attack(profile: Profile, library: Library) -> Fraction:
    averages = (
        average(
            mean(dice_odds(attack.dice, one.defense, library)[0]) for one in _published_characters()
        )
        for attack in profile.attacks.values()
    )
    return max(averages, default=Fraction(0))


def _defense(profile: Profile, library: Library) -> Fraction:
    pools = (
        attack.dice
        for one in _published_characters()
        for attack in one.attacks.values()
        if attack.dice
    )
    return average(_chance_to_fail(pool, profile.defense, library) for pool in pools)


def _brawn(profile: Profile, library: Library) -> Fraction:
    return average(
        _chance_to_fail(one.agility, profile.brawn, library) for one in _published_characters()
    )


def _agility(profile: Profile, library: Library) -> Fraction:
    return average(
        1 - _chance_to_fail(profile.agility, one.brawn, library) for one in _published_characters()
    )


def _chance_to_fail(pool: Pool, against: Pool, library: Library) -> Fraction:
    return dice_odds(pool, against, library).to_defender.get(0, Fraction(0))


_MEASURES = (
    *map(_attribute, ("health", "initiative", "speed", "energy")),
    Measure("attack", "Best attack", _best_attack, ".2f", "average damage"),
    Measure("defense", "Defense", _defense, ".0%", "attacks stopped"),
    Measure("brawn", "Brawn", _brawn, ".0%", "enemies held"),
    Measure("agility", "Agility", _agility, ".0%", "escapes made"),
)
