"""All of `hexadome check`, test games too, run in the background after each save."""

from collections.abc import Callable, Sequence
from pathlib import Path

from hexadome_builder.common.cache import default_folder
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.web.preview.background import Job, Send

_SECONDS_AFTER_A_SAVE = 1.5
"""The cards come first, and another save often follows."""


class FullCheck:
    def __init__(self, path: Path, options: PrintOptions, notify: Callable[[], None]) -> None:
        self.findings: Sequence[Diagnostic] = ()
        self.is_running = True
        self.failure = ""
        self._notify = notify
        self.job = Job(_check, (path, options), self._keep, self._end, _SECONDS_AFTER_A_SAVE)

    def _keep(self, findings: Sequence[Diagnostic]) -> None:
        self.findings = findings

    def _end(self, failure: str) -> None:
        self.failure, self.is_running = failure, False
        self._notify()


def _check(send: Send, path: Path, options: PrintOptions) -> None:
    # Imported late: only the other process needs them.
    from hexadome_builder.checks.review import ReviewOptions, review
    from hexadome_builder.packs import load_packs

    replays = default_folder() / "replays"
    send(review(load_packs([path]), ReviewOptions(replays, options)).diagnostics)
