"""Abilities that can never be used, beside near misses that can."""

import pytest

from builder.checks.drafts import SAMPLE
from hexadome_builder.checks import static_checks
from hexadome_builder.packs import load_packs
from hexadome_engine.language.verbs.rolls import Add

DRAW = "[draw: {tactics: 1}]"
NO_DICE_ADDED = f"when: my-activation, do: {DRAW}"
UNPAYABLE, NO_SUCCESS = "unpayable-switch", "no-success"


def switch(price, steps=DRAW):
    return f"{{spend: [{price}], do: {steps}}}"


def action(dice, *switches, more=""):
    return f"cost: 1, range: 1-3, dice: [{dice}], switches: [{', '.join(switches)}], {more}"


def test_the_shipped_packs_and_the_sample_are_quiet():
    loaded = load_packs(["core", "soldiers-of-fortune", "smoke-and-mirrors", SAMPLE])
    assert [found for pack in loaded.packs for found in static_checks(pack)] == []


@pytest.mark.parametrize(
    ("dice", "price", "verdicts"),
    [
        ("yellow", "success, special, special", []),
        # Each is on the die, but no face has both.
        ("red", "critical-success, special", [f"warning {UNPAYABLE}"]),
        ("red, red", "critical-success, special", []),
        ("red", "critical-success, success", [f"warning {UNPAYABLE}"]),
        ("green", "critical-block, critical-block", [f"error {UNPAYABLE}"]),
        ("critical-block", "block, block", []),
        ("black, special", "block, special", []),
        ("black", "special", [f"warning {UNPAYABLE}"]),
        ("orange", "special, special, special, special", [f"warning {UNPAYABLE}"]),
        ("orange, blue", "critical-success", [f"error {UNPAYABLE}"]),
    ],
)
def test_a_switch_is_judged_by_whole_faces(sample, dice, price, verdicts):
    sample.tactic(NO_DICE_ADDED).add("actions", zap=action(dice, switch(price)))
    assert sample.verdicts() == verdicts


BOOST = "when: before-my-roll, do: [add: {dice: [green]}]"


@pytest.mark.parametrize(
    ("skill", "helps"),
    [
        (BOOST, True),
        (f"{BOOST}, roll: defense", False),
        (f"{BOOST}, action: zap", True),
        (f"{BOOST}, action: flare", False),
        ("passive: [modify-pool: {to: [green], roll: action}]", True),
        ("passive: [modify-pool: {add: [green], action: attacks}]", False),
        ("when: before-my-roll, may: [convert: {from: orange, to: green}]", True),
        ("when: before-my-roll, may: [convert: {from: red, to: green}]", False),
        ("when: after-my-dice, may: [convert: {from: block, to: critical-block}]", True),
    ],
)
def test_skills_count_in_the_rolls_that_they_serve(sample, skill, helps):
    sample.add("actions", zap=action("orange", switch("critical-block"))).add("skills", knack=skill)
    assert sample.verdicts() == ([] if helps else [f"error {UNPAYABLE}"])


def only_warning(draft):
    (found,) = draft.findings()
    assert found.severity == "warning"
    return found.message


def test_own_tactics_and_states_are_named(sample):
    sample.add("actions", zap=action("orange", switch("critical-block")))
    assert only_warning(sample.tactic(BOOST)).endswith("with help from Trick.")
    sample.tactic("when: my-activation, do: [impose: {state: wired, who: self}]")
    sample.write("states/wired.yaml", "{name: W, red: {passive: [modify-pool: {add: [green]}]}}")
    assert only_warning(sample).endswith("with help from W.")


def test_cover_helps_in_attacks_only(sample):
    body = action("red", switch("block"))
    sample.tactic(NO_DICE_ADDED).add("attacks", shot=body).add("actions", zap=body)
    assert ["cover" in each.message for each in sample.findings()] == [True, False]


@pytest.mark.parametrize(
    ("dice", "instead", "code"),
    [
        ("[red, orange, yellow]", "[black]", UNPAYABLE),
        ("[orange, yellow]\n    r", "[green]\n    r", NO_SUCCESS),
    ],
)
def test_dice_that_need_the_characters_own_tactic_name_it(sample, dice, instead, code):
    assert "with help from Overcharge" in only_warning(sample.edit(dice, instead))
    assert sample.verdicts() == [f"warning {code}"]


