"""Published values, tactics, numbers, scenarios, and accepting a warning."""

import pytest

from builder.checks.drafts import LUMEN, checked, hexadome

BOSS = "health: 9\naccept: {unusual-value: A boss.}"


@pytest.mark.parametrize(
    ("old", "most", "beyond"),
    [
        ("initiative: 5", "initiative: 7", "initiative: 8"),
        ("speed: 4", "speed: 3", "speed: 2"),
        ("energy: 5", "energy: 3", "energy: 6"),
        ("cost: 2", "cost: 3", "cost: 4"),
        ("range: 2-5", "range: 2-8", "range: 2+"),
        ("[green, blue]", "[green, blue, red, red, block]", "[green, blue, red, red, black]"),
        ("[block, special]", "[block, block, block, block]", "[block, block, block, block, block]"),
    ],
)
def test_values_beyond_the_published_ones(sample, old, most, beyond):
    assert sample.edit(old, most).findings() == []
    (found,) = [f for f in sample.edit(most, beyond).findings() if f.code != "unpayable-switch"]
    assert (found.severity, found.code) == ("warning", "unusual-value")
    assert beyond in found.span.source_line


def test_the_published_values_are_the_editions(sample):
    sample.edit("health: 3", "health: 9")
    sample.write("editions/revised.yaml", "{extends: core/revised, published: {health: 2-9}}")
    assert sample.findings() == []


def test_too_few_tactics_gives_both_counts(sample):
    (sample.path / "tactics/blackout.yaml").unlink()
    (found,) = sample.findings()
    assert found.severity == "warning"
    assert "comes with 4 tactics, and `lumen` has 3" in found.message
    for name in ("overcharge", "second-wind"):
        (sample.path / f"tactics/{name}.yaml").unlink()
    assert sample.verdicts() == ["error tactic-count"]


@pytest.mark.parametrize(
    ("number", "verdicts"),
    [("ns-1", ["warning number-clash"]), ("009", ["note number-clash"]), ("NS10", [])],
)
def test_numbers(sample, number, verdicts):
    assert sample.edit("NS02", number, "tactics/blackout.yaml").verdicts() == verdicts


def test_a_variant_may_keep_the_number_that_it_inherits(sample):
    assert sample.write("tactics/duck.yaml", "extends: core/dodge").findings() == []


def test_a_fault_in_what_another_pack_wrote_is_shown_in_this_one(sample):
    sample.write("characters/parvati.yaml", "extends: core/parvati\nenergy: 1")
    found = [each for each in sample.findings() if each.code == "unaffordable-action"]
    assert {each.span.file for each in found} == {"night-shift/characters/parvati.yaml"}
    assert "core/characters/parvati.yaml" in found[0].help


PIT = """
    name: Pit
    radius: 6
    blocked: [%s]
    zones:
      centre: {centre: [0, 0]}
      north: {centre: [0, -5], opposite: south}
      south: {centre: [0, 5], opposite: north}
"""
RING = [(q, r) for q in range(-2, 3) for r in range(-2, 3) if max(abs(q), abs(r), abs(q + r)) == 2]


def hexes(coords):
    return ", ".join(f"[{q}, {r}]" for q, r in coords)


def pit(sample, blocked=(), barriers=(), more=""):
    sample.write("boards/pit.yaml", PIT % hexes(blocked))
    terrain = f"terrain: {{barrier: [{hexes(barriers)}]}}"
    return sample.write(
        "scenarios/fight.yaml", f"extends: core/assault\nboard: pit\n{terrain}\n{more}"
    )


def test_a_walled_in_scoring_zone(sample):
    assert pit(sample, blocked=RING).verdicts() == [
        "warning unreachable-zone",
        "error unreachable-zone",
    ]
    assert pit(sample, barriers=RING).verdicts() == ["warning unreachable-zone"]
    assert pit(sample, blocked=[at for at in RING if at not in ((0, 2), (0, -2))]).verdicts() == []


