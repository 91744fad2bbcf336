"""Converts YAML nodes to typed values, accepting any spelling that is not ambiguous.

Unknown names and values of the wrong form are reported here, where a similar name can be suggested.
Bounds, patterns and required fields are left to the schema.
"""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import replace

from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.json_schema import LANGUAGE_CODE
from hexadome_builder.packs.schema.scalars import expected, forms_of, read_scalar, report_misfit
from hexadome_builder.packs.schema.scope import ABILITY_MAPS, Scope
from hexadome_builder.packs.schema.shapes import Field, Record, Shape
from hexadome_builder.packs.schema.typed_tree import Entries, Faulty, Items, Leaf, Removal, Value
from hexadome_builder.packs.yaml import limits, pitfalls, spellings
from hexadome_builder.packs.yaml.load_errors import (
    Faults,
    listed,
    quoted,
    refusal,
    suggestion,
    write_line,
)
from hexadome_builder.packs.yaml.nodes import ListNode, MapNode, Node, Scalar
from hexadome_builder.packs.yaml.spellings import synonym_in
from hexadome_engine.common.values import Coord
from hexadome_engine.model.items import Item

_MOST_WORDS = 100


class Normaliser:
    """Reads one file. `partial` is true wherever an inherited map is being changed."""

    def __init__(self, scope: Scope, faults: Faults) -> None:
        self._scope = scope
        self._faults = faults
        self._errors_before = faults.errors
        self._around: list[Record] = []
        self.abilities_named: list[Leaf] = []
        self.abilities_declared: set[str] = set()

    def read(self, node: Node, key: Scalar | None, shape: Shape, partial: bool = False) -> Value:
        self._stop_if_too_many_errors(node)
        if isinstance(node, Scalar):
            return self._from_scalar(node, key, shape)
        if isinstance(node, ListNode):
            return self._from_list(node, key, shape)
        assert isinstance(node, MapNode)
        match shapes.map_option(shape):
            case Record() as record:
                return self._record(node, key, record, partial)
            case shapes.Verb():
                return self._step(node, key)
            case shapes.MapOf() as entries:
                return self._map(node, key, entries, partial)
            case shapes.TEXT:
                return self._translations(node, key, partial)
        if (as_list := shapes.list_option(shape)) and shapes.takes_map(as_list):
            return Items(node, key, [self.read(node, key, as_list.entry)])
        return self._wrong_form(node, key, shape, "fields")

    def _stop_if_too_many_errors(self, node: Node) -> None:
        if self._faults.errors - self._errors_before >= limits.ERRORS_IN_FILE:
            message = "This file has so many errors that the rest of it was not checked."
            raise refusal("too-many-errors", message, "Mend those above first.", node.span)

    def _from_scalar(self, node: Scalar, key: Scalar | None, shape: Shape) -> Value:
        forms = forms_of(shape)
        is_prose = shapes.TEXT in forms or shapes.STRING in forms
        if is_prose and pitfalls.text_is_cut(node, self._faults):
            return Faulty(node, key)
        if node.is_null or (shapes.TEXT in forms and not node.text.strip()):
            faulty = Faulty(node, key)
            help = f"Write {expected(shape)}."
            self._faults.error("missing-value", f"{faulty.label} has no value.", help, faulty.span)
            return faulty
        if leaf := read_scalar(node, key, shape, self._scope):
            if shapes.ABILITY in forms and not self._is_word(node, shape):
                self.abilities_named.append(leaf)
            return leaf
        if as_list := shapes.list_option(shape):
            words = self._words(node, as_list.entry)
            if as_list is shape or len(words) > 1 or self._fits(node, as_list.entry):
                return Items(node, key, [self.read(word, key, as_list.entry) for word in words])
        as_map = shapes.map_option(shape)
        if isinstance(as_map, shapes.Verb):
            # A bare verb is read as `verb:` with no fields.
            blank = replace(node, end_line=node.line, end_column=node.column, text="", plain=True)
            place = (node.document, node.line, node.column, node.end_line, node.end_column)
            return self._step(MapNode(*place, [(node, blank)], path=node.path), key)
        short = as_map.shorthand if isinstance(as_map, Record) else None
        if as_map and short and (as_map is shape or self._fits(node, short.shape)):
            return Entries(node, key, as_map, {short.key: self.read(node, key, short.shape)})
        beside = self._around[-1].fields.values() if self._around else ()
        report_misfit(node, Faulty(node, key).label, shape, beside, self._scope, self._faults)
        return Faulty(node, key)

    def _is_word(self, node: Scalar, shape: Shape) -> bool:
        others = tuple(one for one in shapes.options_of(shape) if one is not shapes.ABILITY)
        return read_scalar(node, None, shapes.Either(others), self._scope) is not None

    def _fits(self, node: Scalar, shape: Shape) -> bool:
        forms = shapes.Either(tuple(forms_of(shape)))
        return read_scalar(node, None, forms, self._scope) is not None

    def _words(self, node: Scalar, entry: Shape) -> list[Scalar]:
        """`green blue` and `green, blue` as two entries, but `critical success` as one."""
        options = shapes.options_of(entry)
        splits = any(isinstance(one, shapes.Choice | shapes.Reference) for one in options)
        if not splits or len(node.text) > 20 * _MOST_WORDS or self._fits(node, entry):
            return [node]
        pattern = r"[^,\s](?:[^,]*[^,\s])?" if "," in node.text else r"\S+"
        pieces = [node.piece(*found.span()) for found in re.finditer(pattern, node.text)]
        if "," in node.text:
            return [word for piece in pieces for word in self._words(piece, entry)] or [node]
        # With no word known, it is more likely one misspelt name than several.
        return pieces if any(self._fits(piece, entry) for piece in pieces) else [node]

    def _from_list(self, node: ListNode, key: Scalar | None, shape: Shape) -> Value:
        forms = forms_of(shape)
        numbers = [
            spellings.number(one.text) if isinstance(one, Scalar) else None for one in node.items
        ]
        as_list = shapes.list_option(shape)
        if shapes.COORD in forms and numbers and None not in numbers:
            return self._hexes(node, key, shape, [number or 0 for number in numbers])
        if as_list:
            entries = [
                self.read(word, None, as_list.entry)
                for item in node.items
                for word in (
                    self._words(item, as_list.entry) if isinstance(item, Scalar) else [item]
                )
            ]
            return Items(node, key, entries)
        as_map = shapes.map_option(shape)
        short = as_map.shorthand if isinstance(as_map, Record) else None
        if as_map and short:
            return Entries(node, key, as_map, {short.key: self.read(node, key, short.shape)})
        is_prose = shapes.TEXT in forms or shapes.STRING in forms
        if is_prose and pitfalls.report_brackets_for_text(node, self._faults):
            return Faulty(node, key)
        return self._wrong_form(node, key, shape, "a list")

    def _hexes(self, node: ListNode, key: Scalar | None, shape: Shape, numbers: list[int]) -> Value:
        takes_one = shapes.COORD in shapes.options_of(shape)
        if len(numbers) == 2 and (found := spellings.coord("{},{}".format(*numbers))):
            leaf = Leaf(node, key, found, str(found))
            return leaf if takes_one else Items(node, key, [leaf])
        help = f"Write {expected(shape)}."
        if not takes_one and len(numbers) % 2 == 0 and node.on_one_line:
            hexes = map(Coord, numbers[::2], numbers[1::2])
            help = write_line(node.line_with(str([list(one) for one in hexes])))
        message = "Each hex is two numbers, and inside [ ] it needs brackets of its own."
        self._faults.error("wrong-type", message, help, node.span)
        return Faulty(node, key)

    def _wrong_form(self, node: Node, key: Scalar | None, shape: Shape, found: str) -> Faulty:
        faulty = Faulty(node, key)
        message = f"{faulty.label} can't hold {found}."
        self._faults.error("wrong-type", message, f"Write {expected(shape)}.", faulty.span)
        return faulty

    def _entries(
        self,
        into: Entries,
        name_of: Callable[[Scalar], str | None],
        read: Callable[[str, Scalar, Node], Value | None],
    ) -> Entries:
        assert isinstance(into.node, MapNode)
        seen: dict[str, Scalar] = {}
        for key, value in pitfalls.whole_pairs(into.node, self._faults):
            self._stop_if_too_many_errors(key)
            name = name_of(key)
            if name is None:
                into.incomplete = True
            elif name in seen:
                pitfalls.report_repeat(key, seen[name], self._faults)
            else:
                seen[name] = key
                entry = Faulty(key, key) if value is None else read(name, key, value)
                if entry is not None:
                    into.entries[name] = entry
        return into

    def _record(self, node: MapNode, key: Scalar | None, record: Record, partial: bool) -> Value:
        misspelt: set[str] = set()

        def known(written: Scalar) -> str | None:
            text = written.text
            return text if text in record.fields else spellings.word(text, record.fields)

        def name_of(written: Scalar) -> str | None:
            name = known(written)
            if name is None:
                present = {known(one) for one, _ in node.pairs}
                meant = report_unknown_field(written, self._around, present, self._faults)
                if meant and meant not in (*misspelt, *ABILITY_MAPS):
                    # Treat it as the field that was meant, or that would be reported missing.
                    misspelt.add(meant)
                    return meant
            return name

        def read(name: str, written: Scalar, value: Node) -> Value | None:
            if name in misspelt:
                return Faulty(value, written)
            return self._field(value, written, record.fields[name], partial)

        short = record.shorthand
        if short and node.pairs and not any(known(written) for written, _ in node.pairs):
            first, held = node.pairs[0][0].text, node.pairs[0][1]
            near = record.fields.get(closest_match(first, record.fields) or "")
            # `panther: [0, 0]` is a character on a hex, and no slip for `partner`.
            is_slip = near and (
                not isinstance(held, ListNode) or isinstance(near.shape, shapes.ListOf)
            )
            fits = belongs_to(first, short.shape) or not is_slip
            if fits and shapes.takes_map(short.shape):
                return Entries(node, key, record, {short.key: self.read(node, key, short.shape)})
        self._around.append(record)
        entries = self._entries(Entries(node, key, record, {}), name_of, read)
        self._around.pop()
        return entries

    def _field(self, node: Node, key: Scalar, field: Field, partial: bool) -> Value | None:
        if isinstance(node, Scalar) and node.is_null:
            if node.text and field.keeps_null:
                return Leaf(node, key, None, None)
            if node.text and not field.required:
                return Removal(node, key) if partial else None
            # A bare `switches:` has none. Any other bare field was more likely forgotten.
            is_collection = isinstance(field.shape, shapes.ListOf | shapes.MapOf)
            if is_collection and not (field.required or partial) and not node.rest_of_line.strip():
                return None
        value = self.read(node, key, field.shape, partial)
        if field.key in ABILITY_MAPS and isinstance(value, Entries):
            kept = (name for name, one in value.entries.items() if not isinstance(one, Removal))
            self.abilities_declared.update(kept)
        return value

    def _step(self, node: MapNode, key: Scalar | None) -> Value:
        verbs = shapes.verbs()
        if not node.pairs:
            return self._wrong_form(node, key, shapes.Verb(), "empty brackets")
        names = [
            written.text if written.text in verbs else spellings.word(written.text, verbs)
            for written, _ in node.pairs[:_MOST_WORDS]
        ]
        position = next((index for index, name in enumerate(names) if name), 0)
        name, (written, details) = names[position], node.pairs[position]
        if name is None:
            message = f"There is no verb {quoted(written.text)}."
            help = verb_advice(written.text, self._scope)
            self._faults.error("unknown-verb", message, help, written.span)
            return Faulty(node, key)
        verb = verbs[name]
        if len(node.pairs) > 1:
            report_second_key(node.pairs[0 if position else 1][0], name, self._faults)
            return Faulty(node, key)
        if isinstance(details, Scalar) and details.is_null:
            fields: Value = Entries(written, written, verb, {})
        else:
            fields = self.read(details, written, verb)
        return Entries(node, key, shapes.Verb(), {name: fields})

    def _map(self, node: MapNode, key: Scalar | None, shape: shapes.MapOf, partial: bool) -> Value:
        def name_of(written: Scalar) -> str | None:
            name = self._from_scalar(written, None, shape.key)
            if isinstance(shape.entry, Record) and shape.entry.takes_id:
                check_id(written, self._faults)
            return str(name.json) if isinstance(name, Leaf) else None

        def read(name: str, written: Scalar, value: Node) -> Value:
            if partial and isinstance(value, Scalar) and value.is_null and value.text:
                return Removal(value, written)
            return self.read(value, written, shape.entry, partial)

        return self._entries(Entries(node, key, shape, {}), name_of, read)

    def _translations(self, node: MapNode, key: Scalar | None, partial: bool) -> Value:
        def name_of(written: Scalar) -> str | None:
            if re.fullmatch(LANGUAGE_CODE, code := spellings.language(written.text.strip())):
                return code
            help = "Use a code such as `en`, `es` or `fr`; or, if this is all one text, quote it."
            message = f"{quoted(written.text)} is not a language's code."
            self._faults.error("bad-language-code", message, help, written.span)
            return None

        def read(name: str, written: Scalar, value: Node) -> Value:
            if partial and isinstance(value, Scalar) and value.is_null and value.text:
                return Removal(value, written)
            if isinstance(value, MapNode):
                return self._wrong_form(value, written, shapes.STRING, "fields")
            return self.read(value, written, shapes.TEXT)

        return self._entries(Entries(node, key, shapes.TEXT, {}), name_of, read)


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
