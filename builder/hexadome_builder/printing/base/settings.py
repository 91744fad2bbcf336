"""Print options as people write them: on the command line, or saved in a project's file."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.packs import read_plain
from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import (
    CARD_SIZES,
    PAPERS,
    Backs,
    Export,
    Guides,
    PrintOptions,
    Shop,
    Size,
)

Written = Mapping[str, str | list[str]]
"""Options by the names of their flags."""

_NAMED_CARD_SIZES = {"poker": Size(63.5, 88.9), "tarot": Size(70, 120), "mini": Size(41, 63)}
_SMALLEST_SCALE, _LARGEST_SCALE = 0.69, 2.5
_NUMBER = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)"


def options_from(written: Written, saved_in: Path | None = None) -> PrintOptions:
    """What the flags say, over what the project's file says."""
    saved = read_settings(saved_in) if saved_in else {}
    values = _parsed(saved, lambda name: f"{saved_in}: `{name}`")
    for field, value in _parsed(written, lambda name: f"--{name}").items():
        values[field] = {**values.get(field, {}), **value} if field == "sizes" else value
    return PrintOptions(**values)


def read_settings(path: Path) -> Written:
    saved = read_plain(path) or {}
    if not isinstance(saved, dict):
        raise OptionError(f"{path}: write one option to a line, such as `paper: letter`.")
    return saved


def _parsed(written: Written, place: Callable[[str], str]) -> dict[str, Any]:
    values = {}
    for name, text in written.items():
        try:
            field, parse = _SETTINGS[_choice(name, _SETTINGS)]
            values[field] = parse(
                entries_in(text) if field in _LISTS else ",".join(entries_in(text))
            )
        except ValueError as error:
            raise OptionError(f"{place(name)}: {error}") from None
    return values


def entries_in(text: object) -> list[str]:
    """In the file, `size` may also be a map from kinds to sizes."""
    if isinstance(text, dict):
        return [f"{key}={value}" for key, value in text.items()]
    return [str(entry).strip() for entry in text] if isinstance(text, list) else [str(text).strip()]


def _choice(text: str, choices: Iterable[str], otherwise: str = "") -> str:
    known = list(choices)
    if text.lower() in known:
        return text.lower()
    guess = closest_match(text, known)
    hint = f"Did you mean `{guess}`?" if guess else f"Choose from {', '.join(known)}{otherwise}."
    raise ValueError(f"`{text}` is not known. {hint}")


def _millimetres(text: str, least: float, most: float) -> float:
    found = re.fullmatch(rf"({_NUMBER})\s*(mm|cm|in)?", text.strip().lower())
    if not found:
        raise ValueError(f"`{text}` is not a length. Write millimetres, such as 3 or 1.5.")
    length = round(float(found[1].replace(",", ".")) * {"cm": 10, "in": 25.4}.get(found[2], 1), 4)
    if not least <= length <= most:
        raise ValueError(f"`{text}` must be from {least:g} to {most:g} mm.")
    return length


def _size(text: str, named: Mapping[str, Size], least: float, most: float) -> Size:
    found = re.fullmatch(rf"({_NUMBER})\s*[x×]\s*({_NUMBER})\s*(mm|cm|in)?", text.lower())
    if not found:
        return named[_choice(text, named, ", or write WIDTHxHEIGHT in millimetres")]
    return Size(*(_millimetres(found[at] + (found[3] or ""), least, most) for at in (1, 2)))


def _card_sizes(entries: list[str]) -> dict[CardKind, Size]:
    sizes = {}
    for entry in entries:
        name, equals, text = (piece.strip() for piece in entry.partition("="))
        if not equals:
            raise ValueError(
                f"`{entry}` needs a kind of card and a size, such as tactic=63.5x88.9."
            )
        kind = next(kind for kind in CARD_SIZES if kind == _choice(name, CARD_SIZES))
        size, published = _size(text, _NAMED_CARD_SIZES, 20, 400), CARD_SIZES[kind]
        scales = size.width / published.width, size.height / published.height
        if not _SMALLEST_SCALE <= min(scales) <= max(scales) <= _LARGEST_SCALE:
            raise ValueError(
                f"a {kind} card is {published}, and can be printed from 70% to"
                f" {_LARGEST_SCALE:.0%} of that. {size} is outside this."
            )
        sizes[kind] = size
    return sizes


def _offset(text: str) -> tuple[float, float]:
    parts = re.split(r"\s*[,; ]\s*", text)
    if len(parts) != 2:
        raise ValueError(f"`{text}` needs two lengths, right and down, such as 1.5,-0.5.")
    return _millimetres(parts[0], -10, 10), _millimetres(parts[1], -10, 10)


def _flag(text: str) -> bool:
    return _choice(text, ("true", "false", "yes", "no")) in ("true", "yes")


def _exports(entries: list[str]) -> tuple[str, ...]:
    names = (name for entry in entries for name in entry.replace(",", " ").split())
    return tuple(dict.fromkeys(_choice(name, get_args(Export)) for name in names))


_LISTS = ("sizes", "exports")
_SETTINGS: Mapping[str, tuple[str, Callable[[Any], object]]] = {
    "paper": ("paper", lambda text: _size(text, PAPERS, 100, 1200)),
    "margin": ("margin", lambda text: _millimetres(text, 0, 30)),
    "size": ("sizes", _card_sizes),
    "bleed": ("bleed", lambda text: _millimetres(text, 0, 10)),
    "guides": ("guides", lambda text: _choice(text, get_args(Guides))),
    "backs": ("backs", lambda text: _choice(text, get_args(Backs))),
    "back-offset": ("back_offset", _offset),
    "low-ink": ("low_ink", _flag),
    "hex-size": ("hex_size", lambda text: _millimetres(text, 15, 60)),
    "export": ("exports", _exports),
    "shop": ("shop", lambda text: _choice(text, get_args(Shop))),
    "tts-url": ("tts_url", str),
}
"""Each flag's field of `PrintOptions`, and what reads its text."""