def test_a_wall_that_one_side_must_walk_round(sample):
    wall = [(q, 2 - (q + 1) // 2) for q in range(-5, 6)]
    assert pit(sample, barriers=wall).verdicts() == ["warning uneven-start"]


def test_zones_across_from_each_other_are_fair(sample):
    rules = [f'{{points: 1, count: characters, is: more, zone: "{zone}"}}' for zone in (1, 4)]
    sample.write("scenarios/ends.yaml", f"extends: core/assault\nscoring: [{', '.join(rules)}]")
    assert sample.verdicts() == []


def test_obstacles_that_leave_no_room(sample):
    north = [(q, r) for q in range(-2, 3) for r in range(-6, -2) if -6 <= q + r <= -3]
    assert "error no-room" in pit(sample, barriers=north[3:]).verdicts()
    assert "error no-room" not in pit(sample, barriers=north[4:]).verdicts()


def test_a_hex_off_the_board_is_pointed_at(sample):
    (found,) = pit(sample, barriers=[(1, 1), (7, 0)]).findings()
    assert (found.code, found.span.source_line[found.span.column - 1 :]) == ("bad-hex", "[7, 0]]}")


def test_a_scenario_in_which_nobody_can_lead(sample):
    level = "scoring: [{points: 1, count: characters, is: level}]"
    assert pit(sample, more=level).verdicts() == ["warning no-score"]


def test_an_acceptance_covers_its_own_file_only(sample):
    sample.edit("health: 3", BOSS).write("characters/gata.yaml", "extends: core/gata\nhealth: 9")
    assert [found.span.file for found in sample.findings()] == ["night-shift/characters/gata.yaml"]


def test_an_inherited_acceptance_need_not_match(sample):
    sample.write(
        "tactics/a.yaml",
        "{name: A, when: my-activation, unscripted: Hum., accept: {unscripted: So.}}",
    )
    sample.write("tactics/b.yaml", "{extends: a, unscripted: null, do: [draw: {tactics: 1}]}")
    assert sample.findings() == []


@pytest.mark.parametrize(
    ("accept", "said"),
    [
        ("too-many-dice: I like blue.", "is an error"),
        ("unread-file: Mine.", "can't be accepted"),
        ("unusual-value: ' '", "no reason"),
    ],
)
def test_what_cannot_be_accepted(sample, accept, said):
    sample.edit("health: 3", f"health: 9\naccept: {{{accept}}}")
    (found,) = [each for each in sample.findings() if each.code == "bad-accept"]
    assert said in found.message
    assert (found.span.file, found.span.line) == (f"night-shift/{LUMEN}", 7)


def test_a_code_that_is_sometimes_a_warning_is_not_accepted_as_an_error(sample):
    sample.edit("[special, special]", "[critical-block]")
    sample.edit("health: 3", "health: 3\naccept: {unpayable-switch: Please.}")
    assert sample.verdicts() == ["error unpayable-switch", "error bad-accept"]


def test_check_and_build_honour_an_acceptance(sample, no_documents):
    sample.edit("health: 3", "health: 9")
    build = ("build", sample.path, "--strict", "--jobs", "1", "--only", "overcharge")
    assert hexadome(*build).exit_code == 1
    assert not checked(sample.path, "--strict", "--games", "0")["passed"]
    sample.edit("health: 9", BOSS)
    assert hexadome(*build).exit_code == 0
    document = checked(sample.path, "--strict", "--games", "0")
    assert document["passed"]
    assert [(each["code"], each["reason"]) for each in document["accepted"]] == [
        ("unusual-value", "A boss.")
    ]


def test_only_check_can_tell_that_a_print_warning_is_gone(sample, no_documents):
    sample.edit("health: 3", "health: 3\naccept: {low-resolution: Pixel art., never-fired: Rare.}")
    assert sample.findings() == []
    (found,) = checked(sample.path, "--games", "0")["diagnostics"]
    assert (found["code"], "low-resolution" in found["message"]) == ("unused-accept", True)


@pytest.mark.parametrize(
    ("card", "change", "twins"),
    [
        ("dodge", "do: [add: {dice: [green]}]", ["dodge-2"]),
        ("focus-2", "afterwards: deck", ["focus"]),
        ("dodge", "flavor: Missed me.", []),
        ("champions-luck", "afterwards: deck", []),
        ("block-maximus", "afterwards: deck", []),
    ],
)
def test_correcting_one_copy_of_a_card_names_the_other(sample, card, change, twins):
    found = sample.write(f"tactics/{card}.yaml", f"extends: core/{card}\n{change}").findings()
    helps = [each.help for each in found if each.code == "uncorrected-twin"]
    assert [help.split("`")[1] for help in helps] == [f"{twin}.yaml" for twin in twins]
