"""Reads one YAML file, and explains its syntax errors by finding the edit that fixes each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from hexadome_builder.common.diagnostics import Diagnostic, FieldPath, Span
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.encoding import decode
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError
from hexadome_builder.packs.yaml.nodes import Document, Node, Scalar, walk_nodes
from hexadome_builder.packs.yaml.parser import BadSyntax, Tree, parse
from hexadome_builder.packs.yaml.syntax_fixes import Fix, fixes_for, has_content, without_tabs

_MOST_GUESSES = 100
_MOST_CHARACTERS_REPARSED = 2 * limits.YAML_FILE_BYTES


@dataclass(frozen=True)
class Parsed:
    root: Node
    aliased_values: int
    fixed: bool
    """The file has syntax errors, and this is what it would hold without them."""


def read_yaml(data: bytes, file: str, faults: Faults) -> Parsed | None:
    try:
        return _FixingParser(decode(data, file, faults), file, faults).parsed()
    except LoadError as error:
        faults.add(*error.diagnostics)
        return None


class _FixingParser:
    def __init__(self, text: str, file: str, faults: Faults) -> None:
        self._lines = text.split("\n")
        self._as_typed = Document(file, self._lines)
        self._faults = faults
        self._applied: list[tuple[Fix, Span]] = []
        self._guesses_left = min(_MOST_GUESSES, _MOST_CHARACTERS_REPARSED // (len(text) + 1))

    def parsed(self) -> Parsed | None:
        outcome = self._parse(self._lines)
        while isinstance(outcome, BadSyntax) and (further := self._try_fixes(outcome)):
            outcome = further
        for fix, span in self._applied:
            path = _path_at(outcome.root, span) if isinstance(outcome, Tree) else ()
            self._faults.error(fix.code, fix.message, fix.help, replace(span, field_path=path))
        # After a doubtful guess, any further error may be of the guess's own making.
        if not all(fix.sure for fix, _ in self._applied):
            return None
        if isinstance(outcome, BadSyntax):
            self._faults.add(self._unexplained(outcome))
            return None
        return Parsed(outcome.root, outcome.aliased_values, bool(self._applied))

    def _parse(self, lines: list[str]) -> Tree | BadSyntax:
        try:
            return parse("\n".join(lines), Document(self._as_typed.file, lines))
        except BadSyntax as error:
            return error

    def _try_fixes(self, error: BadSyntax) -> Tree | BadSyntax | None:
        """Applies the first guess that gets the parser further, and gives the new outcome."""
        guesses = [
            (index, fix)
            for index in dict.fromkeys(self._lines_to_try(error))
            for fix in fixes_for(self._lines, index)
        ]
        guesses.sort(key=lambda guess: guess[1].code == "bad-indent")
        for index, fix in guesses:
            if self._guesses_left <= 0:
                break
            self._guesses_left -= 1
            lines = list(self._lines)
            if fix.code == "tab-indent" and fix.sure:
                lines = [without_tabs(line) for line in lines]
            lines[index] = fix.line
            outcome = self._parse(lines)
            if isinstance(outcome, Tree) or _got_further(error, outcome, index):
                end = fix.column + 1 if fix.code == "tab-indent" else None
                span = self._as_typed.span(index, fix.column, end)
                self._applied.append((fix, span))
                self._lines = lines
                return outcome
        return None

    def _lines_to_try(self, error: BadSyntax) -> Iterator[int]:
        """The parser often notices a fault only on the line after it."""
        last = min(error.line, len(self._lines) - 1)
        if error.opened_on is not None:
            yield min(error.opened_on, last)
        above = (index for index in range(last, -1, -1) if has_content(self._lines[index]))
        yield from islice(above, 2)

    def _unexplained(self, error: BadSyntax) -> Diagnostic:
        line = next(self._lines_to_try(error), 0)
        span: Span = self._as_typed.span(line, error.column if line == error.line else 0)
        return Diagnostic(
            "error",
            "yaml-syntax",
            f"This can't be read as YAML: {error.problem[:200]}.",
            "Write each line as `field: value`, line it up with its neighbours, close every"
            " bracket, and put quotes around text that has signs in it.",
            span,
        )


def _path_at(root: Node, span: Span) -> FieldPath:
    """That of the last node on the span's line that starts no later, or else of the first."""
    on_line = [node for node in walk_nodes(root) if node.line == span.line - 1]
    earlier = [node for node in on_line if node.column < span.column]
    if earlier:
        return earlier[-1].path
    return next((node.path for node in on_line if isinstance(node, Scalar)), ())


def _got_further(before: BadSyntax, after: BadSyntax, fixed_line: int) -> bool:
    starts = after.line if after.opened_on is None else after.opened_on
    if starts <= fixed_line:
        return False
    return after.line > before.line or (after.line == before.line and before.opened_on is not None)
