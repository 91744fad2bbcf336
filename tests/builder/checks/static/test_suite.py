"""The static checks as a whole."""

from builder.checks.drafts import SAMPLE
from hexadome_builder.checks import static_checks
from hexadome_builder.packs import load_packs


def test_the_shipped_packs_and_the_sample_are_quiet():
    loaded = load_packs(["core", "soldiers-of-fortune", "smoke-and-mirrors", SAMPLE])
    assert [found for pack in loaded.packs for found in static_checks(pack)] == []


def test_a_file_that_fails_to_load_raises_no_alarm_in_others(sample):
    loaded = load_packs([sample.edit("speed:", "speeed:").path])
    assert [found.code for found in loaded.diagnostics] == ["unknown-field"]
    assert static_checks(loaded.packs[0]) == []
