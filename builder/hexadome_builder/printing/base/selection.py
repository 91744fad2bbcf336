"""Which cards a build prints, and how many of each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeGuard

from hexadome_builder.common.defaults import RULES
from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.lookup import id_of, listed_in
from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.kinds import CARD_KINDS, CardKind
from hexadome_engine.common.spec import walk, written_fields
from hexadome_engine.common.values import short_id
from hexadome_engine.model.cards import Character, Team
from hexadome_engine.model.items import Card, Item
from hexadome_engine.model.library import KINDS, Library
from hexadome_engine.rules.decks import deck_of

Pick = tuple[CardKind, Card]


@dataclass(frozen=True)
class Selection:
    only: tuple[str, ...] = ()
    """Ids, printed numbers or names of cards, characters and teams; several to a text."""
    kinds: tuple[CardKind, ...] = ()
    copies: int = 1
    changed: bool = False
    """Only the cards that differ from the last build's."""


def named_items(
    packs: Sequence[LoadedPack], selection: Selection
) -> list[tuple[LoadedPack, list[Item] | None]]:
    """Each pack that has something to print, with its chosen items; None is the whole pack."""
    if not selection.only:
        return [(pack, [pack.focus] if _is_printable(pack.focus) else None) for pack in packs]
    chosen: list[list[Item]] = [[] for _ in packs]
    printable = [item for pack in packs for item in pack.library.items() if _is_printable(item)]
    for written in listed_in(selection.only, printable) or selection.only:
        kind, name = _resolve_name(written, printable)
        own = [
            (at, item) for at, pack in enumerate(packs) for item in _matches(name, pack.items, kind)
        ]
        inherited = [
            (at, item)
            for at, pack in enumerate(packs)
            for item in _matches(name, pack.library.items(), kind)
        ]
        if not inherited:
            raise _unknown(name, packs)
        for at, item in dict.fromkeys(
            _corrected_version(packs, *each) for each in own or inherited[:1]
        ):
            chosen[at].append(item)
    return [(pack, items) for pack, items in zip(packs, chosen, strict=True) if items]


def _resolve_name(name: str, items: Sequence[Item]) -> tuple[type[Item], str]:
    """The kind and id that a printed name stands for. An id or a number is left as it is."""
    if _matches(name, items):
        return Item, name
    # Items of two kinds can share an id, and --kind tells those apart.
    kinds = Counter(id for _, id in {(type(item), item.id) for item in items})
    named = {
        f"{item.id} ({type(item).__name__.lower()})" if kinds[item.id] > 1 else item.id: item
        for item in items
    }
    found = id_of(named, "card or team", name)
    return (type(named[found]), named[found].id) if found else (Item, name)


def _corrected_version(packs: Sequence[LoadedPack], at: int, item: Item) -> tuple[int, Item]:
    """Moves an item to another of the packs given, if that one corrects any of its cards."""
    for other, pack in enumerate(packs):
        if packs[at] in pack.requirements:
            theirs = next(
                e for e in pack.library.items() if (type(e), e.id) == (type(item), item.id)
            )
            cards = _cards_for(item, packs[at].library)
            if not set(cards) <= set(_cards_for(theirs, pack.library)):
                return _corrected_version(packs, other, theirs)
    return at, item


def picks(
    pack: LoadedPack, items: Sequence[Item] | None, selection: Selection, with_backs: bool = False
) -> Counter[Pick]:
    """The copies of each card, in printing order: by kind, then by number."""
    counts: Counter[Pick] = Counter()
    if items is None:
        counts.update(pick for item in pack.items for pick in _all_copies(item))
        if with_backs and pack.manifest.back:
            counts |= _deck_mates(pack)
    for item in items or ():
        counts.update(_cards_for(item, pack.library))
    kinds = list(CARD_KINDS)
    wanted = [pick for pick in counts if pick[0] in (selection.kinds or kinds)]
    in_order = [item.id for one in (*pack.requirements, pack) for item in one.items]
    places = {id: place for place, id in reversed(list(enumerate(in_order)))}
    wanted.sort(key=lambda pick: (kinds.index(pick[0]), places[pick[1].id]))
    return Counter({pick: counts[pick] * selection.copies for pick in wanted})


def _deck_mates(pack: LoadedPack) -> Counter[Pick]:
    """The secret cards that get shuffled with the pack's own, and so need the same back.

    They are the standard tactics, and all of the pack's teams' cards.
    """
    library, found = pack.library, Counter[Pick]()
    bare = Team(id="", name=pack.manifest.name, characters={})
    for team in (bare, *(item for item in pack.items if isinstance(item, Team))):
        found |= Counter(
            pick for pick in _cards_for(team, library) if CARD_KINDS[pick[0]].shared_back
        )
    return found


def kinds_of(item: Item) -> list[CardKind]:
    """The cards that an item prints, its own first."""
    return [name for name, kind in CARD_KINDS.items() if isinstance(item, KINDS[kind.folder])]


def _all_copies(item: Item) -> list[Pick]:
    if not isinstance(item, Card):
        return []
    copies: int = getattr(item, "copies", 1)
    return [(kind, item) for kind in kinds_of(item) for _ in range(copies)]


def _cards_for(item: Item, library: Library) -> list[Pick]:
    """What `--only` prints for an item: a character or a team brings its other cards."""
    found: list[Pick]
    if isinstance(item, Team) and item.partner:
        return [pick for player in item.by_seat() for pick in _cards_for(player, library)]
    if isinstance(item, Team):
        found = [pick for id in item.characters for pick in _all_copies(library.characters[id])]
        found += [("tactic", card) for card in deck_of(item, library.editions[RULES], library)]
        found += [("objective", library.objectives[id]) for id in item.secondaries]
    elif isinstance(item, Character):
        found = [pick for one in (item, *library.tactics_of(item.id)) for pick in _all_copies(one)]
    else:
        return _all_copies(item)[:1]
    minions = dict.fromkeys(id for _, card in found for id in _minions_named_by(card))
    return [*found, *(("minion", library.minions[id]) for id in minions)]


def _minions_named_by(card: Card) -> Iterator[str]:
    for part in walk(card):
        for field in written_fields(type(part)):
            if "MinionId" in str(field.type) and (minion := getattr(part, field.name)):
                yield minion


def _is_printable(item: Item | None) -> TypeGuard[Item]:
    return isinstance(item, Card | Team)


def _names(item: Item) -> list[str]:
    number = item.number if isinstance(item, Card) else None
    return [short_id(item.id), item.id, *([number] if number else [])]


def _matches(name: str, items: Iterable[Item], kind: type[Item] = Item) -> list[Item]:
    return [
        item
        for item in items
        if isinstance(item, kind)
        and _is_printable(item)
        and name.casefold() in map(str.casefold, _names(item))
    ]


def _unknown(name: str, packs: Sequence[LoadedPack]) -> OptionError:
    items = [item for pack in packs for item in pack.library.items() if _is_printable(item)]
    guess = closest_match(name, (known for item in items for known in _names(item)))
    hint = f"Did you mean `{guess}`?" if guess else "Give its printed name, its id or its number."
    return OptionError(f"--only: there is no card, character or team `{name}`. {hint}")
