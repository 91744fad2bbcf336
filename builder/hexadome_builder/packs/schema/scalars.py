"""Converts a scalar to the type of its field, or reports what the field expects."""

from collections.abc import Iterable

from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.json_schema import noun
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.schema.shapes import Field, Shape
from hexadome_builder.packs.schema.typed_tree import Leaf
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.packs.yaml.load_errors import Faults, listed, quoted, suggestion
from hexadome_builder.packs.yaml.nodes import Scalar
from hexadome_builder.packs.yaml.spellings import synonym_in
from hexadome_engine.common.values import Text
from hexadome_engine.effects.selectors import Group
from hexadome_engine.model.library import KINDS

_EXPECTED: dict[Shape, str] = {
    shapes.NUMBER: "a whole number such as `3`",
    shapes.FLAG: "`true` or `false`",
    shapes.RANGE: "a range such as `2-5`, `1` or `2+`",
    shapes.COORD: 'a hex such as `"2,-1"` or `[2, -1]`',
    shapes.ABILITY: "the id of an attack, action or skill",
    shapes.STRING: "text",
    shapes.TEXT: "text, or `{en: ..., es: ...}`",
    shapes.Verb(): "a step such as `- verb: {field: value}`",
}


def read_scalar(node: Scalar, key: Scalar | None, shape: Shape, scope: Scope) -> Leaf | None:
    """The first of the shape's scalar forms that the text fits."""
    for option in shapes.options_of(shape):
        value = _value(node.text, option, scope)
        if value is None:
            continue
        if option is shapes.TEXT:
            return Leaf(node, key, Text({"": str(value)}), value)
        if option is shapes.RANGE:
            return Leaf(node, key, value, "{}-{}".format(*spellings.hex_range(node.text) or ()))
        return Leaf(node, key, value, str(value) if option is shapes.COORD else value)
    # Printed names come last, so that none hides a word of the language or an id.
    for option in shapes.options_of(shape):
        found = scope.named(option.kind, node.text) if isinstance(option, shapes.Reference) else []
        if found:
            return Leaf(node, key, found[0], found[0]) if len(found) == 1 else None
    return None


def _value(text: str, shape: Shape, scope: Scope) -> object:
    match shape:
        case shapes.Choice(options):
            return text if text in options else spellings.word(text, options)
        case shapes.Reference(kind):
            found = scope.matches(kind, text)
            return found[0] if len(found) == 1 else None
        case shapes.NUMBER:
            return spellings.number(text)
        case shapes.FLAG:
            return spellings.flag(text)
        case shapes.RANGE:
            return spellings.hex_range(text)
        case shapes.COORD:
            return spellings.coord(text)
        case shapes.STRING | shapes.ABILITY | shapes.TEXT:
            # The line break that ends a `|` or `>` block is not part of what was meant.
            return text.rstrip("\n")
    return None


def forms_of(shape: Shape) -> list[Shape]:
    """Every form that one word could take here, as itself or as a list of one."""
    return [
        form
        for option in shapes.options_of(shape)
        for form in (forms_of(option.entry) if isinstance(option, shapes.ListOf) else [option])
    ]


def expected(shape: Shape) -> str:
    match shape:
        case shapes.Choice(options):
            return listed(map(str, options))
        case shapes.Reference(kind):
            return f"the id of a file in {kind}/"
        case shapes.ListOf(entry):
            return f"a list, each entry being {expected(entry)}"
        case shapes.MapOf():
            return "entries, each under an id on its own line (`my-id:`) and with no dash"
        case shapes.Record(cls) if cls is Group:
            return "a group, such as `{one: enemies, range: 1-3}` or `{all: allies}`"
        case shapes.Record():
            keys = shape.required or [key for key in shape.fields if key != "if"][:3]
            return f"fields, as `{{{', '.join(f'{key}: ...' for key in keys)}}}`"
        case shapes.Either(options):
            return "; or ".join(map(expected, options))
    return _EXPECTED[shape]


def report_misfit(
    node: Scalar, label: str, shape: Shape, beside: Iterable[Field], scope: Scope, faults: Faults
) -> None:
    """Reports a value that its field can't take. `beside` are the sibling fields."""
    forms = list(dict.fromkeys(forms_of(shape)))
    words = [str(one) for form in forms if isinstance(form, shapes.Choice) for one in form.options]
    kinds = [form.kind for form in forms if isinstance(form, shapes.Reference)]
    text = node.text[:100]
    for kind in kinds:
        if len(found := scope.named(kind, text)) > 1:
            message = f"More than one {noun(KINDS[kind])} is called {quoted(text)}."
            faults.error("ambiguous-reference", message, f"Write {listed(found)}.", node.span)
            return
    if kinds:
        if not scope.complete:
            faults.errors += 1  # it may be the missing pack's, and that has been reported
            return
        kind = next((one for one in kinds if closest_match(text, scope.names(one))), kinds[0])
        message = f"There is no {' or '.join(noun(KINDS[one]) for one in kinds)} {quoted(text)}."
        faults.error("unknown-reference", message, scope.advice(kind, text, words), node.span)
    elif words:
        help = suggestion(text, words)
        if len(forms) > 1 and not (closest_match(text, words) or synonym_in(text, words)):
            help = f"Write {'; or '.join(map(expected, forms))}."
        help = _as_an_item(text, beside, scope) or help
        faults.error("unknown-word", f"{label} can't be {quoted(text)}.", help, node.span)
    else:
        help = f"Write {_in_its_field(node, shape, scope) or '; or '.join(map(expected, forms))}."
        if "\n" not in node.text and not node.on_one_line:
            help += " The line below it has been read as part of it: check its indent and colon."
        faults.error("wrong-type", f"{label} can't be {quoted(text)}.", help, node.span)


def _in_its_field(node: Scalar, shape: Shape, scope: Scope) -> str | None:
    """`draw: 2` lacks the name of the one field that takes a number."""
    if not (isinstance(shape, shapes.Record) and shape in shapes.verbs().values()):
        return None
    fitting = [
        key for key, one in shape.fields.items() if read_scalar(node, None, one.shape, scope)
    ]
    if len(fitting) != 1:
        return None
    fields = dict.fromkeys(shape.required, "...") | {fitting[0]: node.text[:60]}
    return f"`{{{', '.join(f'{key}: {value}' for key, value in fields.items())}}}`"


def _as_an_item(text: str, beside: Iterable[Field], scope: Scope) -> str | None:
    """An item's exact id is unlikely to be a typo, so suggest the field that takes it."""
    for field in beside:
        for form in forms_of(field.shape):
            if isinstance(form, shapes.Reference) and scope.matches(form.kind, text):
                what = noun(KINDS[form.kind])
                return f"That is the id of a {what}, which goes here as `{field.key}: {text}`."
    return None
