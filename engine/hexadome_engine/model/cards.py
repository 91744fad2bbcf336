"""Characters, tactics, and the teams made of them."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Literal

from hexadome_engine.common.spec import Part, about, written_fields
from hexadome_engine.common.values import (
    CharacterId,
    FormatId,
    ObjectiveId,
    Pool,
    ResourceId,
    TacticId,
    Text,
)
from hexadome_engine.effects.abilities import SELF, Action, Attack, Switch
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.model.items import COLOUR, Appearance, Art, Card, Item


class Profile(Part):
    """One side of a character's card."""

    id: str
    name: Text = about("The printed name: one text, or one for each language.")
    initiative: int = about("The higher one says who activates first.", minimum=0, maximum=20)
    speed: int = about("Movement points gained by each Move.", minimum=0, maximum=20)
    energy: int = about("Action points in each activation.", minimum=0, maximum=20)
    health: int = about("The damage that sends it to the infirmary.", minimum=1, maximum=99)
    defense: Pool = about("What it rolls when attacked.")
    brawn: Pool = about("What it rolls to stop an enemy from disengaging.")
    agility: Pool = about("What it rolls to disengage.")
    switches: tuple[Switch, ...] = about("General switches, for any of its rolls.", default=())
    attacks: Mapping[str, Attack] = about("Its attacks, each under an id.", default_factory=dict)
    actions: Mapping[str, Action] = about(
        "Its other actions, each under an id.", default_factory=dict
    )
    skills: Mapping[str, Skill] = about("Its skills, each under an id.", default_factory=dict)
    subtitle: Text | None = about("A short line under the name.", default=None)
    flavor: Text | None = about("A line of colour with no effect on play.", default=None)
    art: str | Art | None = about("A picture: its file, or its file and details.", default=None)
    colour: str | None = about(
        "The colour of its cards, as '#RRGGBB'.", default=None, pattern=COLOUR
    )
    layout: Literal["portrait", "banner"] | None = about(
        "`portrait` gives the picture half the card, and is the default when there is one."
        " `banner` gives the text more room.",
        default=None,
    )


class Character(Profile, Card):
    """A fighter: its attributes, dice and abilities."""

    initiative_card: Appearance | None = about(
        "Another picture or colour for its initiative card.", default=None
    )
    standee: Appearance | None = about("Another picture or colour for its standee.", default=None)
    resources: Mapping[ResourceId, int] = about(
        "How much it starts with of each resource.", default_factory=dict, maximum=20
    )
    reverse: Profile | None = about(
        "The other side of a two-sided character, reached with `flip`.", default=None
    )


class Tactic(Trigger, Card):
    """A card that is played from the hand at a set moment."""

    character: CharacterId | None = about(
        "The character whose deck it comes with. Leave out for a standard tactic.", default=None
    )
    played_by: CharacterId | None = about(
        "Only this character can be the card's `self`: `my-activation` then means its activation.",
        default=None,
    )
    even_if_fragged: bool = about(
        "With `after-my-roll` or `after-my-resolution`: also when that roll fragged `self`.",
        default=False,
    )
    afterwards: Literal["discards", "deck", "removed"] = about(
        "Where the card goes once it has taken effect.", default="discards"
    )
    copies: int = about("How many of it the pack prints.", default=1, minimum=1, maximum=20)

    @property
    def is_automatic(self) -> bool:
        return False

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # In anyone's roll, `self` is the player's own roller.
        involved = "roll" in self.moment.provides
        return super().scope_for(field, SELF if self.played_by or involved else frozenset())

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if self.may:
            message = "Playing a tactic is already a choice."
            yield self.clash("may", message, "Write `do`; a `may` step can go inside it.")
        yield from self.only_with("once_per", False, "on a skill")
        follows_own_roll = self.when in ("after-my-roll", "after-my-resolution")
        yield from self.only_with("even_if_fragged", follows_own_roll, "after one's own roll")


class CommonAction(Action, Item):
    """An action that an edition gives to every character."""

    attack: bool = about("Whether it is an attack.", default=False)

    @cached_property
    def is_attack(self) -> bool:
        return self.attack


class Squad(Part):
    """One player's characters, with the tactics chosen for each."""

    characters: Mapping[CharacterId, tuple[TacticId, ...]] = about(
        "Each character, with those of its tactics that go into the deck."
    )
    standard_tactics: tuple[TacticId, ...] | None = about(
        "The deck's standard tactics, when they are not the edition's own.", default=None
    )
    captain: CharacterId | None = about(
        "In a mission, the player's captain. Leave out to choose in each game.", default=None
    )
    secondaries: tuple[ObjectiveId, ...] = about(
        "In a mission, the player's secondaries. Leave out to choose in each game.", default=()
    )


class Team(Squad, Item):
    """One player's characters and tactics or, with a `partner`, a whole side's."""

    format: FormatId | None = about("For two against two: the format that it is for.", default=None)
    partner: Squad | None = about("For two against two: the side's second player.", default=None)

    @property
    def squads(self) -> tuple[Squad, ...]:
        return (self, self.partner) if self.partner else (self,)

    def by_seat(self) -> tuple["Team", ...]:
        """A team of its own for each player."""
        if self.partner is None:
            return (self,)
        fields = [field.name for field in written_fields(Squad)]
        own = ({field: getattr(squad, field) for field in fields} for squad in self.squads)
        return tuple(Team(id=self.id, name=self.name, **each) for each in own)
