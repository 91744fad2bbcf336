"""The rules, scenarios and opponents of a playtest, and the arms that test an item there.

The published characters always play as published. Whatever else a pack replaces, such as a state
or a standard tactic, is a house rule: it holds for everyone, in the baseline too.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import replace

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.lookup import find_among
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.mechanics import fingerprint, with_all_they_name
from hexadome_builder.simulation.games.published import FOLDERS, published_library, with_items
from hexadome_builder.simulation.playtest.options import Options, PlaytestError
from hexadome_builder.simulation.playtest.pairs import LineupSpec
from hexadome_builder.simulation.playtest.trials import Arm
from hexadome_engine.common.values import TacticId
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.teams.random_teams import edition_for


class Environment:
    def __init__(self, loaded: Loaded, options: Options) -> None:
        self.published = published = published_library()
        self.everything = everything = with_items(published, loaded.library.items())
        """The published packs with the user's laid over them."""
        self.edition = edition = find_among(everything.editions, "edition", options.rules)
        in_rules = [everything.tactics[id] for id in edition.standard_tactics]
        rest = (item for item in everything.items() if not isinstance(item, Tactic))
        library = with_items(published, (*rest, *in_rules, *published.characters.values()))
        named = [find_among(everything.scenarios, "scenario", name) for name in options.scenarios]
        duels = (s for s in published.scenarios.values() if not s.format)
        roster = tuple(sorted(published.characters))
        lineup = LineupSpec(
            bot=options.bot,
            edition=edition.id,
            scenarios=tuple(sorted({scenario.id for scenario in named or duels})),
            decks={id: _deck(published, id) for id in roster},
            roster=roster,
        )
        self.roster_arm = Arm(library, lineup)
        """The published characters among themselves."""

    def content_key(self) -> str:
        """A digest of the mechanics of all that the published characters' games can use."""
        library, lineup = self.roster_arm.library, self.roster_arm.lineup
        roots: list[Item] = [self.edition, *(library.scenarios[id] for id in lineup.scenarios)]
        roots += [library.characters[id] for id in lineup.roster]
        roots += [library.tactics[card] for id in lineup.roster for card in lineup.decks[id]]
        if any(library.scenarios[id].mission for id in lineup.scenarios):
            roots += [*library.secondaries("hexadome"), *library.traits.values()]
        fingerprints = sorted(
            (item.id, fingerprint(item)) for item in with_all_they_name(roots, library)
        )
        return hashlib.sha256(ascii(fingerprints).encode()).hexdigest()[:16]

    def is_as_published(self, item: Item) -> bool:
        """A character also counts as changed if one of its tactics is."""
        if _fingerprints([item]) != _fingerprints(
            [self.published.of_kind(FOLDERS[type(item)]).get(item.id)]
        ):
            return False
        now, then = (each.tactics_of(item.id) for each in (self.everything, self.published))
        return not isinstance(item, Character) or _fingerprints(now) == _fingerprints(then)

    def arms_for(self, item: Item) -> list[Arm]:
        """The arm that has the item, and for a tactic one that has the card it displaces."""
        if isinstance(item, Scenario):
            arms = [
                replace(
                    self.roster_arm, lineup=replace(self.roster_arm.lineup, scenarios=(item.id,))
                )
            ]
        elif isinstance(item, Character):
            arms = [self._with_guests([item.id])]
        elif isinstance(item, Objective):
            arms = [self._with_secondary(item)]
        else:
            assert isinstance(item, Tactic)
            arms = self._with_tactic(item)
        self.check_room(arms[0])
        return arms

    def check_room(self, arm: Arm) -> None:
        lineup = arm.lineup
        available = len({*lineup.roster} - {*lineup.absent} | {*lineup.guests})
        for scenario in (arm.library.scenarios[id] for id in lineup.scenarios):
            size = edition_for(self.edition, arm.library.format_of(scenario)).team_size
            if available < 2 * size or size < len(lineup.guests):
                message = f"The published characters can't fill the teams of {name_of(scenario)}"
                raise PlaytestError(terminal_safe(f"{message} under {name_of(self.edition)}."))

    def missions(self) -> list[Scenario]:
        """The published missions, with the packs' changes."""
        scenarios = (self.everything.scenarios[id] for id in sorted(self.published.scenarios))
        return [scenario for scenario in scenarios if scenario.mission]

    def _with_secondary(self, objective: Objective) -> Arm:
        named = [self.everything.scenarios[id] for id in self.roster_arm.lineup.scenarios]
        places = [s for s in named if s.mission] or self.missions()
        ids = tuple(s.id for s in places if s.mission and s.mission.secondaries)
        if not ids:
            raise PlaytestError("None of these missions has secondaries to pick.")
        lineup = replace(
            self.roster_arm.lineup, scenarios=ids, tests_a_card=True, secondary=objective.id
        )
        return replace(self.roster_arm, lineup=lineup)

    def _with_guests(self, ids: list[str]) -> Arm:
        everything, lineup = self.everything, self.roster_arm.lineup
        cards = [c for id in ids for c in (everything.characters[id], *everything.tactics_of(id))]
        lineup = replace(
            lineup,
            guests=tuple(ids),
            absent=tuple(each for id in ids for each in self._originals(id)),
            decks={**lineup.decks, **{id: _deck(everything, id) for id in ids}},
        )
        return Arm(with_items(self.roster_arm.library, cards), lineup)

    def _originals(self, id: str) -> list[str]:
        """A published character never meets itself, so neither may a variant or a copy of it."""
        characters, line = self.everything.characters, [id]
        while (base := characters[line[-1]].extends) and base in characters and base not in line:
            line.append(base)
        own = fingerprint(characters[id])
        published = self.published.characters.items()
        return [each for each, card in published if each in line or fingerprint(card) == own]

    def _with_tactic(self, tactic: Tactic) -> list[Arm]:
        holders = list(dict.fromkeys(filter(None, (tactic.character, tactic.played_by))))
        usual = self._with_guests([*holders])
        library, lineup = usual.library, replace(usual.lineup, tests_a_card=True)
        old = self.published.tactics.get(tactic.id)
        if old is None or fingerprint(old) == fingerprint(tactic):
            main = Arm(with_items(library, [tactic]), replace(lineup, tactic=tactic.id))
            if tactic.id not in self.edition.standard_tactics:
                return [main, replace(main, lineup=_lacking(lineup, tactic), purpose="control")]
            # Every deck has it, so all there is to set it against is a card that does nothing.
            old = blank(tactic)
        # The other side and the control keep the old card, which needs an id of its own for that.
        before = replace(old, id=f"{old.id}-before")
        deck = [before.id if id == tactic.id else id for id in self.edition.standard_tactics]
        edition = replace(self.edition, standard_tactics=tuple(map(TacticId, deck)))
        library = with_items(library, [tactic, before, edition])
        lineup = replace(_lacking(lineup, tactic), instead_of=before.id)
        return [
            Arm(library, replace(lineup, tactic=tactic.id)),
            Arm(library, replace(lineup, tactic=before.id), "control"),
        ]


def blank(tactic: Tactic) -> Tactic:
    """A card that takes the tactic's place in a deck and a hand, and can never be played."""
    return replace(tactic, do=())


def _lacking(lineup: LineupSpec, tactic: Tactic) -> LineupSpec:
    decks = {id: tuple(c for c in cards if c != tactic.id) for id, cards in lineup.decks.items()}
    return replace(lineup, decks=decks)


def _deck(library: Library, character: str) -> tuple[str, ...]:
    return tuple(sorted(tactic.id for tactic in library.tactics_of(character)))


def _fingerprints(items: Iterable[Item | None]) -> Mapping[str, str]:
    return {item.id: fingerprint(item) for item in items if item}
