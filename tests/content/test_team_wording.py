"""Every field of team play's items shows in their wording, in every language."""

from collections import Counter

import pytest

from generating import Generator, as_yaml, mechanics
from hexadome_builder.packs import load_packs
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.common.values import Text
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.model.battles import Battle, TableEffect, TableRule
from hexadome_engine.model.missions import Format, LayoutRow, Lighting, Mission, StoneRow, Stratagem
from hexadome_engine.model.objectives import Naming, Objective, ObjectiveRule, Trait, UnitFilter
from hexadome_engine.model.scenarios import Scenario

LANGUAGES = ("en", "es", "fr")
PARTS = (
    *(Objective, ObjectiveRule, UnitFilter, Naming, Trait, Stratagem, Lighting),
    *(Format, Mission, LayoutRow, StoneRow, Battle, TableRule, TableEffect),
)
# The form is on the card's face. A pack has one format, and `rules` are changed from within.
NOT_GENERATED = {"form", "format", "rules"}


class TeamGenerator(Generator):
    def value(self, shape, field, scope, depth):
        if field.name == "zone":
            return self.random.choice("123456")
        if field.name == "while_":
            return Text({"": self.random.choice(["Fog", "Dusk"])})
        return super().value(shape, field, scope, depth)


@pytest.fixture(scope="module")
def packs():
    return load_packs(["team-play", "team-play-tabletop"]).packs


def meaning(value):
    """Lists of ids and of die results are sets."""
    plain = as_yaml(value)
    if isinstance(plain, list) and all(isinstance(each, str | int) for each in plain):
        return set(plain)
    return plain


def unworded_changes(pack, seed, steps, changed):
    """Walks away from each shipped item, a field at a time, trying every field at each step."""
    generator = TeamGenerator(pack.library, seed)
    wordings = [Wording(pack, language, strict=True) for language in LANGUAGES]

    def wanted(cls, field):
        is_due = changed[cls, field] < 3 or generator.random.random() < 0.1
        return cls in PARTS and field not in NOT_GENERATED and is_due

    for item in pack.items:
        if not isinstance(item, (*PARTS, Scenario)):
            continue
        for _ in range(steps):
            before = [transcript(item, wording) for wording in wordings]
            mutations = list(generator.mutations(item, wanted))
            for part, field, value, mutant in mutations:
                if meaning(value) == meaning(getattr(part, field)) or is_idle(part, field):
                    continue
                changed[type(part), field] += 1
                for wording, text in zip(wordings, before, strict=True):
                    if transcript(mutant, wording) == text and not is_blank(part, field, value):
                        yield wording.language, field, as_yaml(value), as_yaml(part), text
            item = generator.random.choice(mutations)[-1] if mutations else item


def is_idle(part, field):
    return field == "hold_within" and not part.markers


def is_blank(part, field, value):
    """`of: {}` asks as little as no `of`."""
    return not as_yaml(value) and not as_yaml(getattr(part, field)) and field in ("of", "who")


def test_changing_a_field_changes_the_wording_in_every_language(packs):
    changed = Counter()
    for pack in packs:
        assert list(unworded_changes(pack, 0, 4, changed)) == []
    fields = {(cls, field.name) for cls in PARTS for field in mechanics(cls)}
    # No valid item differs from another in `own` or `borrows` alone. A stratagem's trigger is
    # worded as a tactic's, whose rarer fields the random abilities try.
    bound = {"own", "borrows", *(field.name for field in mechanics(Trigger))}
    untried = {(cls, name) for cls, name in fields - set(changed) if name not in NOT_GENERATED}
    assert {cls for cls, _ in untried} <= {Naming, Stratagem}
    assert {name for _, name in untried} <= bound


@pytest.mark.parametrize(
    ("id", "language", "expected"),
    [
        ("team-play/kingslayer", "en", "that you deal to the named enemy, if it is a character"),
        ("team-play/kingslayer", "es", "enviar a la Enfermería al Enemigo designado"),
        ("team-play/combustion", "en", "Fire: Anyone within 2 hexes of this token has"),
        ("team-play/old-school", "fr", "Au dernier Round : 1 point si vous envoyez"),
        ("team-play-tabletop/old-school", "fr", "Au dernier round : 1 point si vous détruisez"),
        ("team-play-tabletop/giant-hunter", "en", "Monster or Vehicle and with 7+ wounds."),
        ("team-play-tabletop/king-of-the-hill", "en", "centre. Count only units that began"),
        ("team-play/hold-and-destroy", "en", "if, in that round, the rival has lost more"),
    ],
)
def test_what_could_be_misread_is_put_plainly(packs, id, language, expected):
    pack, item = next((pack, item) for pack in packs for item in pack.items if item.id == id)
    assert expected in " ".join(transcript(item, Wording(pack, language)))
