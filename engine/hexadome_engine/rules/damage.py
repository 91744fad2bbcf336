"""Damage, healing, the infirmary and frags."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from hexadome_engine.common.values import RollKind
from hexadome_engine.effects.abilities import Action
from hexadome_engine.rules import decks, referee
from hexadome_engine.rules.triggers import announce, end_effects
from hexadome_engine.state.active_effects import Effect
from hexadome_engine.state.context import Context, Event
from hexadome_engine.state.dice import Roll
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Performance, Piece, Seat
from hexadome_engine.state.queries import ALLOWED, FIGURES, Asked, Cause, Query

T = TypeVar("T")


@dataclass(eq=False, slots=True)
class Blow:
    victim: Piece
    amount: int
    dealer: Piece | None = None
    credit: Seat | None = None
    action: Action | None = None
    dealer_roll: RollKind | None = None
    victim_roll: RollKind | None = None
    state: str | None = None
    """The state whose rule deals it."""
    means: frozenset[str] = frozenset()
    occasion: Performance | Roll | tuple[str, Event | None] | None = None
    """The action, roll or use of a tactic or skill that it is part of."""
    is_outright: bool = False
    """Whether nothing but a ban can lessen or redirect it."""
    victim_as_hit: Piece | None = None
    lost: int = 0
    """In a mission, how much of it the victim had left to lose."""
    defeats: bool = False

    def cause(self, game: Game) -> Cause:
        return Cause(self.means, (self.victim, self.occasion) not in game.struck)

    def as_taken(self, name: str) -> Event:
        return Event(
            name, self.victim, self.dealer, self.amount, roll=self.victim_roll, cause=self.state
        )

    def as_dealt(self, name: str) -> Event:
        event = Event(name, self.dealer, self.victim, self.amount, roll=self.dealer_roll)
        event.action, event.other_as_it_was = self.action, self.victim_as_hit
        return event


def can_be_hurt(piece: Piece) -> bool:
    return piece.kind != "obstacle" and piece.where in ("board", "bench")


def deal(game: Game, blows: Sequence[Blow]) -> None:
    """Blows that are dealt together all land before anyone leaves the board."""
    for blow in blows:
        _adjust(game, blow)
    landed = [blow for blow in blows if blow.amount > 0 and can_be_hurt(blow.victim)]
    if not landed:
        return
    for blow in landed:
        if game.scorer:
            left = game.attribute(blow.victim, "health") - blow.victim.damage
            blow.lost = max(0, min(blow.amount, left))
        blow.victim.damage += blow.amount
        if game.performance and blow.dealer is game.performance.piece:
            dealt = game.performance.damage_dealt
            dealt[blow.victim] = dealt.get(blow.victim, 0) + blow.amount
        game.struck.append((blow.victim, blow.occasion))
        game.record("damage", blow.credit, blow.victim, blow.dealer, blow.state, blow.amount)
    announce(game, *(blow.as_taken("damage-taken") for blow in landed))
    fatal = [blow for blow in landed if _is_down(game, blow.victim)]
    announce(game, *(blow.as_taken("defeat") for blow in fatal))
    for blow in fatal:
        blow.victim_as_hit = replace(blow.victim)
    frags = [blow for blow in fatal if _is_down(game, blow.victim) and _defeat(game, blow)]
    for blow in landed:
        referee.deed(game, blow.credit, blow.victim, blow.lost, blow.defeats)
    announce(game, *(blow.as_dealt("damage-dealt") for blow in landed if blow.dealer))
    announce(game, *(blow.as_dealt("frag") for blow in frags if blow.dealer))


def heal(context: Context, piece: Piece, amount: int) -> None:
    game = context.game
    incoming = Event("healing-incoming", piece, amount=min(amount, piece.damage))
    if incoming.amount > 0:
        started, asked = _announce_incoming(game, incoming), Asked(piece, context.agent, None, None)
        incoming.amount *= _answer_of(game, started, ALLOWED["be-healed"], True, asked)
    healed = min(incoming.amount, piece.damage)
    if healed > 0:
        piece.damage -= healed
        game.record("healed", context.seat, piece, amount=healed)
        announce(game, Event("healing", piece, amount=healed))


def settle(game: Game) -> None:
    """Removes those whose health has dropped to their damage without a blow."""
    while down := [piece for piece in game.pieces if piece.damage and _is_down(game, piece)]:
        _defeat(game, blow := Blow(down[0], 0))
        referee.deed(game, None, blow.victim, 0, blow.defeats)


def take_off(game: Game, piece: Piece) -> None:
    if piece.hex is not None:
        game.last_hexes[piece] = piece.hex
    game.set_hex(piece, None)
    piece.damage = 0
    piece.tokens = []
    kinds = game.library.resources
    piece.resources = {
        id: n for id, n in piece.resources.items() if not kinds[id].lost_when_fragged
    }
    for token in game.ground:
        if token.carrier is piece:
            token.carrier = None
    piece.where = "infirmary" if piece.kind == "character" else "gone"
    if piece.where == "gone":
        game.pieces.remove(piece)
    game.active_effects.changed()


def _adjust(game: Game, blow: Blow) -> None:
    whole = blow.amount
    if blow.amount > 0 and blow.dealer:
        circumstances = (blow.victim, blow.action, blow.dealer_roll, blow.cause(game))
        blow.amount = game.answer(FIGURES["damage-dealt"], blow.dealer, blow.amount, *circumstances)
        if not game.allowed(blow.dealer, "deal-damage", *circumstances):
            whole = blow.amount = 0
    if blow.is_outright:
        taking = (blow.dealer, None, blow.victim_roll, blow.cause(game))
        blow.amount = whole * game.allowed(blow.victim, "take-damage", *taking)
        return
    _soften(game, blow)
    if blow.amount <= 0:
        return
    incoming = blow.as_taken("damage-incoming")
    started = _announce_incoming(game, incoming)
    blow.amount = incoming.amount
    if started:
        _adjust_again(game, blow, started)
    if incoming.subject is not None and incoming.subject is not blow.victim:
        blow.victim, blow.victim_roll = incoming.subject, None
        _soften(game, blow)


def _announce_incoming(game: Game, incoming: Event) -> list[Effect]:
    """Returns the lasting effects that reactions started: they apply to this event too."""
    before = tuple(game.active_effects.lasting)
    announce(game, incoming)
    return [effect for effect in game.active_effects.lasting if effect not in before]


def _adjust_again(game: Game, blow: Blow, effects: Sequence[Effect]) -> None:
    if blow.dealer:
        dealing = Asked(blow.dealer, blow.victim, blow.action, blow.dealer_roll, blow.cause(game))
        blow.amount = _answer_of(game, effects, FIGURES["damage-dealt"], blow.amount, dealing)
        blow.amount *= _answer_of(game, effects, ALLOWED["deal-damage"], True, dealing)
    taking = Asked(blow.victim, blow.dealer, None, blow.victim_roll, blow.cause(game))
    if blow.amount > 0:
        blow.amount = _answer_of(game, effects, FIGURES["damage-taken"], blow.amount, taking)
        blow.amount *= _answer_of(game, effects, ALLOWED["take-damage"], True, taking)


def _answer_of(game: Game, effects: Sequence[Effect], query: Query[T], base: T, asked: Asked) -> T:
    answering = [effect for effect in effects if effect.passive.query is query]
    return game.active_effects.fold(answering, base, asked)


def _soften(game: Game, blow: Blow) -> None:
    circumstances = (blow.dealer, None, blow.victim_roll, blow.cause(game))
    is_hit = blow.amount > 0 and can_be_hurt(blow.victim)
    if is_hit and game.allowed(blow.victim, "take-damage", *circumstances):
        blow.amount = game.answer(FIGURES["damage-taken"], blow.victim, blow.amount, *circumstances)
    else:
        blow.amount = 0


def _is_down(game: Game, piece: Piece) -> bool:
    return can_be_hurt(piece) and piece.damage >= game.attribute(piece, "health")


def _defeat(game: Game, blow: Blow) -> bool:
    """Takes the victim off the board, and tells whether that was an enemy's frag."""
    victim = blow.victim
    if victim.where not in ("board", "bench") or victim.seat is None:
        return False
    yields_tactic = game.allowed(victim, "yield-tactic")
    at = victim.hex
    end_effects(game, [blow.as_taken("defeat")], game.active_effects.lasting)
    take_off(game, victim)
    blow.defeats = True
    if victim.kind != "character":
        game.record("removed", blow.credit, victim, at=at)
        return False
    side = game.sides[1 - victim.seat.side]
    seat = blow.credit if blow.credit and blow.credit.side == side.index else side.leader
    side.frags += 1
    game.record("frag", seat, victim, blow.dealer, at=at)
    if yields_tactic and game.edition.frag_tactic == "at-once":
        decks.draw(game, seat, 1)
    elif yields_tactic:
        seat.owed_frag_tactic = True
    return seat is blow.credit
