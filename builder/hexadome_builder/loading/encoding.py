"""Turns a file's bytes into clean text, however the author's editor saved them."""

import codecs
import re
import unicodedata

from hexadome_builder.diagnostics import Span
from hexadome_builder.loading.faults import LoadError, refusal
from hexadome_builder.loading.nodes import Document

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS_UTF8 = "Save the file again as plain text, with the encoding UTF-8."

_UTF8_ACCENT = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# No Western text looks like this in Windows-1252; Cyrillic, Asian and old Mac encodings do.
_OTHER_CODE_PAGE = re.compile(rb"[\xc0-\xff]{4}|[\x81\x8d\x8f\x90\x9d]|[a-z][\x87-\x8b\x8e]")
_UNDECODED = re.compile("[\udc80-\udcff]")

_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000\u0085\u2028\u2029]")
_FRENCH_SPACE = re.compile(r"(?<=[^\s:,\[{-])[\u00a0\u202f](?=[!?:;»])|(?<=«)[\u00a0\u202f]")
# What comes along when a card is copied from a chat or a forum.
_CODE_FENCE = re.compile(r"^```(?:ya?ml)? *$", re.MULTILINE | re.IGNORECASE)
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def decode(data: bytes, file: str) -> str:
    text = _characters(data, file).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.rstrip("\x1a")  # the end-of-file mark that `copy` adds on Windows
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
        text = _ODD_SPACE.sub(_plain_space, text)
    text = _CODE_FENCE.sub("", text) if text.lstrip().startswith("```") else text
    if text.startswith("{\\rtf"):
        message = "This file was saved as rich text."
        raise refusal("bad-encoding", message, _SAVE_AS_UTF8, Span(file))
    if found := CONTROL_CHARACTER.search(text):
        message = f"There is an invisible control character here (U+{ord(found[0]):04X})."
        raise _refusal_at(text, found.start(), file, message, "Delete it, or retype the line.")
    if (lost := text.find("\ufffd")) >= 0:
        message = "A letter here was lost when the file was saved."
        raise _refusal_at(text, lost, file, message, f"Type it again. {_SAVE_AS_UTF8}")
    return text


def _plain_space(found: re.Match[str]) -> str:
    return found[0] if _FRENCH_SPACE.match(found.string, found.start()) else " "


def _characters(data: bytes, file: str) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    if b"\0" in data:
        raise refusal("bad-encoding", "This is not a text file.", _SAVE_AS_UTF8, Span(file))
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
    if _UTF8_ACCENT.search(data):
        # Lines pasted from a Windows-1252 file into a UTF-8 one.
        return _UNDECODED.sub(
            lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode("cp1252", "replace"),
            data.decode("utf-8", "surrogateescape"),
        )
    text = data.decode("cp1252", "replace")
    if found := _OTHER_CODE_PAGE.search(data):
        message = "This file is in an encoding that can't be told for sure."
        raise _refusal_at(text, found.start(), file, message, _SAVE_AS_UTF8)
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    zeros = [byte == 0 for byte in data[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else None


def _refusal_at(text: str, index: int, file: str, message: str, help: str) -> LoadError:
    column = index - text.rfind("\n", 0, index) - 1
    span = Document(file, text.split("\n")).span(text.count("\n", 0, index), column, column + 1)
    return refusal("bad-encoding", message, help, span)
