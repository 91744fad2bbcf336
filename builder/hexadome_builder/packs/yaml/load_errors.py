"""The loader's exceptions, its collector of diagnostics, and helpers for their messages."""

from collections.abc import Iterable

from hexadome_builder.common.diagnostics import Diagnostic, Span, closest_match
from hexadome_builder.common.english import joined
from hexadome_builder.common.reporting import as_text
from hexadome_builder.packs.yaml.spellings import synonym_in
from hexadome_engine.common.errors import HexadomeError

_LONGEST_QUOTE = 60
_LONGEST_LIST = 16


class UnknownTarget(HexadomeError):
    """What was asked for is neither a path nor a shipped pack."""


class LoadError(HexadomeError):
    """Something can't be read. It holds the diagnostics that say why."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(as_text(diagnostic) for diagnostic in self.diagnostics)


def refusal(code: str, message: str, help: str, span: Span) -> LoadError:
    return LoadError(Diagnostic("error", code, message, help, span))


class Faults:
    def __init__(self) -> None:
        # A value that is aliased or inherited is read many times, but its error is reported once.
        self._found: dict[tuple[str, str, Span | None], Diagnostic] = {}
        self.errors = 0
        """Counts repeats too, so that comparing it before and after a step shows a failure."""
        self.count = 0
        """Of all severities, with repeats."""

    def add(self, *diagnostics: Diagnostic) -> None:
        for diagnostic in diagnostics:
            self._found.setdefault(
                (diagnostic.code, diagnostic.message, diagnostic.span), diagnostic
            )
            self.errors += diagnostic.severity == "error"
            self.count += 1

    def error(self, code: str, message: str, help: str, span: Span) -> None:
        self.add(Diagnostic("error", code, message, help, span))

    def warning(self, code: str, message: str, help: str, span: Span) -> None:
        self.add(Diagnostic("warning", code, message, help, span))

    def in_order(self) -> list[Diagnostic]:
        def position(diagnostic: Diagnostic) -> tuple[str, int, int]:
            span = diagnostic.span or Span("")
            return span.file, span.line, span.column

        return sorted(self._found.values(), key=position)


def quoted(text: str) -> str:
    """An author's words, short enough for a message."""
    text = text.replace("\n", " ")
    return f"`{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '...'}`"


def listed(words: Iterable[str], joint: str = "or") -> str:
    names = [quoted(word) for word in words]
    if len(names) > _LONGEST_LIST:
        names[_LONGEST_LIST:] = [f"{len(names) - _LONGEST_LIST} more"]
    return joined(names, joint)


def suggestion(word: str, candidates: Iterable[str], if_none: str = "Remove it.") -> str:
    """ "Did you mean" with the closest candidate, or else the list of candidates."""
    choices = list(dict.fromkeys(candidates))
    if meant := synonym_in(word, choices) or closest_match(word, choices):
        return f"Did you mean {quoted(meant)}?"
    return f"Choose from {listed(choices)}." if choices else if_none


def write_line(line: str) -> str:
    line = line.strip()
    return f"Write: {line if len(line) <= 300 else line[:300] + '...'}"


def in_quotes(text: str) -> str:
    """The text as a quoted YAML string."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'
