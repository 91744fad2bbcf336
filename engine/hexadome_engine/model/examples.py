"""A rule example as it is written: a position, a script and the expected outcome."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, Literal

from hexadome_engine.common.spec import Part, about
from hexadome_engine.common.values import (
    CharacterId,
    Coord,
    EditionId,
    MinionId,
    ObjectiveId,
    ResourceId,
    ScenarioId,
    StateId,
    TacticId,
    TerrainId,
)
from hexadome_engine.model.items import Item

SideName = Literal["home", "away"]
SIDES: tuple[SideName, SideName] = ("home", "away")

Location = Literal["bench", "infirmary"] | Coord
Pile = int | tuple[TacticId, ...]


class HeldState(Part):
    """A state's token on a character."""

    shorthand: ClassVar[str] = "state"

    state: StateId = about("The state.")
    side: Literal["red", "blue"] = about("The side that is up.", default="red")
    by: str | None = about("The character who imposed it.", default=None)
    names: str | None = about("The action or skill that its imposer named.", default=None)


class StartingCharacter(Part):
    """A character as the example starts."""

    shorthand: ClassVar[str] = "at"

    at: Location = about("Its hex, or `bench` or `infirmary`.")
    damage: int = about("The damage that it has.", default=0, minimum=0)
    states: tuple[HeldState, ...] = about("Its tokens.", default=())
    resources: Mapping[ResourceId, int] = about(
        "What it has of each, if not what its card starts with.", default_factory=dict
    )
    carrying: tuple[TerrainId, ...] = about("The tokens that it carries.", default=())
    flipped: bool = about("Whether its card shows the reverse.", default=False)


class StartingSide(Part):
    """One player as the example starts."""

    shorthand: ClassVar[str] = "characters"

    characters: Mapping[CharacterId, StartingCharacter] = about(
        "The characters, in their running order.", default_factory=dict
    )
    minions: Mapping[MinionId, tuple[Coord, ...]] = about(
        "The hexes that hold each kind of minion.", default_factory=dict
    )
    team: str | None = about("The team, in an example that plays `set-up`.", default=None)
    hand: tuple[TacticId, ...] = about("The hand; in `set-up`, the first cards drawn.", default=())
    deck: tuple[TacticId, ...] = about("The deck, from the top.", default=())
    discards: tuple[TacticId, ...] = about("The discards.", default=())
    points: int = about("Points from earlier rounds.", default=0, minimum=0, maximum=99)
    frags: int = about("Frags from earlier rounds.", default=0, minimum=0, maximum=99)
    partner: StartingSide | None = about("Two against two: the second player.", default=None)
    zone: str | None = about("The side's deployment zone.", default=None)
    captain: CharacterId | None = about("In a mission, the player's captain.", default=None)
    secondaries: Mapping[ObjectiveId, tuple[str, ...]] = about(
        "In a mission, the player's secondaries, each with the characters named for it.",
        default_factory=dict,
    )
    command_points: int | None = about("If some have been spent.", default=None, minimum=0)


class ExpectedSide(Part):
    """What must be true of one player."""

    points: int | None = about("Its points.", default=None)
    frags: int | None = about("Its frags.", default=None)
    hand: Pile | None = about("How many cards it holds, or which, in any order.", default=None)
    deck: Pile | None = about("The same for its deck.", default=None)
    discards: Pile | None = about("The same for its discards.", default=None)
    aside: Pile | None = about("The same for the cards that it has set aside.", default=None)
    order: tuple[CharacterId, ...] | None = about("Its running order.", default=None)
    partner: ExpectedSide | None = about("Two against two: the second player.", default=None)
    scores: Mapping[ObjectiveId, int] = about(
        "What the player has earned with each objective; for a primary, the side.",
        default_factory=dict,
    )
    holds: tuple[int, ...] | None = about("All the markers that its side holds.", default=None)
    command_points: int | None = about("What it has left.", default=None)


class ExpectedSight(Part):
    """How one piece sees another."""

    from_: str = about("The viewer.")
    to: str = about("The piece that is looked at.")
    is_: Literal["clear", "limited", "blocked"] | None = about("The sight.", default=None)
    cover: bool | None = about("Whether `to` has cover from the viewer.", default=None)


