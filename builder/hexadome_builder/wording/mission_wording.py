"""The rules of team play in words: a format's, the scorer's, and those of one mission."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from hexadome_builder.wording.item_wording import Wording
from hexadome_builder.wording.rich_text import Rich
from hexadome_engine.common.values import DIE_SIDES, Coord
from hexadome_engine.effects.phrases import Argument, Named, Phrase, listing, say
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.missions import Format, Mission
from hexadome_engine.model.objectives import Form
from hexadome_engine.model.scenarios import Scenario

_RULINGS = ("first-player", "own-tactics", "drawing")
_PLACES = {
    "hexadome": ("captains", "cards", "places", "quarters"),
    "tabletop": ("quarters", "wholly"),
}
_SECONDARIES = {
    "hexadome": ("own-deed", "counting", "starred", "claims", "barring"),
    "tabletop": ("own-deed", "morale", "counting", "starred", "claims", "barring"),
}


class Rule(NamedTuple):
    term: str
    text: Rich


class FindText(NamedTuple):
    die: str
    place: str
    points: str


def form_of(item: Scenario | Battle) -> Form:
    return "tabletop" if isinstance(item, Battle) else "hexadome"


def from_the_corner(battle: Battle, marker: Coord) -> tuple[float, float]:
    """Inches from the left and top edges. A marker is written from the centre, right and up."""
    return battle.width / 2 + marker[0], battle.depth / 2 - marker[1]


class MissionWording:
    def __init__(self, wording: Wording, form: Form) -> None:
        self._wording, self._form = wording, form
        self._tabletop = form == "tabletop"

    def format(self, format: Format) -> Iterator[Rule]:
        if self._tabletop:
            yield from (self._rule("armies"), self._rule("datasheets"))
        else:
            yield self._rule("forces", amount=format.characters)
        if format.lend_characters:
            usual, lent = format.characters or 0, format.lend_characters
            yield self._rule("lend-places", amount=lent, more=usual + lent, fewer=usual - lent)
        loans = {"team-army-points": format.lend_points, "team-power": format.lend_power}
        if loan := listing("or", (say(key, amount=n) for key, n in loans.items() if n)):
            yield self._rule("lend-army", loan=loan)
        things = (self._say(f"same-{thing}") for thing in dict.fromkeys(format.unshared))
        if unshared := listing("or", things):
            yield self._rule("unshared", things=unshared)
        start = self._say("command-start", amount=format.command_points)
        yield from (self._rule("command-points", start=start), self._rule("refunds"))
        if not self._tabletop:
            yield self._rule("running-order")
        yield self._rule("turns")
        if format.enter_at_home:
            yield self._rule("entering")

    def rulings(self) -> list[Rule]:
        """Clarifications of the two-player rules for a game of four."""
        return [] if self._tabletop else [self._rule(key) for key in _RULINGS]

    def places(self) -> list[Rule]:
        return [self._rule(key) for key in _PLACES[self._form]]

    def secondaries(self) -> list[Rule]:
        return [self._rule(key) for key in _SECONDARIES[self._form]]

    def holding(self, mission: Mission) -> Rule:
        return self._rule("holding", distance=self._distance(mission.hold_within))

    def seats(self, item: Scenario | Battle) -> Rich:
        """Empty for a scenario for two."""
        format = item.format and say("team-seats", format=Named("formats", item.format))
        return self._wording.phrase(format or None)

    def set_up(self, item: Scenario | Battle) -> Iterator[Rule]:
        """In the order of play."""
        mission = item.mission
        if mission is None:
            yield from (self._rule("underdog"), self._rule("deploy-in-turn"))
            return
        markers = len(mission.markers) or None
        if isinstance(item, Battle):
            size = {"width": item.width, "depth": item.depth, "zone": item.zone_depth}
            inches = {name: self._distance(length) for name, length in size.items()}
            yield self._rule("table", amount=markers, **inches)
        else:
            yield self._rule("board", board=Named("boards", item.board), amount=markers)
        if mission.secondaries or not self._tabletop:
            yield self._rule("picks", amount=mission.secondaries or None)
        yield self._rule("roll-off", layouts=bool(mission.layouts))
        yield self._rule("deploy", what=self._say(f"deploy-by-{mission.deploy_by}"))
        steal = mission.steal_on and f"{mission.steal_on}{'+' * (mission.steal_on < DIE_SIDES)}"
        yield self._rule("first-turn", steal=steal)

    def scoring(self, item: Scenario | Battle) -> Iterator[Rule]:
        if (mission := item.mission) is None:
            return
        if mission.markers:
            yield self.holding(mission)
        for key, kind, ids in (
            ("primaries", "objectives", mission.primaries),
            ("stratagems", "stratagems", mission.stratagems),
        ):
            if names := listing("and", (Named(kind, id) for id in ids)):
                yield self._rule(key, names=names, amount=len(ids))

    def ending(self, item: Scenario | Battle) -> Rich:
        if isinstance(item, Battle):
            return self._wording.say("team-battle-ends", rounds=item.rounds)
        return self._wording.scenario(item).ending

    def stone(self, mission: Mission) -> list[FindText]:
        label = self._wording.label
        return [
            FindText(
                self.results(find.die),
                label("team-stone-place", markers=listing("and", find.markers)),
                label("team-stone-worth", amount=find.points, shared=len(find.markers) > 1),
            )
            for find in mission.stone
        ]

    def results(self, die: Sequence[int]) -> str:
        return self._wording.label("text", body=listing("or", sorted(die)))

    def marker_places(self, item: Scenario | Battle) -> Iterator[str]:
        for number, marker in enumerate(item.mission.markers if item.mission else (), 1):
            if isinstance(item, Battle):
                left, top = map(self.inches, from_the_corner(item, marker))
                yield self._wording.label("team-marker-on-table", number=number, left=left, top=top)
            else:
                yield self._wording.label("team-marker-on-hex", number=number, hex=str(marker))

    def inches(self, length: float) -> str:
        """The middle of a table of odd size is on a half inch."""
        return self._wording.label("inches", amount=f"{int(length)}{'½' * bool(length % 1)}")

    def tables(self, mission: Mission) -> Iterable[str]:
        """The two tables that are read with a die, as lines."""
        label = self._wording.label
        for layout in mission.layouts:
            yield label("team-layout-row", die=self.results(layout.die), zone=layout.zone)
        for find in self.stone(mission):
            yield label(
                "reminder", name=label("team-stone"), text=label("team-stone-row", **find._asdict())
            )

    def _rule(self, key: str, /, **args: Any) -> Rule:
        term = self._say(key, term=True, **args)
        say_text = self._wording.phrase
        return Rule(self._wording.label("text", body=term), say_text(self._say(key, **args)))

    def _say(self, key: str, /, **args: Argument | None) -> Phrase:
        return say(f"team-{key}", tabletop=self._tabletop, **args)

    def _distance(self, amount: int) -> Phrase:
        return say("inches" if self._tabletop else "hexes", amount=amount)
