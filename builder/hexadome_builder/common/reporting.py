"""Prints diagnostics for a person, a program or a GitHub workflow."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, get_args

import click

from hexadome_builder.common.diagnostics import Diagnostic, Severity, Span, has_errors
from hexadome_builder.common.english import counted

Format = Literal["text", "json", "github"]

EXCERPT_WIDTH = 120
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan", "help": "green"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def report(
    diagnostics: Iterable[Diagnostic],
    format: Format = "text",
    extra: Mapping[str, Any] | None = None,
) -> None:
    """Print to stdout. `extra` adds keys to the JSON object, and the other formats ignore it."""
    found = list(diagnostics)
    if format == "json":
        document = {"diagnostics": [as_json(diagnostic) for diagnostic in found], **(extra or {})}
        print(json.dumps(document, indent=2))
    elif format == "github":
        for diagnostic in found:
            print(as_annotation(diagnostic))
    else:
        for diagnostic in found:
            print_coloured(as_text(diagnostic, colour=True))
            print()


def print_coloured(text: str) -> None:
    """Prints text from `click.style`, in whatever way the terminal takes colour, if it does."""
    # Imported late: a run with nothing to report doesn't need it.
    from rich.console import Console
    from rich.text import Text

    Console(soft_wrap=True).print(Text.from_ansi(text))


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    """`2 errors, 1 note`, or nothing when there are none."""
    counts = Counter(diagnostic.severity for diagnostic in diagnostics)
    return ", ".join(
        counted(counts[severity], severity) for severity in get_args(Severity) if counts[severity]
    )


def verdict(diagnostics: Sequence[Diagnostic], strict: bool) -> str:
    outcome = "Failed" if has_errors(diagnostics, strict) else "Passed"
    return f"{outcome}, with {tally(diagnostics)}." if diagnostics else f"{outcome}."


def as_json(diagnostic: Diagnostic) -> dict[str, object]:
    span = diagnostic.span
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
        "help": diagnostic.help,
        "file": span.file if span else None,
        "line": span.line if span else None,
        "column": span.column if span else None,
        "field_path": span.field_path if span else None,
    }


def as_text(diagnostic: Diagnostic, colour: bool = False) -> str:
    def paint(text: str, role: str) -> str:
        return click.style(text, _COLOURS[role], bold=True) if colour else text

    severity, span = diagnostic.severity, diagnostic.span
    margin = " " * (len(str(span.line)) if span else 1)
    heading = paint(f"{severity}[{diagnostic.code}]", severity)
    lines = [f"{heading}: {_indented(diagnostic.message, margin)}"]
    if span:
        lines.append(f"{margin}--> {terminal_safe(str(span))}")
    if span and span.source_line.strip():
        from rich.cells import cell_len

        before, marked, after = excerpt_of(span)
        offset, width = cell_len(before), max(cell_len(marked), 1)
        # Joining the three safe pieces could form a `##[` again.
        excerpt = terminal_safe(before + marked + after)
        lines.append(f"{margin} |")
        lines.append(f"{span.line} | {excerpt}")
        lines.append(f"{margin} | {' ' * offset}{paint('^' * width, severity)}")
    if diagnostic.help:
        lines.append(f"{margin} = {paint('help', 'help')}: {_indented(diagnostic.help, margin)}")
    return "\n".join(lines)


def as_annotation(diagnostic: Diagnostic) -> str:
    properties: dict[str, object] = {}
    if span := diagnostic.span:
        last = span.column + max(span.length, 1) - 1
        properties = {"file": span.file, "line": span.line, "col": span.column, "endColumn": last}
    properties["title"] = diagnostic.code
    listed = ",".join(
        f"{name}={_github_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    # GitHub annotates only ten of each level, and its log shows the rest without their properties.
    message = f"{span}: {diagnostic.message}" if span else diagnostic.message
    body = "\n".join(filter(None, (message, diagnostic.help)))
    return f"::{_GITHUB_LEVELS[diagnostic.severity]} {listed}::{_github_escaped(body)}"


def excerpt_of(span: Span) -> tuple[str, str, str]:
    """The part of the line around the span: what comes before it, itself, and what comes after."""
    line, start = span.source_line, span.column - 1
    first = max(0, start - EXCERPT_WIDTH // 2) if len(line) > EXCERPT_WIDTH else 0
    last = first + EXCERPT_WIDTH
    end = min(start + span.length, last)
    return (
        ("..." if first else "") + terminal_safe(line[first:start]),
        terminal_safe(line[start:end]),
        terminal_safe(line[end:last]) + ("..." if len(line) > last else ""),
    )


def terminal_safe(text: str) -> str:
    """Untrusted text as one line, with no escape codes for a terminal or commands for GitHub."""
    shown = "".join(_visible(character) for character in text)
    # GitHub obeys its older `##[command]` form anywhere in a line.
    return shown.replace("##[", "## [")


def _visible(character: str) -> str:
    if character == "\t":
        return "→"
    hidden = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
    return "\ufffd" if hidden or character in _DIRECTION_OVERRIDES else character


def _indented(text: str, margin: str) -> str:
    # The bar keeps a later line from starting with `::`, which GitHub would obey.
    return f"\n{margin} |       ".join(terminal_safe(line) for line in text.split("\n"))


def _github_escaped(text: str) -> str:
    return "%0A".join(terminal_safe(line).replace("%", "%25") for line in text.split("\n"))
