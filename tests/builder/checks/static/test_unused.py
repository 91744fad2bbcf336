"""Items that nothing brings into play."""

import pytest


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
