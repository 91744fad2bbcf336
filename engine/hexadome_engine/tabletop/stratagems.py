"""The events that spend command points, and the end of a rule that a stratagem needs."""

from hexadome_engine.common.hints import listed
from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import Borrow, partner_of, side_of
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.reports import Incident
from hexadome_engine.model.table_rules import Lighting
from hexadome_engine.tabletop.faults import Fault, Place, known
from hexadome_engine.tabletop.state import Fire, Reported
from hexadome_engine.tabletop.troops import impossible


def spends(game: Reported, incident: Incident) -> None:
    game.purses.spend(game.player(incident), incident.spends or 0, incident, "spends")


def gains(game: Reported, incident: Incident) -> None:
    game.purses.left[game.player(incident)] += incident.gains or 0


def uses(game: Reported, incident: Incident) -> None:
    """Positions are borrowed apart from this, when their moment comes."""
    seat, stratagem = game.player(incident), stratagem_of(game, incident)
    game.purses.spend(seat, stratagem.cost, incident, "uses")
    if stratagem.lights:
        _light(game, incident, seat, stratagem.lights)
    elif incident.at is None:
        _borrow_blow(game, incident, seat)


def fades(game: Reported, incident: Incident) -> None:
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


def stratagem_of(game: Reported, incident: Incident) -> Stratagem:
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


def borrow_positions(game: Reported, incident: Incident) -> None:
    """Follows the snapshot that the incident is about."""
    seat = game.player(incident)
    stratagem_of(game, incident)
    if not game.scorer.can_borrow(seat):
        name, partner = game.lineup.seats[seat], game.lineup.seats[partner_of(seat)]
        message = f"At that moment, the units of `{partner}` would earn `{name}` nothing more."
        help = "Check `at`, and where the turn puts them. Or remove this."
        raise _unusable(incident, message, help)
    game.scorer.read(Borrow(seat))


def _borrow_blow(game: Reported, incident: Incident, seat: int) -> None:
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


def _light(game: Reported, incident: Incident, seat: int, lights: Lighting) -> None:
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


def _unusable(incident: Incident, message: str, help: str) -> Fault:
    return Fault("unusable-stratagem", Place(incident, "uses"), message, help)
