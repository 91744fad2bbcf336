"""Faults that show when cards and documents are laid out."""

from hexadome_builder.checks.base.codes import Code

TEXT_OVERFLOW = Code(
    "text-overflow",
    ("error",),
    """A text doesn't fit, even at the smallest size that is easy to read.

    Text shrinks as far as 6 pt. Every language that the pack uses is tried, and translations often
    run longer than the English. Shorten the flavour first, then drop or simplify an ability.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    flavor:
      <(400 words)|Mind your head.>
    """,
    is_static=False,
)
MISSING_GLYPH = Code(
    "missing-glyph",
    ("error",),
    """A text has a letter or sign that the cards' fonts lack.

    They cover the Latin, Greek and Cyrillic alphabets, and symbols such as stars, arrows and
    card suits. Anything else would print as a box, or differently on each computer, so it needs a
    font in the pack, named under `fonts` in pack.yaml.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    name: <Duck 🦆|Duck>
    """,
    is_static=False,
)
BAD_PICTURE = Code(
    "bad-picture",
    ("error",),
    """A picture can't be used.

    It is damaged, has too many pixels, or is not a PNG, JPEG, WebP, AVIF, HEIC, GIF, BMP, TIFF or
    SVG file. An SVG may not refer to anything outside itself.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    art: art/duck.png
    == art/duck.png
    <(the first half of a picture)|(a picture 1200 pixels wide)>
    """,
    is_static=False,
)
BAD_FONT = Code(
    "bad-font",
    ("error",),
    """One of the pack's fonts can't be used.

    It is damaged, is not a TTF, OTF, TTC or WOFF file, or has coloured letters, as emoji fonts do.
    """,
    """
    == pack.yaml
    format: 1
    id: sample
    name: Sample
    <fonts: fonts/story.ttf|>
    == fonts/story.ttf
    not a font
    """,
    is_static=False,
)
LOW_RESOLUTION = Code(
    "low-resolution",
    ("warning",),
    """A picture has too few pixels to print sharply.

    It is printed all the same. If it is pixel art, accept this warning.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    art: art/duck.png
    == art/duck.png
    (a picture <100|1200> pixels wide)
    """,
    is_static=False,
)
PICTURE_LEFT_OUT = Code(
    "picture-left-out",
    ("warning",),
    """A card's text leaves no room for its picture.

    The rules come first, so the card is printed without it.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    art: art/duck.png
    flavor:
      <(200 words)|Mind your head.>
    == art/duck.png
    (a picture 1200 pixels wide)
    """,
    is_static=False,
)
FIT_SKIPPED = Code(
    "fit-skipped",
    ("note",),
    """Whether text fits its card was not checked, as this computer lacks Pango.

    Pango is the system library that sets text, and `build` needs it too. The help line of the note
    gives the command that installs it. Everything else was checked.
    """,
    acceptable=False,
    is_static=False,
)
