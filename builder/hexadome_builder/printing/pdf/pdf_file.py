"""Writes a PDF an object at a time.

qpdf holds every object until it saves, which for a large deck is more memory than all the rest.
"""

import hashlib
import shutil
import weakref
import zlib
from collections.abc import Iterable
from decimal import Decimal
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

import pikepdf

_HEADER = b"%PDF-1.7\n%\xbf\xf7\xa2\xfe\n"
_BYTES_IN_MEMORY = 4_000_000


class Reference(NamedTuple):
    number: int


Copies = dict[tuple[int, int], Reference]
"""The objects of one other PDF that this one has already."""


class PdfFile:
    """A value is one of pikepdf's, a `Reference`, a number, or a list or dict of values."""

    def __init__(self) -> None:
        self._body = SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115 (closed just below)
        weakref.finalize(self, self._body.close)
        self._body.write(_HEADER)
        self._offsets: list[int] = []
        self._hash = hashlib.sha256()

    def reserve(self) -> Reference:
        """For an object that others must name before it can be `put`."""
        self._offsets.append(0)
        return Reference(len(self._offsets))

    def put(self, value: object, at: Reference | None = None) -> Reference:
        return self._write(at or self.reserve(), self._spelt(value, {}))

    def put_stream(self, data: bytes) -> Reference:
        return self._write(self.reserve(), self._stream({}, data, {}))

    def copy(self, foreign: pikepdf.Object, copies: Copies) -> Reference:
        """An indirect object of another PDF, with all that it refers to."""
        if foreign.objgen not in copies:
            at = copies[foreign.objgen] = self.reserve()
            if isinstance(foreign, pikepdf.Stream):
                entries: dict[str, object] = dict(foreign.stream_dict.items())
                self._write(at, self._stream(entries, foreign.read_raw_bytes(), copies))
            else:
                self._write(at, self._contents(foreign, copies))
        return copies[foreign.objgen]

    def save(self, target: IO[bytes], root: Reference, info: Reference) -> None:
        assert all(self._offsets), "an object was reserved and never put"
        length, size = self._body.tell(), len(self._offsets) + 1
        self._body.seek(0)
        shutil.copyfileobj(self._body, target)
        target.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        target.write(b"".join(b"%010d 00000 n \n" % offset for offset in self._offsets))
        id = pikepdf.String(self._hash.digest()[:16])
        trailer = self._spelt({"/Root": root, "/Info": info, "/Size": size, "/ID": [id, id]}, {})
        target.write(b"trailer\n%b\nstartxref\n%d\n%%%%EOF\n" % (trailer, length))

    def _write(self, at: Reference, contents: bytes) -> Reference:
        self._offsets[at.number - 1] = self._body.tell()
        self._body.write(b"%d 0 obj\n%b\nendobj\n" % (at.number, contents))
        self._hash.update(contents)
        return at

    def _stream(self, entries: dict[str, object], data: bytes, copies: Copies) -> bytes:
        if "/Filter" not in entries:
            entries["/Filter"], data = pikepdf.Name.FlateDecode, zlib.compress(data)
        entries["/Length"] = len(data)
        return b"%b\nstream\n%b\nendstream" % (self._spelt(entries, copies), data)

    def _spelt(self, value: object, copies: Copies) -> bytes:
        match value:
            case pikepdf.Object() if not value.is_indirect:
                return self._contents(value, copies)
            case pikepdf.Object():
                return b"%d 0 R" % self.copy(value, copies)
            case Reference():
                return b"%d 0 R" % value
            case dict():
                return self._dictionary(value.items(), copies)
            case list():
                return b"[%b]" % b" ".join(self._spelt(each, copies) for each in value)
            case None:
                return b"null"
            case bool() | int():
                return str(value).lower().encode()
            case float():
                return b"%.6f" % value
            case Decimal():
                return f"{value:f}".encode()
        raise TypeError(f"a PDF can't hold {value!r}")

    def _contents(self, value: pikepdf.Object, copies: Copies) -> bytes:
        as_it_was = value.unparse(resolved=True)
        if b" R" not in as_it_was:  # So it refers to nothing.
            return as_it_was
        if isinstance(value, pikepdf.Dictionary):
            return self._dictionary(value.items(), copies)
        return self._spelt(list(value), copies) if isinstance(value, pikepdf.Array) else as_it_was

    def _dictionary(self, entries: Iterable[tuple[str, object]], copies: Copies) -> bytes:
        pairs = (b"%b %b" % (_name(key), self._spelt(value, copies)) for key, value in entries)
        return b"<<%b>>" % b" ".join(pairs)


def _name(key: str) -> bytes:
    return key.encode() if key.isascii() and key[1:].isalnum() else pikepdf.Name(key).unparse()
