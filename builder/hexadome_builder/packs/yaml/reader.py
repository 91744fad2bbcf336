"""Reads one YAML file, and explains its syntax errors by finding the edit that mends each."""

from collections.abc import Iterator
from dataclasses import dataclass

from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.encoding import decode
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError
from hexadome_builder.packs.yaml.nodes import Document, Node
from hexadome_builder.packs.yaml.parser import BadSyntax, Tree, parse
from hexadome_builder.packs.yaml.syntax_fixes import Mend, has_content, mends_for, without_tabs

_MOST_GUESSES = 100
_MOST_CHARACTERS_REPARSED = 2 * limits.YAML_FILE_BYTES


@dataclass(frozen=True)
class Parsed:
    root: Node
    aliased_values: int
    mended: bool
    """The file has syntax errors, and this is what it would hold without them."""


def read_yaml(data: bytes, file: str, faults: Faults) -> Parsed | None:
    try:
        return _Mender(decode(data, file, faults), file, faults).parsed()
    except LoadError as error:
        faults.add(*error.diagnostics)
        return None


class _Mender:
    def __init__(self, text: str, file: str, faults: Faults) -> None:
        self._lines = text.split("\n")
        self._as_typed = Document(file, self._lines)
        self._faults = faults
        self._guesses_left = min(_MOST_GUESSES, _MOST_CHARACTERS_REPARSED // (len(text) + 1))

    def parsed(self) -> Parsed | None:
        outcome = self._parse(self._lines)
        mended, sure = False, True
        while isinstance(outcome, BadSyntax):
            progress = self._mend(outcome)
            if progress is None:
                # After a doubtful guess, the next error may be of the guess's own making.
                if sure:
                    self._faults.add(self._unexplained(outcome))
                return None
            mend, outcome = progress
            mended, sure = True, sure and mend.sure
        return Parsed(outcome.root, outcome.aliased_values, mended) if sure else None

    def _parse(self, lines: list[str]) -> Tree | BadSyntax:
        try:
            return parse("\n".join(lines), Document(self._as_typed.file, lines))
        except BadSyntax as error:
            return error

    def _mend(self, error: BadSyntax) -> tuple[Mend, Tree | BadSyntax] | None:
        guesses = [
            (index, mend)
            for index in dict.fromkeys(self._suspects(error))
            for mend in mends_for(self._lines, index)
        ]
        guesses.sort(key=lambda guess: guess[1].code == "bad-indent")
        for index, mend in guesses:
            if self._guesses_left <= 0:
                break
            self._guesses_left -= 1
            lines = list(self._lines)
            if mend.code == "tab-indent" and mend.sure:
                lines = [without_tabs(line) for line in lines]
            lines[index] = mend.line
            outcome = self._parse(lines)
            if isinstance(outcome, Tree) or _got_further(error, outcome, index):
                end = mend.column + 1 if mend.code == "tab-indent" else None
                span = self._as_typed.span(index, mend.column, end)
                self._faults.error(mend.code, mend.message, mend.help, span)
                self._lines = lines
                return mend, outcome
        return None

    def _suspects(self, error: BadSyntax) -> Iterator[int]:
        """The parser often notices a fault only on the line after it."""
        last = min(error.line, len(self._lines) - 1)
        if error.opened_on is not None:
            yield min(error.opened_on, last)
        above = (index for index in range(last, -1, -1) if has_content(self._lines[index]))
        for _, index in zip(range(2), above, strict=False):
            yield index

    def _unexplained(self, error: BadSyntax) -> Diagnostic:
        line = next(self._suspects(error), 0)
        span: Span = self._as_typed.span(line, error.column if line == error.line else 0)
        return Diagnostic(
            "error",
            "yaml-syntax",
            f"This can't be read as YAML: {error.problem[:200]}.",
            "Write each line as `field: value`, line it up with its neighbours, close every"
            " bracket, and put quotes around text that has signs in it.",
            span,
        )


def _got_further(before: BadSyntax, after: BadSyntax, mended_line: int) -> bool:
    starts = after.line if after.opened_on is None else after.opened_on
    if starts <= mended_line:
        return False
    return after.line > before.line or (after.line == before.line and before.opened_on is not None)
