"""Monte Carlo rollouts: guesses what is hidden, lets sensible bots play on, then undoes it all."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.bots.mission_goals import goals_of
from hexadome_engine.bots.position import Position
from hexadome_engine.bots.scoring_sites import frag_lead, site
from hexadome_engine.bots.sensible import SensibleBot
from hexadome_engine.bots.terrain_placement import REAL_SHARE, face_down_kinds
from hexadome_engine.bots.turn_order import urgency
from hexadome_engine.common.errors import EndlessPlay
from hexadome_engine.common.values import Symbol
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import Die
from hexadome_engine.odds.snapshots import Snapshot
from hexadome_engine.sequence import activation, rounds
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Card, GroundToken, Piece, Seat

Opening = Callable[[Sequence[SensibleBot]], None]
"""Makes the choice that is being tried. It is given the bots that will play on."""

_NEARLY_OVER: Final = 3
"""With no more activations than this to come, a round is played to its end."""
_NOISE: Final = 0.1
"""How far a rival's running order is expected to stray from what a sensible bot's would be."""
_WIN: Final = 3.0
_FRAG: Final = 0.15
"""A frag's own worth, since frags break a tie."""
_OUT: Final = 0.9
"""The cost of being off the board when the next round starts."""
_CARD: Final = 0.08
_NEXT_ROUND: Final = 0.75
"""The discount on points expected in a round that hasn't begun."""


class _HorizonReached(Exception):
    pass


class Rollouts:
    def __init__(self, game: Game, side: int, activations: int) -> None:
        """A line is followed for so many activations, or to the round's end if that is near."""
        self._game, self._side = game, side
        self._snapshot = Snapshot(game)
        # This leaves the game with copies of its lists, so no line changes one that a caller holds.
        self._snapshot.restore()
        self._activations = activations
        self._left = 0
        self._latest: object = None

    def worth(self, opening: Opening, world: int) -> float:
        """`world` is the seed of the guesses and the dice, for every opening alike."""
        game = self._game
        try:
            game.scorer = game.scorer and game.scorer.copy()
            guess(game, self._side, Random(world))
            game.players = bots = [SensibleBot(world, seat.index) for seat in game.seats]
            game.watch, self._left, self._latest = self._count, self._activations, None
            opening(bots)
            return self._play_on()
        except _HorizonReached:
            return worth_between_activations(game, self._side)
        except EndlessPlay:
            return final_worth(game, self._side)
        finally:
            self._snapshot.restore()

    def _play_on(self) -> float:
        game = self._game
        if game.activation:
            activation.finish_activation(game, game.activation)
        if game.revealed:
            rounds.finish_turn(game)
        if rounds.finish_round(game):
            return worth_between_rounds(game, self._side)
        return final_worth(game, self._side)

    def _count(self, game: Game) -> None:
        """Breaks the line off between two activations."""
        if game.activation:
            self._left -= game.activation is not self._latest
            self._latest = game.activation
        elif self._left <= 0:
            to_come = len(game.due) + sum([len(s.order) - game.revealed for s in game.sides])
            if to_come > _NEARLY_OVER:
                raise _HorizonReached


class ImaginedChance(Chance):
    """Gives each activation the same dice in every line, so that lines differ by more than luck."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(seed)
        self._game = game

    def face(self, die: Die) -> tuple[Symbol, ...]:
        activation = self._game.activation
        thrower = self._stream(f"{activation.piece.name if activation else ''} {die.id}")
        return die.faces[thrower.randrange(len(die.faces))]


def guess(game: Game, side: int, random: Random) -> None:
    """Replaces all that a side can't see with a random guess, without looking at any of it."""
    game.chance = ImaginedChance(game, random.getrandbits(32))
    for seat in game.sides[side].seats:
        seat.deck = sorted(seat.deck, key=lambda card: card.tactic.id)
        random.shuffle(seat.deck)
    rivals = game.sides[1 - side]
    for seat in rivals.seats:
        _guess_cards(game, seat, side, random)
    game.face_down = [
        t if t.side == side else _guess_token(game, t, random) for t in game.face_down
    ]
    face_down = [piece for piece in game.characters if piece in rivals.order[game.revealed :]]
    position = Position(game)
    face_down.sort(key=lambda piece: -urgency(position, piece) - _NOISE * random.random())
    rivals.order = rivals.order[: game.revealed] + face_down


