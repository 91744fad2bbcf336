"""Switches that can't be paid and rolls that can't succeed, beside near misses that can."""

import pytest

from builder.checks.snippets import DRAW, NO_DICE_ADDED, action, switch
from hexadome_engine.language.verbs.rolls import Add

UNPAYABLE, NO_SUCCESS = "unpayable-switch", "no-success"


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
