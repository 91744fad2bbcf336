"""How content is declared.

Each kind of content is a subclass of `Part`, and so a frozen dataclass. Its docstring, field types
and what `about` says of them are the one source of the JSON schemas, the loader and the language
reference. A field made without `about` is supplied by the loader and is not written in a file.
"""

from collections.abc import Iterator
from dataclasses import MISSING, Field, dataclass, field, fields
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, TypeVar, dataclass_transform

T = TypeVar("T")

_WRITTEN: dict[type, tuple[Field[Any], ...]] = {}


@dataclass(frozen=True)
class About:
    description: str
    minimum: int | None = None
    """The least number, or the fewest entries of a list."""
    maximum: int | None = None
    pattern: str | None = None


def about(
    description: str,
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    minimum: int | None = None,
    maximum: int | None = None,
    pattern: str | None = None,
) -> Any:
    metadata = {"about": About(description, minimum, maximum, pattern)}
    return field(default=default, default_factory=default_factory, metadata=metadata)


@dataclass_transform(
    frozen_default=True, kw_only_default=True, eq_default=False, field_specifiers=(about, field)
)
class Part:
    """A piece of content. Parts compare by identity, so a finding can point at one."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True, eq=False)(cls)

    if TYPE_CHECKING:
        # Tells the type checker that a part is always true, so `part and x` has the type of x.
        def __bool__(self) -> Literal[True]: ...

    def __deepcopy__(self: T, memo: object) -> T:
        return self


def written_fields(cls: type) -> tuple[Field[Any], ...]:
    if cls not in _WRITTEN:
        _WRITTEN[cls] = tuple(entry for entry in fields(cls) if "about" in entry.metadata)
    return _WRITTEN[cls]


def yaml_key(field_name: str) -> str:
    """`needs_sight` is written `needs-sight`, and `if_` is written `if`."""
    return field_name.rstrip("_").replace("_", "-")


def parts_in(value: object) -> Iterator[Part]:
    """The parts that a field's value holds directly."""
    if isinstance(value, Part):
        yield value
    elif isinstance(value, tuple):
        for entry in value:
            yield from parts_in(entry)
    elif isinstance(value, (dict, MappingProxyType)):
        yield from parts_in(tuple(value.values()))


def walk(root: Part) -> Iterator[Part]:
    """A part and every part inside it."""
    yield root
    for entry in written_fields(type(root)):
        value = getattr(root, entry.name)
        if value and type(value) not in (str, int, bool):
            for child in parts_in(value):
                yield from walk(child)
