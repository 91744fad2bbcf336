"""The events that befall units, and those that choose what they score for."""

from collections.abc import Iterable, Mapping, Sequence

from hexadome_engine.common.hints import listed
from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import Claim, Deed, Keep, Unit, seats_of, side_of
from hexadome_engine.missions.pursuits import Pursuit
from hexadome_engine.model.reports import Incident
from hexadome_engine.tabletop.faults import Fault, Place, counted, folded, known
from hexadome_engine.tabletop.forms import misshapen
from hexadome_engine.tabletop.state import Reported
from hexadome_engine.tabletop.troops import impossible


def hits(game: Reported, incident: Incident) -> None:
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


def destroys(game: Reported, incident: Incident) -> None:
    for index, written in enumerate(incident.destroys):
        place = Place(incident, "destroys", index)
        name = game.troops.living(written, place)
        seat = _dealer(game, incident, name, place)
        game.settle()
        wounds = game.troops.wounds_of(name, None, place)
        _deal(game, incident, game.troops.wound(name, wounds, seat, place))
    game.blow_is_open = len(incident.destroys) == 1


def burns(game: Reported, incident: Incident) -> None:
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


def flees(game: Reported, incident: Incident) -> None:
    name = game.troops.living(incident.flees or "", Place(incident, "flees"))
    _deal(game, incident, game.troops.flee(name, incident.models, Place(incident, "models")))


def heals(game: Reported, incident: Incident) -> None:
    name = game.troops.living(incident.heals or "", Place(incident, "heals"))
    game.troops.heal(name, incident.wounds or 0, Place(incident, "wounds"))


def returns(game: Reported, incident: Incident) -> None:
    name = game.troops.named(incident.returns or "", Place(incident, "returns"))
    place = Place(incident, "models" if incident.models else "returns")
    game.troops.bring_back(name, incident.models or 1, incident.wounds, place)


def splits(game: Reported, incident: Incident) -> None:
    name = game.troops.living(incident.splits or "", Place(incident, "splits"))
    if not isinstance(parts := incident.into, Mapping):
        raise misshapen(incident, "splits", "Each part's models are needed with", "into")
    _check_new(game, parts, Place(incident, "into"))
    _regroup(game, game.troops.split(name, parts, Place(incident, "into")))


def merges(game: Reported, incident: Incident) -> None:
    places = (Place(incident, "merges", index) for index in range(len(incident.merges)))
    names = list(map(game.troops.living, incident.merges, places))
    if not isinstance(into := incident.into, str):
        raise misshapen(incident, "merges", "Just one new name goes with", "into")
    _check_new(game, [into], Place(incident, "into"))
    _regroup(game, [game.troops.merge(names, into, Place(incident, "merges"))])


def keeps(game: Reported, incident: Incident) -> None:
    name = game.troops.named(incident.keeps or "", Place(incident, "keeps"))
    _keep(game, incident, name, [game.player(incident)])


def claims(game: Reported, incident: Incident) -> None:
    seat, place = game.player(incident), Place(incident, "claims")
    pursuit = _picked(game, incident.claims or "", [seat], place)
    if pursuit.objective.id not in game.scorer.waiting(seat):
        message = f"`{game.lineup.seats[seat]}` has no point of {_title(pursuit)} waiting."
        help = "Remove this: its points are taken as soon as they are earned."
        if pursuit.objective.claimed:
            help = "Check the wounds so far, and that no other secondary has used those units up."
        raise impossible(place, message, help)
    game.scorer.read(Claim(seat, pursuit.objective.id))


def _dealer(game: Reported, incident: Incident, victim: str, at_victim: Place) -> int | None:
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


def _deal(game: Reported, incident: Incident, deed: Deed) -> None:
    if incident.for_:
        side = 1 - game.roster.side(deed.victim)
        seats = sorted(seats_of(side), key=lambda seat: seat != deed.seat)
        _keep(game, incident, deed.victim, seats)
    game.scorer.read(deed)
    game.blow_is_open, game.claimants = True, list(game.scorer.done[-1].seats)
    if deed.destroyed:
        game.tabletop.remove(deed.victim)


def _keep(game: Reported, incident: Incident, name: str, seats: Sequence[int]) -> None:
    place = Place(incident, "for_")
    pursuit = _picked(game, incident.for_ or "", seats, place)
    is_enemy = game.roster.side(name) != pursuit.side
    if not any(
        rule.counts_deeds == is_enemy and pursuit.is_about(rule, name, game.roster)
        for rule in pursuit.objective.scoring
    ):
        message = f"`{name}` can't score for {_title(pursuit)}."
        raise impossible(place, message, "Check its traits and figures, and who was named.")
    if other := game.scorer.lost_to(pursuit, name):
        message = f"`{name}` has already scored for {_title(other)}."
        raise impossible(place, message, "Keep it from the first blow that it takes.")
    assert pursuit.seat is not None
    game.scorer.read(Keep(pursuit.seat, pursuit.objective.id, name))


def _picked(game: Reported, id: str, seats: Sequence[int], place: Place) -> Pursuit:
    pursuits = [pursuit for seat in seats for pursuit in game.scorer.of(seat)]
    if found := next((each for each in pursuits if each.objective.id == id), None):
        return found
    players = " or ".join(f"`{game.lineup.seats[seat]}`" for seat in seats)
    help = f"It can be: {listed(short_id(each.objective.id) for each in pursuits)}."
    raise impossible(place, f"`{short_id(id)}` is not a secondary of {players}.", help)


def _title(pursuit: Pursuit) -> str:
    return f"`{short_id(pursuit.objective.id)}`"


def _check_new(game: Reported, names: Iterable[str], place: Place) -> None:
    taken = {"", *map(folded, (*game.lineup.sides, *game.lineup.seats, *game.roster.units))}
    for name in names:
        if folded(name) in taken:
            message = f"The name `{name}` is taken."
            raise Fault("bad-report", place, message, "Give each new unit a new name.")
        taken.add(folded(name))


def _regroup(game: Reported, units: Sequence[Unit]) -> None:
    game.tabletop.regroup(units)
    for unit in units:
        game.scorer.read(unit)
        if not game.attackers.isdisjoint(unit.made_of):
            game.attackers.add(unit.name)
