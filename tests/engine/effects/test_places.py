"""A verb's declaration of where it may stand agrees with what `check` accepts there."""

from contextlib import suppress

import pytest

from generating import Dud, Generator, lab
from hexadome_builder.packs import load_packs, parse_part
from hexadome_builder.packs.schema import shapes
from hexadome_engine.effects.moments import MOMENTS
from hexadome_engine.effects.places import places_in
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.language import VERBS


def offered(place):
    return {word for word, cls in VERBS.items() if cls.fits(place.scope)}


def test_what_is_offered_follows_the_moment_and_the_steps_before():
    steps = "[choose: {who: {one: allies}}, heal: {who: chosen}]"
    skill = parse_part(Skill, f"{{name: S, when: before-my-roll, do: {steps}}}", lab().library)
    places = {(it.field, it.position): it for it in places_in(skill)}
    assert list(places) == [("do", 0), ("do", 1), ("do", 2), ("may", 0), ("passive", 0)]
    assert ["chosen" in places["do", n].scope for n in range(3)] == [False, True, True]
    assert {"add", "heal", "modify"} <= offered(places["do", 0])
    assert not {"reroll", "perform", "repeat", "prevent"} & offered(places["do", 0])
    assert {"modify", "heal"} & offered(places["passive", 0]) == {"modify"}


@pytest.fixture(scope="module")
def shipped_places():
    return [place for item in load_packs().library.items() for place in places_in(item)]


def test_every_shipped_step_would_be_offered_where_it_stands(shipped_places):
    steps = [
        (step, place)
        for place in shipped_places
        for step in getattr(place.holder, place.field)[place.position :][:1]
    ]
    assert len(steps) > 200
    assert [step for step, place in steps if not step.fits(place.scope)] == []


@pytest.fixture(scope="module")
def scopes():
    skills = (Skill(id="a/b", name=None, when=name) for name in MOMENTS)
    return {place.scope for skill in skills for place in places_in(skill)}


@pytest.mark.parametrize("word", VERBS)
def test_a_verb_is_offered_just_where_some_form_of_it_is_valid(word, scopes):
    generator = Generator(lab().library, word)

    def can_stand(scope, tries):
        for _ in range(tries):
            generator.fuel = 4
            with suppress(Dud):
                return bool(generator.record(shapes.verbs()[word], scope, 2))
        return False

    for scope in generator.random.sample(sorted(scopes, key=sorted), 6):
        fits = VERBS[word].fits(scope)
        assert can_stand(scope, 400 if fits else 2) == fits, sorted(scope)
