"""Players that need no person."""

from collections.abc import Callable, Mapping

from hexadome_engine.bots.lookahead import LookaheadBot
from hexadome_engine.bots.random_bot import RandomBot, RowdyBot
from hexadome_engine.bots.sensible import SensibleBot
from hexadome_engine.state.questions import Player

BOTS: Mapping[str, Callable[[int, int], Player]] = {
    "sensible": SensibleBot,
    "lookahead": LookaheadBot,
    "rowdy": RowdyBot,
    "random": RandomBot,
}
"""Each is made from the game's seed and its seat."""
