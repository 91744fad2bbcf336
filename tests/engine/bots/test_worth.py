"""Every verb estimates its own worth, so that no card is left out of a balance report."""

import pytest

from hexadome_engine.effects.steps import Step
from hexadome_engine.language import VERBS
from hexadome_engine.language.base.verb import PieceStep
from hexadome_engine.language.passives.passive import PassiveVerb
from hexadome_engine.language.verbs.rolls import RollStep

HOOKS = {PassiveVerb: "benefit", PieceStep: "worth_on", RollStep: "worth_in", Step: "worth"}


def has_an_estimate(verb):
    base, hook = next(each for each in HOOKS.items() if issubclass(verb, each[0]))
    if verb.prepares:
        base, hook = Step, "worth_with"
    return getattr(verb, hook) is not getattr(base, hook)


@pytest.mark.parametrize("word", VERBS)
def test_a_verb_says_what_it_is_worth(word):
    assert has_an_estimate(VERBS[word]), "see 'Adding a verb' in docs/bots.md"


@pytest.mark.parametrize("base", HOOKS)
def test_one_that_does_not_is_noticed(base):
    assert not has_an_estimate(type("Forgetful", (base,), {}))
