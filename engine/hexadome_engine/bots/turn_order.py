"""Who does better to activate early, and who late."""

from functools import lru_cache

from hexadome_engine.bots.card_stats import CardStats, stats_of, threat_of
from hexadome_engine.bots.dice_odds import dice_odds_of
from hexadome_engine.model.cards import Profile
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece

_FIRST_BONUS, _SECOND_BONUS = 0.22, 0.04
"""What activating first gains, and what activating second does for each turn that has begun."""
_STRIKING, _STRUCK, _ENGAGED = 0.25, 0.05, 0.15
"""For a sure frag that it could make, one that it could suffer, and being next to an enemy."""


def urgency(game: Game, piece: Piece) -> float:
    """What it gains by activating a turn sooner."""
    profile = piece.profile
    if profile is None or piece.where == "infirmary":
        return 0.0
    library, edition = game.library, game.edition
    build, chances = stats_of(profile, library, edition), dice_odds_of(library, edition)
    left = profile.health - piece.damage
    risk, prize, is_engaged = 0.0, 0.0, False
    for enemy in game.characters if piece.hex is not None else ():
        if enemy.side == piece.side or enemy.profile is None:
            continue
        if (apart := game.distance(piece, enemy)) is None:
            continue
        theirs, is_engaged = stats_of(enemy.profile, library, edition), is_engaged or apart == 1
        if build.attack and apart <= build.attack_range.high + profile.speed:
            their_left = enemy.profile.health - enemy.damage
            prize = max(prize, threat_of(chances, build, enemy.profile.defense, their_left))
        if apart <= theirs.attack_range.high + enemy.profile.speed:
            risk += threat_of(chances, theirs, profile.defense, left)
    worth = _STRIKING * min(1.0, prize) + _STRUCK * min(3.0, risk) + _ENGAGED * is_engaged
    return worth + _base_urgency(profile, build, left)


@lru_cache(maxsize=1024)
def _base_urgency(profile: Profile, build: CardStats, left: int) -> float:
    """The part of its urgency that holds wherever it stands."""
    # The tough and the slow take their places early. The frail come when few can still hit them.
    worth = (
        0.07 * (min(5, left) - 3) + 0.09 * (build.hold_chance - 0.5) - 0.025 * (profile.speed - 4)
    )
    # Pushes, and a long burst of attacks, do most against those who have settled and can't answer.
    return worth - 0.11 * build.moves_others - 0.15 * max(0, build.attacks - 2)


def going_first(game: Game) -> float:
    """What a side gains by activating first in this turn."""
    both = sum([urgency(game, piece) for piece in game.due], 0.0)
    return both + _FIRST_BONUS - _SECOND_BONUS * game.revealed
