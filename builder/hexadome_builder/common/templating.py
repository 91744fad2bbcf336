"""How every HTML template is read: values are escaped, and a name that is unknown is an error."""

from collections.abc import Iterator
from pathlib import Path

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache

from hexadome_builder.common.cache import Cache, digest
from hexadome_builder.common.data import data_folder
from hexadome_builder.common.reporting import excerpt_of, tally, terminal_safe


def environment_for(folder: str = "", cache: Cache | None = None) -> Environment:
    """A new one, for a folder of templates/ or for all of it."""
    environment = Environment(
        loader=FileSystemLoader(data_folder("templates") / folder, encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_Compiled(cache) if cache else None,
    )
    environment.filters |= {"excerpt": excerpt_of, "terminal_safe": terminal_safe, "tally": tally}
    environment.filters["quoting"] = _quoting
    return environment


class _Compiled(BytecodeCache):
    """Jinja refuses what was compiled from another text, or for another Python."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._settings = Path(__file__).read_bytes() + jinja2.__version__.encode()

    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := self._cache.get(self._key(bucket)):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._cache.put(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return digest(self._settings + bucket.key.encode())


def _quoting(line: str) -> Iterator[tuple[str, bool]]:
    """The stretches of a line, each with whether it stands between backticks."""
    stretches = terminal_safe(line).split("`")
    if len(stretches) % 2 == 0:
        stretches = [terminal_safe(line)]
    return ((stretch, at % 2 == 1) for at, stretch in enumerate(stretches))
