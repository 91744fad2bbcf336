"""A battle report: the army lists of a tabletop game, and what happened in it."""

from collections.abc import Mapping
from typing import Literal

from hexadome_engine.common.spec import Part, about
from hexadome_engine.common.values import (
    DIE_SIDES,
    BattleId,
    ObjectiveId,
    StratagemId,
    Text,
    TraitId,
)
from hexadome_engine.model.items import Item

REPORT_FORMAT = 1
"""The newest that this version reads."""

Marker = Literal[
    "marker-1",
    "marker-2",
    "marker-3",
    "marker-4",
    "marker-5",
    "marker-6",
    "marker-7",
    "marker-8",
    "marker-9",
    "marker-10",
    "marker-11",
    "marker-12",
]
Quarter = Literal["quarter-1", "quarter-2", "quarter-3", "quarter-4"]
Region = Literal["centre", "enemy-zone", "own-zone", Quarter, Marker]


class Limits(Part):
    """What the organiser allows."""

    points: int | None = about("Each player's army points.", default=None, minimum=1)
    power: int | None = about("Each player's power level.", default=None, minimum=1)
    copies: int = about("The most units of one datasheet in a side's two armies.", minimum=1)
    exempt: tuple[str, ...] = about("Datasheets that `copies` doesn't cover.", default=())


class ArmyUnit(Part):
    """One line of an army list."""

    datasheet: str | None = about(
        "Leave out if it is the unit's name, less any number at the end.", default=None
    )
    points: int | None = about("Its army points.", default=None, minimum=0)
    power: int | None = about("Its power level.", default=None, minimum=0)
    models: int | None = about(
        "How many it starts with, if not 1.", default=None, minimum=1, maximum=200
    )
    wounds: int | None = about(
        "The wounds of each model, if not 1.", default=None, minimum=1, maximum=999
    )
    traits: tuple[TraitId, ...] = about("Its keywords that objectives ask for.", default=())
    warlord: bool = about("It is the player's warlord.", default=False)
    named: bool = about("It is a named character.", default=False)
    relic: str | None = about("The relic that it carries.", default=None)


class Player(Part):
    """One of the four, with an army and secondaries."""

    faction: str = about("The army's faction.")
    command_points: int | None = about("Those at the start.", default=None, minimum=0, maximum=99)
    refund: Literal["none", "own", "anyone"] = about(
        "Whose spending can give this player command points back.", default="none"
    )
    secondaries: tuple[ObjectiveId | Mapping[ObjectiveId, tuple[str, ...]], ...] = about(
        "The picks, each with any units named for it: `[SECONDARY, SECONDARY: UNIT]`.",
        default=(),
        maximum=12,
    )
    army: Mapping[str, ArmyUnit] = about(
        "The units, each under a name that nothing else in the report has.", minimum=1, maximum=100
    )


class UnitPlace(Part):
    """A place, for a unit that is only partly there or at a measured distance."""

    in_: Region = about("The place.")
    within: int = about("How many inches from it the unit is.", default=0, minimum=0)
    wholly: bool = about("Whether all of the unit is.", default=True)


