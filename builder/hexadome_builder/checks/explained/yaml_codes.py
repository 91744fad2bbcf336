"""Slips in typing YAML."""

from hexadome_builder.checks.base.codes import Code

YAML_SYNTAX = Code(
    "yaml-syntax",
    ("error",),
    """A file is not valid YAML.

    Fields that belong together start in the same column, indented with spaces. Every bracket and
    quote that opens must close.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    defense: [blue,<,|> black]
    """,
)
NEEDS_QUOTES = Code(
    "needs-quotes",
    ("error",),
    """YAML would cut or change some text unless it is in quotes.

    That goes for text with `: ` or ` #` in it, text that starts with `[`, `{`, `!`, `&` or `*`,
    and text with a comma inside `{ }`.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    name: <Roll #2|"Roll #2">
    """,
)
MISSING_SPACE = Code(
    "missing-space",
    ("error",),
    """A colon or a dash lacks the space after it.

    Without it, YAML reads what is on both sides as one word.
    """,
    """
    == tactics/regroup.yaml
    name: Regroup
    when: my-activation
    do:
      - draw: {tactics:<| >1}
    """,
)
BAD_TEXT = Code(
    "bad-text",
    ("error",),
    """A text holds a control character.

    Inside double quotes a backslash starts a code. Inside single quotes it is just a backslash.
    """,
    r"""
    == tactics/duck.yaml
    extends: core/dodge
    name: <"Duck\block"|'Duck\block'>
    """,
)
MISSING_COMMA = Code(
    "missing-comma",
    ("error",),
    """Two fields inside `{ }` have no comma between them.

    On lines of their own, without the brackets, they need none.
    """,
    """
    == tactics/sidestep.yaml
    name: Sidestep
    when: my-activation
    do:
      - displace: {who: self<|,> amount: 2}
    """,
)
UNCLOSED_BRACKET = Code(
    "unclosed-bracket",
    ("error",),
    """A bracket opens and never closes.

    YAML then takes the following lines for part of the same value.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    defense: [blue, black<|]>
    health: 3
    """,
)
BAD_INDENT = Code(
    "bad-indent",
    ("error",),
    """A line doesn't line up with those around it.

    Fields of one thing start in the same column, and what is inside a field starts further in.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    actions:
      misdirection:
        cost: 2
       <| >range: 1-2
    """,
)
TAB_INDENT = Code(
    "tab-indent",
    ("error",),
    """A line is indented with a tab.

    YAML allows only spaces there. Most editors can be set to type spaces for the Tab key.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    actions:
    <\t|  >misdirection: {cost: 2}
    """,
)
SYMBOL_AS_SIGN = Code(
    "symbol-as-sign",
    ("error",),
    """The special symbol is written as `!`.

    YAML gives that sign a meaning of its own, so symbols are words: `success`, `block`, `special`.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    switches:
      - spend: <!!|[special, special]>
        do:
          - displace: {who: self}
    """,
)
UNCLOSED_QUOTE = Code(
    "unclosed-quote",
    ("error",),
    """A quote opens and never closes.

    YAML then takes the following lines for part of the same text.
    """,
    """
    == tactics/duck.yaml
    name: "Duck<|">
    extends: core/dodge
    """,
)
MISSING_COLON = Code(
    "missing-colon",
    ("error",),
    """A field's name has no colon after it.

    Each line is `field: value`, with a colon and a space between the two.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    health< =|:> 3
    speed: 4
    """,
)
