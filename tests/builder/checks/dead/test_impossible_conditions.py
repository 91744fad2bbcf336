"""Conditions that never hold, beside near misses that can."""

import pytest

from builder.checks.snippets import DRAW


@pytest.mark.parametrize(
    ("never", "sometimes"),
    [
        ("self: {with-state: dazzled, without-state: any}", "self: {without-state: any}"),
        (
            "self: {with-state: dazzled, without-state: dazzled}",
            "self: {with-state: [dazzled, taunted], without-state: dazzled}",
        ),
        ("self: {range: 1-3}", "self: {range: 1-3, from: target}"),
        ("self: {other: true}", "target: {other: true}"),
        ("self: {health: 5+}", "self: {initiative: 7+}"),
        ("self: {speed: 6+}", "self: {speed: 0-2}"),
        ("some: {one: enemies, range: 0}", "some: {one: allies, range: 0}"),
        ("some: {one: enemies, is: allies}", "some: {one: enemies, is: minions}"),
        (
            "target: {zone: scoring, outside: scoring}",
            "target: {zone: scoring, outside: deployment}",
        ),
        ("target: {range: 2-4, next-to: self}", "target: {range: 1-4, next-to: self}"),
        ("some: {one: minions}, none: {one: minions}", "some: {one: allies}, none: {one: minions}"),
        ("underdog: true, not: {underdog: true}", "underdog: true, not: {self: {damaged: true}}"),
        ("count: {per: round}, is: 6+", "count: {per: round}, is: 5+"),
        ("count: {per: damage}, is: 3+", "count: {per: damage, of: target}, is: 3+"),
        (
            "count: {per: token, state: dazzled}, is: 2+",
            "count: {per: token, state: burning}, is: 2+",
        ),
    ],
)
def test_a_condition_that_never_holds(sample, never, sometimes):
    skill = "when: before-my-roll, if: {%s}, do: " + DRAW
    sample.add("skills", never=skill % never, sometimes=skill % sometimes)
    (found,) = sample.findings()
    # Another pack's card or scenario could change these.
    is_open = any(word in never for word in ("health", "speed", "round", "per: damage"))
    assert found.code == ("impossible-condition" if is_open else "dead-effect")
    assert found.span.source_line.startswith("  never:")


@pytest.mark.parametrize(
    "condition",
    ["none: {one: enemies, range: 0}", "any-of: [{underdog: true}, {self: {other: true}}]"],
)
def test_a_part_that_never_holds_in_a_condition_that_can(sample, condition):
    sample.add("skills", knack=f"when: before-my-roll, if: {{{condition}}}, do: {DRAW}")
    assert sample.verdicts() == ["warning impossible-condition"]


def test_fatal_damage_can_be_seen_before_the_infirmary(sample):
    sample.add("skills", knack=f"when: my-damage-taken, if: {{self: {{damage: 3+}}}}, do: {DRAW}")
    assert sample.verdicts() == []


@pytest.mark.parametrize(("reach", "count"), [("1", 1), ("1-2", 0)])
def test_a_switch_for_a_target_that_the_attack_cannot_have(sample, reach, count):
    price = "- spend: [special, special]\n"
    sample.edit(price, f"{price}        if: {{target: {{range: {reach}}}}}\n")
    assert sample.verdicts() == ["warning impossible-condition"] * count


def test_a_range_with_no_end_is_quoted_as_it_is_written(sample):
    switch = f"{{spend: [special], if: {{target: {{range: 1}}}}, do: {DRAW}}}"
    sample.add("attacks", snipe=f"cost: 2, dice: [orange], range: 3+, switches: [{switch}]")
    said = " ".join(each.message for each in sample.findings())
    assert "the action's own range is 3+." in said
