"""The roll that is asked about, and a game set up for it on an empty board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import UNLIMITED, BoardId, Coord, Pool, Range, RollKind, Text
from hexadome_engine.effects.abilities import Action, Attack
from hexadome_engine.effects.selectors import Group
from hexadome_engine.geometry.hexes import DIRECTIONS
from hexadome_engine.language.passives.visibility import GiveCover
from hexadome_engine.model.cards import Character, Team
from hexadome_engine.model.components import Board, Minion, State
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.odds.weights import OddsError
from hexadome_engine.rules import actions, movement, vision
from hexadome_engine.rules.vision import range_of
from hexadome_engine.sequence import opening
from hexadome_engine.state.context import Context
from hexadome_engine.state.game import Game, Setup
from hexadome_engine.state.pieces import Activation, Piece, Token

MAX_RANGE = 30
"""Across the largest board."""
MAX_SUPPORTERS = 4
"""With the one who rolls, they leave one hex to step to."""

_MARGIN = 3
_ARENA = BoardId("odds/arena")


@dataclass(frozen=True)
class HeldToken:
    """A state's token, imposed by the other fighter."""

    state: State
    blue: bool = False
    named: str | None = None
    """The ability that the imposer named, for a state that asks."""


@dataclass(frozen=True)
class Fighter:
    card: Character | Minion
    flipped: bool = False
    damage: int = 0
    tokens: tuple[HeldToken, ...] = ()
    cover: bool = False


@dataclass(frozen=True)
class RollSetup:
    library: Library
    edition: Edition
    active: Fighter
    other: Fighter
    action: Action | None
    """With none, the active fighter disengages from the other."""
    range: int | None = None
    """Left out, the nearest that the action and any cover allow."""
    action_points: int | None = None
    """Left out, those of a whole activation."""
    moved: int = 0
    """The movement points already spent in this activation."""
    supporters: int = 0
    """Further enemies next to whoever disengages."""


def plain_character(name: str, pool: Pool = ()) -> Character:
    """Someone with no abilities, who rolls the same pool for everything."""
    return Character(
        id=f"odds/{name}",
        name=Text({"": name}),
        initiative=0,
        speed=1,
        energy=0,
        health=UNLIMITED,
        defense=pool,
        brawn=pool,
        agility=pool,
    )


def plain_action(pool: Pool, attack: bool) -> Action:
    """A roll of the pool at any range, with no effects."""
    kind, name = (Attack, "attack") if attack else (Action, "action")
    return kind(
        id=f"odds/{name}", name=Text({"": name}), cost=0, dice=pool, range=Range(1, UNLIMITED)
    )


