"""Fields that change how a card looks and nothing about how it plays."""

from hexadome_engine.common.spec import Part, about, part

COLOUR = r"^#[0-9A-Fa-f]{6}$"


@part
class Art(Part):
    """A card's picture."""

    file: str = about(
        "A picture file, such as a PNG, JPEG, HEIC or SVG, by its path inside the pack."
    )
    artist: str | None = about("Who made the picture; printed on the card.", default=None)
    focus_x: int = about(
        "The spot to keep in view when the picture is cropped: 0 is its left edge, 100 its right.",
        default=50,
        minimum=0,
        maximum=100,
    )
    focus_y: int | None = about(
        "The same spot from top to bottom: 0 is the top edge, 100 the bottom. Without it, a tall"
        " picture keeps its top and any other 40.",
        default=None,
        minimum=0,
        maximum=100,
    )
