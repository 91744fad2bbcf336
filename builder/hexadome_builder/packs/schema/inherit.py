"""`extends`: merges a file's fields into those of its base item."""

from dataclasses import replace

from hexadome_builder.common.diagnostics import Diagnostic, closest_match
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.json_schema import noun
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.schema.typed_tree import Entries, Faulty, Leaf, Removal, Value
from hexadome_builder.packs.yaml.load_errors import Faults, listed, quoted, suggestion
from hexadome_builder.packs.yaml.nodes import Scalar
from hexadome_engine.model.library import KINDS


def inherit(base: Entries, changes: Entries, replaces: bool, faults: Faults) -> Value:
    if replaces:
        # A replacement supplies the real values, so the base's `stand-in` mark is dropped.
        kept = {key: entry for key, entry in base.entries.items() if key != "stand-in"}
        base = replace(base, entries=kept)
    return _merged(base, changes, faults)


def no_single_base(kind: str, extends: Scalar, found: list[str], scope: Scope) -> Diagnostic:
    """`found` are the ids that `extends` could stand for: none, or several."""
    text, what = extends.text[:100], noun(KINDS[kind])
    if found:
        code, message = "ambiguous-reference", f"More than one {what} is called {quoted(text)}."
        return Diagnostic("error", code, message, f"Write {listed(found)}.", extends.span)
    message = f"There is no {what} {quoted(text)} to extend."
    return Diagnostic("error", "unknown-reference", message, scope.advice(kind, text), extends.span)


def _merged(base: Value | None, changes: Value, faults: Faults) -> Value:
    if not isinstance(changes, Entries) or isinstance(changes.shape, shapes.Verb):
        return changes
    entries: dict[str, Value] = {}
    if isinstance(base, Entries) and base.shape == changes.shape:
        entries = dict(base.entries)
    elif isinstance(base, Leaf) and changes.shape is shapes.TEXT:
        # Adding a translation must not lose the untranslated text.
        entries = {"en": base}
    inherited = list(entries)
    by_id = isinstance(changes.shape, shapes.MapOf)
    for key, change in changes.entries.items():
        if isinstance(change, Removal):
            if entries.pop(key, None) is None and by_id:
                message = f"The extended item has no {quoted(key)} to remove."
                faults.error("unknown-entry", message, suggestion(key, inherited), change.heading)
        elif (
            by_id and key not in entries and _lacks_fields(change) and closest_match(key, inherited)
        ):
            message = f"The extended item has no {quoted(key)} to change."
            faults.error("unknown-entry", message, suggestion(key, inherited), change.heading)
            entries[key] = Faulty(change.node, change.key)
        else:
            entries[key] = _merged(entries.get(key), change, faults)
    return replace(changes, entries=entries)


def _lacks_fields(value: Value) -> bool:
    if not (isinstance(value, Entries) and isinstance(value.shape, shapes.Record)):
        return False
    return any(key not in value.entries for key in value.shape.required)
