"""Runs a pack's own rule examples, and tallies its reports."""

from typing import NamedTuple

from hexadome_builder.checks.played.battle_reports import report_checks
from hexadome_builder.common.defaults import RULES, SCENARIO
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_engine.examples.runner import run_example
from hexadome_engine.model.examples import Example


class ExampleRuns(NamedTuple):
    diagnostics: list[Diagnostic]
    fired: frozenset[str]
    """The ids of all that took effect in an example that passes."""


def example_checks(pack: LoadedPack) -> list[Diagnostic]:
    return run_examples(pack).diagnostics


def run_examples(pack: LoadedPack) -> ExampleRuns:
    """Nothing is run in a pack with errors, whose examples may name items that were left out."""
    if pack.broken:
        return ExampleRuns([], frozenset())
    fired: set[str] = set()
    examples = [item for item in pack.items if isinstance(item, Example)]
    found = [each for example in examples for each in check_example(pack, example, fired)]
    return ExampleRuns(found + report_checks(pack), frozenset(fired))


def check_example(
    pack: LoadedPack, example: Example, fired: set[str] | None = None
) -> list[Diagnostic]:
    return [
        Diagnostic("error", fault.code, fault.message, fault.help, pack.locate(*fault.place[:3]))
        for fault in run_example(example, pack.library, SCENARIO, RULES, fired)
    ]
