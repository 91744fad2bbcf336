"""English that keeps its template, so that a page can show it later in another language."""

from collections.abc import Iterable, Mapping
from typing import Self


class Translatable(str):
    """A value may be one too. `{value:capital}` starts a sentence with it."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        self = super().__new__(cls, template.format(**values))
        self.template, self.values = template, values
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.values

    def __format__(self, spec: str) -> str:
        return self[:1].upper() + self[1:] if spec == "capital" else super().__format__(spec)

    def translated(self, templates: Mapping[str, str]) -> "Translatable":
        values = {
            name: value.translated(templates) if isinstance(value, Translatable) else value
            for name, value in self.values.items()
        }
        return Translatable(templates.get(self.template, self.template), **values)


def in_a_row(parts: Iterable[str], joint: str = " ") -> Translatable:
    """Leaves out the empty ones."""
    values = {f"part{number}": part for number, part in enumerate(parts) if part}
    return Translatable(joint.join(f"{{{name}}}" for name in values), **values)
