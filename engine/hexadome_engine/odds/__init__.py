"""Exact odds: of bare pools by arithmetic, and of cards by playing every line through the rules."""

from hexadome_engine.odds.bare_pools import PoolOdds, opposed_odds, simple_odds
from hexadome_engine.odds.cards import CardOdds, SwitchOdds, card_odds
from hexadome_engine.odds.roll_setup import (
    Fighter,
    HeldToken,
    RollSetup,
    plain_action,
    plain_character,
)
from hexadome_engine.odds.spreads import Distribution, OddsError, mean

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
