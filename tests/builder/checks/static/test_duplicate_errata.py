"""Correcting one of two copies of a card."""

import pytest


@pytest.mark.parametrize(
    ("card", "change", "twins"),
    [
        ("dodge", "do: [add: {dice: [green]}]", ["dodge-2"]),
        ("focus-2", "afterwards: deck", ["focus"]),
        ("dodge", "flavor: Missed me.", []),
        ("champions-luck", "afterwards: deck", []),
        ("block-maximus", "afterwards: deck", []),
    ],
)
def test_correcting_one_copy_of_a_card_names_the_other(sample, card, change, twins):
    found = sample.write(f"tactics/{card}.yaml", f"extends: core/{card}\n{change}").findings()
    helps = [each.help for each in found if each.code == "uncorrected-twin"]
    assert [help.split("`")[1] for help in helps] == [f"{twin}.yaml" for twin in twins]
