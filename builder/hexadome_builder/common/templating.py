"""How every HTML template is read: values are escaped, and a name that is unknown is an error."""

from collections.abc import Iterator

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.reporting import excerpt_of, tally, terminal_safe


def environment_for(folder: str = "") -> Environment:
    """A new Jinja environment, for one folder of templates/ or for all of it."""
    environment = Environment(
        loader=FileSystemLoader(data_folder("templates") / folder, encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"excerpt": excerpt_of, "terminal_safe": terminal_safe, "tally": tally}
    environment.filters["quoting"] = _quoting
    return environment


def _quoting(line: str) -> Iterator[tuple[str, bool]]:
    """Splits a line at backticks. Each piece comes with whether it is inside a pair."""
    pieces = terminal_safe(line).split("`")
    if len(pieces) % 2 == 0:
        pieces = [terminal_safe(line)]
    return ((piece, at % 2 == 1) for at, piece in enumerate(pieces))