def game_setup(setup: RollSetup) -> Setup:
    reach = setup.action.range.low if setup.action and setup.action.range else 1
    apart = reach if setup.range is None else setup.range
    if apart > MAX_RANGE:
        raise OddsError(f"No board is wide enough for range {apart}.")
    name = Text({"": "arena"})
    board = Board(id=_ARENA, name=name, radius=(apart + 1) // 2 + _MARGIN, zones={})
    scenario = Scenario(id=_ARENA, name=name, board=_ARENA, scoring=())
    nobody = (Team(id=_ARENA, name=name, characters={}),)
    library = replace(setup.library, boards={_ARENA: board})
    return Setup(library, scenario, setup.edition, (nobody, nobody))


def place_fighters(game: Game, setup: RollSetup) -> tuple[Piece, Piece]:
    """Sets out the fighters, the active one first, and refuses a roll that the rules forbid."""
    game.round = 1
    active, other = _enter(game, 0, setup.active), _enter(game, 1, setup.other)
    for piece, rival, fighter in ((active, other, setup.active), (other, active, setup.other)):
        _equip(game, piece, rival, fighter)
    points = setup.action_points
    if points is None:
        cost = actions.cost_of(game, active, setup.action) if setup.action else 0
        points = max(cost, game.attribute(active, "energy"))
    speed = max(1, game.attribute(active, "speed"))
    game.activation = Activation(active, points, speed, setup.moved)
    apart = _range(game, setup, active)
    game.set_hex(active, None)
    game.set_hex(other, None)
    start = Coord(0, -(apart // 2))
    game.set_hex(active, game.grid.index[start])
    game.set_hex(other, game.grid.index[Coord(0, start.r + apart)])
    if setup.action:
        _check_action(game, setup.action, active, active if setup.range == 0 else other, apart)
    else:
        _surround(game, start, setup.supporters)
        if not movement.can_walk(game, game.activation):
            raise OddsError(f"{_name(active)} can't try to disengage{_because(active, other)}.")
    return active, other


def abilities_of(setup: RollSetup, fighters: Sequence[Piece]) -> list[list[Part]]:
    """Everything with which each side could take part in the roll."""
    found: list[list[Part]] = [[setup.action] if setup.action else [], []]
    for own, piece in zip(found, fighters, strict=True):
        own += getattr(piece.profile or piece.item, "skills", {}).values()
        own += piece.profile.switches if piece.profile else ()
        own += [token.state for token in piece.tokens]
    return found


def kinds_of(setup: RollSetup) -> tuple[RollKind | None, RollKind | None]:
    if setup.action is None:
        return "agility", "brawn"
    return ("attack", "defense") if setup.action.is_attack else ("action", None)


def attempt(game: Game, setup: RollSetup, active: Piece, other: Piece) -> None:
    assert game.activation is not None
    if setup.action is None:
        movement.walk(game, game.activation)
    else:
        target = active if setup.range == 0 else other
        actions.perform(game, active, setup.action, test=lambda piece: piece is target)


def _enter(game: Game, side: int, fighter: Fighter) -> Piece:
    """Skills work only on the board, and may change the range, so any hex will do for now."""
    seat, card = game.seats[side], fighter.card
    if isinstance(card, Minion):
        movement.put_minion(game, seat, card, side)
        return game.pieces[-1]
    piece = opening.add_character(game, seat, card)
    piece.profile = card.reverse if fighter.flipped else card
    game.set_hex(piece, side)
    return piece


def _equip(game: Game, piece: Piece, rival: Piece, fighter: Fighter) -> None:
    assert piece.seat is not None
    if fighter.tokens and piece.kind != "character":
        raise OddsError(f"{_name(piece)} is a minion, and only characters have states.")
    for held in fighter.tokens:
        piece.tokens = [t for t in piece.tokens if t.state is not held.state or held.state.stacks]
        piece.tokens.append(Token(held.state, held.blue, rival, rival.seat, held.named))
    piece.damage = fighter.damage
    game.active_effects.changed()
    if piece.damage >= (health := game.attribute(piece, "health")):
        raise OddsError(
            f"{_name(piece)} has health {health}, so can have at most {health - 1} damage."
        )
    if fighter.cover:
        # At range 2 a barrier between the two would cover both, so cover is given outright.
        watchers = Group(all="enemies", sees="self")
        GiveCover(against=watchers, until="game-ends").apply(Context(game, piece.seat, "", piece))


def _range(game: Game, setup: RollSetup, active: Piece) -> int:
    covered = setup.active.cover or setup.other.cover
    if setup.action is None:
        reach, what = Range(1, 1), "Disengaging is"
    else:
        reach = range_of(game, active, setup.action) or Range(1, UNLIMITED)
        what = f"{_name(setup.action)} is"
        if setup.action.is_attack or not setup.action.is_aimed:
            reach = Range(max(1, reach.low), max(1, reach.high))
    apart = setup.range
    if apart is None:
        apart = min(max(reach.low, 2 if covered else 1), reach.high)
    if not reach.covers(apart):
        raise OddsError(f"{what} for range {_span(reach)}, not {apart}.")
    if covered and not (setup.action and setup.action.is_attack):
        raise OddsError("Cover counts only in an attack.")
    if covered and apart < 2:
        raise OddsError(f"Cover counts only at range 2 or more, and this is at range {apart}.")
    if Coord(0, (apart + 1) // 2) not in game.grid.index:
        raise OddsError(f"Say the range: {what} for range {_span(reach)}.")
    # An action at range 0 is aimed at oneself, and the other fighter only looks on.
    return max(1, apart)


def _surround(game: Game, centre: Coord, count: int) -> None:
    if count > MAX_SUPPORTERS:
        raise OddsError(f"With more than {MAX_SUPPORTERS} further enemies there is no way out.")
    around = [game.grid.index[Coord(centre.q + q, centre.r + r)] for q, r in DIRECTIONS]
    for index in [index for index in around if game.is_free(index)][:count]:
        game.set_hex(opening.add_character(game, game.seats[1], plain_character("enemy")), index)


def _check_action(game: Game, action: Action, active: Piece, target: Piece, apart: int) -> None:
    assert game.activation is not None
    if not action.dice:
        raise OddsError(f"{_name(action)} rolls no dice, so it has no odds.")
    if (cost := actions.cost_of(game, active, action)) > game.activation.action_points:
        raise OddsError(f"{_name(action)} costs {cost} action points.")
    if actions.is_legal(game, active, action, test=lambda piece: piece is target):
        return
    if action.is_aimed and action.needs_sight and not vision.can_aim(game, active, target, action):
        problem = f"can't see {_name(target)} at range {apart}"
    else:
        problem = f"can't use {_name(action)} here"
    reason = _because(*game.pieces) or ", with no tactics in hand and no target but that one"
    raise OddsError(f"{_name(active)} {problem}{reason}.")


def _because(*pieces: Piece) -> str:
    reasons = [
        f"{_name(piece)} is {_names([token.state for token in piece.tokens])}"
        for piece in pieces
        if piece.tokens
    ]
    return f" while {' and '.join(reasons)}" if reasons else ""


def _names(states: Sequence[State]) -> str:
    return ", ".join(dict.fromkeys(state.name.in_language("en") for state in states))


def _name(thing: Piece | Action) -> str:
    named = (thing.profile or thing.item) if isinstance(thing, Piece) else thing
    return named.name.in_language("en")


def _span(reach: Range) -> str:
    if reach.high >= UNLIMITED:
        return f"{reach.low} or more"
    return str(reach.low) if reach.low == reach.high else f"{reach.low}-{reach.high}"
