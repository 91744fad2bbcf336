"""Turns a Jinja template into a PDF, for the documents and for the sheets' ruler.

    pdf = Typesetter(pack, wording, options).pdf("documents/reference.html.j2", states=states)

A template is an HTML page under templates/. It sets its own `@page` size and may link stylesheets
and pictures by relative address; nothing outside templates/ is ever fetched. cards/base.css always
applies: it has the text font (regular, italic, and weight 600) and the classes `heading` and
`title`. Values are escaped. Besides its own context a template gets:

| Name | Gives |
|---|---|
| `pack`, `wording`, `options` | as given here |
| `rich(text, ink=INK)` | worded text as HTML, with icons in `ink` |
| `label(key, **args)`, `say(key, **args)` | a locale's message, as plain text or as HTML |
| `icon(name, ink=INK)`, `icon_url(name, ink=INK)` | an icon of templates/icons/, or its address |
| `die_url(id)` | the address of a die's icon |
| `surely_fits(text, ems)` | whether plain text stays on a line that long |

For drawings there are `icons.icon_svg`, `fonts.outline`, `colours.palette_of`, `designer.look_of`
and `emblems.facets_of`; `PdfBuilder` places finished pages on sheets.

To check that text fits a fixed space, give the space the id `box:NAME` and a block inside it the
id `fit:NAME`.

A PDF is cached by its HTML, so an edit costs only the templates whose text it changes.
"""

import html
import re
from collections.abc import Iterator, Mapping
from functools import partial

from hexadome_builder.common.cache import Cache
from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base import fonts, icons, markup
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.glyphs import glyphs_in
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.cards import art_files
from hexadome_builder.printing.cards.designer import dice_looks
from hexadome_builder.printing.pdf.cache_keys import key_of, templates_digest
from hexadome_builder.printing.pdf.renderer import PageRenderer, render_pages
from hexadome_builder.wording import Wording
from hexadome_engine.common.spec import Part, walk, written_fields
from hexadome_engine.common.values import Text

_NOT_TEXT = re.compile(r"<style.*?</style>|<[^>]*>", re.DOTALL)
_SERIAL = re.compile(r"~\d+$")


class Typesetter:
    def __init__(
        self,
        pack: LoadedPack,
        wording: Wording,
        options: PrintOptions,
        page_renderer: PageRenderer = render_pages,
    ) -> None:
        self._page_renderer = page_renderer
        self._pack, self._wording, self._options = pack, wording, options
        self._cache = Cache(options.cache)
        self._dice = dice_looks(pack.library, wording)
        self._fonts = art_files.typefaces_of(pack, pack)[0].as_fallback()
        self.rich = partial(
            markup.rich_html,
            dice=self._dice,
            glyphs=glyphs_in(pack.library),
            low_ink=options.low_ink,
        )

    def pdf(
        self, template: str, /, *, fits: Mapping[str, Part] | None = None, **context: object
    ) -> bytes:
        """Raises `PrintError` for a letter that the fonts lack, or text that overflows its box.

        `fits` gives, for each NAME, the part to blame when `fit:NAME` overflows. A NAME may end
        in `~` and a number, to tell one item's boxes apart.
        """
        page = markup.fill(template, **{**self._globals(), **context})
        folder = template.rpartition("/")[0]
        key = key_of(templates_digest(folder), page, self._fonts)
        if (pdf := self._cache.get(key)) is None:
            pdf = self._render(page, folder, fits or {})
            self._cache.put(key, pdf)
        return pdf

    def _render(self, page: str, folder: str, fits: Mapping[str, Part]) -> bytes:
        if missing := fonts.missing_glyphs(html.unescape(_NOT_TEXT.sub("", page)), self._fonts):
            raise PrintError(self._glyph_faults(missing))
        pages = self._page_renderer(page, folder, self._fonts)
        if pages.overflowing:
            raise PrintError(
                dict.fromkeys(self._overflow(name, fits) for name in pages.overflowing)
            )
        return pages.pdf

    def _globals(self) -> dict[str, object]:
        return {
            "pack": self._pack,
            "wording": self._wording,
            "options": self._options,
            "rich": self.rich,
            "label": self._wording.label,
            "say": lambda key, **args: self.rich(self._wording.say(key, **args)),
            "die_url": lambda die: icons.die_url(self._dice[die], self._options.low_ink),
        }

    def _glyph_faults(self, missing: list[str]) -> list[Diagnostic]:
        found: dict[Span, list[str]] = {}
        for part, field, text in self._authored_texts():
            if here := [glyph for glyph in missing if glyph in fonts.normalised(text)]:
                found[self._pack.locate(part, field)] = here
        return [
            Diagnostic("error", "missing-glyph", fonts.lack_of(glyphs), fonts.GLYPH_HELP, span)
            for span, glyphs in (found or {self._pack.locate(self._pack.manifest): missing}).items()
        ]

    def _authored_texts(self) -> Iterator[tuple[Part, str, str]]:
        for root in (self._pack.manifest, *self._pack.library.items()):
            for part in walk(root):
                for field in written_fields(type(part)):
                    value = getattr(part, field.name)
                    if isinstance(value, Text | str):
                        text = value if isinstance(value, str) else self._wording.text(value)
                        yield part, field.name, text

    def _overflow(self, name: str, fits: Mapping[str, Part]) -> Diagnostic:
        return Diagnostic(
            "error",
            "text-overflow",
            f"The text of `{_SERIAL.sub('', name)}` is too long for its place in print.",
            "Shorten its name or its text.",
            self._pack.locate(fits.get(name, self._pack.manifest)),
        )
