"""The choices between activations: teams, hands, zones, entering the board and who goes when."""

from collections.abc import Sequence
from random import Random

from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.bots.next_zone import leads_in
from hexadome_engine.state.pieces import Piece, Seat
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import Look


def worths(question: Question, look: Look, judge: Appraiser, random: Random) -> list[float]:
    """Of each option. A little is left to chance, so that a rival can't count on the answer."""
    match question.topic:
        case "redraw":
            return [0.0, redraw_worth(judge, look.seat)]
        case "zone":
            zones = zone_worths(judge, look.seat.side, question.values)
            return [worth + random.random() / 50 for worth in zones]
        case "hex":
            return _hex_worths(question, look, judge)
        case "ability":
            return _silencing(question, judge)
    return [_pick_worth(question, judge, each, random.random()) for each in question.values]


def _pick_worth(question: Question, judge: Appraiser, option: object, noise: float) -> float:
    game = judge.game
    if question.topic == "draft":
        return judge.build(game.library.characters[str(option)]) + noise / 10
    if not isinstance(option, Piece) or option.profile is None:
        return noise
    if question.about == "disengage" and game.activation and game.activation.piece.profile:
        agility = game.activation.piece.profile.agility
        return judge.position.chances.opposed(agility, option.profile.brawn)[0][0]
    # The slowest is deployed first, and so gets the hex nearest to the points.
    return -option.profile.speed


def _hex_worths(question: Question, look: Look, judge: Appraiser) -> list[float]:
    game, bitboard = look.game, judge.position.bitboard
    piece = game.activation.piece if game.activation else None
    piece = next((p for p in game.characters if p.name == question.about), piece)
    if piece is None:
        benched = [p for p in game.characters if p.seat is look.seat and p.where == "bench"]
        piece = min(benched, key=lambda each: each.profile.speed if each.profile else 0)
    hexes = [index for index in question.values if isinstance(index, int)]
    field = judge.field(piece).on_entering() if question.about == "enter" else judge.field(piece)
    best = (field.best if piece.side == look.seat.side else field.worst)(bitboard.region(hexes))[1]
    return [float(bool(best & bitboard.bit[index])) for index in hexes]


def _silencing(question: Question, judge: Appraiser) -> list[float]:
    """An action is missed the more, the dearer it is. An attack loses only its extras."""
    profiles = [piece.profile for piece in judge.game.characters if piece.profile]
    missed = {key: 1.5 for profile in profiles for key in profile.skills}
    missed |= {key: each.cost + 1.0 for p in profiles for key, each in p.actions.items()}
    missed |= {key: 1.0 + len(each.switches) for p in profiles for key, each in p.attacks.items()}
    return [missed.get(key, 0.0) for key in map(str, question.values)]


def redraw_worth(judge: Appraiser, seat: Seat) -> float:
    """How much better an average hand is than this one. A player knows what their deck holds."""
    hand = [judge.card(seat, card.tactic) for card in seat.hand]
    deck = sorted((card.tactic for card in seat.deck), key=lambda tactic: tactic.id)
    worths = [*hand, *(judge.card(seat, tactic) for tactic in deck)]
    return sum(worths) / len(worths) - sum(hand) / len(hand)


def zone_worths(judge: Appraiser, side: int, zones: Sequence[object]) -> list[float]:
    game, names = judge.game, [str(zone) for zone in zones]
    if game.round == 0:
        return [_start(judge, game.grid.opposite[name]) - _start(judge, name) for name in names]
    return leads_in(judge.position, side, names)


def _start(judge: Appraiser, zone: str) -> float:
    """How far a deployment zone is from the points."""
    hexes = judge.game.grid.zones[zone]
    return sum(min(site.steps[index] for index in hexes) for site in judge.position.sites) / 100
