"""Runs a pack's own rule examples, and tallies its reports."""

from hexadome_builder.checks.reports import report_checks
from hexadome_builder.defaults import RULES, SCENARIO
from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.loading import LoadedPack
from hexadome_engine.content.examples import Example
from hexadome_engine.examples import run_example


def example_checks(pack: LoadedPack) -> list[Diagnostic]:
    """Nothing is run in a pack with errors, whose examples may name items that were left out."""
    if pack.broken:
        return []
    examples = [item for item in pack.items if isinstance(item, Example)]
    found = [diagnostic for example in examples for diagnostic in check_example(pack, example)]
    return found + report_checks(pack)


def check_example(pack: LoadedPack, example: Example) -> list[Diagnostic]:
    return [
        Diagnostic(
            "error", failure.code, failure.message, failure.help, pack.locate(*failure.place)
        )
        for failure in run_example(example, pack.library, SCENARIO, RULES)
    ]
