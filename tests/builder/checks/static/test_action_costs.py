"""Actions that cost more than their character can have."""

import pytest


@pytest.mark.parametrize(
    ("cost", "skill", "severity"),
    [
        (5, None, None),
        (6, None, "warning"),
        (9, None, "error"),
        (9, "passive: [modify: {attribute: energy, by: 4}]", None),
        (9, "passive: [modify: {attribute: cost, by: -4, action: flare}]", None),
        (9, "passive: [modify: {attribute: cost, by: -4, action: attacks}]", "error"),
        (9, "when: my-actions-start, do: [gain: {action-points: 1}]", "error"),
        (9, "when: my-damage-dealt, do: [gain: {action-points: 1}]", None),
        (9, "when: my-frag, may: [perform: {who: self, action: flare}]", None),
    ],
)
def test_an_action_dearer_than_its_character(sample, cost, skill, severity):
    sample.edit("cost: 2", f"cost: {cost}").add("skills", **({"knack": skill} if skill else {}))
    expected = [f"{severity} unaffordable-action"] if severity else []
    assert sample.verdicts("unusual-value", "free-harm") == expected


def test_a_compulsory_payment_is_part_of_the_cost(sample):
    sample.add("actions", zap="cost: 3, always: [pay: {action-points: 9}, draw: {tactics: 1}]")
    assert sample.verdicts() == ["error unaffordable-action"]
