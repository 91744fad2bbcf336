"""What is checked before cards are laid out: pictures, rule examples and the languages."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import hexadome_builder.packs
import hexadome_engine
from hexadome_builder.checks.base.acceptances import unaccepted
from hexadome_builder.checks.explained.print_codes import BAD_PICTURE
from hexadome_builder.checks.played.examples import check_example
from hexadome_builder.checks.printed.translations import untranslated
from hexadome_builder.common.cache import Cache, digest, digest_of_files
from hexadome_builder.common.defaults import RULES, SCENARIO
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.errors import PictureError, PrintError
from hexadome_builder.printing.base.images import screen
from hexadome_builder.printing.base.selection import Selection, named_items, picks
from hexadome_builder.printing.cards import art_files
from hexadome_engine.common.values import short_id
from hexadome_engine.model.examples import Example
from hexadome_engine.model.items import Card, Item, Pack


def build_checks(
    packs: Sequence[LoadedPack], languages: Sequence[str], selection: Selection, cache: Cache
) -> list[Diagnostic]:
    found = []
    for pack, named in named_items(packs, selection):
        found += _failed_examples(pack, cache)
        cards = dict.fromkeys(card for _, card in picks(pack, named, selection))
        printed = [pack.manifest, *(pack.items if named is None and not selection.kinds else cards)]
        found += _refused_pictures(pack, [pack.manifest, *cards], cache)
        for language in languages:
            found += unaccepted(pack, untranslated(pack, printed, language))
    return list(dict.fromkeys(found))


def _failed_examples(pack: LoadedPack, cache: Cache) -> list[Diagnostic]:
    """A pass is remembered until the engine or a file of the packs changes."""
    examples = [item for item in pack.items if isinstance(item, Example)]
    if not examples:
        return []
    sources = [
        (each.manifest.id, path, digest(each.read(path)))
        for each in (*pack.requirements, pack)
        for path in (each.opened.layout.manifest or "", *(f.path for f in each.files.values()))
    ]
    key = digest(ascii(("examples", _code_digest(), RULES, SCENARIO, sources)).encode())
    if cache.get(key) is not None:
        return []
    found = [failure for example in examples for failure in check_example(pack, example)]
    if not found:
        cache.put(key, b"")
    return found


def picture_checks(pack: LoadedPack, only: Sequence[Item] = ()) -> Iterator[Diagnostic]:
    """Reports a refused picture early. Laying out finds it too, but only after all else passes."""
    items = only or pack.items
    yield from () if only else art_files.typefaces_of(pack, pack)[1]
    yield from (fault for item in items for fault in art_files.icon_faults(item, pack))
    cards = [item for item in items if isinstance(item, Card)]
    yield from _refused_pictures(pack, cards if only else [pack.manifest, *cards], Cache(None))


def _refused_pictures(
    pack: LoadedPack, pictured: Sequence[Pack | Card], cache: Cache
) -> Iterator[Diagnostic]:
    """A pass is remembered: laying out applies the same limits, only more slowly."""
    for owner in pictured:
        for file in art_files.art_in(owner, pack):
            try:
                key = digest(b"screened" + (data := file.read()))
                if cache.get(key) is None:
                    screen(file.art.file, data)
                    cache.put(key, b"")
            except PrintError as error:
                yield from error.diagnostics
            except PictureError as error:
                message = f"`{short_id(owner.id)}`: the picture `{file.art.file}` {error}."
                yield BAD_PICTURE.at(file.span, message, error.help)


def _code_digest() -> str:
    """Changes with the code of the engine or the loader."""
    folders = (
        Path(each.__file__ or "").parent for each in (hexadome_engine, hexadome_builder.packs)
    )
    return digest_of_files(file for folder in folders for file in folder.rglob("*.py"))
