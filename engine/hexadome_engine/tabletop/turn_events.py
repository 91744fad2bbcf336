"""Checks each event of a turn and applies it. Every verb has a function of its name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from hexadome_engine.common.hints import listed
from hexadome_engine.common.spec import written_fields, yaml_key
from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import (
    Borrow,
    Claim,
    Hit,
    Keep,
    Unit,
    partner_of,
    seats_of,
    side_of,
)
from hexadome_engine.missions.trackers import ObjectiveTracker
from hexadome_engine.model.missions import Lighting, Stratagem
from hexadome_engine.model.reports import TurnEvent
from hexadome_engine.tabletop.casualties import impossible
from hexadome_engine.tabletop.reported_game import Fire, ReportedGame
from hexadome_engine.tabletop.unit_names import Fault, Place, counted, folded, known


class _Form(NamedTuple):
    sample: str
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


_FORMS = {
    "hits": _Form("by: PLAYER, hits: UNIT, wounds: 3", (), ("by", "wounds", "models", "for_")),
    "destroys": _Form("by: PLAYER, destroys: UNIT", (), ("by", "for_")),
    "burns": _Form("burns: UNIT, marker: 1, wounds: 2", ("marker", "wounds"), ("for_",)),
    "flees": _Form("flees: UNIT, models: 2", (), ("models", "for_")),
    "heals": _Form("heals: UNIT, wounds: 2", ("wounds",)),
    "returns": _Form("returns: UNIT, models: 2", (), ("models", "wounds")),
    "splits": _Form("splits: UNIT, into: {NAME: 5, OTHER: 5}", ("into",)),
    "merges": _Form("merges: [UNIT, OTHER], into: NAME", ("into",)),
    "keeps": _Form("by: PLAYER, keeps: UNIT, for: SECONDARY", ("by", "for_")),
    "claims": _Form("by: PLAYER, claims: SECONDARY", ("by",)),
    "uses": _Form("by: PLAYER, uses: STRATAGEM", ("by",), ("marker", "at", "refunds")),
    "spends": _Form("by: PLAYER, spends: 2", ("by",), ("refunds",)),
    "gains": _Form("by: PLAYER, gains: 1", ("by",)),
    "fades": _Form("fades: RULE"),
}


def verb_of(incident: TurnEvent) -> str:
    """Raises unless it has one, with the fields that go with it."""
    names = (field.name for field in written_fields(TurnEvent))
    given = [name for name in names if getattr(incident, name)]
    verbs = [name for name in given if name in _FORMS]
    if not verbs:
        help = f"Add one of these: {listed(_FORMS)}."
        raise Fault("bad-report", Place(incident), "Nothing says what happens here.", help)
    verb, form = verbs[0], _FORMS[verbs[0]]
    if len(verbs) > 1:
        message = f"An event has one verb, and this has both `{verb}` and `{verbs[1]}`."
        raise Fault("bad-report", Place(incident, verbs[1]), message, "Write two events.")
    if strays := [name for name in given if name not in (verb, *form.needs, *form.takes)]:
        raise misshapen(incident, verb, f"`{yaml_key(strays[0])}` doesn't go with", strays[0])
    if missing := [name for name in form.needs if name not in given]:
        raise misshapen(incident, verb, f"`{yaml_key(missing[0])}` is needed with")
    return verb


def misshapen(incident: TurnEvent, verb: str, complaint: str, field: str | None = None) -> Fault:
    help = f"Write it as `{{{_FORMS[verb].sample}}}`."
    return Fault("bad-report", Place(incident, field or verb), f"{complaint} `{verb}`.", help)


def hits(game: ReportedGame, incident: TurnEvent) -> None:
    place = Place(incident, "hits")
    name = game.troops.living(incident.hits or "", place)
    seat = _dealer(game, incident, name, place)
    if not (incident.wounds or incident.models):
        raise misshapen(incident, "hits", "`wounds` or `models` is needed with")
    whole = game.troops.wounds_of(name, incident.models, Place(incident, "models"))
    deed = game.troops.wound(name, incident.wounds or whole, seat, Place(incident, "wounds"))
    if incident.models not in (None, deed.models):
        message = f"Those wounds cost `{name}` {counted(deed.models, 'model')}."
        raise impossible(Place(incident, "models"), message, "Give just one of the two figures.")
    _deal(game, incident, deed)


def destroys(game: ReportedGame, incident: TurnEvent) -> None:
    for index, written in enumerate(incident.destroys):
        place = Place(incident, "destroys", index)
        name = game.troops.living(written, place)
        seat = _dealer(game, incident, name, place)
        game.settle()
        wounds = game.troops.wounds_of(name, None, place)
        _deal(game, incident, game.troops.wound(name, wounds, seat, place))
    game.blow_is_open = len(incident.destroys) == 1


def burns(game: ReportedGame, incident: TurnEvent) -> None:
    """The credit is the lighter's, if the unit is an enemy."""
    name = game.troops.living(incident.burns or "", Place(incident, "burns"))
    marker = game.tabletop.marker(incident.marker or 0, Place(incident, "marker"))
    fires = [fire for fire in game.fires if fire.marker == marker and game.turn - fire.turn < 2]
    if not fires:
        message = f"Marker {marker} is not alight."
        help = "It burns in the turn in which a stratagem lights it, and in the next."
        raise impossible(Place(incident, "marker"), message, help)
    wounds, most = incident.wounds or 0, max(fire.most_wounds for fire in fires)
    if wounds > most:
        message = f"A lit marker deals {counted(most, 'wound')} at most."
        raise impossible(Place(incident, "wounds"), message, "Write what the die gave.")
    seat = next((f.seat for f in fires if side_of(f.seat) != game.roster.side(name)), None)
    _deal(game, incident, game.troops.wound(name, wounds, seat, Place(incident, "wounds")))


