"""Parses the sides of a roll from the command line: pools, cards and states."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs.load.lookup import (
    Named,
    UnknownItem,
    find,
    find_among,
    id_of,
    is_an_id,
    listed_in,
    printed_as,
)
from hexadome_builder.packs.schema.scope import as_id
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.packs.yaml.load_errors import listed, quoted, suggestion
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import SYMBOLS, DieId, Pool, Symbol, short_id
from hexadome_engine.effects.abilities import Action
from hexadome_engine.language.passives.permissions import Silence
from hexadome_engine.model.cards import Character, Profile
from hexadome_engine.model.components import Minion, State
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition
from hexadome_engine.odds.roll_setup import Fighter, HeldToken, plain_character

LONGEST_POOL = 24
NO_DICE = "none"
REVERSE = "reverse"


class BadQuestion(HexadomeError):
    def __init__(self, message: str) -> None:
        super().__init__(terminal_safe(message))


class Party(NamedTuple):
    """One side, as it was named."""

    fighter: Fighter
    pool: Pool | None = None
    """Set when it was given as a pool, and the fighter is nobody in particular."""
    action: Action | None = None

    @property
    def profile(self) -> Profile | Minion:
        card = self.fighter.card
        reverse = card.reverse if isinstance(card, Character) and self.fighter.flipped else None
        return reverse or card


def read_party(text: str, role: str, library: Library, edition: Edition) -> Party:
    """A pool, `character`, `character.action` or `character.reverse`."""
    cards: dict[str, Character | Minion] = {**library.minions, **library.characters}
    name, dot, ability = _split_name(text.strip(), cards)
    if not dot and (_looks_like_a_pool(name, library, cards) or not name):
        pool = _read_pool(name, library, cards)
        return Party(Fighter(plain_character(role, pool)), pool)
    card = find_among(cards, "character", name)
    if not dot:
        return Party(Fighter(card))
    sides = [card, card.reverse] if isinstance(card, Character) else []
    if as_id(ability) == REVERSE and sides and sides[1]:
        return Party(Fighter(card, flipped=True))
    known: list[str] = []
    for flipped, profile in enumerate(sides):
        actions = actions_on(profile, library, edition) if profile else {}
        if action := actions.get(id_of(actions, "action", ability) or ""):
            return Party(Fighter(card, bool(flipped)), action=action)
        known += [key for key, action in actions.items() if action.dice]
    if as_id(ability) in ("agility", "brawn", "disengage"):
        hint = "For disengaging, name the two characters and add --disengage."
    else:
        hint = suggestion(ability, known, if_none="It has none.")
    raise BadQuestion(f"{short_id(card.id)} has no attack or action {quoted(ability)}. {hint}")


def _split_name(text: str, cards: Mapping[str, Item]) -> tuple[str, str, str]:
    """Splits at the first dot that follows a card's name, which may have dots of its own."""
    for dot in re.finditer(r"\.(?=.)|$", text):
        name = text[: dot.start()]
        if is_an_id(cards, name) or printed_as(cards, name):
            # `Gata Jr. II` is one card, even where there is a `Gata Jr`.
            is_longer = dot[0] and not is_an_id(cards, name) and printed_as(cards, text)
            return (text, "", "") if is_longer else (name, dot[0], text[dot.end() :])
    return text.partition(".")


def actions_on(profile: Profile, library: Library, edition: Edition) -> dict[str, Action]:
    common = {short_id(id): library.actions[id] for id in edition.common_actions}
    return {**common, **profile.attacks, **profile.actions}


def with_states(party: Party, texts: Iterable[str], library: Library, edition: Edition) -> Party:
    """Each text is `state`, `state:blue` or `state:ability`; commas separate several."""
    names = listed_in(texts, library.states.values())
    tokens = tuple(_read_state(name, party, library, edition) for name in names)
    return party._replace(fighter=replace(party.fighter, tokens=tokens))


def _read_state(text: str, party: Party, library: Library, edition: Edition) -> HeldToken:
    parts = [part.strip() for part in text.split(":")]
    ends = (
        end for end in range(len(parts), 1, -1) if printed_as(library.states, ":".join(parts[:end]))
    )
    end = 1 if is_an_id(library.states, parts[0]) else next(ends, 1)
    name, details = ":".join(parts[:end]), parts[end:]
    state = find(library, "states", name)
    assert isinstance(state, State)
    details = [as_id(detail) for detail in details]
    blue, named = "blue" in details, [each for each in details if each not in ("red", "blue")]
    silence = next((part for part in walk(state) if isinstance(part, Silence)), None)
    if silence is None:
        if named:
            raise BadQuestion(f"Write {quoted(name)}, or {quoted(name + ':blue')} once it turns.")
        return HeldToken(state, blue)
    profile = party.profile
    actions = actions_on(profile, library, edition) if isinstance(profile, Profile) else {}
    abilities: dict[str, Named] = {**actions, **profile.skills}
    keys = {key: one for key, one in abilities.items() if key not in silence.except_}
    if key := id_of(keys, "ability", ":".join(named)):
        return HeldToken(state, blue, key)
    if not named and party.action:
        return HeldToken(state, blue, party.action.key)
    hint = suggestion(":".join(named), keys) if named else f"Choose from {listed(keys)}."
    raise BadQuestion(f"Say what {quoted(name)} names, as in {quoted(name + ':ABILITY')}. {hint}")


def _words(text: str) -> list[str]:
    joined = re.sub(r"(?i)\bcritical\s+", "critical-", text)
    return [word for word in re.split(r"[\s,+\[\]]+", joined) if word]


def _looks_like_a_pool(text: str, library: Library, cards: Mapping[str, Item]) -> bool:
    """A character's exact name wins; whatever else has no better reading is taken for a pool."""
    if is_an_id(cards, text):
        return False
    is_pool_word = [bool(_entry(word, library)) for word in _words(text)]
    if printed_as(cards, text) and not all(is_pool_word):
        return False
    return any(is_pool_word) or not closest_match(as_id(short_id(text)), map(short_id, cards))


def _entry(word: str, library: Library) -> Symbol | DieId | None:
    if symbol := spellings.word(word, SYMBOLS):
        return symbol
    die = id_of(library.dice, "die", word)
    return DieId(die) if die else None


def _read_pool(text: str, library: Library, cards: Iterable[str]) -> Pool:
    """Dice and symbols; a number repeats the word after it."""
    words = _words(text)
    if [word.lower() for word in words] == [NO_DICE]:
        return ()
    pool: list[Symbol | DieId] = []
    times: int | None = None
    for word in words:
        if times is None and re.fullmatch(r"[0-9]{1,9}x?", word):
            times = int(word.removesuffix("x"))
            continue
        if (entry := _entry(word, library)) is None:
            choices = [*map(short_id, library.dice), *SYMBOLS]
            if len(words) > 1:
                hint = suggestion(word, choices)
                raise UnknownItem(terminal_safe(f"{quoted(word)} is no die or symbol. {hint}"))
            hint = suggestion(
                word, choices if closest_match(word, choices) else map(short_id, cards)
            )
            raise UnknownItem(
                terminal_safe(f"{quoted(word)} is no character, die or symbol. {hint}")
            )
        count, times = 1 if times is None else times, None
        if len(pool) + count > LONGEST_POOL:
            raise BadQuestion(f"A pool can have at most {LONGEST_POOL} dice and symbols.")
        pool += [entry] * count
    if times is not None or not words:
        raise BadQuestion(
            f'Write a pool as "red orange success" or "2 orange", or as "{NO_DICE}" for no dice.'
        )
    return tuple(pool)
