"""What a playtest gives: its results as JSON, as text and as a page."""

import json
from functools import cached_property
from pathlib import Path

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.saving.outputs import write_files
from hexadome_builder.simulation.playtest.figures import Json
from hexadome_builder.simulation.playtest.page import page_of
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

    def html(self) -> str:
        """One page that needs no other file. It plays a few games again, to show them."""
        return page_of(self.results, self.json())

    def write(self, folder: Path, force: bool = False) -> Path:
        """Writes playtest.json and playtest.html, and gives the path of the page."""
        page, figures = files_in(folder)
        write_files({page: self.html(), figures: json.dumps(self.json(), indent=2) + "\n"}, force)
        return page


def files_in(folder: Path) -> tuple[Path, Path]:
    return folder / "playtest.html", folder / "playtest.json"
