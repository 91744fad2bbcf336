"""Says what is wrong with a key that does not belong where it is."""

import re
from collections.abc import Container, Sequence

from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.scalars import forms_of
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.schema.shapes import Record, Shape
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.packs.yaml.load_errors import Faults, listed, quoted, suggestion, write_line
from hexadome_builder.packs.yaml.nodes import Scalar
from hexadome_builder.packs.yaml.spellings import synonym_in
from hexadome_engine.model.items import Item


def report_unknown_field(
    key: Scalar, around: Sequence[Record], present: Container[str | None], faults: Faults
) -> str | None:
    """Returns the absent field that was likely meant. `around` is the enclosing records."""
    text, record = key.text[:100], around[-1]
    unused = [name for name in record.fields if name not in present]
    holders = [name for name, one in record.fields.items() if belongs_to(text, one.shape)]
    steps = [name for name in holders if shapes.Verb() in forms_of(record.fields[name].shape)]
    absent = closest_match(text, unused)
    meant = absent or closest_match(text, record.fields)
    if text == "id" and issubclass(record.cls, Item):
        help = "Remove this line: an item's id is the name of its file."
    elif text in shapes.verbs() and steps and not synonym_in(text, unused):
        help = f"It is a verb: put it below {listed(steps)}, as `- {text}: ...`."
    elif meant:
        help = f"Did you mean `{meant}`?"
    elif holders and any(name in present for name in holders):
        inside = listed(name for name in holders if name in present)
        help = f"If it belongs inside {inside}, indent it further. {suggestion(text, unused)}"
    else:
        help = suggestion(text, unused)
    if any(text in outer.fields for outer in around[-3:-1]):
        help = f"If it belongs further out, check its indent and the brackets around it. {help}"
    faults.error("unknown-field", f"There is no field {quoted(text)} here.", help, key.span)
    return absent


def verb_advice(word: str, scope: Scope) -> str:
    reference = "Every verb is in docs/language.md, and whole cards are in docs/cookbook.md."
    verb = synonym_in(word, shapes.verbs()) or closest_match(word, shapes.verbs())
    state = closest_match(word, scope.names("states"))
    if len(word.split()) > 2:
        return f"A step is a verb with its fields, and the sentence is made from it. {reference}"
    if state and (state.startswith(word.lower()) or not verb):
        return f"`{state}` is a state: write `impose: {{state: {state}, who: ...}}`. {reference}"
    return f"Did you mean `{verb}`? {reference}" if verb else reference


def report_second_key(key: Scalar, verb: str, faults: Faults) -> None:
    verbs = shapes.verbs()
    if spellings.word(key.text, verbs) and not spellings.word(key.text, verbs[verb].fields):
        help = "Start each step on a line of its own, with a dash."
    else:
        help = f"To make it a detail of `{verb}`, put it inside the {{ }}, or indent it more."
    message = f"A step has one verb, and this has `{verb}` and {quoted(key.text)}."
    faults.error("one-verb", message, help, key.span)


def check_id(key: Scalar, faults: Faults) -> None:
    """Dots and slashes join the parts of a full id, so a part's own id can't have them."""
    if re.search(r"[./]", key.text):
        plain = "-".join(re.findall(r"\w+", key.text.lower())) or "my-id"
        message = "An id can't have a dot or a slash. The printed name goes under `name`."
        faults.error("bad-id", message, write_line(key.line_with(plain)), key.span)


def belongs_to(key: str, shape: Shape) -> bool:
    """Whether a map of this shape, or the maps inside a list or under ids, could have this key."""
    return any(
        (isinstance(form, shapes.MapOf) and belongs_to(key, form.entry))
        or (isinstance(form, Record) and key in form.fields)
        or (isinstance(form, shapes.Verb) and key in shapes.verbs())
        for form in forms_of(shape)
    )
