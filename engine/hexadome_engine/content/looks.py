"""Fields that change how a card looks and nothing about how it plays."""

from hexadome_engine.spec import Part, about, part

COLOUR = r"^#[0-9A-Fa-f]{6}$"


@part
class Art(Part):
    """A card's picture."""

    file: str = about("A PNG, JPEG, WebP or SVG file, by its path inside the pack.")
    artist: str | None = about("Who made the picture; printed on the card.", default=None)