def flees(game: ReportedGame, incident: TurnEvent) -> None:
    name = game.troops.living(incident.flees or "", Place(incident, "flees"))
    _deal(game, incident, game.troops.flee(name, incident.models, Place(incident, "models")))


def heals(game: ReportedGame, incident: TurnEvent) -> None:
    name = game.troops.living(incident.heals or "", Place(incident, "heals"))
    game.troops.heal(name, incident.wounds or 0, Place(incident, "wounds"))


def returns(game: ReportedGame, incident: TurnEvent) -> None:
    name = game.troops.named(incident.returns or "", Place(incident, "returns"))
    place = Place(incident, "models" if incident.models else "returns")
    game.troops.bring_back(name, incident.models or 1, incident.wounds, place)


def splits(game: ReportedGame, incident: TurnEvent) -> None:
    name = game.troops.living(incident.splits or "", Place(incident, "splits"))
    if not isinstance(parts := incident.into, Mapping):
        raise misshapen(incident, "splits", "Each part's models are needed with", "into")
    _check_new(game, parts, Place(incident, "into"))
    _regroup(game, game.troops.split(name, parts, Place(incident, "into")))


def merges(game: ReportedGame, incident: TurnEvent) -> None:
    places = (Place(incident, "merges", index) for index in range(len(incident.merges)))
    names = list(map(game.troops.living, incident.merges, places))
    if not isinstance(into := incident.into, str):
        raise misshapen(incident, "merges", "Just one new name goes with", "into")
    _check_new(game, [into], Place(incident, "into"))
    _regroup(game, [game.troops.merge(names, into, Place(incident, "merges"))])


def keeps(game: ReportedGame, incident: TurnEvent) -> None:
    name = game.troops.named(incident.keeps or "", Place(incident, "keeps"))
    _keep(game, incident, name, [game.player(incident)])


def claims(game: ReportedGame, incident: TurnEvent) -> None:
    seat, place = game.player(incident), Place(incident, "claims")
    tracker = _picked(game, incident.claims or "", [seat], place)
    if tracker.objective.id not in game.scorer.waiting(seat):
        message = f"`{game.lineup.seats[seat]}` has no point of {_title(tracker)} waiting."
        help = "Remove this: its points are taken as soon as they are earned."
        if tracker.objective.claimed:
            help = "Check the wounds so far, and that no other secondary has used those units up."
        raise impossible(place, message, help)
    game.scorer.read(Claim(seat, tracker.objective.id))


