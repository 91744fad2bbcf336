"""First values for a new field or step, found by trying what its declaration allows."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hexadome_builder.packs.edit.yaml_writer import Plain
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.shapes import Field, Record, Shape
from hexadome_builder.web.studio.forms.parts import UNFINISHED, Parts, misuses_of, scope_inside
from hexadome_engine.effects.validation import NAMES, Scope
from hexadome_engine.model.items import COLOUR
from hexadome_engine.model.library import Library

_MOST_TRIED = 10
_MOST_REPAIRS = 3
_DEEPEST = 2
_PLAIN: dict[Shape, Plain] = {
    shapes.RANGE: "1-3",
    shapes.COORD: [0, 0],
    shapes.STRING: "…",
    shapes.TEXT: "…",
}


class Starters:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._found: dict[tuple[Record, Scope, int], Plain] = {}

    def required(self, record: Record, scope: Scope, depth: int = 0) -> Plain:
        """A record with its required fields, and whatever else it takes to make sense."""
        key = record, scope, depth
        if key not in self._found:
            self._found[key] = self._repaired(record, scope, depth)
        return self._found[key]

    def _repaired(self, record: Record, scope: Scope, depth: int) -> Plain:
        fields = (record.fields[key] for key in record.required)
        value = {field.key: self.first(field, scope, depth) for field in fields}
        for _ in range(_MOST_REPAIRS if depth <= _DEEPEST else 0):
            count = _faults(value, record, scope)
            trials = self._variations(value, record, scope, depth) if count else ()
            better = next((each for each in trials if _faults(each, record, scope) < count), None)
            if better is None:
                break
            value = better
        return value

    def first(self, field: Field, scope: Scope, depth: int = 0) -> Plain:
        return next(self.tried(field, scope, depth), None)

    def tried(self, field: Field, scope: Scope, depth: int = 0) -> Iterator[Plain]:
        """Values for a field, the likeliest first. Its default would change nothing."""
        values = self._values(field.shape, field, scope, depth)
        return islice((each for each in values if each != field.default), _MOST_TRIED)

    def _variations(
        self, value: Plain, record: Record, scope: Scope, depth: int
    ) -> Iterator[Plain]:
        part = Parts().record(value, record)
        # An author's prose or a condition would quiet a complaint without doing anything.
        for field in (f for f in record.fields.values() if f.shape is not shapes.TEXT):
            inner = scope_inside(part, field.name, scope)
            for each in self.tried(field, inner, depth) if field.key != "if" else ():
                yield {**value, field.key: each}

    def _values(self, shape: Shape, field: Field, scope: Scope, depth: int) -> Iterator[Plain]:
        match shape:
            case shapes.Either(options):
                if any(isinstance(o, shapes.Choice) and "target" in o.options for o in options):
                    yield from ["target"] * ("target" in scope)
                    options = options[::-1]
                # A number or a die is likelier than a word such as `all`.
                for option in sorted(options, key=lambda each: isinstance(each, shapes.Choice)):
                    yield from islice(self._values(option, field, scope, depth), _MOST_TRIED // 2)
            case shapes.Choice(words):
                known = (word for word in words if word not in NAMES or word in scope)
                yield from sorted(known, key=lambda word: word not in ("target", "my-activation"))
            case shapes.Reference(kind):
                yield from self._library.of_kind(kind)
            case shapes.ListOf(shapes.Verb()) | shapes.MapOf():
                yield [] if isinstance(shape, shapes.ListOf) else {}
            case shapes.ListOf(entry):
                for each in self._values(entry, field, scope, depth):
                    yield [each] * (field.about.minimum or 1)
            case Record() if depth <= _DEEPEST:
                yield self.required(shape, scope, depth + 1)
            case shapes.NUMBER:
                least = max(field.about.minimum or 1, 1)
                yield from [field.default + 1] if isinstance(field.default, int) else []
                yield least
            case shapes.FLAG:
                yield from (True, False)
            case shapes.ABILITY:
                yield from (action.key for action in self._library.actions.values())
            case _ if shape in _PLAIN:
                yield "#3D5A80" if field.about.pattern == COLOUR else _PLAIN[shape]


def _faults(value: Plain, record: Record, scope: Scope) -> int:
    with suppress(*UNFINISHED):
        return len(misuses_of(Parts().record(value, record), scope))
    return _MOST_TRIED
