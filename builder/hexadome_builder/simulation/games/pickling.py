"""Pickles cards for the processes that play games."""

import io
import pickle
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from hexadome_engine.common.spec import Part


def packed(content: object) -> bytes:
    """Pickles anything that holds cards or their parts, for another process."""
    stream = io.BytesIO()
    _FieldsOnly(stream).dump(content)
    return stream.getvalue()


@lru_cache(maxsize=2)
def unpacked(content: bytes) -> Any:
    """Every task carries the same cards, and a worker unpickles them only once."""
    return pickle.loads(content)


class _FieldsOnly(pickle.Pickler):
    """Leaves out parts' cached properties: some are keyed by identity, which a copy loses."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Part) and is_dataclass(value):
            return _rebuilt, (type(value), {f.name: getattr(value, f.name) for f in fields(value)})
        return NotImplemented


def _rebuilt(cls: type[Part], values: dict[str, object]) -> Part:
    return cls(**values)
