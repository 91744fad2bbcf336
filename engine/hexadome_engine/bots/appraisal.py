"""What each character's life, mobility and next actions are worth in a position."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import Final

from hexadome_engine.bots import turn_order
from hexadome_engine.bots.card_stats import stats_of
from hexadome_engine.bots.hex_values import HexValues
from hexadome_engine.bots.mission_goals import bounty
from hexadome_engine.bots.position import Position
from hexadome_engine.bots.scoring_sites import POINT, frag_points
from hexadome_engine.model.cards import Profile
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece

_FRAG: Final = 0.65
"""What any frag costs: the rival draws a tactic, and frags break a tie."""
_LAST_FRAG: Final = 0.47
"""The same in the last round, when no tactic comes of it."""
_BACK_IN_TIME, _ZONE_MOVES, _BACK_TOO_LATE = 0.4, 0.43, 1.6
"""What a frag costs next round, by whether one Move from the bench will reach the points."""
_MINION: Final = 0.27
_FOCUS: Final = 0.81
"""The share of a side's attacks that may go to finishing one enemy off."""
WOUNDED: Final = 0.85
"""The most of a life that damage can be worth without taking it."""

Stake = tuple[float, float]
"""What a frag within some time is worth, and the damage that others may yet add by then."""


class Appraisal:
    """The per-character half of `Judge`, whose docstrings describe these methods."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.position = Position(game)
        self._field: dict[Piece, HexValues] = {}
        self._life: dict[Piece, float] = {}
        self._offence: dict[Piece, float] = {}
        self._mobility: dict[Piece, float] = {}
        self._presence: dict[Piece, float] = {}
        self._urgency: dict[Piece, float] = {}
        self._bounty: dict[Piece, tuple[float, float]] = {}
        self._harms: dict[tuple[Piece, int, int | None], Sequence[float]] = {}
        self._active_was: object = None

    def follow_the_active(self) -> None:
        """Drops what is cached about the active character once it has moved or spent points."""
        activation = self.game.activation
        if activation is None or activation.piece.where != "board":
            return
        piece = activation.piece
        now = piece.hex, activation.action_points, activation.movement_points
        if self._active_was not in (None, now):
            self.position.strides[piece] = self.position.stride(piece)
            self.field(piece).stride = self.position.strides[piece]
            for known in (self._life, self._offence, self._mobility, self._presence):
                known.pop(piece, None)
            self._harms = {key: each for key, each in self._harms.items() if key[0] is not piece}
        self._active_was = now

    def field(self, piece: Piece) -> HexValues:
        if piece not in self._field:
            stride = self.position.strides.get(piece, (0, 0))
            self._field[piece] = HexValues(self.position, piece, stride)
        return self._field[piece]

    def life(self, piece: Piece) -> float:
        if piece not in self._life:
            self._life[piece] = self._find_life(piece)
        return self._life[piece]

    def _find_life(self, piece: Piece) -> float:
        if piece.kind != "character":
            return _MINION if piece.seat else 0.0
        position = self.position
        worth = self.presence(piece) + POINT * self._frag_points(piece)
        if piece in position.waiting:
            worth += 0.7 * position.build(piece).offence
        for enemy in position.holders.get(piece, ()):
            worth += 0.6 * position.pinning(piece, enemy)
        return worth + self._life_later(piece)

    def _life_later(self, piece: Piece) -> float:
        """The part of its life that a frag in a later round would take as well."""
        position = self.position
        if piece.profile is None or not position.goes_on:
            return _LAST_FRAG if piece.profile else _MINION
        gap = position.from_the_bench(piece.side or 0)
        if gap is None:
            return _FRAG + _ZONE_MOVES + 0.41 * position.pulls(piece)[1] * position.freedom(piece)
        return _FRAG + (_BACK_IN_TIME if gap <= piece.profile.speed else _BACK_TOO_LATE)

    def harm(self, piece: Piece, damage: int) -> float:
        if damage <= 0 or piece.seat is None:
            return 0.0
        harms = self.harms(piece)
        return harms[damage if damage < len(harms) else -1]

    def harms(self, piece: Piece) -> Sequence[float]:
        """The worth of 0, 1, 2 damage and so on, up to what removes it."""
        activation, left = self.game.activation, self.position.left(piece)
        points = activation.action_points if activation and self.game.performance else None
        key = piece, left, points
        if key not in self._harms:
            self._harms[key] = self._find_harms(piece, left)
        return self._harms[key]

    def _find_harms(self, piece: Piece, left: int) -> Sequence[float]:
        life, later, for_damage = self.life(piece), self._life_later(piece), 0.0
        if self.game.scorer:
            for_damage, for_frag = self.bounty(piece)
            life, later = life + POINT * for_frag, later + POINT * for_frag
        soon, ever = self._follow_up(piece)
        return _damage_worths(left, (life - later, soon), (later, ever), POINT * for_damage)

    def _follow_up(self, piece: Piece) -> tuple[float, float]:
        """The damage that may yet come its way, this round and in all. Coarse, for the caches."""
        game, position = self.game, self.position
        to_come, each_round = position.firepower(1 - (piece.side or 0))
        soon, activation = _FOCUS * to_come, game.activation
        if game.performance and activation and activation.piece.is_enemy_of(piece.side):
            build = position.build(activation.piece)
            soon += build.blow * (activation.action_points // build.attack_cost)
        soon = round(4 * soon) / 4
        return soon, soon + round(_FOCUS * each_round * min(2, game.scenario.rounds - game.round))

    def bounty(self, piece: Piece) -> tuple[float, float]:
        if piece not in self._bounty:
            active = self.position.active
            dealer = active.seat if active and active.is_enemy_of(piece.side) else None
            self._bounty[piece] = bounty(self.game, piece, dealer)
        return self._bounty[piece]

    def relief(self, piece: Piece, healed: int) -> float:
        healed = min(healed, piece.damage)
        if healed <= 0:
            return 0.0
        return 0.69 * WOUNDED * self.life(piece) * healed / (self.position.left(piece) + healed)

    def offence(self, piece: Piece) -> float:
        if piece not in self._offence:
            self._offence[piece] = self._find_offence(piece)
        return self._offence[piece]

    def _find_offence(self, piece: Piece) -> float:
        if piece.profile is None:
            return 0.0
        position = self.position
        worth = position.build(piece).offence
        if piece is position.active and self.game.activation:
            return worth * min(1.0, self.game.activation.action_points / 3)
        return worth * (1.0 if piece in position.waiting else 0.7 if position.goes_on else 0.0)

    def reach(self, piece: Piece) -> int:
        return self.position.build(piece).reach if piece.profile else 0

    def mobility(self, piece: Piece) -> float:
        if piece not in self._mobility:
            self._mobility[piece] = self._find_mobility(piece)
        return self._mobility[piece]

    def _find_mobility(self, piece: Piece) -> float:
        position = self.position
        if piece.profile is None or piece.where == "infirmary":
            return 0.0
        field, worth = self.field(piece), 0.038
        if not self._has_a_target(piece):
            worth += 0.58 * self.offence(piece)
        free = 1.0 if piece is position.active else position.freedom(piece)
        if piece in position.waiting or piece is position.active:
            return worth + free * (field.scoring() - field.scoring((0, 0)) + field.prospects())
        if not position.goes_on:
            return 0.0
        if position.zone_moves:
            return worth + 0.2 + 0.93 * free * position.pulls(piece)[1]
        return worth + 2 * field.prospects()

    def presence(self, piece: Piece) -> float:
        if piece not in self._presence:
            position, worth = self.position, 0.0
            if piece.profile and piece.where != "infirmary":
                worth = position.scoring(piece, (0, 0))
                walking = position.scoring(piece, position.strides.get(piece, (0, 0))) - worth
                worth += walking * position.freedom(piece)
            self._presence[piece] = worth
        return self._presence[piece]

    def danger(self, piece: Piece, beyond: int = 0) -> float:
        if piece.profile is None or piece.hex is None:
            return 0.0
        position, loss = self.position, 0.0
        bit = position.bitboard.bit[piece.hex]
        for enemy, threat, direct, after_walking in self.field(piece).threats():
            if position.build(enemy).attack_range.high > beyond:
                loss += threat * (0.34 * bool(direct & bit) + 0.57 * bool(after_walking & bit))
        return min(0.68, loss) * self.life(piece)

    def urgency(self, piece: Piece) -> float:
        if piece not in self._urgency:
            self._urgency[piece] = turn_order.urgency(self.position, piece)
        return self._urgency[piece]

    def build(self, profile: Profile) -> float:
        return stats_of(profile, self.game.library, self.game.edition).worth

    def _has_a_target(self, piece: Piece) -> bool:
        if piece.hex is None:
            return False
        apart, reach = self.game.grid.distance[piece.hex], self.reach(piece)
        enemies = self.position.on_board[1 - (piece.side or 0)]
        return any(enemy.hex is not None and apart[enemy.hex] <= reach for enemy in enemies)

    def _frag_points(self, piece: Piece) -> float:
        # Whoever is in the infirmary was fragged this round.
        down = [other.side for other in self.game.characters if other.where == "infirmary"]
        made = down.count(piece.side)
        return frag_points(self.game.scenario, self.game.round, made, len(down) - made)


@lru_cache(maxsize=4096)
def _damage_worths(
    left: int, this_round: Stake, later: Stake, for_damage: float
) -> Sequence[float]:
    """The worth of 0, 1, 2 damage and so on, up to the `left` that makes the frag."""
    (now, soon), (rest, ever) = this_round, later
    shares = zip(_progress(left, soon), _progress(left, ever), strict=True)
    worths = [*[WOUNDED * (now * first + rest * last) for first, last in shares], now + rest]
    return [worth + for_damage * damage for damage, worth in enumerate(worths)]


@lru_cache(maxsize=1024)
def _progress(left: int, follow_up: float) -> Sequence[float]:
    """By damage: how much of the way to a frag it goes. Next to none, if nobody can finish it."""
    odds = [exp((damage - left) / (follow_up + 0.41)) for damage in range(left)]
    # Rounded, since the last digit of `exp` may differ between machines.
    return [round((each - odds[0]) / (1 - odds[0]), 6) for each in odds]
