"""What lies on a Tabletop Simulator table: one game, or a pack with all that it requires."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.kinds import CARD_KINDS
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import Pick, kinds_of
from hexadome_builder.printing.documents.layout.inventory import SIDES, Inventory
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.references import brought_by
from hexadome_builder.printing.exports.tabletop_simulator import Assets
from hexadome_builder.printing.exports.tts_table import Pile, table_objects
from hexadome_builder.printing.kit.contents import GameContents, player_name
from hexadome_builder.wording import Wording
from hexadome_engine.model.items import Card, Item
from hexadome_engine.model.scenarios import Scenario


def game_table(job: Job, game: GameContents, folder: Path) -> dict[str, bytes]:
    """`folder` is where the files will be kept."""
    piles = []
    for player in game.players:
        name = player_name(job, game, player)
        for pile in _by_kind(job, player.cards):
            kind = pile.cards[0][0]
            if CARD_KINDS[kind].shared_back:
                piles.append(Pile(f"{name} · {pile.name}", pile.cards, player.side, is_secret=True))
            else:
                piles += [Pile("", [pick], player.side) for pick in pile.cards]
    piles += _by_kind(job, game.shared_cards)
    return _files(job, game.lineup.scenario, piles, folder, "table")


def pack_table(
    pack: LoadedPack, wording: Wording, options: PrintOptions, folder: Path
) -> dict[str, bytes]:
    """Set for its first scenario, with every character to choose from. Empty if it has no game."""
    own, library = Inventory(pack), pack.library
    edition = own.edition or library.editions.get(defaults.RULES)
    scenarios = (*own.of(Scenario), library.scenarios.get(defaults.SCENARIO))
    if own.is_tabletop or edition is None or (scenario := scenarios[0]) is None:
        return {}
    spare = [each for each in library.tactics.values() if each.id not in edition.standard_tactics]
    roots: list[Item] = [scenario, edition, *library.characters.values(), *spare]
    roots += library.secondaries("hexadome") if scenario.mission else ()
    inventory = Inventory(pack, brought_by(roots, library))
    job = Job(pack, wording, options, inventory=inventory)
    name = wording.label("doc-standard-tactics")
    standard: list[Pick] = [("tactic", library.tactics[id]) for id in edition.standard_tactics]
    seats = range(2 * SIDES if scenario.format else SIDES)
    piles = [Pile(name, standard, seat % SIDES, is_secret=True) for seat in seats]
    cards = [(kind, card) for card in inventory.of(Card) for kind in kinds_of(card)]
    piles += [each._replace(side=side) for side in range(SIDES) for each in _by_kind(job, cards)]
    return _files(job, scenario, piles, folder, f"{pack.manifest.id}-table")


def _by_kind(job: Job, cards: Sequence[Pick]) -> Iterator[Pile]:
    for kind in CARD_KINDS:
        if own := [pick for pick in cards if pick[0] == kind]:
            yield Pile(job.wording.label(f"card-deck-{kind}"), own)


def _files(
    job: Job, scenario: Scenario, piles: Sequence[Pile], folder: Path, name: str
) -> dict[str, bytes]:
    assets = Assets(job.options.tts_url, folder / "tts")
    assets.add_save(name, job.name, table_objects(job, scenario, piles, assets))
    return {f"tts/{file}": data for file, data in assets.files.items()}
