"""A pack's own fonts, and the CSS that puts them before or behind the bundled ones."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO

from hexadome_builder.common.cache import digest
from hexadome_builder.printing.base.errors import FontError

_OUTLINES = {"glyf", "CFF ", "CFF2"}
_COLOURED = {"COLR", "CBDT", "sbix", "SVG "}


@dataclass(frozen=True)
class FontFile:
    digest: str
    data: bytes = field(repr=False, compare=False)
    widths: Mapping[int, float] = field(repr=False, compare=False)
    """Of each letter that it has, in ems."""

    @property
    def family(self) -> str:
        return f"Hexadome {self.digest[:12]}x"


@lru_cache(maxsize=16)
def open_font(data: bytes) -> FontFile:
    """Of a collection, the first font. Raises `FontError`."""
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(BytesIO(data), fontNumber=0, lazy=True)
        em, advances = font["head"].unitsPerEm, font["hmtx"]
        widths = {code: advances[name][0] / em for code, name in font.getBestCmap().items()}
        # Saving reads every table, and gives one plain font whatever the file's format.
        font.flavor, font.recalcTimestamp, font.recalcBBoxes = None, False, False
        font.save(plain := BytesIO())
    except Exception as error:  # fontTools raises whatever a damaged table leads it to.
        raise FontError("is damaged, or is not a TTF, OTF, TTC or WOFF font") from error
    tables = set(font.keys())
    if tables & _COLOURED or not tables & _OUTLINES:
        raise FontError("has coloured or bitmap letters, which can't be printed")
    return FontFile(digest(data), plain.getvalue(), widths)


@dataclass(frozen=True)
class Typefaces:
    text: FontFile | None = None
    bold: FontFile | None = None
    italic: FontFile | None = None
    heading: FontFile | None = None
    title: FontFile | None = None
    fallback: tuple[FontFile, ...] = ()

    @property
    def files(self) -> tuple[FontFile, ...]:
        """In the order in which they are tried for a letter that the bundled fonts lack."""
        every = (self.text, *self.fallback, self.bold, self.italic, self.heading, self.title)
        return tuple(dict.fromkeys(filter(None, every)))

    @property
    def css_class(self) -> str:
        return f"f{digest(ascii(self).encode())[:12]}" if self.files else ""

    def has(self, character: str) -> bool:
        return any(ord(character) in file.widths for file in self.files)

    def as_fallback(self) -> "Typefaces":
        """For a document, whose pages were measured for the bundled fonts."""
        return Typefaces(fallback=self.files)

    def css(self) -> str:
        """For the elements that have `css_class`."""
        bold = (self.bold, self.text)
        roles: Mapping[str, tuple[FontFile | str | None, ...]] = {
            "{} .bold": bold,
            # Without a font for it, emphasis is kept by the bundled one.
            "{} b": (self.bold,),
            "{}, {} .text": (self.text,),
            "{} em": (self.italic,),
            "{} .heading": (self.heading, "Hexadome Heading", *bold),
            "{} .title": (self.title, "Hexadome Title", self.heading, *bold),
        }
        rules = [
            f'@font-face{{font-family:"{file.family}";src:url(/{file.digest});'
            'font-feature-settings:"liga" 0,"clig" 0}'
            for file in self.files
        ]
        for selector, first in roles.items():
            order = filter(None, (*first, "Hexadome Text", "Hexadome Symbols", *self.files))
            names = dict.fromkeys(each if isinstance(each, str) else each.family for each in order)
            families = ",".join(f'"{name}"' for name in names)
            rules.append(
                f"{selector.replace('{}', f'.{self.css_class}')}{{font-family:{families}}}"
            )
        return "\n".join(rules)


BUNDLED = Typefaces()
