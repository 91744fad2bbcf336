"""Published values, the number of tactics, and printed numbers."""

import pytest


@pytest.mark.parametrize(
    ("old", "most", "beyond"),
    [
        ("initiative: 5", "initiative: 7", "initiative: 8"),
        ("speed: 4", "speed: 3", "speed: 2"),
        ("energy: 5", "energy: 3", "energy: 6"),
        ("cost: 2", "cost: 3", "cost: 4"),
        ("range: 2-5", "range: 2-8", "range: 2+"),
        ("[green, blue]", "[green, blue, red, red, block]", "[green, blue, red, red, black]"),
        ("[block, special]", "[block, block, block, block]", "[block, block, block, block, block]"),
    ],
)
def test_values_beyond_the_published_ones(sample, old, most, beyond):
    assert sample.edit(old, most).findings() == []
    (found,) = [f for f in sample.edit(most, beyond).findings() if f.code != "unpayable-switch"]
    assert (found.severity, found.code) == ("warning", "unusual-value")
    assert beyond in found.span.source_line


def test_the_published_values_are_the_editions(sample):
    sample.edit("health: 3", "health: 9")
    sample.write("editions/revised.yaml", "{extends: core/revised, published: {health: 2-9}}")
    assert sample.findings() == []


def test_too_few_tactics_gives_both_counts(sample):
    (sample.path / "tactics/blackout.yaml").unlink()
    (found,) = sample.findings()
    assert found.severity == "warning"
    assert "comes with 4 tactics, and `lumen` has 3" in found.message
    for name in ("overcharge", "second-wind"):
        (sample.path / f"tactics/{name}.yaml").unlink()
    assert sample.verdicts() == ["error tactic-count"]


@pytest.mark.parametrize(
    ("number", "verdicts"),
    [("ns-1", ["warning number-clash"]), ("009", ["note number-clash"]), ("NS10", [])],
)
def test_numbers(sample, number, verdicts):
    assert sample.edit("NS02", number, "tactics/blackout.yaml").verdicts() == verdicts


def test_a_variant_may_keep_the_number_that_it_inherits(sample):
    assert sample.write("tactics/duck.yaml", "extends: core/dodge").findings() == []


def test_a_fault_in_what_another_pack_wrote_is_shown_in_this_one(sample):
    sample.write("characters/parvati.yaml", "extends: core/parvati\nenergy: 1")
    found = [each for each in sample.findings() if each.code == "unaffordable-action"]
    assert {each.span.file for each in found} == {"night-shift/characters/parvati.yaml"}
    assert "core/characters/parvati.yaml" in found[0].help
