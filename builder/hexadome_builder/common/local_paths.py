"""Takes this computer's paths out of the findings in a page or a file that will be sent on."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.shell import shell_command


class LocalPaths:
    """Shortens the given paths to their last name: `/home/me/pack/a.yaml` to `pack/a.yaml`."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._names: dict[str, str] = {}
        for path in paths:
            name = path.resolve().name if path.name == ".." else path.name
            if name != str(path) and name:
                self._names |= {
                    shell_command(path): shell_command(name),
                    str(path): name,
                    path.as_posix(): name,
                }
                # The same folder as the start of a quoted path, where an apostrophe is escaped.
                self._names[shell_command(path / " ")[:-3]] = shell_command(Path(name, " "))[:-3]
        known = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![\w./\\-])(?:{known or '(?!)'})(?![\w-])")

    def text(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._names[found[0]], text)

    def finding(self, found: Diagnostic) -> Diagnostic:
        span = found.span and replace(found.span, file=self.text(found.span.file))
        return replace(
            found, message=self.text(found.message), help=self.text(found.help), span=span
        )
