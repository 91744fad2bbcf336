"""Where WeasyPrint may keep its copies of the fonts."""

import codecs
import locale
import os
import tempfile


def place_for_fonts() -> str:
    """The temporary folder, unless its path has an accent and the locale isn't UTF-8.

    WeasyPrint then spells the path in two ways, and loses the fonts. On Windows it has the user's
    name in it.
    """
    usual = tempfile.gettempdir()
    if usual.isascii() or codecs.lookup(locale.getencoding()).name == "utf-8":
        return usual
    others = (os.environ.get("PUBLIC", ""), "/tmp")
    return next((each for each in others if each.isascii() and os.access(each, os.W_OK)), usual)
