"""Works out which kind of roll was asked about, and gets its odds."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from hexadome_builder.packs.yaml.load_errors import listed
from hexadome_builder.simulation.odds.parties import BadQuestion, Party, actions_on
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.selectors import Filter
from hexadome_engine.model.cards import Profile
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition
from hexadome_engine.odds.bare_pools import opposed_odds, simple_odds
from hexadome_engine.odds.roll_setup import Fighter, RollSetup, plain_action, plain_character
from hexadome_engine.odds.search import CardOdds, card_odds
from hexadome_engine.odds.weights import Distribution
from hexadome_engine.state.dice import within_limit

Kind = Literal["attack", "simple", "disengage"]

_NOTHING: Distribution = {0: Fraction(1)}


@dataclass(frozen=True)
class Question:
    library: Library
    edition: Edition
    active: Party
    other: Party | None
    disengage: bool = False
    supporters: int = 0
    range: int | None = None
    action_points: int | None = None
    moved: int = 0

    @property
    def parties(self) -> list[Party]:
        return [self.active, self.other] if self.other else [self.active]


@dataclass(frozen=True)
class Answer:
    kind: Kind
    question: Question
    odds: CardOdds
    action: Action | None = None
    by_the_cards: bool = False
    """False for bare pools, which have no range, frags or switches."""
    dropped: tuple[str, ...] = ()
    """Dice beyond the limit for their colour."""


def answer(question: Question) -> Answer:
    other = question.other
    if other and other.action:
        name = short_id(other.fighter.card.id)
        raise BadQuestion(f"Only the first card uses an ability. Write the second as `{name}`.")
    if question.disengage and (other is None or question.active.action):
        raise BadQuestion("Name who disengages and from whom, as in `gata maximus --disengage`.")
    if question.disengage and not all(
        isinstance(party.profile, Profile) for party in question.parties
    ):
        raise BadQuestion("Minions neither disengage nor make anyone disengage.")
    if _is_bare(question):
        return _of_pools(question)
    action = None if question.disengage else _action(question)
    if action and action.is_attack and other is None:
        raise BadQuestion("An attack needs a defender: add a character, or a pool in quotes.")
    if action and not action.is_attack and other and other.pool is not None:
        raise BadQuestion(f"`{action.key}` is not an attack, so nobody rolls against it.")
    if action and other is None and isinstance(action.targets, Filter):
        # Whom it is aimed at was left open, so the target is taken to suit it.
        action = replace(action, targets=None)
    trial = RollSetup(
        question.library,
        question.edition,
        question.active.fighter,
        other.fighter if other else Fighter(plain_character("target")),
        action,
        question.range,
        question.action_points,
        question.moved,
        question.supporters,
    )
    kind: Kind = "disengage" if action is None else "attack" if action.is_attack else "simple"
    return Answer(kind, question, card_odds(trial), action, by_the_cards=True)


def _is_bare(question: Question) -> bool:
    """Whether both sides are plain pools, with no range, state or other circumstance."""
    return question.range is None and all(
        party.pool is not None and party.fighter == Fighter(party.fighter.card)
        for party in question.parties
    )


def _action(question: Question) -> Action:
    party, profile = question.active, question.active.profile
    if party.pool == ():
        raise BadQuestion("The first pool has nothing to roll.")
    if party.pool:
        return plain_action(party.pool, attack=question.other is not None)
    if not isinstance(profile, Profile):
        raise BadQuestion("A minion has no attacks or actions. It can only be the defender.")
    if party.action:
        return party.action
    if question.other and len(profile.attacks) == 1:
        return next(iter(profile.attacks.values()))
    name = short_id(party.fighter.card.id)
    actions = actions_on(profile, question.library, question.edition)
    choices = [f"{name}.{key}" for key, action in actions.items() if action.dice]
    raise BadQuestion(f"Say which attack or action: {listed(choices) or 'it has none with dice'}.")


def _of_pools(question: Question) -> Answer:
    edition, dice = question.edition, question.library.dice
    given = [list[str](party.pool or ()) for party in question.parties]
    given[-1] += edition.disengage_support * question.supporters
    pools = [tuple(within_limit(pool, edition.dice_per_colour)) for pool in given]
    dropped = [Counter(pool) - Counter(kept) for pool, kept in zip(given, pools, strict=True)]
    zero = Fraction(0)
    rolled = tuple({pool: Fraction(1)} for pool in pools)
    odds = CardOdds(0, rolled, _NOTHING, _NOTHING, _NOTHING, zero, zero, zero, ())
    kind: Kind = "simple" if len(pools) == 1 else "disengage" if question.disengage else "attack"
    if kind == "simple":
        odds = replace(odds, successes=simple_odds(pools[0], dice))
    else:
        dealt, taken = opposed_odds(pools[0], pools[1], dice)
        odds = replace(odds, successes=dealt)
        odds = replace(odds, to_defender=dealt, to_attacker=taken) if kind == "attack" else odds
    return Answer(kind, question, odds, dropped=tuple(d for c in dropped for d in c.elements()))
