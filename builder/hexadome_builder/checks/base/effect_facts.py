"""Facts about moments and steps on which several checks rely."""

from hexadome_engine.effects.abilities import Action
from hexadome_engine.language.verbs.free_actions import Perform

# Events, each group in the order in which they happen.
BEFORE_ACTIONS = ("activation-starts", "preparation-starts", "actions-start")
OF_ACTIVATIONS = (*BEFORE_ACTIONS, "activation", "actions-end", "activation-ends")
BEFORE_THE_TURNS = ("round-starts", "planning-ends")
AFTER_THE_TURNS = ("objectives-start", "objectives-end", "round-ends")
OF_ROUNDS = (*BEFORE_THE_TURNS, *AFTER_THE_TURNS)
OUTSIDE_ACTIVATIONS = (*OF_ROUNDS, "turn-starts", "initiative-revealed", "turn-ends")
OF_CHARACTERS = (*OF_ACTIVATIONS, "initiative-revealed", "movement")
"""Events that never happen to a minion."""

LIMITS = ("activation", "round", "game")
"""The values of `once-per` that stop an ability from repeating within an activation."""


def can_perform(step: Perform, action: Action) -> bool:
    is_cheap_enough = step.max_cost is None or action.cost <= step.max_cost
    return is_cheap_enough and action.is_among(step.action) and action.key not in step.except_
