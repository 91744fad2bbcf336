"""How a character or a minion looks on the board."""

from contextlib import suppress
from typing import TYPE_CHECKING

from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base import images
from hexadome_builder.printing.base.errors import PictureError, PrintError
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.cards import art_files, pictures
from hexadome_builder.printing.cards.designer import look_of, recoloured
from hexadome_builder.printing.cards.faces import Look
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Minion

if TYPE_CHECKING:
    from PIL import Image


def standee_look(figure: Character | Minion, pack: LoadedPack) -> Look:
    return recoloured(look_of(figure, pack), getattr(figure, "standee", None))


def standee_picture(
    figure: Character | Minion, pack: LoadedPack, size: Size
) -> "Image.Image | None":
    """With transparency. None for one that can't be used too: `check` and `build` report those."""
    own = getattr(figure, "standee", None)
    with suppress(PictureError, PrintError):
        if file := art_files.art_of(pack.owner(figure), own, figure):
            image, box = images.open_picture(file.art.file, file.read()), Box(0, 0, *size)
            return pictures.fit(image, file.picture(), pictures.Window(box, box, box)).image
    return None