def test_a_price_that_takes_several_cards_says_so(sample):
    sample.add("actions", zap=action("black", switch("special, special, special, success")))
    sample.tactic("when: before-my-roll, do: [add: {dice: [special]}]")
    sample.edit("special, special, special, success", "special, " * 6 + "success")
    (found,) = [each for each in sample.findings() if each.code == UNPAYABLE]
    assert "several cards at once, such as Trick" in found.message


@pytest.mark.parametrize(("price", "count"), [("block", 0), ("critical-success", 2)])
def test_one_switch_can_pay_for_another_if_it_can_be_paid(sample, price, count):
    feeder = switch(price, "[add: {dice: [critical-block]}]")
    sample.add("actions", zap=action("black", feeder, switch("critical-block")))
    assert sample.verdicts() == [f"error {UNPAYABLE}"] * count


def test_a_general_switch_may_be_paid_in_any_roll(sample):
    assert sample.edit("[block, special]", "[critical-block]").verdicts() == []
    assert sample.edit("[green, blue]", "[blue]").verdicts() == [f"error {UNPAYABLE}"]


def test_a_verb_that_the_check_does_not_know_might_pay_anything(sample, monkeypatch):
    sample.add("actions", zap=action("orange", switch("critical-block")))
    assert sample.verdicts() == [f"error {UNPAYABLE}"]
    monkeypatch.setattr("hexadome_builder.checks.static.boosts.Add", type("Known", (Add,), {}))
    assert sample.verdicts() == [f"warning {UNPAYABLE}"]


@pytest.mark.parametrize(
    ("section", "body", "verdicts"),
    [
        ("actions", f"dice: [black, green], on-success: {DRAW}", [f"warning {NO_SUCCESS}"]),
        ("actions", f"dice: [critical-success], on-success: {DRAW}", []),
        ("actions", f"dice: [black], always: [add: {{dice: [red]}}], on-success: {DRAW}", []),
        ("attacks", "dice: [black]", [f"warning {NO_SUCCESS}"]),
        ("attacks", f"dice: [black], always: {DRAW}", []),
    ],
)
def test_a_roll_that_cannot_succeed(sample, section, body, verdicts):
    sample.tactic(NO_DICE_ADDED).add(section, zap=f"cost: 1, range: 1, {body}")
    assert sample.verdicts() == verdicts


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


@pytest.mark.parametrize("reach", ["0", "19-25", "5-2"])
def test_an_attack_that_reaches_nobody(sample, reach):
    assert sample.edit("2-5", reach).verdicts("unusual-value") == ["error empty-range"]


def later(until, when, start="before-my-roll"):
    trigger = f"{{when: {when}, do: {DRAW}}}"
    return f"when: {start}, do: [later: {{until: {until}, trigger: {trigger}}}]"


@pytest.mark.parametrize(
    ("skill", "severity"),
    [
        ("when: before-my-roll, action: flare", None),
        ("when: before-my-roll, action: contender", None),
        ("when: before-my-roll, action: move", "error"),
        ("when: before-my-action, action: move", None),
        ("when: before-my-attack, action: flare", "error"),
        ("when: before-my-roll, action: flare, roll: combat", "error"),
        ("when: before-my-roll, action: ken-no-sen", "warning"),
        ("when: before-ally-roll, action: ken-no-sen", None),
        ("when: before-my-roll, roll: combat, against: {one: allies}", "error"),
        ("when: before-my-roll, against: {one: allies}", None),
        ("when: enemy-attack-declared, against: {one: enemies}", "error"),
        ("when: enemy-attack-declared, against: self", None),
        (later("roll-ends", "round-starts"), "error"),
        (later("activation-ends", "turn-ends"), "error"),
        (later("turn-ends", "turn-ends"), None),
        (later("roll-ends", "after-my-dice"), None),
        (later("activation-ends", "my-actions-start", "my-actions-end"), "error"),
        (later("round-ends", "my-actions-start", "my-actions-end"), None),
        (later("round-ends", "turn-starts", "objectives-start"), "error"),
        (later("roll-ends", "before-my-roll", "after-my-dice"), "warning"),
        (later("turn-ends", "round-ends").replace("later", "grant"), "error"),
        ("when: my-frag, action: flare", "warning"),
        ("when: my-frag, do: [impose: {who: target, state: dazzled}]", "warning"),
    ],
)
def test_a_moment_that_never_comes(sample, skill, severity):
    sample.add("skills", knack=skill if " do:" in skill else f"{skill}, do: {DRAW}")
    assert sample.verdicts() == ([f"{severity} impossible-moment"] if severity else [])


