"""A text file whose lines can be replaced, leaving every other byte as its editor saved it."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from hexadome_builder.loading import LoadError
from hexadome_builder.loading.encoding import decode

_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")


@dataclass(frozen=True)
class SavedText:
    original: bytes
    lines: Sequence[str]
    """As the loader sees them: clean, and without their ends."""

    @classmethod
    def of(cls, data: bytes) -> "SavedText":
        return cls(data, decode(data, "").split("\n"))

    def with_lines(self, lines: Sequence[str]) -> "SavedText":
        return replace(self, lines=lines)

    def encoded(self) -> bytes:
        """In the file's own encoding, or in UTF-8 if that one lacks a new letter."""
        before = decode(self.original, "").split("\n")
        if list(self.lines) == before:
            return self.original
        mark, encoding = _encoding_of(self.original)
        # Bytes that make no letter, as in a file of mixed encodings, pass through unchanged.
        errors = "surrogateescape" if encoding == "utf-8" else "strict"
        pieces = _LINE_END.split(self.original[len(mark) :].decode(encoding, errors))
        usual_end = pieces[1] if pieces[1:] else "\n"
        saved = list(zip(pieces[::2], [*pieces[1::2], usual_end], strict=True))
        lines = [(line, usual_end) for line in self.lines]
        matcher = SequenceMatcher(None, before, self.lines, autojunk=False)
        for old, new, count in matcher.get_matching_blocks():
            lines[new : new + count] = saved[old : old + count]
        text = "".join(line + end for line, end in lines).removesuffix(lines[-1][1])
        with suppress(UnicodeError, LoadError):
            data = mark + text.encode(encoding, errors)
            if decode(data, "").split("\n") == list(self.lines):
                return data
        return usual_end.join(self.lines).encode()


def _encoding_of(data: bytes) -> tuple[bytes, str]:
    for encoding in _MARKED:
        if data.startswith(mark := "\ufeff".encode(encoding)):
            return mark, encoding
    if 0 in data[:2]:
        return b"", "utf-16-le" if data[0] else "utf-16-be"
    # Windows-1252, if nothing in it could be a letter of UTF-8.
    is_western = not data.isascii() and codecs.decode(data, "utf-8", "ignore").isascii()
    return b"", "cp1252" if is_western else "utf-8"
