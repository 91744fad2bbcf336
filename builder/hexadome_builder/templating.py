"""How every HTML template is read: values are escaped, and a name that is unknown is an error."""

from collections.abc import Iterator

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from hexadome_builder.data import data_folder
from hexadome_builder.reporting import excerpt_of, harmless, tally


def environment_for(folder: str = "") -> Environment:
    """A new one, for a folder of templates/ or for all of it."""
    environment = Environment(
        loader=FileSystemLoader(data_folder("templates") / folder, encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"excerpt": excerpt_of, "harmless": harmless, "tally": tally}
    environment.filters["quoting"] = _quoting
    return environment


def _quoting(line: str) -> Iterator[tuple[str, bool]]:
    """The stretches of a line, each with whether it stands between backticks."""
    stretches = harmless(line).split("`")
    if len(stretches) % 2 == 0:
        stretches = [harmless(line)]
    return ((stretch, at % 2 == 1) for at, stretch in enumerate(stretches))
