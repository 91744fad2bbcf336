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


def test_a_limit_is_lifted_only_from_a_skill_that_the_character_has(sample):
    sample.add("skills", eager="passive: [lift-limit: {skill: dead-mans-hand}]")
    assert sample.verdicts() == ["error dead-effect"]


@pytest.mark.parametrize(("targets", "count"), [("", 1), (", targets: {damaged: true}", 0)])
def test_only_an_action_that_limits_its_targets_can_have_them_widened(sample, targets, count):
    sample.add("attacks", jab=f"cost: 2, dice: [orange], range: 1{targets}")
    sample.add("skills", bold="passive: [widen-targets: {action: jab, to: {all: characters}}]")
    assert sample.verdicts() == ["error dead-effect"] * count


@pytest.mark.parametrize(("limit", "count"), [("", 1), (", in-range: true", 0)])
def test_a_range_with_no_target_must_limit_something(sample, limit, count):
    effect = f"always: [heal: {{who: {{all: allies{limit}}}}}]"
    sample.add("actions", glow=f"cost: 2, range: 1-2, targets: none, {effect}")
    assert sample.verdicts() == ["error senseless-effect"] * count


@pytest.mark.parametrize(("until", "count"), [("my-next-activation", 1), ("round-ends", 0)])
def test_nothing_lasts_until_a_minions_next_activation(sample, until, count):
    skill = f"{{name: Hide, when: round-starts, do: [conceal: {{until: {until}}}]}}"
    minion = f"{{name: Imp, health: 1, defense: [blue], skills: {{hide: {skill}}}}}"
    sample.write("minions/imp.yaml", minion)
    assert sample.verdicts("never-in-play") == ["error senseless-effect"] * count