class Outcome(Part):
    """What must be true. Whatever is left out is not looked at."""

    at: Mapping[str, Location] = about("Where each piece is.", default_factory=dict)
    damage: Mapping[str, int] = about("Each piece's damage.", default_factory=dict)
    states: Mapping[str, tuple[HeldState, ...]] = about(
        "All of each character's tokens; [] for none.", default_factory=dict
    )
    resources: Mapping[str, Mapping[ResourceId, int]] = about(
        "What each piece has of some resources.", default_factory=dict
    )
    carrying: Mapping[str, tuple[TerrainId, ...]] = about(
        "All the tokens that each piece carries.", default_factory=dict
    )
    initiative: Mapping[str, int] = about("Each one's present value.", default_factory=dict)
    speed: Mapping[str, int] = about("Each one's present value.", default_factory=dict)
    energy: Mapping[str, int] = about("Each one's present value.", default_factory=dict)
    health: Mapping[str, int] = about("Each one's present value.", default_factory=dict)
    active: str | None = about("The active character, or `none`.", default=None)
    action_points: int | None = about("What the active character has left.", default=None)
    movement_points: int | None = about("What the active character has left.", default=None)
    sight: tuple[ExpectedSight, ...] = about("Lines of sight and cover.", default=())
    terrain: Mapping[TerrainId, tuple[Coord, ...]] = about(
        "All the hexes that hold each kind of terrain, face up.", default_factory=dict
    )
    face_down: tuple[Coord, ...] | None = about(
        "All the hexes that hold a face-down token or a decoy.", default=None
    )
    minions: Mapping[MinionId, tuple[Coord, ...]] = about(
        "All the hexes that hold each kind of minion.", default_factory=dict
    )
    home: ExpectedSide | None = about("The first player.", default=None)
    away: ExpectedSide | None = about("The second player.", default=None)
    underdog: SideName | None = about("Who has the Underdog token.", default=None)
    scoring_zone: str | None = about("The scoring zone.", default=None)
    burnt: tuple[str, ...] | None = about("All the burnt zones.", default=None)
    winner: Literal[SideName, "draw", "undecided"] | None = about(
        "How the game ended, or `undecided` if it goes on.", default=None
    )


class ScriptLine(Part):
    """One line of a script. It has one of these fields."""

    shorthand: ClassVar[str] = "choose"

    choose: str | None = about("Answers, whoever is asked, joined by ` > `.", default=None)
    home: str | None = about("Answers that the first player must be asked for.", default=None)
    away: str | None = about("Answers that the second player must be asked for.", default=None)
    home_partner: str | None = about("The same for the first player's partner.", default=None)
    away_partner: str | None = about("The same for the second player's partner.", default=None)
    roll: str | None = about("All the dice of one throw, as `red S!, blue blank`.", default=None)
    lot: int | None = about(
        "What a tie, a blind pick or a numbered die gives, from 1.", default=None, minimum=1
    )
    offered: tuple[str, ...] = about("Options that the next choice has.", default=())
    not_offered: tuple[str, ...] = about("Options that the next choice lacks.", default=())
    options: tuple[str, ...] = about("Every option of the next choice.", default=())
    expect: Outcome | None = about("What is true by the next choice or throw.", default=None)


class Example(Item):
    """A position, what happens in it, and the outcome that the rules give."""

    shows: tuple[str, ...] = about(
        "Abilities, tactics and states that must take effect, as `character.ability`.", default=()
    )
    rules: EditionId | None = about("The edition. Leave out for the default.", default=None)
    scenario: ScenarioId | None = about("The scenario. Leave out for the default.", default=None)
    home: StartingSide | None = about("The first player.", default=None)
    away: StartingSide | None = about("The second player.", default=None)
    terrain: Mapping[TerrainId, tuple[Coord, ...]] = about(
        "The hexes that hold each kind of terrain. Only `set-up` lays the scenario's own.",
        default_factory=dict,
    )
    round: int = about("The round.", default=1, minimum=1, maximum=20)
    turn: int = about("The turn.", default=1, minimum=1, maximum=6)
    underdog: SideName = about("Who has the Underdog token.", default="home")
    scoring_zone: str | None = about("The scoring zone, if it has moved.", default=None)
    burnt: tuple[str, ...] = about("The zones that are burnt.", default=())
    draft: tuple[CharacterId, ...] = about("The characters drafted from in `set-up`.", default=())
    play: tuple[str, ...] = about(
        "What is played, in order: a character's name for its activation, `turn`, `round`,"
        " `objectives`, `recovery`, `set-up` or, in a mission, `round-starts`, `home-turn-ends` and"
        " `away-turn-ends`. Leave out for the first character's activation.",
        default=(),
    )
    script: tuple[ScriptLine, ...] = about("The choices and the dice, as they come.", default=())
    expect: Outcome | None = about("What is true when the script is over.", default=None)
