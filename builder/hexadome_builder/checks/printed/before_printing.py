"""What `build` checks beyond the static checks: rule examples, and the languages asked for."""

from collections.abc import Sequence

from hexadome_builder.checks.base.accepting import unaccepted
from hexadome_builder.checks.played.examples import check_example
from hexadome_builder.checks.printed.translations import untranslated
from hexadome_builder.common.cache import Cache, digest
from hexadome_builder.common.defaults import RULES, SCENARIO
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.memo import loader_fingerprint
from hexadome_builder.printing.base.selection import Selection, named_items, picks
from hexadome_engine.model.examples import Example


def build_checks(
    packs: Sequence[LoadedPack], languages: Sequence[str], selection: Selection, cache: Cache
) -> list[Diagnostic]:
    found = []
    for pack, named in named_items(packs, selection):
        found += _failed_examples(pack, cache)
        cards = dict.fromkeys(card for _, card in picks(pack, named, selection))
        printed = [pack.manifest, *(pack.items if named is None and not selection.kinds else cards)]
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
    key = digest(ascii(("examples", loader_fingerprint(), RULES, SCENARIO, sources)).encode())
    if cache.get(key) is not None:
        return []
    found = [failure for example in examples for failure in check_example(pack, example)]
    if not found:
        cache.put(key, b"")
    return found
