"""Finds the pictures and fonts that a pack names. Only files inside a pack are ever read."""

from dataclasses import dataclass, replace
from typing import Protocol

from hexadome_builder.common.cache import digest
from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs import LoadedPack, LoadError
from hexadome_builder.printing.base import images
from hexadome_builder.printing.base.errors import FontError, PictureError, PrintError
from hexadome_builder.printing.base.glyphs import Glyph, open_glyph
from hexadome_builder.printing.base.typefaces import FontFile, Typefaces, open_font
from hexadome_builder.printing.cards.faces import Picture
from hexadome_engine.common.spec import Part, walk, written_fields
from hexadome_engine.model.items import Art, Fonts, Item, WithIcon


class Pictured(Protocol):
    """A card, a reverse side or an `Appearance`."""

    @property
    def art(self) -> str | Art | None: ...


@dataclass(frozen=True)
class ArtFile:
    art: Art
    pack: LoadedPack
    span: Span
    """Where the file is named."""

    def read(self) -> bytes:
        return _read(self.pack, self.art.file, self.span)

    def picture(self) -> Picture:
        """Raises `PrintError` if the file can't be read."""
        art = self.art
        focus = art.focus_x / 100, None if art.focus_y is None else art.focus_y / 100
        return Picture(art.file, digest(self.read()), focus, art.fit, art.zoom / 100)

    def fault(self, error: PictureError) -> Diagnostic:
        return _bad_picture(self.art.file, error, self.span)

    def faults(self) -> list[Diagnostic]:
        """What is wrong with a picture that no card shows."""
        try:
            images.open_picture(self.art.file, self.read())
        except PrintError as error:
            return error.diagnostics
        except PictureError as error:
            return [self.fault(error)]
        return []


def art_of(pack: LoadedPack, *holders: Pictured | None) -> ArtFile | None:
    """The picture of the first of them that has one."""
    holder = next((each for each in holders if each and each.art), None)
    if holder is None:
        return None
    assert isinstance(holder, Part) and holder.art
    if isinstance(holder.art, Art):
        art, span = holder.art, pack.locate(holder.art, "file")
    else:
        art, span = Art(file=holder.art), pack.locate(holder, "art")
    # A picture that comes through `extends` lies in the pack whose file names it.
    writers = (each for each in pack.requirements if span.file in each.items_by_file)
    return ArtFile(art, next(writers, pack), span)


def art_in(root: Part, pack: LoadedPack) -> list[ArtFile]:
    """Every picture of an item, or of pack.yaml."""
    holders = (part for part in walk(root) if getattr(part, "art", None))
    found = [art_of(pack, each) for each in holders]  # type: ignore[arg-type]
    return list(filter(None, [*found, logo_file(pack) if root is pack.manifest else None]))


def logo_file(pack: LoadedPack) -> ArtFile | None:
    manifest = pack.manifest
    if manifest.logo is None:
        return None
    return ArtFile(
        Art(file=manifest.logo, fit="contain", zoom=75), pack, pack.locate(manifest, "logo")
    )


def logo_of(pack: LoadedPack) -> Glyph | None:
    """Raises `PrintError`."""
    if (logo := logo_file(pack)) is None:
        return None
    try:
        return open_glyph(logo.art.file, logo.read())
    except PictureError as error:
        raise PrintError([logo.fault(error)]) from None


def icon_faults(item: Item, pack: LoadedPack) -> list[Diagnostic]:
    if isinstance(item, WithIcon) and item.icon and item.icon_file:
        try:
            open_glyph(item.icon, item.icon_file)
        except PictureError as error:
            return [_bad_picture(item.icon, error, pack.locate(item, "icon"))]
    return []


def typefaces_of(owner: LoadedPack, printed: LoadedPack) -> tuple[Typefaces, list[Diagnostic]]:
    """The fonts of `owner`'s cards, and the faults of any that are left out.

    Those of the pack being printed and its requirements back them, since a card may name what
    another pack has named or translated.
    """
    faults: list[Diagnostic] = []

    def opened(pack: LoadedPack, role: str, file: str, at: int | None = None) -> FontFile | None:
        assert pack.manifest.fonts
        span = pack.locate(pack.manifest.fonts, role, at)
        try:
            return open_font(_read(pack, file, span))
        except PrintError as error:
            faults.extend(error.diagnostics)
        except FontError as error:
            help = "Use a TTF or OTF file whose letters are plain outlines."
            faults.append(
                Diagnostic("error", "bad-font", f"The font `{file}` {error}.", help, span)
            )
        return None

    def own(pack: LoadedPack) -> Typefaces:
        fonts = pack.manifest.fonts or Fonts()
        files = {each.name: getattr(fonts, each.name) for each in written_fields(Fonts)}
        more = [opened(pack, "fallback", file, at) for at, file in enumerate(files.pop("fallback"))]
        roles = {role: opened(pack, role, file) for role, file in files.items() if file}
        return Typefaces(**roles, fallback=tuple(filter(None, more)))

    of_pack = {pack: own(pack) for pack in (owner, printed, *printed.requirements)}
    first = of_pack.pop(owner)
    others = (file for each in of_pack.values() for file in each.files)
    return replace(first, fallback=(*first.fallback, *others)), list(dict.fromkeys(faults))


def _read(pack: LoadedPack, file: str, span: Span) -> bytes:
    try:
        return pack.read(file)
    except LoadError as error:
        raise PrintError(replace(found, span=span) for found in error.diagnostics) from None


def _bad_picture(file: str, error: PictureError, span: Span) -> Diagnostic:
    return Diagnostic("error", "bad-picture", f"The picture `{file}` {error}.", error.help, span)
