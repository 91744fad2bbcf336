"""Effects that make no sense where they stand."""

import pytest


@pytest.mark.parametrize("reach", ["0", "19-25", "5-2"])
def test_an_attack_that_reaches_nobody(sample, reach):
    assert sample.edit("2-5", reach).verdicts("unusual-value") == ["error empty-range"]


@pytest.mark.parametrize(("who", "count"), [("{one: allies}", 1), ("self", 0)])
def test_a_free_move_for_a_character_that_has_no_points(sample, who, count):
    sample.tactic(f"when: my-activation, do: [perform: {{who: {who}, action: move}}]")
    assert sample.verdicts() == ["error senseless-effect"] * count


@pytest.mark.parametrize("kind", ["blocked", "obstacle"])
def test_neither_a_blocked_hex_nor_a_see_through_obstacle_can_be_ignored(sample, kind):
    sample.write("terrain/wall.yaml", f"{{name: Wall, {kind}: true}}")
    sample.add("skills", ghost="passive: [ignore: {what: wall}]")
    assert "error senseless-effect" in sample.verdicts()
