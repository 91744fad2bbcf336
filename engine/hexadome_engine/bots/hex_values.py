"""What each hex is worth to one character: for the points, and for who could hit it there."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import Final

from hexadome_engine.bots.arrivals import Stride, gets_there, nearness
from hexadome_engine.bots.bitboard import FAR
from hexadome_engine.bots.blocking import blocking_layers
from hexadome_engine.bots.card_stats import threat_of
from hexadome_engine.bots.position import Position
from hexadome_engine.bots.scoring_sites import Site
from hexadome_engine.state.pieces import Piece

Threat = tuple["Piece", float, int, int]
"""An enemy, the share of a life that it may take, and its reach as it stands and after a walk."""
_NEARBY: Final = 2
"""How far a character may yet be moved, besides walking."""
_WEIGHTY: Final = 0.11
"""A layer of this weight may be a reason to give the way to a site up."""


class HexValues:
    def __init__(self, position: Position, piece: Piece, stride: Stride) -> None:
        self._position = position
        self._piece = piece
        self.stride = stride
        self._nearness = nearness(piece.profile.speed if piece.profile else 0)
        self._stakes = position.stakes(piece)
        self._threats: list[Threat] | None = None
        self._layers: list[tuple[float, int]] | None = None
        self._best: dict[tuple[int, Stride], tuple[float, int]] = {}
        self._settled: HexValues | None = None

    def settled(self, more: Sequence[tuple[float, int]]) -> HexValues:
        """The same with more layers, for where it ends its activation."""
        if self._settled and not more:
            return self._settled
        field = self.with_layers(more, (0, 0))
        self._settled = None if more else field
        return field

    def on_entering(self) -> HexValues:
        """The same, for the hex from which it starts an activation."""
        position, piece = self._position, self._piece
        build, beside, shots = position.build(piece), 0, 0
        for enemy in position.on_board[1 - (piece.side or 0)]:
            beside |= position.bitboard.near[enemy.hex or 0][1]
            shots |= position.bitboard.shots(enemy.hex or 0, *build.attack_range)
        layers = [(-0.55 * position.pulls(piece)[0], beside), (0.25 * build.blow, shots)]
        return self.with_layers(layers, self.stride)

    def with_layers(self, more: Sequence[tuple[float, int]], stride: Stride) -> HexValues:
        field = HexValues(self._position, self._piece, stride)
        field._threats, field._layers = self.threats(), self.layers()
        if more:
            field._layers = sorted((*self.layers(), *more), key=lambda layer: -abs(layer[0]))
        return field

    def scoring(self, stride: Stride | None = None) -> float:
        """What the piece is set to score this round from where it is."""
        return self._position.scoring(self._piece, stride or self.stride)

    def here(self) -> float:
        """What its present place is worth, on the board or off it."""
        at = self._piece.hex
        return self.scoring() if at is None else self.at(at)

    def prospects(self) -> float:
        """What walking on would gain it for the rounds after this one."""
        position, piece = self._position, self._piece
        held = max(
            later * self._nearness[position.steps_to(piece, s)] for s, _, later in self._stakes
        )
        return max(later for _, _, later in self._stakes) - held

    def at(self, index: int) -> float:
        best = max([self._site_worth(s.steps[index], now, later) for s, now, later in self._stakes])
        bit, added = self._position.bitboard.bit[index], 0.0
        for weight, region in self.layers():
            if region & bit:
                added += weight
        return best + added

    def apart_from_scoring(self, index: int) -> float:
        """What a hex is worth, without this round's points."""
        bit = self._position.bitboard.bit[index]
        later = max([worth * self._nearness[site.steps[index]] for site, _, worth in self._stakes])
        return later + sum([weight for weight, region in self.layers() if region & bit])

    def best(self, region: int) -> tuple[float, int]:
        """The best hexes of a region and their worth, taking the weightiest matters first."""
        key = region, self.stride
        if key not in self._best:
            found = self._towards_a_site(region)
            narrowed = self._by_weighty_layers(region, 1)
            if not found[1] & narrowed:
                found = max(found, self._towards_a_site(narrowed))
            self._best[key] = found
        return self._best[key]

    def worst(self, region: int) -> tuple[float, int]:
        found, narrowed = self._away_from_sites(region), self._by_weighty_layers(region, -1)
        return found if found[1] & narrowed else min(found, self._away_from_sites(narrowed))

    def _by_weighty_layers(self, region: int, sign: int) -> int:
        for weight, layer in self.layers():
            if abs(weight) < _WEIGHTY:
                break
            region = region & (layer if sign * weight > 0 else ~layer) or region
        return region

    def _towards_a_site(self, region: int) -> tuple[float, int]:
        site, worth, steps, now, later = self._best_site(region)
        nearest = region & site.within[steps]
        found, further = self._refined(nearest, worth), min(FAR, steps + 2)
        # If it won't be there in time, safety may be worth a step.
        if (steps > self.stride[1] or not now) and region & site.within[further] != nearest:
            worth = self._site_worth(further, now, later)
            safer = self._refined(region & site.within[further], worth)
            found = safer if safer[0] > found[0] else found
        return found

    def _away_from_sites(self, region: int) -> tuple[float, int]:
        site = self._best_site(region)[0]
        for near in site.within:
            if not region & ~near:
                break
            region &= ~near
        for weight, layer in self.layers():
            region = region & (~layer if weight > 0 else layer) or region
        return self.at(self._position.bitboard.one_of(region, False)), region

    def threats(self) -> list[Threat]:
        if self._threats is None:
            enemies = self._position.on_board[1 - (self._piece.side or 0)]
            self._threats = self._find_threats(enemies)
        return self._threats

    def layers(self) -> list[tuple[float, int]]:
        """Regions that add to a hex's worth or take from it, the weightiest first."""
        if self._layers is None:
            self._layers = sorted(self._find_layers(), key=lambda layer: -abs(layer[0]))
        return self._layers

    def _site_worth(self, steps: int, now: float, later: float) -> float:
        return now * gets_there(steps, self.stride) + later * self._nearness[steps]

    def _best_site(self, region: int) -> tuple[Site, float, int, float, float]:
        """With its worth, the steps to it and its stakes."""
        best, most = None, -inf
        for site, now, later in self._stakes:
            if now + later <= most:
                continue
            steps, within = 0, site.within
            while not within[steps] & region:
                steps += 1
            worth = self._site_worth(steps, now, later)
            if worth > most:
                best, most = (site, worth, steps, now, later), worth
        assert best is not None
        return best

    def _refined(self, region: int, worth: float) -> tuple[float, int]:
        for weight, layer in self.layers():
            inside = region & layer
            if not inside:
                continue
            if weight > 0 or inside == region:
                region = inside
                worth += weight
            else:
                region ^= inside
        return worth, region

    def _find_threats(self, enemies: Sequence[Piece]) -> list[Threat]:
        position, piece, bitboard = self._position, self._piece, self._position.bitboard
        threats = []
        assert piece.profile is not None
        left = position.left(piece)
        for enemy in enemies:
            soon = enemy in position.waiting or (
                enemy is position.active and any(position.strides[enemy])
            )
            build, at = position.build(enemy), enemy.hex
            if not ((soon or position.goes_on) and build.attack) or at is None or not enemy.profile:
                continue
            share = threat_of(position.chances, build, piece.profile.defense, left)
            low, high = build.attack_range
            reach = high + (position.strides[enemy][0] if soon else enemy.profile.speed)
            direct = bitboard.shots(at, low, high)
            after_walking = bitboard.near[at][min(FAR, reach)]
            threats.append((enemy, share * (0.45 if soon else 0.23), direct, after_walking))
        return threats

    def _find_layers(self) -> list[tuple[float, int]]:
        position, piece, bitboard = self._position, self._piece, self._position.bitboard
        # One who is still to act may well move on before it matters.
        settled = 0.59 if piece in position.waiting else 1.0
        settled *= 0.8 + 0.4 * max([now for _, now, _ in self._stakes])
        own = 0 if piece.hex is None else bitboard.bit[piece.hex]
        walls = bitboard.board & ~position.free() & ~own
        layers = []
        for enemy, loss, direct, after_walking in self.threats():
            layers += [(-0.2 * settled * loss, direct), (-0.21 * settled * loss, after_walking)]
            shoots_far = position.build(enemy).attack_range.high > 2
            if loss > 0.046 and shoots_far and piece.hex is not None:
                assert enemy.hex is not None
                cover = bitboard.behind(walls, piece.hex, enemy.hex)
                layers.append((0.15 * settled * loss, cover & after_walking))
        layers += self._engagements()
        if piece is position.active and piece.hex is not None and position.waiting:
            layers += blocking_layers(position, piece)
        # It takes more to push a character out from the middle of a site.
        layers += [(0.073 * now, site.core) for site, now, _ in self._stakes if now > 0.22]
        return [layer for layer in layers if abs(layer[0]) > 0.004]

    def _engagements(self) -> list[tuple[float, int]]:
        position, piece, bitboard = self._position, self._piece, self._position.bitboard
        build, layers = position.build(piece), []
        beside = targets = shots = 0
        held, own = 0.0, bitboard.board if piece.hex is None else bitboard.bit[piece.hex]
        for enemy in position.on_board[1 - (piece.side or 0)]:
            assert enemy.hex is not None and piece.profile is not None
            near = bitboard.near[enemy.hex]
            beside |= near[1]
            targets |= near[min(FAR, build.reach + piece.profile.speed)]
            shots |= bitboard.shots(enemy.hex, *build.attack_range)
            theirs, is_waiting = position.build(enemy), enemy in position.waiting
            hampering = 0.0
            if theirs.attack_range.low > 1 and (position.goes_on or is_waiting):
                # It can't shoot at what is next to it, nor easily get to where it could.
                hampering += theirs.offence * (0.37 if is_waiting else 0.31)
            if near[min(FAR, 1 + max(_NEARBY, self.stride[1]))] & own:
                hampering += position.pinning(piece, enemy)
                held = max(held, 1 - position.breaks_from(piece, enemy))
            layers.append((hampering, near[1]))
        now, later = position.pulls(piece)
        layers.append((-held * (0.43 * now * (piece in position.waiting) + 0.52 * later), beside))
        if position.goes_on or piece in position.waiting:
            aiming = 0.33 if piece in position.waiting else 0.16
            layers += [(0.2 * build.offence, targets), (aiming * build.offence, shots)]
            if build.attack_range.low > 1:
                # It can't attack what is next to it, nor easily get away.
                layers.append((-0.36 * build.offence, beside))
        return layers