def _guess_token(game: Game, token: GroundToken, random: Random) -> GroundToken:
    terrain = random.choice(face_down_kinds(game))
    return GroundToken(terrain, token.hex, side=token.side, is_decoy=random.random() >= REAL_SHARE)


def _guess_cards(game: Game, rival: Seat, side: int, random: Random) -> None:
    piles = [pile for seat in game.seats for pile in (seat.discards, seat.in_play, seat.removed)]
    piles += [seat.aside for seat in game.seats]
    piles += [seat.hand for seat in game.sides[side].seats]
    seen = [card.tactic for pile in piles for card in pile if card.owner is rival]
    unseen = [game.library.tactics[id] for id in game.edition.standard_tactics]
    possible = list(unseen)
    for piece in (piece for piece in game.characters if piece.seat is rival):
        theirs = game.library.tactics_of(piece.item.id)
        possible += theirs
        unseen += _picks(theirs, seen, game.edition.tactics_chosen, random)
    unseen = [tactic for tactic in unseen if tactic not in seen]
    held, count = len(rival.hand), len(rival.hand) + len(rival.deck)
    # A team may have standard tactics of its own, and a player may hold another's cards.
    unseen += random.choices(possible, k=max(0, count - len(unseen))) if possible else []
    random.shuffle(unseen)
    cards = [Card(tactic, rival) for tactic in unseen[:count]]
    rival.hand, rival.deck = cards[:held], cards[held:]
    rival.may_react_to = frozenset(tactic.event for tactic in possible)


def _picks(tactics: list[Tactic], seen: list[Tactic], count: int, random: Random) -> list[Tactic]:
    others = [tactic for tactic in tactics if tactic not in seen]
    open_places = count - (len(tactics) - len(others))
    return random.sample(others, max(0, min(open_places, len(others))))


def final_worth(game: Game, side: int) -> float:
    own, rival = ((each.points, each.frags) for each in (game.sides[side], game.sides[1 - side]))
    return own[0] - rival[0] + _WIN * ((own > rival) - (own < rival))


def worth_between_rounds(game: Game, side: int) -> float:
    """Advances the round counter, so that the position is judged as the next round's."""
    game.round, game.revealed = game.round + 1, 0
    return _worth(game, side, _NEXT_ROUND)


def worth_between_activations(game: Game, side: int) -> float:
    down = [piece.side for piece in game.characters if piece.where == "infirmary"]
    suffered = down.count(side)
    made = len(down) - suffered
    pending = frag_lead(game.scenario, game.round, made, suffered)
    worth = _worth(game, side, 1.0) + pending
    return worth + _for_frags(game, made, suffered) - _for_frags(game, suffered, made)


def _for_frags(game: Game, made: int, suffered: int) -> int:
    """What a mission's primaries will pay for this round's frags."""
    primaries = game.scenario.mission.primaries if game.scenario.mission else ()
    rules = [rule for id in primaries for rule in game.library.objectives[id].scoring]
    return sum(
        rule.points
        * {"any": made >= rule.at_least, "more": made > suffered, "each": made}[rule.is_]
        for rule in rules
        if rule.count == "frags" and rule.when in ("my-turn-ends", "round-ends")
    )


def _worth(game: Game, side: int, trust: float) -> float:
    judge = Appraiser(game, side)
    worth = trust * judge.position.expected_lead(side)
    for each in game.sides:
        held = sum([len(seat.hand) + seat.owed_frag_tactic for seat in each.seats])
        total = each.points + _FRAG * each.frags + _CARD * held
        total += sum([_condition(judge, p) for p in game.characters if p.side == each.index])
        worth += total if each.index == side else -total
    return worth


def _condition(judge: Appraiser, piece: Piece) -> float:
    position = judge.position
    still_to_act = piece in position.waiting and piece.where != "infirmary"
    worth = judge.offence(piece) / 2 if still_to_act else 0.0
    if piece.hex is None:
        return worth - _OUT * position.goes_on - _OUT / 2 * still_to_act
    for goal in goals_of(position, piece):
        steps = position.steps_to(piece, site(position.bitboard, goal.region, None, None))
        worth += goal.now * (0.7 if not steps else 0.4 * (steps <= position.strides[piece][1]))
    hurt = piece.damage / (piece.damage + position.left(piece))
    worth += judge.field(piece).apart_from_scoring(piece.hex) - _OUT * hurt * position.goes_on
    return worth + sum([judge.state(piece, t.state, t.blue) for t in piece.tokens]) / 2