def _dealer(game: ReportedGame, incident: TurnEvent, victim: str, at_victim: Place) -> int | None:
    if incident.by is None:
        return None
    place, seats = Place(incident, "by"), game.lineup.seats
    name = known(incident.by, [*seats, *game.roster.units], "player or unit", place)
    if name in seats:
        seat = seats.index(name)
    else:
        game.attackers.add(game.troops.living(name, place))
        seat = game.roster.units[name].seat
    if side_of(seat) == game.roster.side(victim):
        message = f"`{victim}` is on the same side as `{name}`."
        help = "Check the names. For a loss to no enemy's blow, leave `by` out."
        raise impossible(at_victim, message, help)
    return seat


def _deal(game: ReportedGame, incident: TurnEvent, deed: Hit) -> None:
    if incident.for_:
        side = 1 - game.roster.side(deed.victim)
        seats = sorted(seats_of(side), key=lambda seat: seat != deed.seat)
        _keep(game, incident, deed.victim, seats)
    game.scorer.read(deed)
    game.blow_is_open, game.claimants = True, list(game.scorer.done[-1].seats)
    if deed.destroyed:
        game.tabletop.remove(deed.victim)


def _keep(game: ReportedGame, incident: TurnEvent, name: str, seats: Sequence[int]) -> None:
    place = Place(incident, "for_")
    tracker = _picked(game, incident.for_ or "", seats, place)
    is_enemy = game.roster.side(name) != tracker.side
    if not any(
        rule.counts_deeds == is_enemy and tracker.is_about(rule, name, game.roster)
        for rule in tracker.objective.scoring
    ):
        message = f"`{name}` can't score for {_title(tracker)}."
        raise impossible(place, message, "Check its traits and figures, and who was named.")
    if other := game.scorer.lost_to(tracker, name):
        message = f"`{name}` has already scored for {_title(other)}."
        raise impossible(place, message, "Keep it from the first blow that it takes.")
    assert tracker.seat is not None
    game.scorer.read(Keep(tracker.seat, tracker.objective.id, name))


def _picked(game: ReportedGame, id: str, seats: Sequence[int], place: Place) -> ObjectiveTracker:
    trackers = [tracker for seat in seats for tracker in game.scorer.of(seat)]
    if found := next((each for each in trackers if each.objective.id == id), None):
        return found
    players = " or ".join(f"`{game.lineup.seats[seat]}`" for seat in seats)
    help = f"It can be: {listed(short_id(each.objective.id) for each in trackers)}."
    raise impossible(place, f"`{short_id(id)}` is not a secondary of {players}.", help)


def _title(tracker: ObjectiveTracker) -> str:
    return f"`{short_id(tracker.objective.id)}`"


def _check_new(game: ReportedGame, names: Iterable[str], place: Place) -> None:
    taken = {"", *map(folded, (*game.lineup.sides, *game.lineup.seats, *game.roster.units))}
    for name in names:
        if folded(name) in taken:
            message = f"The name `{name}` is taken."
            raise Fault("bad-report", place, message, "Give each new unit a new name.")
        taken.add(folded(name))


def _regroup(game: ReportedGame, units: Sequence[Unit]) -> None:
    game.tabletop.regroup(units)
    for unit in units:
        game.scorer.read(unit)
        if not game.attackers.isdisjoint(unit.made_of):
            game.attackers.add(unit.name)


def spends(game: ReportedGame, incident: TurnEvent) -> None:
    game.purses.spend(game.player(incident), incident.spends or 0, incident, "spends")


def gains(game: ReportedGame, incident: TurnEvent) -> None:
    game.purses.left[game.player(incident)] += incident.gains or 0


def uses(game: ReportedGame, incident: TurnEvent) -> None:
    """Positions are borrowed apart from this, when their moment comes."""
    seat, stratagem = game.player(incident), stratagem_of(game, incident)
    game.purses.spend(seat, stratagem.cost, incident, "uses")
    if stratagem.lights:
        _light(game, incident, seat, stratagem.lights)
    elif incident.at is None:
        _borrow_blow(game, incident, seat)


