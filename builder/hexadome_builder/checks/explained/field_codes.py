"""Faults in the fields and values of one file."""

from hexadome_builder.checks.base.codes import Code

EMPTY_FILE = Code(
    "empty-file",
    ("error",),
    """A file has nothing in it but comments.

    Fill it in, delete it, or start its name with `_` to keep it as a draft.
    """,
    """
    == tactics/<|_>duck.yaml
    # To do.
    """,
)
SEVERAL_DOCUMENTS = Code(
    "several-documents",
    ("error",),
    """A file holds more than one item, with `---` between them.

    Each item has a file of its own, whose name is the item's id.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    <---|== tactics/squint.yaml>
    extends: core/take-aim
    """,
)
DUPLICATE_KEY = Code(
    "duplicate-key",
    ("error",),
    """A field is written twice.

    Other programs keep the last one in silence, which may not be the one that you meant.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    health: 3
    <health|speed>: 4
    """,
)
UNKNOWN_FIELD = Code(
    "unknown-field",
    ("error",),
    """A field is misspelt, or doesn't belong where it is.

    If the name is right, look at its indent: that says what it is part of.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    <speeed|speed>: 4
    """,
)
MISSING_FIELD = Code(
    "missing-field",
    ("error",),
    """A field that is needed is not there.

    The help line says what each missing field holds.
    """,
    """
    == tactics/regroup.yaml
    <|name: Regroup>
    when: my-activation
    do:
      - draw: {tactics: 1}
    """,
)
MISSING_VALUE = Code(
    "missing-value",
    ("error",),
    """A field has nothing after its colon.

    A value that starts with `#`, such as a colour, is taken for a comment unless it is in quotes.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    health:<| 3>
    """,
)
WRONG_TYPE = Code(
    "wrong-type",
    ("error",),
    """A value is of the wrong kind, such as a word where a number goes.

    The help line says what the field takes.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    health: <three|3>
    """,
)
WRONG_FORM = Code(
    "wrong-form",
    ("error",),
    """A text is not in the form that its field asks for.

    A colour is written `"#RRGGBB"`, and a pack's id in lower case with hyphens.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    colour: <pink|"#C2277E">
    """,
)
OUT_OF_RANGE = Code(
    "out-of-range",
    ("error",),
    """A number, or the length of a list, is outside what its field allows.

    These bounds are wide. A value that is allowed but unusual gets `unusual-value` instead.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    health: <0|2>
    """,
)
UNKNOWN_WORD = Code(
    "unknown-word",
    ("error",),
    """A field takes one of a few words, and this is not one of them.

    The help line gives the nearest, or all of them.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    when: <before-my-rol|before-my-roll>
    """,
)
UNKNOWN_VERB = Code(
    "unknown-verb",
    ("error",),
    """A step starts with a word that the effect language doesn't have.

    Each step is one verb, such as `damage`, `displace` or `impose`, with its details.
    """,
    """
    == tactics/sidestep.yaml
    name: Sidestep
    when: my-activation
    do:
      - <scoot|displace>: {who: self}
    """,
)
ONE_VERB = Code(
    "one-verb",
    ("error",),
    """A step has two verbs, or a detail that stands beside its verb instead of inside it.

    Each step starts on a line of its own, with a dash.
    """,
    """
    == tactics/sidestep.yaml
    name: Sidestep
    when: my-activation
    do:
      - displace: {who: self}
      < |-> draw: {tactics: 1}
    """,
)
BAD_LANGUAGE_CODE = Code(
    "bad-language-code",
    ("error",),
    """A translation is not under a language's code.

    Codes are short: `en`, `es`, `fr`, `pt-BR`.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    name: {<english|en>: Duck}
    """,
)
BAD_ID = Code(
    "bad-id",
    ("error",),
    """The id of an attack, action or skill has a dot or a slash in it.

    The id is only for other effects to name it by. What is printed goes under `name`.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    attacks:
      <claws-2.0|claws-2>: {name: Claws 2.0, cost: 2, dice: [orange], range: 1}
    """,
)
UNKNOWN_REFERENCE = Code(
    "unknown-reference",
    ("error",),
    """A state, die, character or other item is named that no pack in reach has.

    An item goes by its file's name. If it is in another pack, add that pack to `requires`.
    """,
    """
    == tactics/glare.yaml
    name: Glare
    when: my-activation
    do:
      - impose: {state: <dazled|dazzled>, who: {all: enemies, range: 1-3}}
    """,
)
AMBIGUOUS_REFERENCE = Code(
    "ambiguous-reference",
    ("error",),
    """Two required packs both have an item of this name.

    Say which one you mean, as `pack/id`.
    """,
    """
    == pack.yaml
    format: 1
    id: my-pack
    name: My Pack
    requires: [other]
    == tactics/duck.yaml
    extends: <dodge|other/dodge>
    == ../other/pack.yaml
    format: 1
    id: other
    name: Other
    == ../other/tactics/dodge.yaml
    name: Dodge
    when: before-my-roll
    do:
      - add: {dice: [green]}
    """,
)
UNKNOWN_ENTRY = Code(
    "unknown-entry",
    ("error",),
    """A file that `extends` an item changes or removes an ability that the item doesn't have.

    An ability goes by its id in the original's file, not by its printed name.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    actions:
      <misdirectoin|misdirection>: {cost: 2}
    """,
)
CIRCULAR_EXTENDS = Code(
    "circular-extends",
    ("error",),
    """Items extend each other in a circle.

    One of them has to be written out in full, or extend an item of another pack.
    """,
    """
    == tactics/duck.yaml
    extends: dive
    == tactics/dive.yaml
    extends: <duck|core/dodge>
    """,
)
