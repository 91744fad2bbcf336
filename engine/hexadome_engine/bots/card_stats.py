"""Cached figures that the bots derive from a card: its damage, range and general worth."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, NamedTuple

from hexadome_engine.bots.dice_odds import DiceOdds, dice_odds_of, mean_of
from hexadome_engine.bots.imagined_rolls import TypicalHand
from hexadome_engine.common.spec import Part, walk
from hexadome_engine.common.values import Pool, Range
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.selectors import Area
from hexadome_engine.language.base.worth import ACTION_POINT, SUCCESS
from hexadome_engine.language.verbs.free_actions import Perform, Repeat
from hexadome_engine.language.verbs.movement import Displace, Place, Push, Swap
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.language.verbs.points import Gain
from hexadome_engine.language.verbs.rolls import Add
from hexadome_engine.language.verbs.tokens import Impose
from hexadome_engine.model.cards import Profile, Tactic
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition

DAMAGE: Final = 0.28
"""What a point of damage is usually worth."""


@dataclass(frozen=True, eq=False, slots=True)
class CardStats:
    attack: Pool
    """The dice of its best attack."""
    attack_range: Range
    attacks: int
    """How many of those its energy pays for."""
    attack_cost: int
    blow: float
    """The damage that one of them usually deals."""
    reach: int
    """The range of its main action, which need not be an attack."""
    offence: float
    """What an activation's actions are usually worth."""
    damage_output: float
    """The damage that an activation usually deals."""
    hold_chance: float
    """The chance that it would stop a copy of itself from disengaging."""
    moves_others: bool
    hinders: bool
    """Whether it has an action that imposes a state on its target."""
    worth: float


@lru_cache(maxsize=1024)
def stats_of(profile: Profile, library: Library, edition: Edition) -> CardStats:
    chances = dice_odds_of(library, edition)
    common = [library.actions[each] for each in edition.common_actions]

    def uses(action: Action) -> int:
        return 1 if action.once_per else min(5, profile.energy // max(1, action.cost))

    def blow(action: Action) -> float:
        return mean_of(chances.opposed(_usual_dice(action), ("block",))[0])

    def damage_output(action: Action) -> float:
        return blow(action) * (0.3 + 0.69 * uses(action))

    attacks = [each for each in (*profile.attacks.values(), *common) if each.is_attack]
    best = max(attacks, key=damage_output, default=None)
    hitting = DAMAGE * damage_output(best) if best else 0.0
    tricks = 1.5 * ACTION_POINT * min(2, len(profile.actions))
    aimed = [each.range.high for each in profile.actions.values() if each.range and each.is_aimed]
    attack_range = best.range if best and best.range else Range(1, 0)
    offence = max(hitting, tricks) + min(hitting, tricks) / 3
    return CardStats(
        attack=_usual_dice(best) if best else (),
        attack_range=attack_range,
        attacks=uses(best) if best else 0,
        attack_cost=max(1, best.cost) if best else 1,
        blow=blow(best) if best else 0.0,
        reach=max(aimed) if aimed and not profile.attacks else attack_range.high,
        offence=offence,
        damage_output=damage_output(best) if best else 0.0,
        hold_chance=chances.opposed(profile.agility, profile.brawn)[0][0],
        moves_others=any(
            isinstance(each, Displace | Push | Place | Swap) and each.who != "self"
            for action in (*profile.attacks.values(), *profile.actions.values())
            for each in walk(action)
        ),
        hinders=any(
            isinstance(each, Impose) and each.who != "self"
            for action in profile.actions.values()
            for each in walk(action)
        ),
        worth=offence + 0.041 * profile.speed + 0.039 * profile.health + 0.011 * profile.initiative,
    )


@lru_cache(maxsize=1 << 13)
def threat_of(chances: DiceOdds, attacker: CardStats, defense: Pool, left: int) -> float:
    """The share of a character's life that an attacker's activation can be expected to take."""
    dealt, left = chances.opposed(attacker.attack, defense)[0], max(1, left)
    return sum(dealt[left:]) + 0.4 * min(1.0, mean_of(dealt) * attacker.attacks / left)


def _usual_dice(action: Action) -> Pool:
    """Its pool, with the dice that it adds to its own roll counted once."""
    adds = [step for step in action.always if isinstance(step, Add) and step.who == "self"]
    return (*action.dice, *(die for step in adds if not step.if_ for die in step.dice))


class ActionTraits(NamedTuple):
    run_up: int
    """The movement points that are worth spending before the action, if it counts them."""
    is_situational: bool
    """Whether its worth depends on more than the state of its user and its target."""


@lru_cache(maxsize=1024)
def traits_of(action: Action) -> ActionTraits:
    parts = [each for step in (*action.always, *action.on_success) for each in walk(step)]
    counts = [each for each in parts if isinstance(each, Count) and each.per == "movement-spent"]
    return ActionTraits(
        run_up=max((each.max or 4 for each in counts), default=0),
        is_situational=bool(counts) or not all(map(_is_situation_free, parts)),
    )


def _is_situation_free(part: Part) -> bool:
    if isinstance(part, Displace):
        return part.who != "self"
    if isinstance(part, Count):
        return part.per in ("speed", "energy", "health", "initiative", "damage", "token")
    return not isinstance(part, Area | Pay | Push | Swap | Perform | Repeat)


@lru_cache(maxsize=1024)
def is_about_the_target(switch: Switch) -> bool:
    return switch.speaks_of_target or any(isinstance(each, Repeat) for each in walk(switch))


@lru_cache(maxsize=1024)
def promise_of(tactic: Tactic, chances: DiceOdds) -> float:
    """What a tactic in hand is worth, against the usual one.

    One that adds dice is worth keeping for a roll that matters, the more so the more it adds. One
    that few moments suit is not worth keeping for a better one.
    """
    steps = tactic.steps
    added = [die for step in steps if isinstance(step, Add) for die in step.dice]
    if added:
        return min(2.0, 0.34 + TypicalHand(chances, ()).worth(added) / (2 * SUCCESS))
    if all(isinstance(step, Gain) and step.resource and not step.if_ for step in steps):
        # A resource keeps as well as the card does.
        return 0.099
    choosy = any(isinstance(each, Area | Condition) for each in walk(tactic))
    return 0.88 if tactic.moment.whose != "my" else 0.77 if choosy or tactic.played_by else 0.7
