"""Accepting a warning."""

import pytest

from builder.checks.drafts import LUMEN, checked, hexadome

BOSS = "health: 9\naccept: {unusual-value: A boss.}"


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
