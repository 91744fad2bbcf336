"""Ids and printed numbers for new items."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import count

from hexadome_builder.checks.static.card_rules import plain_number
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import LoadedPack, LoadError
from hexadome_builder.packs.load.manifests import written
from hexadome_builder.packs.schema.json_schema import noun
from hexadome_builder.packs.yaml.encoding import decode
from hexadome_builder.packs.yaml.load_errors import quoted
from hexadome_builder.packs.yaml.nodes import Scalar
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.model.library import KINDS

KINDS_BY_WORD = {noun(cls).replace(" ", "-"): kind for kind, cls in KINDS.items()} | {
    "mission": "scenarios",
    "secondary": "objectives",
    "trap": "terrain",
    "ball-game": "scenarios",
    "cart-game": "scenarios",
}
"""What users call an item, and its folder."""

_LONGEST_ID = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})


class CannotCreate(HexadomeError):
    """Nothing has been written."""

    def __init__(self, message: str) -> None:
        super().__init__(terminal_safe(message))


def id_for(name: str) -> str:
    """`Jotum’s Élan!` gives `jotums-elan`: easy to type, and a file's name on any system."""
    letters = "".join(map(_unaccented, re.sub(r"['’]", "", name.casefold())))
    id = "-".join(re.findall(r"[^\W_]+", letters))[:_LONGEST_ID].rstrip("-")
    return f"{id}-1" if _WINDOWS_DEVICE.fullmatch(id) else id


def _unaccented(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter.translate(_UNACCENTED))
    return base.encode("ascii", "ignore").decode() or letter


def clean_name(typed: str) -> str:
    """As the loader would read it from a file."""
    try:
        name = " ".join(decode(typed.encode(errors="surrogateescape"), "").split())
    except (LoadError, UnicodeError):
        raise CannotCreate(f"{quoted(typed)} holds a letter that can't be read.") from None
    if not name:
        raise CannotCreate("The name is empty.")
    return name


def title_for(typed: str) -> str:
    """What was typed like an id, such as `night-shift`, is printed as `Night Shift`."""
    name = clean_name(typed)
    if not (name.islower() and re.fullmatch(r"\w+(-\w+)*", name)):
        return name
    return " ".join(word.capitalize() for word in re.split(r"[-_]+", name) if word) or name


def free_numbers(pack: LoadedPack, *others: LoadedPack) -> Iterator[str]:
    """Carries on the pack's own series, or starts one from its initials."""
    own = _numbers(pack)
    taken = {
        plain_number(number)
        for each in (pack, *pack.requirements, *others)
        for number in _numbers(each)
    }
    series = [found for number in own if (found := re.fullmatch(r"(.*?)([0-9]{1,6})", number))]
    if series:
        prefix = Counter(found[1] for found in series).most_common(1)[0][0]
        last = max((found[2] for found in series if found[1] == prefix), key=int)
    else:
        words = pack.manifest.id.upper().split("-")
        prefix = "".join(word[0] for word in words[:3]) if words[1:] else words[0][:2]
        prefix, last = re.sub(r"\d", "", prefix) or "X", "00"
    numbers = (f"{prefix}{number:0{len(last)}}" for number in count(int(last) + 1))
    return (number for number in numbers if plain_number(number) not in taken)


def _numbers(pack: LoadedPack) -> list[str]:
    """Read as typed, so that a card with a fault keeps its number."""
    nodes = (written(file.root, "number") for file in pack.files.values() if file.root)
    return [node.text for node in nodes if isinstance(node, Scalar) and not node.is_null]