def fades(game: ReportedGame, incident: TurnEvent) -> None:
    place = Place(incident, "fades")
    fading = [id for id, rule in game.battle.rules.items() if rule.fades]
    if not fading:
        raise impossible(place, "No rule of this mission ends with a die.", "Remove this.")
    id = known(incident.fades or "", fading, "fading rule", place)
    if id in game.faded:
        raise impossible(place, f"`{id}` has already ended.", "Remove this.")
    if game.scorer.round < 2 or game.turn % 2:
        message = f"The die for `{id}` is rolled before each round from the second."
        raise impossible(place, message, "Put this first in the first turn of that round.")
    game.faded.add(id)


def stratagem_of(game: ReportedGame, incident: TurnEvent) -> Stratagem:
    id, offered = incident.uses or "", game.battle.mission.stratagems
    if id not in offered:
        message = f"`{short_id(game.battle.id)}` has no stratagem `{short_id(id)}`."
        help = f"It has {listed(map(short_id, offered))}. For an army's own, write `spends`."
        raise _unusable(incident, message, help)
    stratagem = game.library.stratagems[id]
    stray = "at" if stratagem.lights else "marker"
    if getattr(incident, stray):
        message = f"`{stray}` doesn't go with `{short_id(id)}`."
        raise Fault("bad-report", Place(incident, stray), message, "Remove it.")
    return stratagem


def borrow_positions(game: ReportedGame, incident: TurnEvent) -> None:
    """Follows the snapshot that the incident is about."""
    seat = game.player(incident)
    stratagem_of(game, incident)
    if not game.scorer.can_borrow(seat):
        name, partner = game.lineup.seats[seat], game.lineup.seats[partner_of(seat)]
        message = f"At that moment, the units of `{partner}` would earn `{name}` nothing more."
        help = "Check `at`, and where the turn puts them. Or remove this."
        raise _unusable(incident, message, help)
    game.scorer.read(Borrow(seat))


def _borrow_blow(game: ReportedGame, incident: TurnEvent, seat: int) -> None:
    name, partner = game.lineup.seats[seat], game.lineup.seats[partner_of(seat)]
    if not game.blow_is_open or partner_of(seat) not in game.scorer.done[-1].seats:
        message = f"This doesn't follow one blow of `{partner}`, so there is none to borrow."
        help = "Put it right after that blow. To borrow positions, add `at: turn-end` or the like."
        raise _unusable(incident, message, help)
    if not game.scorer.can_borrow(seat):
        message = f"That blow is of no use to the secondaries of `{name}`."
        help = "Check that it suits one which is not full, and that the enemy is not used up."
        raise _unusable(incident, message, help)
    game.scorer.read(Borrow(seat))
    game.claimants.insert(0, seat)


def _light(game: ReportedGame, incident: TurnEvent, seat: int, lights: Lighting) -> None:
    if incident.marker is None:
        message = "Nothing says which marker is lit."
        raise Fault("bad-report", Place(incident, "uses"), message, "Add `marker: 1`, or another.")
    marker, name = game.tabletop.marker(incident.marker, Place(incident, "marker")), incident.by
    if side_of(seat) != game.active:
        message = f"A marker is lit in the player's own turn, and this is not that of `{name}`."
        raise _unusable(incident, message, "Move it to their turn.")
    if not game.troops.has_units(seat):
        raise _unusable(incident, f"`{name}` has no model left to light it.", "Remove this.")
    needed = set(lights.while_.by_language.values()) if lights.while_ else set()
    for id in game.faded:
        if not needed.isdisjoint(game.battle.rules[id].name.by_language.values()):
            raise _unusable(incident, f"`{id}` has ended, so nothing can be lit.", "Remove this.")
    if any(fire.marker == marker and fire.turn == game.turn for fire in game.fires):
        message = f"Marker {marker} has already been lit in this turn."
        raise _unusable(incident, message, "Light another, or remove this.")
    game.fires.append(Fire(marker, seat, game.turn, lights.die))


def _unusable(incident: TurnEvent, message: str, help: str) -> Fault:
    return Fault("unusable-stratagem", Place(incident, "uses"), message, help)


HANDLERS: Mapping[str, Callable[[ReportedGame, TurnEvent], None]] = {
    verb.__name__: verb
    for verb in (
        *(hits, destroys, burns, flees, heals, returns),
        *(splits, merges, keeps, claims),
        *(uses, spends, gains, fades),
    )
}
