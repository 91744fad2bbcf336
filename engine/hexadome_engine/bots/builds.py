"""What a side of a character's card is good for, read off its mechanics once."""

from __future__ import annotations

from functools import lru_cache
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine.bots.chances import chances_of, mean_of
from hexadome_engine.language.amounts import Count
from hexadome_engine.language.verbs.movement import Displace, Place, Push, Swap
from hexadome_engine.language.verbs.rolls import Add
from hexadome_engine.language.worth import ACTION_POINT
from hexadome_engine.spec import walk
from hexadome_engine.values import Pool, Range

if TYPE_CHECKING:
    from hexadome_engine.content.cards import Profile
    from hexadome_engine.content.library import Library
    from hexadome_engine.content.scenarios import Edition
    from hexadome_engine.language.abilities import Action

_DAMAGE = 0.22
"""What a point of damage is usually worth."""


class Build(NamedTuple):
    attack: Pool
    """The dice of its best attack."""
    attack_range: Range
    attacks: int
    """How many of those its energy pays for."""
    reach: int
    """The range of its main action, which need not be an attack."""
    offence: float
    """What an activation's actions are usually worth."""
    moves_others: bool
    worth: float


@lru_cache(maxsize=1024)
def build_of(profile: Profile, library: Library, edition: Edition) -> Build:
    chances = chances_of(library, edition.dice_per_colour)
    common = [library.actions[each] for each in edition.common_actions]

    def uses(action: Action) -> int:
        return 1 if action.once_per else min(2, profile.energy // max(1, action.cost))

    def punch(action: Action) -> float:
        return mean_of(chances.opposed(_usual_dice(action), ("block",))[0]) * sqrt(uses(action))

    attacks = [each for each in (*profile.attacks.values(), *common) if each.is_attack]
    best = max(attacks, key=punch, default=None)
    hitting = _DAMAGE * punch(best) if best else 0.0
    tricks = 1.5 * ACTION_POINT * min(2, len(profile.actions))
    aimed = [each.range.high for each in profile.actions.values() if each.range and each.is_aimed]
    attack_range = best.range if best and best.range else Range(1, 0)
    offence = max(hitting, tricks) + min(hitting, tricks) / 3
    return Build(
        attack=_usual_dice(best) if best else (),
        attack_range=attack_range,
        attacks=uses(best) if best else 0,
        reach=max(aimed) if aimed and not profile.attacks else attack_range.high,
        offence=offence,
        moves_others=any(
            isinstance(each, Displace | Push | Place | Swap) and each.who != "self"
            for action in (*profile.attacks.values(), *profile.actions.values())
            for each in walk(action)
        ),
        worth=offence + 0.03 * profile.speed + 0.04 * profile.health + 0.01 * profile.initiative,
    )


def _usual_dice(action: Action) -> Pool:
    """With one helping of whatever it adds to its own roll."""
    adds = [step for step in action.always if isinstance(step, Add) and step.who == "self"]
    return (*action.dice, *(die for step in adds if not step.if_ for die in step.dice))


@lru_cache(maxsize=1024)
def run_up_of(action: Action) -> int:
    """The movement points that are worth spending before it, if it counts them."""
    counts = [each for each in walk(action) if isinstance(each, Count)]
    return max((each.max or 4 for each in counts if each.per == "movement-spent"), default=0)
