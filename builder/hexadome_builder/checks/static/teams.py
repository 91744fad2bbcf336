"""The deck rules, for team files and for editions."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.model.cards import Team
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Edition
from hexadome_engine.teams.legality import DeckFault, standard_faults, team_faults

ILLEGAL_DECK = Code(
    "illegal-deck",
    ("error",),
    """A team or its deck breaks the rules for building one.

    A team has four different characters. Its deck is the ten standard tactics and two of each
    character's own. In two against two, the team's `format` says how partners share those out,
    and what they can't both take.
    """,
    """
    == teams/night-owls.yaml
    name: Night Owls
    characters:
      gata: [swerve, <mizu-do|go-all-out>]
      mushashi: [mizu-do, kaze-do]
      lunah: [ricochet, snake-bite]
      parvati: [nanoid-cloud, field-analysis]
    """,
)


def team_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    if index.edition is not None and not index.pack.broken:
        for fault in _faults(index, index.edition, item):
            span = index.pack.locate(fault.part, fault.field, fault.entry)
            yield ILLEGAL_DECK.at(span, fault.message, fault.help)


def _faults(index: PackIndex, default: Edition, item: Item) -> Iterator[DeckFault]:
    library = index.library
    if isinstance(item, Team):
        # A team may be made for a pack's own edition.
        if all(any(team_faults(item, each, library)) for each in library.editions.values()):
            yield from team_faults(item, default, library)
    elif isinstance(item, Edition):
        yield from standard_faults(item, item.standard_tactics, library)
        if item.tactics_chosen > item.tactics_per_character:
            message = "A deck can't take more of a character's tactics than it has."
            help = f"Write {item.tactics_per_character} or fewer."
            yield DeckFault(item, "tactics_chosen", None, message, help)
