"""Replaces a text file's lines, leaving every other byte as its editor saved it."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher

from hexadome_builder.packs.yaml.encoding import decode, encoding_of
from hexadome_builder.packs.yaml.load_errors import LoadError

_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")


def lines_of(data: bytes) -> list[str]:
    """As the loader sees them: clean, and without their ends."""
    return decode(data, "").split("\n")


def with_lines(original: bytes, lines: Sequence[str]) -> bytes:
    """In the file's own encoding, or in UTF-8 if that one would lose or misread a letter."""
    before = lines_of(original)
    if list(lines) == before:
        return original
    encoding = encoding_of(original) or "utf-8"
    pieces = _LINE_END.split(original.decode(encoding))
    usual_end = pieces[1] if pieces[1:] else "\n"
    saved = list(zip(pieces[::2], [*pieces[1::2], usual_end], strict=True))
    ended = [(line, usual_end) for line in lines]
    matcher = SequenceMatcher(None, before, lines, autojunk=False)
    for old, new, count in matcher.get_matching_blocks():
        ended[new : new + count] = saved[old : old + count]
    text = "".join(line + end for line, end in ended).removesuffix(ended[-1][1])
    if original.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
        # Python would write the computer's own byte order.
        text, encoding = f"\ufeff{text}", f"{encoding}-be"
    with suppress(UnicodeError, LoadError):
        data = text.encode(encoding)
        if lines_of(data) == list(lines):
            return data
    return usual_end.join(lines).encode()
