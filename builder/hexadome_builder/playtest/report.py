"""What a playtest gives: its results as JSON, as text and as a page."""

import json
from functools import cached_property
from pathlib import Path

from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.playtest.figures import Json
from hexadome_builder.playtest.options import PlaytestError
from hexadome_builder.playtest.page import page_of
from hexadome_builder.playtest.results import Results
from hexadome_builder.playtest.summary import diagnostics_of, summary_of
from hexadome_builder.playtest.text import text_of
from hexadome_builder.reporting import harmless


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

    def write(self, folder: Path) -> Path:
        """Writes playtest.json and playtest.html, and gives the path of the page."""
        page = folder / "playtest.html"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            document = json.dumps(self.json(), indent=2) + "\n"
            page.with_suffix(".json").write_text(document, encoding="utf-8", newline="\n")
            page.write_text(self.html(), encoding="utf-8", errors="replace", newline="\n")
        except OSError as error:
            raise unwritable(folder, error) from None
        return page


def unwritable(folder: Path, error: OSError) -> PlaytestError:
    message = f"The report can't be written in `{folder}`: {error.strerror}."
    return PlaytestError(harmless(f"{message} Give another folder with --out."))
