"""Checks of content that has loaded."""

from hexadome_builder.checks.cards import card_checks
from hexadome_builder.checks.effects import effect_checks
from hexadome_builder.checks.scenarios import scenario_checks
from hexadome_builder.checks.teams import team_checks
from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.loading import LoadedPack


def static_checks(pack: LoadedPack) -> list[Diagnostic]:
    """Every check that needs no game and no rendering."""
    checks = (effect_checks, card_checks, team_checks, scenario_checks)
    # An item that extends another would repeat the findings in what it inherits.
    return list(dict.fromkeys(finding for check in checks for finding in check(pack)))
