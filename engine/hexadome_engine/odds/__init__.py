"""Exact odds: of bare pools by arithmetic, and of cards by playing every line through the rules."""

from hexadome_engine.odds.cards import CardOdds, SwitchOdds, card_odds
from hexadome_engine.odds.pools import PoolOdds, opposed_odds, simple_odds
from hexadome_engine.odds.spreads import Distribution, OddsError, mean
from hexadome_engine.odds.trials import (
    Fighter,
    Held,
    Trial,
    plain_action,
    plain_character,
)

__all__ = [
    "CardOdds",
    "Distribution",
    "Fighter",
    "Held",
    "OddsError",
    "PoolOdds",
    "SwitchOdds",
    "Trial",
    "card_odds",
    "mean",
    "opposed_odds",
    "plain_action",
    "plain_character",
    "simple_odds",
]
