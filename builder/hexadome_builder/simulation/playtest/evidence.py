"""Gathers what a verdict weighs, from an arm's cards and its tally."""

from functools import lru_cache

from hexadome_builder.simulation.games.catalogue import Catalogue, price_of, sources_in
from hexadome_builder.simulation.games.mechanics import with_all_they_name
from hexadome_builder.simulation.playtest.estimates import Z, rate
from hexadome_builder.simulation.playtest.metrics import Json, averages_of
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_builder.simulation.playtest.trials import Arm
from hexadome_builder.simulation.playtest.verdicts import Evidence
from hexadome_builder.simulation.playtest.what_ifs import abilities_of
from hexadome_builder.simulation.power.profile import PowerProfile, power_profile
from hexadome_engine.effects.abilities import Ability, Action, Switch
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Character, Tactic


def evidence_of(arm: Arm, tally: Tally, id: str, z: float = Z) -> Evidence:
    character, catalogue = arm.library.characters[id], _catalogue(arm)
    cards = [character, *tactics_in(arm, id)]
    own = (*abilities_of(character), *tactics_in(arm, id))
    usages = [usage_of(ability, catalogue, tally, character, 0) for ability in own]
    unused = (u for u in usages if u["kind"] != "passive" and not (u["used"] or u["unscripted"]))
    # A state or a minion that it brings is part of it; another character is not.
    named = (i for i in with_all_they_name(cards, arm.library) if not isinstance(i, Character))
    sources = (source for item in dict.fromkeys((*cards, *named)) for source in sources_in(item))
    return Evidence(
        profile_in(arm, id),
        rate(tally.scores[id, "overall"], z),
        averages_of(tally, id),
        [usage["name"] for usage in unused],
        list(dict.fromkeys(s.name for s in sources if getattr(s.part, "unscripted", None))),
    )


def tactics_in(arm: Arm, id: str) -> list[Tactic]:
    return [arm.library.tactics[each] for each in arm.lineup.decks[id]]


@lru_cache(maxsize=64)
def profile_in(arm: Arm, id: str) -> PowerProfile:
    library = arm.library
    return power_profile(library.characters[id], library, library.editions[arm.lineup.edition])


@lru_cache(maxsize=8)
def _catalogue(arm: Arm) -> Catalogue:
    return Catalogue(arm.library)


def usage_of(
    ability: Ability, catalogue: Catalogue, tally: Tally, owner: Character | None, games: int
) -> Json:
    source = catalogue.get(ability.id)
    name, kind = source.name if source else ability.key, "tactic"
    if isinstance(ability, Switch):
        is_general = owner and any(p and ability in p.switches for p in (owner, owner.reverse))
        name, kind = f"{'Any roll' if is_general else name}: {price_of(ability)}", "switch"
    elif isinstance(ability, Action):
        kind = "attack" if ability.is_attack else "action"
    elif isinstance(ability, Skill):
        kind = "skill" if ability.when or ability.is_only_prose else "passive"
    whose = "" if kind == "tactic" or owner is None else owner.id
    available, used, uses = (
        tally.counts[whose, count, ability.id] for count in ("available", "used", "uses")
    )
    return {
        "id": ability.id,
        "name": name,
        "kind": kind,
        "unscripted": ability.is_only_prose,
        "games": tally.counts[ability.id, "in-deck"] if kind == "tactic" else games,
        "available": available,
        "used": used,
        "uses": uses,
    }
