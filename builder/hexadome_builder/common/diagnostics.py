"""A finding about a pack: what is wrong, where, and how to fix it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning", "note"]
FieldPath = tuple[str | int, ...]
"""The keys, as their author spelt them, and the list indexes that lead to a value in its file."""


@dataclass(frozen=True)
class Span:
    """A stretch of one line. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    source_line: str = ""
    field_path: FieldPath = ()
    """Empty for the file as a whole, and where it could not be parsed."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Diagnostic:
    severity: Severity
    code: str
    message: str
    help: str
    span: Span | None = None


def errors_in(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]


def has_errors(diagnostics: Iterable[Diagnostic], strict: bool = False) -> bool:
    failing = ("error", "warning") if strict else ("error",)
    return any(diagnostic.severity in failing for diagnostic in diagnostics)


def closest_match(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `word` is most likely a typo of."""
    by_lower_case = {candidate.lower(): candidate for candidate in candidates}
    word = word[:100].lower()
    for lower_case, candidate in by_lower_case.items():
        # Swapped letters leave too little of a short word for difflib to match it.
        if len(word) == len(lower_case) and sorted(word) == sorted(lower_case):
            return by_lower_case.get(word, candidate)
    matches = get_close_matches(word, by_lower_case, n=1, cutoff=0.65)
    return by_lower_case[matches[0]] if matches else None
