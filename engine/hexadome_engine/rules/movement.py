"""Walking, disengaging, and being displaced, placed or put on the board."""

from typing import Literal

from hexadome_engine.common.values import short_id
from hexadome_engine.model.components import Minion, Terrain
from hexadome_engine.rules import ground
from hexadome_engine.rules.rolls import make_roll, rolling
from hexadome_engine.rules.switches import declare_switches
from hexadome_engine.rules.triggers import announce, is_awaited
from hexadome_engine.state.context import Context, Event
from hexadome_engine.state.dice import Roll, Roller
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Activation, GroundToken, Piece, Seat
from hexadome_engine.state.queries import ALLOWED


def reachable(game: Game, start: int, steps: int, stops: int = 0) -> dict[int, int]:
    """The fewest steps over free hexes to each hex in reach. A path ends at a hex in `stops`."""
    around, free = game.grid.around, ~(game.blocked | game.occupied)
    found: dict[int, int] = {}
    beside = around[start]
    for step in range(1, steps + 1):
        reached, beside = beside & free, 0
        if not reached:
            break
        free ^= reached
        while reached:
            index = reached.bit_length() - 1
            reached ^= 1 << index
            found[index] = step
            if not stops >> index & 1:
                beside |= around[index]
    return found


def can_walk(game: Game, activation: Activation) -> bool:
    piece = activation.piece
    if not _can_step(game, activation):
        return False
    return all(game.allowed(piece, "disengage", enemy) for enemy in engaged_with(game, piece))


def walk(game: Game, activation: Activation) -> None:
    """One stretch of movement: up to the first hex next to an enemy, where a new roll is due."""
    piece = activation.piece
    if (enemies := engaged_with(game, piece)) and not _disengage(game, piece, enemies):
        activation.movement_points = 0
        return
    # The roll's switches may have changed what it can do, or put it next to another enemy.
    if piece.hex is None or piece.seat is None or not _can_step(game, activation):
        return
    if any(enemy not in enemies for enemy in engaged_with(game, piece)):
        return
    stops, watched = stopping_hexes(game, piece), walks_hex_by_hex(game)
    stride = 1 if watched else activation.movement_points
    costs = reachable(game, piece.hex, stride, stops)
    destination = game.ask_hex(piece.seat, list(costs), "walk")
    activation.movement_points -= costs[destination]
    activation.movement_spent += costs[destination]
    game.set_hex(piece, destination)
    game.record("walked", piece.seat, piece, amount=costs[destination], at=destination)
    if watched:
        ground.turn_up(game)
        announce(game, Event("movement", piece), Event("arrival", piece))


def stopping_hexes(game: Game, piece: Piece) -> int:
    stops = 0
    for enemy in hinderers(game, piece):
        stops |= game.grid.around[enemy.hex] if enemy.hex is not None else 0
    return stops


def walks_hex_by_hex(game: Game) -> bool:
    """While anything could answer a single step, the path matters."""
    return (
        _is_watched(game, "movement")
        or _is_watched(game, "arrival")
        or _could_get_stuck(game, "spend-movement")
    )


def _is_watched(game: Game, event: str) -> bool:
    """Whether anything could answer it now, or once a piece has stepped onto some terrain."""
    occupants = (token.terrain.occupant for token in game.ground)
    triggers = (trigger for side in occupants if side for trigger in side.triggers)
    if game.face_down or is_awaited(game, event):
        return True
    return any(each.event == event for each in triggers)


def _could_get_stuck(game: Game, deed: Literal["spend-movement", "be-moved"]) -> bool:
    """Whether a ban may come to hold on the way: a terrain's, or one on a group of pieces."""
    occupants = (token.terrain.occupant for token in game.ground)
    bans = [passive for side in occupants if side for passive in side.passive]
    if ALLOWED[deed] in game.active_effects.in_force():
        effects = game.active_effects.effects(ALLOWED[deed])
        bans += [e.passive for e in effects if e.subjects is None and e.passive.who != "self"]
    return any(getattr(ban, "to", None) == deed for ban in bans)


def can_be_moved(context: Context, piece: Piece) -> bool:
    return context.game.allowed(piece, "be-moved", context.agent)


