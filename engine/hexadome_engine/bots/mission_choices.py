"""A mission's choices: the captain, secondaries and those named for them, claims and borrowing."""

from random import Random
from typing import Final

from hexadome_engine.bots.card_stats import stats_of
from hexadome_engine.language.base.worth import COMMAND_POINT
from hexadome_engine.missions.events import Borrow, Pick
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.missions.trackers import ObjectiveTracker
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.objectives import Objective, ObjectiveRule
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Seat
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import Look

_FRAGS: Final = 1.6
"""A player's frags in a game, for each point of their characters' offence."""
_DAMAGE_A_FRAG: Final = 4.5
_NOISE: Final = 0.6
"""Secondaries that promise within so many points of each other are picked by chance."""


def is_a_pick(question: Question) -> bool:
    topics = ("secondary", "nominee", "claim", "borrow")
    return question.topic in topics or question.about in ("captain", "first-turn")


def worths(question: Question, look: Look, random: Random) -> list[float]:
    game, seat, options = look.game, look.seat, question.values
    scorer = game.scorer
    assert scorer is not None
    match question.topic:
        case "secondary":
            objectives = [game.library.objectives[str(id)] for id in options]
            return [_promise(game, seat, each) + _NOISE * random.random() for each in objectives]
        case "nominee":
            objective = game.library.objectives[question.about]
            nominees = [option for option in options if isinstance(option, tuple)]
            return [_nominee(game, scorer, objective, *each) for each in nominees]
        case "claim":
            return [float(option is not None) for option in options]
        case "borrow":
            gain = _borrowing(scorer, seat)
            return [gain - price_of(game, o) if isinstance(o, Stratagem) else 0.0 for o in options]
        case "who-starts":
            # The Underdog's token settles ties.
            return [1.0, 0.0]
    # A captain is a prize for the rival, so the hardest to frag is chosen.
    return [game.attribute(piece, "health") for piece in options if isinstance(piece, Piece)]


def price_of(game: Game, stratagem: Stratagem) -> float:
    """Command points that are left at the end are worth nothing."""
    return stratagem.cost * COMMAND_POINT * (1.0 if game.round < game.scenario.rounds else 0.3)


def _borrowing(scorer: Scorer, seat: Seat) -> float:
    def progress(of: Scorer) -> float:
        trackers = of.of(seat.index)
        shares = [(p.objective.scoring[s.rule], s.amount) for p in trackers for s in p.unpaid]
        waiting = sum([rule.points * amount / rule.per for rule, amount in shares])
        return sum([tracker.points for tracker in trackers]) + 0.7 * waiting

    after = scorer.copy()
    after.read(Borrow(seat.index))
    return progress(after) - progress(scorer)


def _nominee(game: Game, scorer: Scorer, objective: Objective, name: str, trait: str) -> float:
    piece = next(piece for piece in game.characters if piece.name == name)
    assert piece.profile is not None and objective.names is not None
    if objective.names.own:
        # It will have to stand and wait.
        return -stats_of(piece.profile, game.library, game.edition).offence
    tracker = ObjectiveTracker(objective, 1 - (piece.side or 0), named=(name,))
    rules = [rule for rule in objective.scoring if tracker.is_about(rule, name, scorer.roster)]
    health = piece.profile.health
    prize = sum([r.points * (health if r.count == "damage" else 1) / r.per for r in rules])
    # A trait that others have too is better kept for them.
    sharing = sum(trait in unit.traits for unit in scorer.roster.units.values())
    return prize / (2 + health) - sharing / 100


def _promise(game: Game, seat: Seat, objective: Objective) -> float:
    """The points that a secondary can be expected to bring."""
    assert game.scorer is not None
    scorer, naming = game.scorer.copy(), objective.names
    named = scorer.roster.nameable(seat.index, naming) if naming else []
    scorer.read(Pick(seat.index, objective.id, tuple(named[: naming.count if naming else 0])))
    tracker = scorer.trackers[-1]
    points = sum([_expected(game, scorer, tracker, rule) for rule in objective.scoring])
    for other in scorer.trackers:
        fights = any(rule.counts_deeds for rule in objective.scoring)
        if other.excludes(tracker, is_enemy=fights) or tracker.excludes(other, is_enemy=False):
            points *= 0.7
    return min(points, objective.max or points)


def _expected(game: Game, scorer: Scorer, tracker: ObjectiveTracker, rule: ObjectiveRule) -> float:
    seats, last = tracker.seats_for(rule), game.scenario.rounds
    own = [p for p in game.characters if p.seat and p.seat.index in seats and p.profile]
    rounds = sum(rule.holds_in(round, last) for round in range(1, last + 1))
    if not rule.counts_deeds:
        able = [p for p in own if scorer.roster.fits(p.name, rule.of, tracker.named)]
        if len(able) < rule.at_least:
            return 0.0
        times = 1 if rule.when == "game-ends" else rounds - (rule.when == "my-turn-starts")
        return rule.points * times * _ease(game, rule, able)
    offence = sum(
        [stats_of(p.profile, game.library, game.edition).offence for p in own if p.profile]
    )
    enemies = [piece.name for piece in game.characters if piece.side != tracker.side]
    prey = sum(tracker.is_about(rule, name, scorer.roster) for name in enemies)
    # It will go for those that count.
    deeds = _FRAGS * offence * min(1.0, 1.5 * prey / len(enemies)) * rounds / last
    deeds *= (_DAMAGE_A_FRAG if rule.count == "damage" else 1) / rule.per
    if rule.per > 1:
        deeds = deeds / 5 if rule.once_per in ("turn", "round") else max(0.0, deeds - 0.3)
    return rule.points * (min(deeds, 0.8) if rule.once_per == "game" else deeds)


def _ease(game: Game, rule: ObjectiveRule, able: list[Piece]) -> float:
    """How often a position is had when it is looked at."""
    if rule.in_ == "enemy-zone":
        return min(0.8, max(game.attribute(piece, "speed") for piece in able) / 10)
    if rule.count == "markers" and rule.is_ == "each":
        return 0.5 * len(able)
    ease = 0.9 if rule.in_ == "own-zone" else 0.75
    return float(ease**rule.at_least * (0.7 if rule.throughout or rule.idle else 1.0))
