"""Each reason why an effect never happens is told, beside a near miss that can."""

from time import process_time

import pytest

DRAW = "draw: {}"


def skill(when, step, more=""):
    return f"when: {when}, do: [{step}]{more}"


@pytest.mark.parametrize(
    ("when", "step", "wrong", "right", "why"),
    [
        (
            "enemy-action-declared",
            "pay: {tactics: 1}, revive: {who: %s}",
            "that",
            "{one: enemies, where: infirmary}",
            "both places",
        ),
        (
            "enemy-actions-start",
            "lose: {who: %s, action-points: 1}",
            "self",
            "that",
            "not the active",
        ),
        (
            "enemy-actions-start",
            "pay: {%s: 1}, draw: {}",
            "action-points",
            "tactics",
            "not the active",
        ),
        (
            "before-enemy-roll",
            "add: {who: %s, dice: [red]}",
            "self, if: {target: {other: true}}",
            "self",
            "not rolling",
        ),
        ("my-actions-start", "heal: {who: {one: allies, damaged: %s}}", "false", "true", "damage"),
        (
            "my-actions-start",
            "dismiss: {who: %s}",
            "self",
            "{one: enemies}",
            "nothing to characters",
        ),
        (
            "my-actions-start",
            "revive: {who: %s}",
            "self",
            "{one: allies, where: infirmary}",
            "both places",
        ),
        (
            "my-actions-start",
            "swap: {who: self, with: %s}",
            "active",
            "{one: allies}",
            "the same piece",
        ),
        ("my-actions-start", "place: {who: self, to: {range: %s}}", "0", "1", "has to be free"),
        (
            "my-actions-start",
            "put: {terrain: smoke, at: {blocked: %s}}",
            "true",
            "false",
            "blocked",
        ),
        (
            "my-actions-start",
            "choose: {who: {all: enemies, where: %s}}, damage: {who: chosen}",
            "infirmary",
            "bench",
            "both places",
        ),
        (
            "ally-initiative-revealed",
            "revive: {who: %s}",
            "target",
            "{one: enemies, where: infirmary}",
            "both places",
        ),
        (
            "my-actions-start",
            "displace: {who: self, amount: %s, to: {range: 3+}}",
            "2",
            "3",
            "1 to 2 hexes",
        ),
        (
            "my-actions-start",
            "put: {terrain: smoke, at: {in: %s}}",
            "smoke",
            "barrier",
            "two tokens",
        ),
        (
            "my-actions-start",
            "flip: {who: {one: pieces, %s}}",
            "in: barrier, is: allies",
            "in: smoke",
            "fills its hex",
        ),
        (
            "my-actions-start",
            "roll: {dice: [%s], on-success: [draw: {}]}",
            "black",
            "red",
            "no success",
        ),
        ("my-actions-start", "pay: {tactics: %s}, discard: {}", "all", "1", "have just been paid"),
        (
            "my-actions-start",
            "draw: {if: {none: {one: %s}}}",
            "allies",
            "enemies",
            "`self` counts too",
        ),
        (
            "%s",
            "draw: {tactics: {per: movement-spent}}",
            "my-activation-starts",
            "my-actions-end",
            "always 0",
        ),
        ("%s", "reorder: {}", "round-ends", "planning-ends", "no initiative card"),
        (
            "%s",
            "draw: {if: {self: {activated: true}}}",
            "round-starts",
            "turn-starts",
            "had a turn",
        ),
        (
            "my-defense-declared",
            "redirect: {to: %s}",
            "attacker",
            "{one: allies}",
            "attacker's side",
        ),
        (
            "my-damage-taken",
            "draw: {if: {caused-by: %s}}",
            "dazzled",
            "poisoned",
            "deals no damage",
        ),
        (
            "after-my-attack",
            "perform: {who: target, action: attacks, at: %s}",
            "target",
            "self",
            "allies never",
        ),
    ],
)
def test_a_step_that_never_happens(sample, when, step, wrong, right, why):
    never, sometimes = (skill(when, step) % each for each in (wrong, right))
    (found,) = sample.add("skills", never=never, sometimes=sometimes).findings()
    assert (found.severity, found.code) == ("error", "dead-effect")
    assert found.span.source_line.startswith("  never:")
    assert why in found.message


@pytest.mark.parametrize(
    "steps",
    [
        "damage: {who: {one: allies}}, heal: {who: self}",
        "impose: {who: self, state: dazzled}, clear: {who: self, state: dazzled}",
        "pay: {damage: 1}, heal: {who: self}",
        "damage: {who: self, amount: 9}, revive: {who: self}",
        "damage: {who: self, amount: 9}, put: {terrain: barrier, at: {range: 0}}",
    ],
)
def test_an_earlier_step_can_make_a_later_one_possible(sample, steps):
    unhurt = ", if: {self: {damaged: false, without-state: any}}"
    assert sample.add("skills", knack=skill("my-actions-start", steps, unhurt)).verdicts() == []


@pytest.mark.parametrize(
    ("when", "step", "count"),
    [
        ("my-state-received", DRAW, 1),
        ("round-starts", "impose: {who: self, state: dazzled}", 1),
        ("after-my-attack", DRAW, 0),
    ],
)
def test_a_minion_is_no_character_but_can_be_told_to_attack(sample, when, step, count):
    skills = f"{{hum: {{name: Hum, {skill(when, step)}}}}}"
    sample.write(
        "minions/drone.yaml", f"{{name: D, health: 1, defense: [black], skills: {skills}}}"
    )
    assert sample.verdicts("never-in-play") == ["error dead-effect"] * count


@pytest.mark.parametrize(("side", "count"), [("red", 1), ("blue", 0)])
def test_a_token_is_blue_when_its_activation_ends(sample, side, count):
    triggers = f"[{{{skill('my-activation-ends', DRAW)}}}]"
    sample.write("states/lit-up.yaml", f"{{name: Lit Up, {side}: {{triggers: {triggers}}}}}")
    assert sample.verdicts() == ["warning impossible-moment"] * count


def test_conditions_that_speak_of_each_other(sample):
    both = ", if: {self: {next-to: target}, target: {next-to: {one: allies}}}"
    step = "damage: {who: {one: enemies, next-to: self}}"
    assert sample.add("skills", knack=skill("after-my-roll", step, both)).verdicts() == []


def test_the_deepest_description_is_judged_in_good_time(sample):
    group = "{one: pieces, health: 0}"
    for _ in range(5):
        group = f"{{one: pieces, range: 1-2, from: {group}, next-to: {group}}}"
    sample.add("skills", knack=skill("any-damage-taken", f"displace: {{who: {group}}}"))
    started = process_time()
    assert sample.verdicts() == ["error dead-effect"]
    assert process_time() - started < 10


def test_an_attack_that_can_have_no_target(sample):
    (found,) = sample.edit("range: 2-5", "range: 2-5\n    targets: {is: allies}").findings()
    assert (found.code, found.span.source_line.strip()) == ("dead-effect", "targets: {is: allies}")
