"""Turns a file's bytes into clean text, however the author's editor saved them."""

import re
import unicodedata

import chardet

from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs.yaml.load_errors import Faults, listed, refusal
from hexadome_builder.packs.yaml.nodes import Document

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = "cp1252"
_KNOWN = (*_UNICODE, _WESTERN, "cp1250", "cp1251", "cp1254")
_WORD = re.compile(r"[0-9A-Za-z\x80-\uffff]+")
_SAVE_AS_UTF8 = "Save the file again as plain text, with the encoding UTF-8."

_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000\u0085\u2028\u2029]")
_FRENCH_SPACE = re.compile(r"(?<=[^\s:,\[{-])[\u00a0\u202f](?=[!?:;»])|(?<=«)[\u00a0\u202f]")
# What comes along when a card is copied from a chat or a forum.
_CODE_FENCE = re.compile(r"^```(?:ya?ml)? *$", re.MULTILINE | re.IGNORECASE)
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
# The replacement character, or UTF-8 that was taken for Windows-1252.
_GARBLED = re.compile("\ufffd|Ã[¡-º¼]|â€|ï»¿")


def encoding_of(data: bytes) -> str | None:
    """None for what is not text."""
    guess = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_KNOWN, compat_names=False
    )
    return guess["encoding"]


def decode(data: bytes, file: str, faults: Faults | None = None) -> str:
    """An encoding that can only be guessed at is reported to `faults`."""
    if (encoding := encoding_of(data)) is None:
        raise refusal("bad-encoding", "This is not a text file.", _SAVE_AS_UTF8, Span(file))
    text = clean(data.decode(encoding, "replace"), file)
    if faults is not None and encoding not in _UNICODE and not text.isascii():
        faults.add(_guess(text, encoding, file))
    return text


def _guess(text: str, encoding: str, file: str) -> Diagnostic:
    """Shows each accented letter in the first word that has it."""
    first: dict[str, re.Match[str]] = {}
    for word in _WORD.finditer(text):
        if not word[0].isascii():
            first = {letter: word for letter in word[0] if not letter.isascii()} | first
    words = sorted(set(first.values()), key=lambda word: word.start())
    shown = listed([word[0] for word in words], "and")
    return Diagnostic(
        # Windows-1252 is what most such files are in, and they should pass `--strict`.
        "note" if encoding == _WESTERN else "warning",
        "bad-encoding",
        f"This file is not in Unicode. Read as Windows-{encoding[2:]}, it has {shown}.",
        f"That is a guess, so check those letters. {_SAVE_AS_UTF8}",
        _span_at(text, words[0].start(), file),
    )


def clean(text: str, file: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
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
        help = "Delete it, or retype the line."
        raise refusal("bad-encoding", message, help, _span_at(text, found.start(), file))
    if found := _GARBLED.search(text):
        message = "A letter here was garbled when the file was saved."
        help = f"Type it again. {_SAVE_AS_UTF8}"
        raise refusal("bad-encoding", message, help, _span_at(text, found.start(), file))
    return text


def _plain_space(found: re.Match[str]) -> str:
    return found[0] if _FRENCH_SPACE.match(found.string, found.start()) else " "


def _span_at(text: str, index: int, file: str) -> Span:
    column = index - text.rfind("\n", 0, index) - 1
    return Document(file, text.split("\n")).span(text.count("\n", 0, index), column, column + 1)
