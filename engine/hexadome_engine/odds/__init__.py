"""Exact odds: of bare pools by arithmetic, and of cards by playing every line through the rules."""

from hexadome_engine.odds.bare_pools import PoolOdds, opposed_odds, simple_odds
from hexadome_engine.odds.probabilities import Distribution, OddsError, mean
from hexadome_engine.odds.roll_setup import (
    Fighter,
    HeldToken,
    RollSetup,
    plain_action,
    plain_character,
)
from hexadome_engine.odds.search import CardOdds, SwitchOdds, card_odds

__all__ = [
    "CardOdds",
    "Distribution",
    "Fighter",
    "HeldToken",
    "OddsError",
    "PoolOdds",
    "RollSetup",
    "SwitchOdds",
    "card_odds",
    "mean",
    "opposed_odds",
    "plain_action",
    "plain_character",
    "simple_odds",
]
