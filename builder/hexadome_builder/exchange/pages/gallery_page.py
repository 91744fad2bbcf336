"""A pack as a page: its cards and their text to search, its credits, verdicts and downloads."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.templating import environment_for
from hexadome_builder.exchange.errata.field_diff import Version
from hexadome_builder.exchange.errata.icon_words import IconWords
from hexadome_builder.exchange.errata.pack_diff import replacements_in
from hexadome_builder.exchange.pages.thumbnails import Thumbnail, data_url
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.standalone import read_up_to
from hexadome_builder.simulation.games.mechanics import joint_fingerprint
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.spec import walk
from hexadome_engine.model.items import Art, Item, Pack

_LARGEST_PLAYTEST = 50_000_000
_FIGURES = ("health", "initiative", "speed", "energy", "defense", "brawn", "agility")
_MEDIA_TYPES = {".pdf": "application/pdf", ".zip": "application/zip"}


class UnusablePlaytest(HexadomeError):
    """It can't be read, or is not about the pack as it is now."""


class Verdict(NamedTuple):
    name: str
    verdict: str
    percent: int
    games: int


def verdicts_in(file: Path, pack: LoadedPack) -> list[Verdict]:
    own = {item.id: item for item in pack.items}
    try:
        report = json.loads(read_up_to(file, _LARGEST_PLAYTEST))
        is_current = report.get("fingerprints", {}).get(pack.manifest.id) == joint_fingerprint(
            pack.items
        )
        verdicts = [
            Verdict(str(e["name"]), str(e["verdict"]), round(100 * e["win_rate"]), int(e["games"]))
            for e in report["characters"].values()
            if e["id"] in own and e["win_rate"] is not None
        ]
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        raise UnusablePlaytest(terminal_safe(f"`{file}` is not a playtest.json.")) from None
    if not is_current:
        message = f"`{file}` is not about this pack's cards as they are now. Playtest it again."
        raise UnusablePlaytest(terminal_safe(message))
    return verdicts


def gallery_page(
    pack: LoadedPack,
    language: str,
    looks: Mapping[Item, Thumbnail],
    downloads: Mapping[str, bytes],
    verdicts: list[Verdict],
) -> str:
    version = Version(pack, language)
    wording = version.wording
    script = (data_folder("templates") / "share" / "search.js").read_text(encoding="utf-8")

    def figures(item: Item) -> str:
        given = {key: getattr(item, key) for key in _FIGURES if hasattr(item, key)}
        return " · ".join(f"{version.label(k)} {version.shown(v) or '–'}" for k, v in given.items())

    def owner(item: Item) -> str:
        return version.shown(getattr(item, "character", None), ["characters"])

    def in_words(line: str) -> str:
        # A transcript starts each ability with its kind, in English.
        kind, _, rest = line.partition(": ")
        if kind in ("attack", "action", "skill"):
            term = wording.label(f"doc-icon-{kind}", term=True).rstrip(".")
            line = wording.label("errata-entry", label=term, value=rest)
        return spelt(rest if kind == "event" else line)

    spelt = IconWords(wording, pack.library)
    artists: dict[str, list[str]] = {}
    roots: list[Pack | Item] = [pack.manifest, *pack.items]
    for root in roots:
        for artist in dict.fromkeys(
            p.artist for p in walk(root) if isinstance(p, Art) and p.artist
        ):
            artists.setdefault(artist, []).append(wording.text(root.name))
    environment = environment_for()
    environment.filters["worded"] = wording.text
    environment.filters["spelt"] = in_words
    return environment.get_template("share/gallery.html.j2").render(
        pack=pack,
        wording=wording,
        label=wording.label,
        looks={item: look for item, look in looks.items() if look.pictures or look.wording},
        title=version.title,
        figures=figures,
        owner=owner,
        artists=artists,
        verdicts=verdicts,
        replaced=replacements_in([pack], language),
        downloads={
            n: data_url(data, _MEDIA_TYPES[Path(n).suffix]) for n, data in downloads.items()
        },
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
