"""What a fan's characters are measured against: the published ones, and the odds of their dice."""

import threading

from hexadome_builder.common import defaults
from hexadome_builder.simulation.games.published import published_library, with_items
from hexadome_engine.common.values import Pool
from hexadome_engine.model.library import Library
from hexadome_engine.odds.bare_pools import PoolOdds, opposed_odds
from hexadome_engine.state.dice import within_limit

_loading = threading.Lock()
_known: dict[object, PoolOdds] = {}


def published() -> Library:
    with _loading:
        return published_library()


def with_published(library: Library) -> Library:
    """Where the pack corrects a die, a state or the rules, its version counts."""
    return with_items(published(), library.items())


def dice_odds(attack: Pool, defense: Pool, library: Library) -> PoolOdds:
    limit, dice = library.editions[defaults.RULES].dice_per_colour, library.dice
    pools = within_limit(attack, limit), within_limit(defense, limit)
    key = tuple(tuple(dice[one].faces if one in dice else one for one in pool) for pool in pools)
    if key not in _known:
        _known[key] = opposed_odds(*pools, dice)
    return _known[key]
