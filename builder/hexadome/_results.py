"""What the API gives back: plain, frozen values that share nothing with the engine."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.names import advice
from hexadome_engine.model.library import KINDS


@dataclass(frozen=True)
class Diagnostic:
    """A finding. `str()` gives it as `hexadome check` shows it."""

    severity: Literal["error", "warning", "note"]
    code: str
    message: str
    help: str
    file: str | None
    line: int | None
    column: int | None
    field_path: tuple[str | int, ...] | None
    """The keys and list indexes that lead to the field in its file."""
    _shown: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._shown


class PackError(HexadomeError):
    """A pack has faults that keep it from being loaded, played or printed."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


@dataclass(frozen=True)
class Item:
    kind: str
    """Its folder, such as `characters`."""
    id: str
    name: str
    text: tuple[str, ...] = field(repr=False)
    """Its rules, line by line, with icons as `[success]`."""
    fields: Mapping[str, Any] = field(repr=False)
    """As its file has them, in the clean spellings and with what it inherits."""


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    version: str
    path: Path
    items: tuple[Item, ...] = field(repr=False)

    def of_kind(self, kind: str) -> dict[str, Item]:
        """By file name: `pack.of_kind("characters")["gata"]`."""
        if kind not in KINDS:
            raise HexadomeError(f"There is no kind `{kind}`. {advice(kind, KINDS)}")
        return {each.id.rpartition("/")[2]: each for each in self.items if each.kind == kind}


@dataclass(frozen=True)
class Replacement:
    """Another pack's card, or other item, that a pack replaces."""

    pack: str
    kind: str
    id: str
    title: str
    changes: tuple[Mapping[str, str], ...]
    """Each has a `label`, and what was `old` and is `new`."""
    file: str


@dataclass(frozen=True)
class Report:
    """It is true if the packs passed."""

    passed: bool
    diagnostics: tuple[Diagnostic, ...]
    replaced: tuple[Replacement, ...] = ()

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True)
class Game:
    seed: int
    rounds: int
    points: tuple[int, int]
    frags: tuple[int, int]
    winner: int | None
    """The side, 0 or 1, or None for a draw."""
    log: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True)
class Build:
    files: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]
    """Warnings and notes."""
