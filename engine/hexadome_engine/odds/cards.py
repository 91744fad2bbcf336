"""The odds of one roll between two cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from hexadome_engine.effects.abilities import Switch
from hexadome_engine.odds.rehearsal import Endless, Rehearsal
from hexadome_engine.odds.roll_setup import RollSetup
from hexadome_engine.odds.search import Search
from hexadome_engine.odds.spreads import Distribution, distribution

PURCHASE_LIMIT = 3


@dataclass(frozen=True)
class SwitchOdds:
    side: int
    """0 for the active fighter's, 1 for the other's."""
    switch: Switch
    affordable: Fraction
    """When the switches step begins, and if nothing else is bought."""


@dataclass(frozen=True)
class CardOdds:
    range: int
    pools: tuple[Mapping[tuple[str, ...], Fraction], ...]
    """What each side rolls. It has more than one pool only if chance comes before the roll."""
    to_defender: Distribution
    to_attacker: Distribution
    successes: Distribution
    """Those that the active fighter has left."""
    frag_defender: Fraction
    frag_attacker: Fraction
    repeat: Fraction
    """The chance that a free repeat is granted or can be bought."""
    switches: tuple[SwitchOdds, ...]
    purchase_limit: int | None = None
    """Set when a switch could be bought without end: how often each was allowed."""


def card_odds(trial: RollSetup) -> CardOdds:
    """Raises OddsError if the rules forbid the roll, or if it has too many lines to count."""
    try:
        return _odds(trial, None)
    except Endless:
        return _odds(trial, PURCHASE_LIMIT)


def _odds(trial: RollSetup, purchase_limit: int | None) -> CardOdds:
    game = Rehearsal(trial, purchase_limit)
    apart = 0 if trial.range == 0 else game.distance(*game.fighters) or 0
    printed = {
        (side, switch.id): switch
        for side, piece in enumerate(game.fighters)
        if piece.profile and (side == 0 or not trial.action or trial.action.is_attack)
        for switch in piece.profile.switches
    }
    printed |= {(0, switch.id): switch for switch in trial.action.switches} if trial.action else {}
    search = Search(game)
    facts = search.run().facts

    def weights(kind: str) -> dict[Any, int]:
        return {detail: weight for (name, detail), weight in facts.items() if name == kind}

    def chance(kind: str, detail: object = None) -> Fraction:
        return Fraction(weights(kind).get(detail, 0), search.certainty)

    switches = sorted((search.switches | printed).items(), key=lambda pair: pair[0])
    return CardOdds(
        range=apart,
        pools=tuple(
            {pool: chance("pool", (side, pool)) for whose, pool in weights("pool") if whose == side}
            for side in (0, 1)
        ),
        to_defender=distribution(weights("dealt")),
        to_attacker=distribution(weights("taken")),
        successes=distribution(weights("successes")),
        frag_defender=chance("frag"),
        frag_attacker=chance("fragged"),
        repeat=chance("repeat"),
        switches=tuple(SwitchOdds(key[0], each, chance("switch", key)) for key, each in switches),
        purchase_limit=purchase_limit,
    )
