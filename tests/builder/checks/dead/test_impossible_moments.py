"""Moments that never come, beside near misses that do."""

import pytest

from builder.checks.snippets import DRAW, switch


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
