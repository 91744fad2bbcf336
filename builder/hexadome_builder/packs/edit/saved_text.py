"""A text file whose lines can be replaced, leaving every other byte as its editor saved it."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from hexadome_builder.packs.yaml.encoding import decode, encoding_of
from hexadome_builder.packs.yaml.load_errors import LoadError

_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")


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
        """In the file's own encoding, or in UTF-8 if that one would lose or misread a letter."""
        before = decode(self.original, "").split("\n")
        if list(self.lines) == before:
            return self.original
        encoding = encoding_of(self.original) or "utf-8"
        pieces = _LINE_END.split(self.original.decode(encoding))
        usual_end = pieces[1] if pieces[1:] else "\n"
        saved = list(zip(pieces[::2], [*pieces[1::2], usual_end], strict=True))
        lines = [(line, usual_end) for line in self.lines]
        matcher = SequenceMatcher(None, before, self.lines, autojunk=False)
        for old, new, count in matcher.get_matching_blocks():
            lines[new : new + count] = saved[old : old + count]
        text = "".join(line + end for line, end in lines).removesuffix(lines[-1][1])
        if self.original.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
            # Python would write the computer's own byte order.
            text, encoding = f"\ufeff{text}", f"{encoding}-be"
        with suppress(UnicodeError, LoadError):
            data = text.encode(encoding)
            if decode(data, "").split("\n") == list(self.lines):
                return data
        return usual_end.join(self.lines).encode()
