"""Turns a file's bytes into clean text, however the author's editor saved them."""

import re
import unicodedata

import chardet

from hexadome_builder.common.diagnostics import Span
from hexadome_builder.packs.yaml.load_errors import Faults, refusal
from hexadome_builder.packs.yaml.nodes import Document

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NON_WESTERN = ("cp1250", "cp1251", "cp1254")
# Most packs are Western, and at even odds `Hélène` is taken for Czech and `à` for Russian.
_PRIOR: dict[str | None, float] = {"cp1250": 0.4, "cp1254": 0.4, "cp1251": 0.03}
_ASCII_WORDS = re.compile(rb"(?<![^\s,;])[!-+\--:<-~]*+(?:[\s,;]|\Z)")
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
    # Every card has the same English keys, which would outvote its few accents.
    sample = _ASCII_WORDS.sub(b"", data)
    known = (*_UNICODE, "cp1252", *_NON_WESTERN)
    guesses = chardet.detect_all(sample, True, include_encodings=known, compat_names=False)
    best = max(guesses, key=lambda it: it["confidence"] * _PRIOR.get(it["encoding"], 1))
    return best["encoding"]


def decode(data: bytes, file: str, faults: Faults | None = None) -> str:
    """A guess at an unusual encoding is reported to `faults`, as a warning."""
    if (encoding := encoding_of(data)) is None:
        raise refusal("bad-encoding", "This is not a text file.", _SAVE_AS_UTF8, Span(file))
    text = clean(data.decode(encoding, "replace"), file)
    if (
        faults is not None
        and encoding in _NON_WESTERN
        and (word := re.search(r"\w*[^\0-~]\S*", text))
    ):
        message = f"This file was read as Windows-{encoding[2:]}, which gives `{word[0][:40]}`."
        help = f"That is a guess, so check its letters. {_SAVE_AS_UTF8}"
        faults.warning("bad-encoding", message, help, _span_at(text, word.start(), file))
    return text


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
