"""Runs every static check on a pack."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from hexadome_builder.checks.base.acceptances import (
    faulty_acceptances,
    unaccepted,
    unused_acceptances,
)
from hexadome_builder.checks.base.complexity_limits import complexity_error
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.dead.reachability import dead_effect_checks
from hexadome_builder.checks.static.action_costs import energy_checks
from hexadome_builder.checks.static.card_rules import (
    card_checks,
    clashing_numbers,
    published_checks,
    team_checks,
)
from hexadome_builder.checks.static.effects import effect_checks
from hexadome_builder.checks.static.free_harm import repeat_checks
from hexadome_builder.checks.static.impossible_rolls import roll_checks
from hexadome_builder.checks.static.lookalikes import duplicate_errata_checks, lookalikes
from hexadome_builder.checks.static.missions import mission_checks
from hexadome_builder.checks.static.own_words import own_words_checks
from hexadome_builder.checks.static.scenarios import scenario_checks
from hexadome_builder.checks.static.unused import unused_checks
from hexadome_builder.checks.static.zone_access import route_checks
from hexadome_builder.common.diagnostics import Diagnostic, errors_in
from hexadome_builder.packs import Loaded, LoadedPack
from hexadome_engine.model.items import Item

_OF_ITEMS: tuple[Callable[[PackIndex, Item], Iterable[Diagnostic]], ...] = (
    effect_checks,
    own_words_checks,
    card_checks,
    published_checks,
    team_checks,
    scenario_checks,
    mission_checks,
    route_checks,
    dead_effect_checks,
    roll_checks,
    energy_checks,
    repeat_checks,
)
_OF_PACKS = (
    clashing_numbers,
    duplicate_errata_checks,
    lookalikes,
    unused_checks,
    faulty_acceptances,
)


def static_checks(pack: LoadedPack) -> list[Diagnostic]:
    """What is wrong, less the warnings that the pack's files accept."""
    found = static_findings(PackIndex(pack))
    return [*unaccepted(pack, found), *unused_acceptances(pack, found, static_only=True)]


def static_report(loaded: Loaded) -> list[Diagnostic]:
    """The loader's findings, and the static checks of each pack that it found sound."""
    sound = (pack for pack in loaded.packs if not pack.broken)
    own = (found for pack in sound for found in static_checks(pack))
    # A required pack's cards are played and printed too. Shipped packs have no errors.
    required = dict.fromkeys(each for pack in loaded.packs for each in pack.requirements)
    others = (p for p in required if not (p in loaded.packs or p.broken or p.is_shipped))
    theirs = (found for pack in others for found in errors_in(static_checks(pack)))
    return [*loaded.diagnostics, *theirs, *own]


def static_findings(index: PackIndex) -> list[Diagnostic]:
    """All findings, including the warnings that the pack accepts."""
    items = index.pack.items
    # The other checks would themselves be slow on these.
    if excesses := [each for item in items if (each := complexity_error(index, item))]:
        return list(dict.fromkeys(excesses))
    found = [finding for item in items for finding in _of_item(index, item)]
    found += [finding for check in _OF_PACKS for finding in check(index)]
    # An item that extends another would repeat the findings in what it inherits.
    return list(dict.fromkeys(found))


def item_checks(pack: LoadedPack, item: Item) -> list[Diagnostic]:
    """As `static_checks`, for one item and without the checks that compare it with the others."""
    index = PackIndex(pack)
    excess = complexity_error(index, item)
    return unaccepted(pack, dict.fromkeys([excess] if excess else _of_item(index, item)))


def _of_item(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    pack = index.pack
    for finding in (finding for check in _OF_ITEMS for finding in check(index, item)):
        if item.extends and finding.span and finding.span.file not in pack.items_by_file:
            # The author can't mend another pack's file, only override it in their own.
            help = f"{finding.help}\nThis is inherited from {finding.span}."
            finding = replace(finding, help=help, span=pack.locate(item, "extends"))
        yield finding
