"""Fills templates, and turns worded text into HTML. An author's text is always escaped."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.colours import INK
from hexadome_builder.printing.base.glyphs import Glyph
from hexadome_builder.printing.base.icons import DieLook, die_url, icon_url
from hexadome_builder.wording.rich_text import DieIcon, Icon, Rich, Run, Words, lines_of

if TYPE_CHECKING:
    from jinja2 import Environment

_BREAKS = re.compile(r"([ \n]+)")
_EMPHASIS = re.compile(
    r"(?<![A-Za-z0-9*\\])(\*{1,3})(?!\s)((?:[^*]|\*\*[^*]+\*\*|\*[^*]+\*)+?)(?<!\s)\1(?![A-Za-z0-9*])"
)
_TAGS = {1: "<em>{}</em>", 2: "<b>{}</b>", 3: "<b>{}</b>"}
_FINAL_SPACE = re.compile(r"( [^ <>]+) (?=<)")
_INDENT_EMS = 1.1
_LONGEST_GLUED_EMS = 6.5
"""Anything longer may break, or it could run out of a narrow box."""


def fill(template: str, /, **context: object) -> str:
    """`template` is a path under templates/, with forward slashes."""
    return fonts.normalised(_environment().get_template(template).render(context))


def icon_html(name: str, ink: str = INK) -> Markup:
    return Markup('<img class="icon" src="{}"/>').format(icon_url(name, ink))


def glyph_html(glyph: Glyph, ink: str = INK) -> Markup:
    return Markup('<img class="icon token" src="{}"/>').format(glyph.url(ink))


def flavor_html(flavor: str) -> Markup:
    """Italic, unless it has `*italic*` or `**bold**` of its own. A lone asterisk stays one."""

    def marked_up(text: str) -> str:
        return _EMPHASIS.sub(lambda found: _TAGS[len(found[1])].format(marked_up(found[2])), text)

    text = str(escape(flavor.strip()))
    html = marked_up(text)
    return Markup(
        _FINAL_SPACE.sub(r"\1<span> </span>", html) if html != text else f"<em>{html}</em>"
    )


def rich_html(
    rich: Rich,
    dice: Mapping[str, DieLook],
    *,
    glyphs: Mapping[str, Glyph] | None = None,
    ink: str = INK,
    low_ink: bool = False,
) -> Markup:
    """An entry of a list is a block that hangs from its mark."""
    html = ""
    for start, runs in lines_of(rich):
        text = _line_html(runs, dice, glyphs or {}, ink, low_ink)
        if start is not None:
            mark = f'<span class="mark">{start.mark}</span>' if start.mark else ""
            indent = f'style="padding-left:{_INDENT_EMS * start.depth:g}em"'
            text = f'<span class="entry{" marked" * bool(mark)}" {indent}>{mark}{text}</span>'
        html += text
    return Markup(html)


def _line_html(
    rich: Rich, dice: Mapping[str, DieLook], glyphs: Mapping[str, Glyph], ink: str, low_ink: bool
) -> str:
    """No line breaks between an icon and what touches it: `+[red][red].` stays whole."""

    def run_html(run: Run) -> str:
        if isinstance(run, Icon):
            return icon_html(run.name, ink)
        if isinstance(run, DieIcon):
            return f'<img class="die" src="{escape(die_url(dice[run.die], low_ink))}"/>'
        assert isinstance(run, Words)
        text = str(escape(run.text)).replace("\n", "<br/>")
        icon = str(glyph_html(glyphs[run.item], ink)) if run.item in glyphs else ""
        return f"{icon}<b>{text}</b>" if run.style == "name" else text

    def word_html(word: list[Run]) -> str:
        html = "".join(map(run_html, word))
        glued = "<img" in html and (len(word) > 1 or "<b>" in html)
        glued &= rough_ems(word) <= _LONGEST_GLUED_EMS + 3 * ("<b>" in html)
        return f'<span class="joined">{html}</span>' if glued else html

    html = "".join(map(word_html, _words(rich)))
    html = html.replace("</b><b>", "").removesuffix("<br/>")
    # When only a text's final space overflows, WeasyPrint 70 breaks the line after its first word.
    return _FINAL_SPACE.sub(r"\1<span> </span>", html)


def rough_ems(runs: Iterable[Run]) -> float:
    """About how wide the text is on one line."""
    return sum(_rough_ems(run) if isinstance(run, Words) else 1.2 for run in runs)


def _rough_ems(words: Words) -> float:
    wide = 0 if words.text.isascii() else sum(map(fonts.is_wide, words.text))
    return 0.45 * len(words.text) + 0.55 * wide + bool(words.item)


def _words(rich: Rich) -> Iterator[list[Run]]:
    """The stretches between spaces, and the spaces."""
    word: list[Run] = []
    for run in rich:
        if not isinstance(run, Words):
            word.append(run)
            continue
        for at, piece in enumerate(filter(None, _BREAKS.split(run.text))):
            if _BREAKS.fullmatch(piece):
                yield word
                yield [Words(piece, run.style)]
                word = []
            else:
                word.append(Words(piece, run.style, "" if at else run.item))
    yield word


@cache
def _environment() -> "Environment":
    # Imported late: `serve` and `check` import this module before they have anything to fill.
    from hexadome_builder.common.templating import environment_for

    environment = environment_for()
    environment.globals.update(
        icon=icon_html,
        icon_url=icon_url,
        lines_of=lines_of,
        flavor_html=flavor_html,
        surely_fits=fonts.surely_fits,
    )
    return environment
