"""What a playtest gives: its results as JSON and as text."""

from functools import cached_property

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.simulation.playtest.metrics import Json
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.summary import diagnostics_of, summary_of
from hexadome_builder.simulation.playtest.text import text_of


class Report:
    def __init__(self, results: Results) -> None:
        self.results = results

    @property
    def complete(self) -> bool:
        return self.results.stopped is None

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """Of the games that went wrong, and were left out."""
        return diagnostics_of(self.results)

    def json(self) -> Json:
        return summary_of(self.results)

    def text(self) -> str:
        return text_of(self.json())
