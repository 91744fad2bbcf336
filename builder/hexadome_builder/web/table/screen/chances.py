"""The odds of a roll's dice alone, as cover and lasting effects leave them."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from hexadome_builder.web.table.view.frames import Json
from hexadome_builder.web.table.view.words import pool_runs
from hexadome_engine.effects.abilities import Action
from hexadome_engine.model.library import Library
from hexadome_engine.odds.bare_pools import PoolOdds, opposed_odds
from hexadome_engine.odds.weights import OddsError, mean
from hexadome_engine.rules import actions, dice_pools, movement
from hexadome_engine.state.dice import Roll, within_limit
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Performance, Piece


def action_odds(game: Game, piece: Piece, action: Action, target: Piece | None) -> Json | None:
    performed = actions.as_performed(game, piece, action)
    if not performed.dice or (action.is_attack and target and target.kind == "obstacle"):
        return None
    outer, game.performance = game.performance, Performance(piece, action, target=target)
    try:
        pools, odds = _odds(game, actions.roll_for(game, game.performance, performed))
    finally:
        game.performance = outer
    if odds is None:
        return None
    figures: Json = {"pools": pools, "success": _at_least(1, odds.to_defender)}
    if action.is_attack and target:
        left = game.attribute(target, "health") - target.damage
        figures["damage"] = round(float(mean(odds.to_defender)), 1)
        figures["frag"] = _at_least(left, odds.to_defender)
        figures["back"] = _at_least(1, odds.to_attacker)
    return figures


def disengage_odds(game: Game, piece: Piece) -> Json | None:
    """Against the enemy that holds best, since the rival says which of them rolls."""
    enemies, found = movement.engaged_with(game, piece), list[Json]()
    for enemy in enemies:
        pools, odds = _odds(game, movement.disengage_roll(game, piece, enemy, len(enemies) - 1))
        found += [{"pools": pools, "success": _at_least(1, odds.to_defender)}] if odds else []
    return min(found, key=lambda each: each["success"], default=None)


def _odds(game: Game, roll: Roll) -> tuple[list[object], PoolOdds | None]:
    limit = game.edition.dice_per_colour
    pools = [tuple(within_limit(dice_pools.pool_of(game, each), limit)) for each in roll.rollers]
    return list(map(pool_runs, pools)), _counted(game.library, *[*pools, ()][:2])


@lru_cache(maxsize=512)
def _counted(library: Library, own: tuple[str, ...], opposing: tuple[str, ...]) -> PoolOdds | None:
    try:
        return opposed_odds(own, opposing, library.dice)
    except OddsError:
        return None


def _at_least(amount: int, chances: Mapping[int, Fraction]) -> int:
    """In percent. Only what is certain is 100, and only what can't happen is 0."""
    chance = sum(each for number, each in chances.items() if number >= amount)
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