@pytest.mark.parametrize(("when", "count"), [("my-activation-starts", 1), ("my-defeat", 0)])
def test_a_minion_never_activates(sample, when, count):
    skills = f"{{hum: {{name: Hum, when: {when}, do: {DRAW}}}}}"
    sample.write(
        "minions/drone.yaml", f"{{name: D, health: 1, defense: [black], skills: {skills}}}"
    )
    assert sample.verdicts("never-in-play") == ["error impossible-moment"] * count


@pytest.mark.parametrize(
    ("moment", "has_it", "lacks_it"),
    [
        ("my-switch-bought", "", "switches: []"),
        ("my-action-switch-bought", f"actions: {{reset: {{switches: {switch('special')}}}}}", ""),
        ("before-my-roll, roll: action", "", "actions: {reset: null, medikit: null}"),
    ],
)
def test_a_moment_of_an_ability_that_the_character_lacks(sample, moment, has_it, lacks_it):
    card = f"extends: core/parvati\nskills: {{k: {{name: K, when: {moment}, do: {DRAW}}}}}\n"
    assert sample.write("characters/parvati.yaml", card + has_it).verdicts() == []
    sample.write("characters/parvati.yaml", card + lacks_it)
    assert sample.verdicts() == ["warning impossible-moment"]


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


def test_states_that_only_impose_each_other_are_unused(sample):
    for name, other in (("hot", "cold"), ("cold", "hot")):
        turning = f"[impose: {{state: {other}, who: self}}]"
        sample.write(f"states/{name}.yaml", f"{{name: {name}, on-turning: {turning}}}")
    sample.tactic("when: my-activation, do: [clear: {who: self, state: hot}]")
    assert sample.verdicts() == ["warning unused-state"] * 2
    sample.tactic("when: my-activation, do: [impose: {who: self, state: hot}]")
    assert sample.verdicts() == []


@pytest.mark.parametrize(
    ("file", "rules", "step"),
    [
        (
            "minions",
            "health: 1, defense: [black], skills: {s: {name: S, when: my-defeat, do: %s}}",
            "put: {minion: odd, at: {range: 1}}",
        ),
        (
            "terrain",
            "occupant: {triggers: [{when: my-arrival, do: %s}]}",
            "put: {terrain: odd, at: {range: 1}}",
        ),
        ("actions", "cost: 1, always: %s", "perform: {who: self, action: odd}"),
    ],
)
def test_what_only_brings_itself_into_play_is_never_there(sample, file, rules, step):
    sample.write(f"{file}/odd.yaml", f"{{name: Odd, {rules % f'[{step}]'}}}")
    assert sample.verdicts("free-harm") == ["warning never-in-play"]
    assert sample.tactic(f"when: my-activation, do: [{step}]").verdicts("free-harm") == []


def test_a_file_that_fails_to_load_raises_no_alarm_in_others(sample):
    loaded = load_packs([sample.edit("speed:", "speeed:").path])
    assert [found.code for found in loaded.diagnostics] == ["unknown-field"]
    assert static_checks(loaded.packs[0]) == []


@pytest.mark.parametrize(("who", "count"), [("{one: allies}", 1), ("self", 0)])
def test_a_free_move_for_a_character_that_has_no_points(sample, who, count):
    sample.tactic(f"when: my-activation, do: [perform: {{who: {who}, action: move}}]")
    assert sample.verdicts() == ["error senseless-effect"] * count