def displace(context: Context, piece: Piece, destination: int, steps: int) -> None:
    """The path, of so many steps at most, is asked for only if something could answer a step."""
    game = context.game
    watched = _is_watched(game, "arrival") or _could_get_stuck(game, "be-moved")
    while (at := _next_step(context, piece, destination, steps) if watched else destination) >= 0:
        game.set_hex(piece, at)
        game.record("displaced", context.seat, piece, context.me, at=at)
        if watched:
            ground.turn_up(game)
            announce(game, Event("arrival", piece))
        if at == destination or piece.hex != at or not can_be_moved(context, piece):
            break
        steps -= 1
    announce(game, Event("displacement", piece, context.me))


def _next_step(context: Context, piece: Piece, destination: int, steps: int) -> int:
    """-1 if something has come to block the way."""
    game = context.game
    assert piece.hex is not None
    on_the_way = {destination, *reachable(game, destination, steps - 1)}
    options = [i for i in game.grid.neighbours[piece.hex] if i in on_the_way and game.is_free(i)]
    return game.ask_hex(context.seat, options, context.source) if options else -1


def place(context: Context, *moves: tuple[Piece, int]) -> None:
    """Lifts every piece before setting any down, so that two can swap."""
    game = context.game
    for piece, _ in moves:
        game.set_hex(piece, None)
    for piece, destination in moves:
        game.set_hex(piece, destination)
        game.record("placed", context.seat, piece, context.me, at=destination)
    ground.turn_up(game)
    placements = [Event("placement", piece, context.me) for piece, _ in moves]
    announce(game, *placements, *(Event("arrival", piece) for piece, _ in moves))


def put_terrain(
    game: Game, terrain: Terrain, index: int, ends_with: object = None, by: Piece | None = None
) -> None:
    if terrain.obstacle:
        game.pieces.append(Piece(short_id(terrain.id), "obstacle", terrain, ends_with=ends_with))
        game.set_hex(game.pieces[-1], index)
    else:
        ground.lay(game, GroundToken(terrain, index, imposer=by, ends_with=ends_with))


def put_minion(
    game: Game, seat: Seat, minion: Minion, index: int, ends_with: object = None
) -> None:
    game.pieces.append(Piece(short_id(minion.id), "minion", minion, seat, ends_with=ends_with))
    game.set_hex(game.pieces[-1], index)


def disengage_roll(game: Game, piece: Piece, enemy: Piece, supporters: int) -> Roll:
    assert piece.profile is not None and enemy.profile is not None
    holder = Roller(enemy, "brawn", piece, enemy.profile.brawn)
    if supporters and game.allowed(enemy, "gain-dice", piece, None, "brawn"):
        holder.added += game.edition.disengage_support * supporters
    return Roll([Roller(piece, "agility", enemy, piece.profile.agility), holder])


def _can_step(game: Game, activation: Activation) -> bool:
    piece = activation.piece
    return (
        activation.movement_points > 0
        and piece.hex is not None
        and bool(game.grid.around[piece.hex] & ~(game.blocked | game.occupied))
        and game.allowed(piece, "spend-movement")
    )


def hinderers(game: Game, piece: Piece) -> list[Piece]:
    return [
        enemy
        for enemy in game.characters
        if enemy.side != piece.side and enemy.hex is not None
        if game.allowed(enemy, "hinder", piece) and game.allowed(piece, "be-hindered", enemy)
    ]


def engaged_with(game: Game, piece: Piece) -> list[Piece]:
    beside = () if piece.hex is None else game.grid.neighbours[piece.hex]
    return [enemy for enemy in hinderers(game, piece) if enemy.hex in beside]


def _disengage(game: Game, piece: Piece, enemies: list[Piece]) -> bool:
    assert piece.seat is not None
    enemy = game.ask_piece(game.sides[1 - piece.seat.side].leader, "piece", enemies, "disengage")
    game.record("disengaging", piece.seat, piece, enemy)
    roll = disengage_roll(game, piece, enemy, len(enemies) - 1)
    with rolling(game, roll):
        for roller in roll.rollers:
            declare_switches(game, roller)
        free = make_roll(game, roll)
        game.record("disengaged" if free else "held", piece.seat, piece, enemy)
    return free
