"""Things that a reader of a card couldn't tell apart."""

import pytest

DRAW = "[draw: {tactics: 1}]"
SAME_NAME = ["warning same-name"]


@pytest.mark.parametrize(
    ("letter", "colour", "said"),
    [
        ("r", "#8A4B1E", "both have the letter `r`."),
        # Blue is Z in Spanish.
        ("Z", "#8A4B1E", "both have the letter `Z` in es."),
        ("U", "#D02030", "hard to tell from that of `core/red`."),
        ("U", "#8A4B1E", None),
    ],
)
def test_a_die_that_looks_like_another(sample, letter, colour, said):
    die = f"{{name: Rust, letter: {letter}, colour: '{colour}', faces: [[block], []]}}"
    messages = [each.message for each in sample.write("dice/rust.yaml", die).findings()]
    assert [each.endswith(said) for each in messages] == ([True] if said else [])


@pytest.mark.parametrize(
    ("file", "text", "verdicts"),
    [
        ("terrain/fog.yaml", "name: SMOKE", SAME_NAME),
        ("terrain/fog.yaml", "name: {en: Fog, es: Humo, fr: Brume}", SAME_NAME),
        ("terrain/fog.yaml", "name: Fog", []),
        ("terrain/fog.yaml", "name: Lit-up", SAME_NAME),
        ("terrain/fog.yaml", "extends: core/smoke", SAME_NAME),
        ("terrain/smoke.yaml", "{extends: core/smoke, fades: false}", []),
        ("minions/cat.yaml", "{name: Gata, health: 1, defense: [black]}", SAME_NAME),
        ("states/fast.yaml", "name: +2 Speed", []),
        ("states/slow.yaml", "name: -2 Speed", SAME_NAME),
        # No card names a tactic, and a deck has Dodge twice.
        ("tactics/duck.yaml", "extends: core/dodge", []),
    ],
)
def test_an_item_named_like_another(sample, file, text, verdicts):
    assert sample.write(file, text).verdicts("unused-state", "never-in-play") == verdicts
    assert all(each.span.file.startswith("night-shift/") for each in sample.findings())


@pytest.mark.parametrize("name", ["Flare", "Contender", "{en: Glow, es: Bengala}"])
def test_two_abilities_of_one_character(sample, name):
    sample.edit("{en: Afterglow, es: Resplandor, fr: Lueur}", name)
    assert sample.verdicts() == SAME_NAME


@pytest.mark.parametrize(
    ("old", "new"),
    [("{en: Flare, es: Bengala, fr: Fusée}", "Misdirection"), ("  flare:", "  misdirection:")],
    ids=["one name", "one id"],
)
def test_another_characters_ability_matters_once_a_card_names_it(sample, old, new):
    assert sample.edit(old, new).verdicts() == []
    sample.tactic(f"when: after-ally-action, action: misdirection, do: {DRAW}")
    assert sample.verdicts() == SAME_NAME
