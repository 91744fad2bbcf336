"""Harm that can be repeated for nothing, beside near misses that run out."""

import pytest

SHOT = "dice: [orange], range: 1-3"
HURT = "damage: {who: {one: enemies, range: 1-3}}"
FREE_HARM = ["warning free-harm"]


def test_an_attack_that_costs_nothing(sample):
    (found,) = sample.edit("cost: 3", "cost: 0").findings()
    assert (found.code, found.span.source_line.strip()) == ("free-harm", "cost: 0")


@pytest.mark.parametrize(
    ("section", "free", "limited"),
    [
        ("attacks", f"cost: 0, {SHOT}", f"cost: 0, {SHOT}, once-per: activation"),
        ("actions", f"cost: 0, always: [{HURT}]", "cost: 0, always: [damage: {who: self}]"),
        (
            "actions",
            "cost: 0, always: [discard: {player: rival}]",
            "cost: 0, always: [pay: {tactics: 1}, discard: {player: rival}]",
        ),
        (
            "attacks",
            f"cost: 2, {SHOT}, always: [gain: {{action-points: 2}}]",
            f"cost: 2, {SHOT}, always: [gain: {{action-points: 1}}]",
        ),
        (
            "attacks",
            f"cost: 0, {SHOT}, always: [pay: {{movement-points: 1}}, gain: {{movement-points: 1}}]",
            f"cost: 0, {SHOT}, always: [pay: {{movement-points: 1}}]",
        ),
        (
            "attacks",
            f"cost: 3, {SHOT}, always: [repeat: {{}}]",
            f"cost: 3, {SHOT}, on-success: [repeat: {{}}]",
        ),
        (
            "skills",
            f"when: my-activation, may: [{HURT}]",
            f"when: my-activation, may: [pay: {{action-points: 1}}, {HURT}]",
        ),
        (
            "skills",
            "when: my-damage-dealt, do: [damage: {who: target}]",
            "when: my-damage-dealt, roll: attack, once-per: roll, do: [damage: {who: target}]",
        ),
        (
            "skills",
            "when: enemy-damage-taken, do: [damage: {who: that}]",
            "when: my-damage-taken, do: [damage: {who: attacker}]",
        ),
        (
            "skills",
            "when: after-my-attack, may: [perform: {who: self, action: arc-lamp}]",
            "when: my-frag, may: [perform: {who: self, action: arc-lamp}]",
        ),
        (
            "skills",
            "when: after-my-attack, do: [gain: {action-points: 3}]",
            "when: after-my-attack, once-per: round, do: [gain: {action-points: 3}]",
        ),
        (
            "skills",
            "passive: [modify: {attribute: cost, by: -3, action: arc-lamp}]",
            "passive: [modify: {attribute: cost, by: -2, action: arc-lamp}]",
        ),
    ],
)
def test_harm_needs_a_price_or_a_limit(sample, section, free, limited):
    assert sample.add(section, spin=free).verdicts() == FREE_HARM
    assert sample.edit(f"Spin, {free}", f"Spin, {limited}").verdicts() == []


def test_a_granted_attack_is_judged_too(sample):
    attack = f"{{name: Jab, cost: 0, {SHOT}}}"
    sample.tactic(f"when: my-activation, do: [grant: {{until: round-ends, attack: {attack}}}]")
    assert sample.verdicts() == FREE_HARM


def test_an_attack_that_only_a_card_can_call_for_has_that_limit(sample):
    attack = f"name: Jab, cost: 0, {SHOT}"
    skills = f"{{armed: {{name: Armed, passive: [grant: {{attack: {{{attack}}}}}]}}}}"
    sample.write(
        "minions/drone.yaml", f"{{name: D, health: 1, defense: [black], skills: {skills}}}"
    )
    sample.write("actions/spin.yaml", f"{{{attack}, attack: true}}")
    assert sample.verdicts("never-in-play") == []
    sample.write("editions/wild.yaml", "{extends: core/revised, common-actions: [move, spin]}")
    assert sample.verdicts("never-in-play") == FREE_HARM


def test_an_attack_that_brings_another_is_no_loop(sample):
    beam = f"perform: {{who: self, afterwards: true, own-attack: {{name: Beam, {SHOT}}}}}"
    sample.add("attacks", ray=f"cost: 3, {SHOT}, always: [{beam}]")
    assert sample.verdicts() == []
