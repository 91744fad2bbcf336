"""Scenarios and editions: the rules that a game is played under."""

from collections.abc import Iterator, Mapping
from typing import Literal

from hexadome_engine.common.spec import Part, about
from hexadome_engine.common.values import (
    ActionId,
    BoardId,
    Coord,
    FormatId,
    Pool,
    Range,
    StateId,
    TacticId,
    TerrainId,
    Text,
)
from hexadome_engine.effects.amounts import Count, plain_count
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.effects.validation import Clause, Misuse, Scope
from hexadome_engine.model.items import Item
from hexadome_engine.model.missions import Mission


class ScoringRule(Clause):
    """Points that a side earns in the Objectives phase: by a count, a condition, or both."""

    points: int = about("The points earned.", minimum=1, maximum=20)
    count: Literal["characters", "zones", "frags"] | Count | None = about(
        "What is counted: `characters` in a zone, `zones` held with more characters than the"
        " rival, `frags` made this round, or any count, taken for each side in turn.",
        default=None,
    )
    zone: str | None = about(
        "The zone where `characters` are counted. Leave out for the scoring zone.", default=None
    )
    is_: Literal["alone", "more", "more-contested", "level", "any", "each"] | None = about(
        "When it pays: `alone`, the rival has none; `more` than the rival; `more-contested`, more"
        " than a rival who has some; `level` with at least one each; `any`, at least one; or for"
        " `each` one.",
        default=None,
    )
    if_: Condition | None = about("It pays a side only if this holds for it.", default=None)
    rounds: Range | None = about("The rounds in which it pays. Leave out for all.", default=None)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if (self.count is None) != (self.is_ is None) or not (self.count or self.if_):
            help = "Write `count` and `is`, as in `count: frags, is: each`, or an `if`."
            yield self.clash(None, "Nothing says what earns these points.", help)
        yield from plain_count(self, "count")

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # `is: each` is a plain word. Without this it would be refused as `for-each`'s `each`.
        return frozenset({"each"} if field == "is_" else ())


class ScoringZone(Part):
    """The zone that scores, and how it changes."""

    starts: str = about("The zone that scores first.")
    moves: bool = about(
        "Whether the Underdog picks a new one after each round in which someone scored.",
        default=False,
    )
    burns: bool = about(
        "Whether the two starting zones, and a scoring zone that anyone stands in at Objectives,"
        " can't be picked again.",
        default=False,
    )


class ScenarioEvent(Trigger):
    """A special rule that happens once for the whole table. The Underdog makes its choices."""

    name: Text = about("The printed name: one text, or one for each language.")

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if self.moment.whose in ("my", "ally", "enemy") or self.moment.player in ("me", "rival"):
            message = "The table belongs to neither side."
            yield self.clash("when", message, "Use an `any` moment, or move this to `rules`.")


class Scenario(Item, Clause):
    """A way to set up the board and to score."""

    flavor: Text | None = about("A line of colour with no effect on play.", default=None)
    board: BoardId = about("The board that it is played on.")
    terrain: Mapping[TerrainId, tuple[Coord, ...]] = about(
        "The hexes that start with each kind of terrain.", default_factory=dict
    )
    scoring_zone: ScoringZone | None = about("The scoring zone, if it has one.", default=None)
    scoring: tuple[ScoringRule, ...] = about("Every rule that holds pays.", default=())
    rounds: int = about("The game ends after this round.", default=5, minimum=1, maximum=20)
    points_to_win: int = about(
        "The game ends once a side has this many points; 0 for never.", default=8, minimum=0
    )
    rules: Mapping[str, Skill] = about(
        "Special rules, written as skills that every character has.", default_factory=dict
    )
    events: Mapping[str, ScenarioEvent] = about(
        "Special rules that happen once for the whole table.", default_factory=dict
    )
    format: FormatId | None = about("Makes it a game of two against two.", default=None)
    mission: Mission | None = about("Its markers, objectives and deployment.", default=None)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if self.mission and not self.format:
            message = "A mission is played two against two."
            yield self.clash("mission", message, "Add `format: team-play/two-against-two`.")


class Published(Part):
    """The values that published characters span. A card outside them gets a warning."""

    initiative: Range = about("Their initiative.")
    speed: Range = about("Their speed.")
    energy: Range = about("Their energy.")
    health: Range = about("Their health.")
    cost: Range = about("The cost of their attacks and actions.")
    range: Range = about("The range of their attacks and actions.")
    switch_price: Range = about("The symbols in the price of a switch.")
    dice: Range = about("The dice in a printed pool.")


class Edition(Item):
    """The general rules' options and figures."""

    frag_tactic: Literal["at-once", "in-recovery"] = about(
        "A frag draws a tactic `at-once`, for each frag, or one `in-recovery` for any number."
    )
    switches: Literal["all-at-once", "alternating"] = about(
        "Whether a player buys all their switches in one go, or the players take turns."
    )
    states_turn_in_recovery: bool = about(
        "Whether red tokens also turn blue in Recovery.", default=False
    )
    common_actions: tuple[ActionId, ...] = about("The actions that every character has.")
    standard_tactics: tuple[TacticId, ...] = about("The tactics that every deck has.")
    bench_state: StateId = about("The state with which a character leaves the infirmary.")
    cover: Pool = about("What cover adds to a combat roll.")
    disengage_support: Pool = about("What each further adjacent enemy adds to a brawn roll.")
    team_size: int = about("Characters in a team.", minimum=1, maximum=6)
    tactics_per_character: int = about("Tactics that come with a character.", minimum=0)
    tactics_chosen: int = about("How many of those go into the deck.", minimum=0)
    opening_hand: int = about("Tactics drawn before the game.", minimum=0)
    dice_per_colour: int = about("The most dice of one colour in a roll.", minimum=1, maximum=9)
    published: Published | None = about("What published characters span.", default=None)