class TurnEvent(Part):
    """Something that happens in a turn. It has one verb, from `hits` to `fades`."""

    by: str | None = about(
        "The player who does it or, for a blow, the unit. Leave out for nobody's blow.",
        default=None,
    )
    hits: str | None = about("A unit that loses `wounds`, or whole `models`.", default=None)
    destroys: tuple[str, ...] = about("Units that lose all they have left.", default=())
    burns: str | None = about("A unit that loses `wounds` to a lit `marker`.", default=None)
    flees: str | None = about("A unit that loses `models` to morale, or all of them.", default=None)
    heals: str | None = about("A unit that gets `wounds` back.", default=None)
    returns: str | None = about(
        "A unit that gets `models` back, or one model, which may have only some `wounds`.",
        default=None,
    )
    splits: str | None = about("A unit that splits `into` new ones.", default=None)
    merges: tuple[str, ...] = about("Units that merge `into` a new one.", default=(), maximum=9)
    keeps: str | None = about("A unit, of either side, to save `for` a secondary.", default=None)
    claims: ObjectiveId | None = about("A secondary whose points are taken now.", default=None)
    uses: StratagemId | None = about("One of the mission's stratagems.", default=None)
    spends: int | None = about("Command points spent on anything else.", default=None, minimum=1)
    gains: int | None = about("Command points gained, refunds aside.", default=None, minimum=1)
    fades: str | None = about("The id of a special rule that the die has ended.", default=None)
    wounds: int | None = about("How many are really lost or regained.", default=None, minimum=1)
    models: int | None = about("How many, starting with any wounded.", default=None, minimum=1)
    into: str | Mapping[str, int] | None = about(
        "The name of a merged unit, or those of a split's parts, each with its models.",
        default=None,
    )
    for_: ObjectiveId | None = about(
        "The secondary that the unit is kept for from now on.", default=None
    )
    marker: int | None = about("The marker that is lit, or that burns.", default=None, minimum=1)
    at: Literal["turn-start", "turn-end", "round-end", "game-end"] | None = about(
        "When the partner's positions are borrowed. Leave out to borrow the blow just before.",
        default=None,
    )
    refunds: Mapping[str, int] = about(
        "Command points that players get back from this spending.", default_factory=dict
    )


class TableChanges(Part):
    """What has changed on the table."""

    at: Mapping[str, tuple[Region | UnitPlace, ...]] = about(
        "All the places where each unit now is. It stays there until it is listed again.",
        default_factory=dict,
    )
    holds: Mapping[str, tuple[int | Marker, ...]] = about(
        "All the markers that each side now holds.", default_factory=dict
    )


class Turn(TableChanges):
    """One side's turn: its events in order, and the table as it ends."""

    round: int = about("The round.", minimum=1)
    side: str = about("The side whose turn it is.")
    events: tuple[TurnEvent, ...] = about("What happens, in order.", default=(), maximum=200)
    attacked: tuple[str, ...] = about(
        "Units that attacked or tried a psychic power, if an objective needs them idle.", default=()
    )


class ExpectedScore(Part):
    """What the tally must come to. Whatever is left out is not looked at."""

    points: Mapping[str, int] = about("Each side's total.", default_factory=dict)
    scores: Mapping[str, Mapping[ObjectiveId, int]] = about(
        "By player or side, the points from each secondary or primary.", default_factory=dict
    )
    stone: Mapping[str, int] = about("Each side's points from the stone.", default_factory=dict)
    command_points: Mapping[str, int] = about("What each player has left.", default_factory=dict)
    winner: str | None = about("A side, `draw`, or `undecided` if the game goes on.", default=None)


class Report(Item):
    """A tabletop game of two against two, as `hexadome score` tallies it."""

    name: Text = about("Its title.", default=Text({"": "Battle report"}))
    format: int = about(
        "The version of the report format. Write 1.", default=1, minimum=1, maximum=REPORT_FORMAT
    )
    mission: BattleId = about("The tabletop mission.")
    limits: Limits = about("The organiser's limits on the armies.")
    sides: Mapping[str, Mapping[str, Player]] = about(
        "The two sides by name, each with its two players by name.", minimum=2, maximum=2
    )
    first: str | None = about("The side that has the first turn of each round.", default=None)
    deployment: TableChanges | None = about("The table before the first turn.", default=None)
    turns: tuple[Turn, ...] = about(
        "In the order played, as far as the game has come. An earlier turn in which nothing"
        " changes can be left out.",
        default=(),
        maximum=40,
    )
    stone: int | None = about(
        "The die rolled for the stone.", default=None, minimum=1, maximum=DIE_SIDES
    )
    expect: ExpectedScore | None = about("Makes it a rule example.", default=None)
