"""What each diagnostic's code means, with a sample of the fault and of its fix."""

import pkgutil
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from inspect import cleandoc
from textwrap import dedent
from typing import Literal

from hexadome_builder.common.diagnostics import Diagnostic, Severity, Span

Side = Literal["wrong", "right"]

_ALTERNATIVES = re.compile(r"<([^<|>]*)\|([^<|>]*)>")
_FILE_HEADING = re.compile(r"^== *(.*)\n?", re.MULTILINE)


@dataclass(frozen=True)
class Code:
    """Any module of this package can define one; `explain` and the tests then find it."""

    name: str
    severities: tuple[Severity, ...]
    """The severities that it can have, the usual one first."""
    text: str
    """A line that sums it up, then paragraphs."""
    sample: str = ""
    """A pack's files, each under `== path`, with `<wrong|right>` where the two versions differ.

    What can't be typed is described in round brackets. Only a fault that no pack causes has none.
    """
    acceptable: bool = True
    """Whether `accept` in an item's file can silence it, when it is not an error."""
    is_static: bool = True
    """Whether `static_checks` would find it, with no game played and no card laid out."""

    @property
    def summary(self) -> str:
        return cleandoc(self.text).partition("\n")[0]

    @property
    def paragraphs(self) -> list[str]:
        return [" ".join(each.split()) for each in cleandoc(self.text).split("\n\n")[1:]]

    def files(self, side: Side) -> dict[str, str]:
        """One version of the sample, by path. A heading with no path is a file that it lacks."""
        text = _ALTERNATIVES.sub(r"\1" if side == "wrong" else r"\2", dedent(self.sample))
        _, *pieces = _FILE_HEADING.split(text + "\n")
        return {
            path: "".join(f"{line}\n" for line in body.splitlines() if line.strip())
            for path, body in zip(pieces[::2], pieces[1::2], strict=True)
            if path
        }

    def at(
        self, span: Span, message: str, help: str, severity: Severity | None = None
    ) -> Diagnostic:
        assert severity is None or severity in self.severities
        return Diagnostic(severity or self.severities[0], self.name, message, help, span)


@cache
def all_codes() -> Mapping[str, Code]:
    package = import_module("hexadome_builder.checks")
    modules = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    values = [value for module in modules for value in vars(import_module(module.name)).values()]
    codes = {value for value in values if isinstance(value, Code)}
    by_name = {code.name: code for code in sorted(codes, key=lambda code: code.name)}
    assert len(by_name) == len(codes), "two codes have one name"
    return by_name
