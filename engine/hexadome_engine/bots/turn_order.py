"""Who does better to activate early, and who late."""

from functools import lru_cache

from hexadome_engine.bots.card_stats import CardStats, threat_of
from hexadome_engine.bots.position import Position
from hexadome_engine.model.cards import Profile
from hexadome_engine.state.pieces import Piece

_FIRST_BONUS, _SECOND_BONUS = 0.22, 0.051
"""What activating first gains, and what activating second does for each turn that has begun."""
_STRIKING, _STRUCK, _ENGAGED = 0.13, 0.059, 0.12
"""For a sure frag that it could make, one that it could suffer, and being next to an enemy."""
_RUNNING, _PINNING = 0.2, 0.13
"""For each point that it would run for before anyone holds it, and would keep an enemy from."""


def urgency(position: Position, piece: Piece) -> float:
    """What it gains by activating a turn sooner."""
    game, profile = position.game, piece.profile
    if profile is None or piece.where == "infirmary":
        return 0.0
    build, chances = position.build(piece), position.chances
    left = profile.health - piece.damage
    risk, prize, pin, is_engaged = 0.0, 0.0, 0.0, False
    for enemy in game.characters if piece.hex is not None else ():
        if enemy.side == piece.side or enemy.profile is None:
            continue
        if (apart := game.distance(piece, enemy)) is None:
            continue
        theirs, is_engaged = position.build(enemy), is_engaged or apart == 1
        if build.attack and apart <= build.attack_range.high + profile.speed:
            their_left = enemy.profile.health - enemy.damage
            prize = max(prize, threat_of(chances, build, enemy.profile.defense, their_left))
        if apart <= theirs.attack_range.high + enemy.profile.speed:
            risk += threat_of(chances, theirs, profile.defense, left)
        if 1 < apart <= 2 * profile.speed + 1 and enemy in position.waiting:
            pin = max(pin, position.pinning(piece, enemy))
    worth = _STRIKING * min(1.0, prize) + _STRUCK * min(4.2, risk) + _ENGAGED * is_engaged
    worth += position.freedom(piece) * (_RUNNING * position.pulls(piece)[0] + _PINNING * pin)
    return worth - 0.049 * (piece.hex is None) + _base_urgency(profile, build, left)


@lru_cache(maxsize=1024)
def _base_urgency(profile: Profile, build: CardStats, left: int) -> float:
    """The part of its urgency that holds wherever it stands."""
    # The tough and the slow take their places early. The frail come when few can still hit them.
    worth = (
        0.093 * (min(5, left) - 3)
        + 0.077 * (build.hold_chance - 0.55)
        - 0.084 * (profile.speed - 4)
    )
    # Pushes, and a long burst of attacks, do most against those who have settled and can't answer.
    worth += 0.052 * build.hinders + 0.014 * (profile.initiative - 5)
    return worth - 0.14 * build.moves_others - 0.12 * max(0, build.attacks - 2)


def going_first(position: Position) -> float:
    """What a side gains by activating first in this turn."""
    game = position.game
    both = sum([urgency(position, piece) for piece in game.due], 0.0)
    return both + _FIRST_BONUS - _SECOND_BONUS * game.revealed
