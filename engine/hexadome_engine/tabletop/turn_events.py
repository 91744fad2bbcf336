"""Checks each event of a turn and applies it. Every verb has a function of its name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from hexadome_engine.common.names import listed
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
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.model.missions import Lighting, Stratagem
from hexadome_engine.model.reports import TurnEvent
from hexadome_engine.tabletop.casualties import impossible
from hexadome_engine.tabletop.name_matching import counted, resolve_name, spelling
from hexadome_engine.tabletop.reported_game import Fire, ReportedGame

Handler = Callable[[ReportedGame, TurnEvent], None]


class _Verb(NamedTuple):
    handler: Handler
    sample: str
    needs: list[str]
    takes: list[str]


_VERBS: dict[str, _Verb] = {}


def _verb(sample: str, needs: str = "", takes: str = "") -> Callable[[Handler], Handler]:
    """Registers a handler, with the fields that its verb needs and those that it may have."""

    def register(handler: Handler) -> Handler:
        _VERBS[handler.__name__] = _Verb(handler, sample, needs.split(), takes.split())
        return handler

    return register


def apply_event(game: ReportedGame, event: TurnEvent) -> None:
    verb = _checked_verb(event)
    # Borrowing a hit must come before anyone claims that hit's points.
    if verb != "uses" or event.at or event.marker:
        game.claim_waiting_points()
    _VERBS[verb].handler(game, event)


def _checked_verb(event: TurnEvent) -> str:
    """Raises unless the event has exactly one verb, with the fields that go with it."""
    names = (field.name for field in written_fields(TurnEvent))
    given = [name for name in names if getattr(event, name)]
    verbs = [name for name in given if name in _VERBS]
    if not verbs:
        help = f"Add one of these: {listed(_VERBS)}."
        raise Fault("bad-report", Place(event), "Nothing says what happens here.", help)
    verb, syntax = verbs[0], _VERBS[verbs[0]]
    if len(verbs) > 1:
        message = f"An event has one verb, and this has both `{verb}` and `{verbs[1]}`."
        raise Fault("bad-report", Place(event, verbs[1]), message, "Write two events.")
    if unexpected := [name for name in given if name not in (verb, *syntax.needs, *syntax.takes)]:
        raise _malformed(event, verb, f"`{yaml_key(unexpected[0])}` doesn't go with", unexpected[0])
    if missing := [name for name in syntax.needs if name not in given]:
        raise _malformed(event, verb, f"`{yaml_key(missing[0])}` is needed with")
    return verb


def _malformed(event: TurnEvent, verb: str, complaint: str, field: str | None = None) -> Fault:
    help = f"Write it as `{{{_VERBS[verb].sample}}}`."
    return Fault("bad-report", Place(event, field or verb), f"{complaint} `{verb}`.", help)


@_verb("by: PLAYER, hits: UNIT, wounds: 3", takes="by wounds models for_")
def hits(game: ReportedGame, event: TurnEvent) -> None:
    place = Place(event, "hits")
    name = game.casualties.living(event.hits or "", place)
    seat = _attacking_seat(game, event, name, place)
    if not (event.wounds or event.models):
        raise _malformed(event, "hits", "`wounds` or `models` is needed with")
    whole = game.casualties.wounds_of(name, event.models, Place(event, "models"))
    hit = game.casualties.wound(name, event.wounds or whole, seat, Place(event, "wounds"))
    if event.models not in (None, hit.models):
        message = f"Those wounds cost `{name}` {counted(hit.models, 'model')}."
        raise impossible(Place(event, "models"), message, "Give just one of the two figures.")
    _deal(game, event, hit)


@_verb("by: PLAYER, destroys: UNIT", takes="by for_")
def destroys(game: ReportedGame, event: TurnEvent) -> None:
    for index, written in enumerate(event.destroys):
        place = Place(event, "destroys", index)
        name = game.casualties.living(written, place)
        seat = _attacking_seat(game, event, name, place)
        game.claim_waiting_points()
        wounds = game.casualties.wounds_of(name, None, place)
        _deal(game, event, game.casualties.wound(name, wounds, seat, place))
    game.can_borrow_hit = len(event.destroys) == 1


@_verb("burns: UNIT, marker: 1, wounds: 2", needs="marker wounds", takes="for_")
def burns(game: ReportedGame, event: TurnEvent) -> None:
    """The player who lit the marker has the credit, if the unit is their enemy."""
    name = game.casualties.living(event.burns or "", Place(event, "burns"))
    marker = game.battlefield.marker(event.marker or 0, Place(event, "marker"))
    fires = [fire for fire in game.fires if fire.marker == marker and game.turn - fire.turn < 2]
    if not fires:
        message = f"Marker {marker} is not alight."
        help = "It burns in the turn in which a stratagem lights it, and in the next."
        raise impossible(Place(event, "marker"), message, help)
    wounds, most = event.wounds or 0, max(fire.most_wounds for fire in fires)
    if wounds > most:
        message = f"A lit marker deals {counted(most, 'wound')} at most."
        raise impossible(Place(event, "wounds"), message, "Write what the die gave.")
    seat = next((f.seat for f in fires if side_of(f.seat) != game.roster.side(name)), None)
    _deal(game, event, game.casualties.wound(name, wounds, seat, Place(event, "wounds")))


@_verb("flees: UNIT, models: 2", takes="models for_")
def flees(game: ReportedGame, event: TurnEvent) -> None:
    name = game.casualties.living(event.flees or "", Place(event, "flees"))
    _deal(game, event, game.casualties.flee(name, event.models, Place(event, "models")))


@_verb("heals: UNIT, wounds: 2", needs="wounds")
def heals(game: ReportedGame, event: TurnEvent) -> None:
    name = game.casualties.living(event.heals or "", Place(event, "heals"))
    game.casualties.heal(name, event.wounds or 0, Place(event, "wounds"))


@_verb("returns: UNIT, models: 2", takes="models wounds")
def returns(game: ReportedGame, event: TurnEvent) -> None:
    name = game.casualties.named(event.returns or "", Place(event, "returns"))
    place = Place(event, "models" if event.models else "returns")
    game.casualties.bring_back(name, event.models or 1, event.wounds, place)


@_verb("splits: UNIT, into: {NAME: 5, OTHER: 5}", needs="into")
def splits(game: ReportedGame, event: TurnEvent) -> None:
    name = game.casualties.living(event.splits or "", Place(event, "splits"))
    if not isinstance(parts := event.into, Mapping):
        raise _malformed(event, "splits", "Each part's models are needed with", "into")
    _check_new(game, parts, Place(event, "into"))
    _regroup(game, game.casualties.split(name, parts, Place(event, "into")))


@_verb("merges: [UNIT, OTHER], into: NAME", needs="into")
def merges(game: ReportedGame, event: TurnEvent) -> None:
    places = (Place(event, "merges", index) for index in range(len(event.merges)))
    names = list(map(game.casualties.living, event.merges, places))
    if not isinstance(into := event.into, str):
        raise _malformed(event, "merges", "Just one new name goes with", "into")
    _check_new(game, [into], Place(event, "into"))
    _regroup(game, [game.casualties.merge(names, into, Place(event, "merges"))])


@_verb("by: PLAYER, keeps: UNIT, for: SECONDARY", needs="by for_")
def keeps(game: ReportedGame, event: TurnEvent) -> None:
    name = game.casualties.named(event.keeps or "", Place(event, "keeps"))
    _keep(game, event, name, [game.player(event)])


@_verb("by: PLAYER, claims: SECONDARY", needs="by")
def claims(game: ReportedGame, event: TurnEvent) -> None:
    seat, place = game.player(event), Place(event, "claims")
    tracker = _picked(game, event.claims or "", [seat], place)
    if tracker.objective.id not in game.scorer.waiting(seat):
        message = f"`{game.lineup.seats[seat]}` has no point of {_title(tracker)} waiting."
        help = "Remove this: its points are taken as soon as they are earned."
        if tracker.objective.claimed:
            help = "Check the wounds so far, and that no other secondary has used those units up."
        raise impossible(place, message, help)
    game.scorer.read(Claim(seat, tracker.objective.id))


def _attacking_seat(
    game: ReportedGame, event: TurnEvent, victim: str, at_victim: Place
) -> int | None:
    if event.by is None:
        return None
    place, seats = Place(event, "by"), game.lineup.seats
    name = resolve_name(event.by, [*seats, *game.roster.units], "player or unit", place)
    if name in seats:
        seat = seats.index(name)
    else:
        game.attackers.add(game.casualties.living(name, place))
        seat = game.roster.units[name].seat
    if side_of(seat) == game.roster.side(victim):
        message = f"`{victim}` is on the same side as `{name}`."
        help = "Check the names. For a loss to no enemy's blow, leave `by` out."
        raise impossible(at_victim, message, help)
    return seat


def _deal(game: ReportedGame, event: TurnEvent, hit: Hit) -> None:
    if event.for_:
        side = 1 - game.roster.side(hit.victim)
        seats = sorted(seats_of(side), key=lambda seat: seat != hit.seat)
        _keep(game, event, hit.victim, seats)
    game.scorer.read(hit)
    game.can_borrow_hit, game.claimants = True, list(game.scorer.hits[-1].seats)
    if hit.destroyed:
        game.battlefield.remove(hit.victim)


def _keep(game: ReportedGame, event: TurnEvent, name: str, seats: Sequence[int]) -> None:
    place = Place(event, "for_")
    tracker = _picked(game, event.for_ or "", seats, place)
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
    taken = {"", *map(spelling, (*game.lineup.sides, *game.lineup.seats, *game.roster.units))}
    for name in names:
        if spelling(name) in taken:
            message = f"The name `{name}` is taken."
            raise Fault("bad-report", place, message, "Give each new unit a new name.")
        taken.add(spelling(name))


def _regroup(game: ReportedGame, units: Sequence[Unit]) -> None:
    game.battlefield.regroup(units)
    for unit in units:
        game.scorer.read(unit)
        if not game.attackers.isdisjoint(unit.made_of):
            game.attackers.add(unit.name)


@_verb("by: PLAYER, uses: STRATAGEM", needs="by", takes="marker at refunds")
def uses(game: ReportedGame, event: TurnEvent) -> None:
    """With `at`, this only pays: `borrow_positions` is called when that moment comes."""
    seat, stratagem = game.player(event), _stratagem_of(game, event)
    game.command_points.spend(seat, stratagem.cost, event, "uses")
    if stratagem.lights:
        _light(game, event, seat, stratagem.lights)
    elif event.at is None:
        _borrow_hit(game, event, seat)


@_verb("by: PLAYER, spends: 2", needs="by", takes="refunds")
def spends(game: ReportedGame, event: TurnEvent) -> None:
    game.command_points.spend(game.player(event), event.spends or 0, event, "spends")


@_verb("by: PLAYER, gains: 1", needs="by")
def gains(game: ReportedGame, event: TurnEvent) -> None:
    game.command_points.left[game.player(event)] += event.gains or 0


@_verb("fades: RULE")
def fades(game: ReportedGame, event: TurnEvent) -> None:
    place = Place(event, "fades")
    fading = [id for id, rule in game.battle.rules.items() if rule.fades]
    if not fading:
        raise impossible(place, "No rule of this mission ends with a die.", "Remove this.")
    id = resolve_name(event.fades or "", fading, "fading rule", place)
    if id in game.faded:
        raise impossible(place, f"`{id}` has already ended.", "Remove this.")
    if game.scorer.round < 2 or game.turn % 2:
        message = f"The die for `{id}` is rolled before each round from the second."
        raise impossible(place, message, "Put this first in the first turn of that round.")
    game.faded.add(id)


def _stratagem_of(game: ReportedGame, event: TurnEvent) -> Stratagem:
    id, offered = event.uses or "", game.battle.mission.stratagems
    if id not in offered:
        message = f"`{short_id(game.battle.id)}` has no stratagem `{short_id(id)}`."
        help = f"It has {listed(map(short_id, offered))}. For an army's own, write `spends`."
        raise _unusable(event, message, help)
    stratagem = game.library.stratagems[id]
    unexpected = "at" if stratagem.lights else "marker"
    if getattr(event, unexpected):
        message = f"`{unexpected}` doesn't go with `{short_id(id)}`."
        raise Fault("bad-report", Place(event, unexpected), message, "Remove it.")
    return stratagem


def borrow_positions(game: ReportedGame, event: TurnEvent) -> None:
    """Call it right after the scorer has read the snapshot of the event's moment."""
    seat = game.player(event)
    _stratagem_of(game, event)
    if not game.scorer.can_borrow(seat):
        name, partner = game.lineup.seats[seat], game.lineup.seats[partner_of(seat)]
        message = f"At that moment, the units of `{partner}` would earn `{name}` nothing more."
        help = "Check `at`, and where the turn puts them. Or remove this."
        raise _unusable(event, message, help)
    game.scorer.read(Borrow(seat))


def _borrow_hit(game: ReportedGame, event: TurnEvent, seat: int) -> None:
    name, partner = game.lineup.seats[seat], game.lineup.seats[partner_of(seat)]
    if not game.can_borrow_hit or partner_of(seat) not in game.scorer.hits[-1].seats:
        message = f"This doesn't follow one blow of `{partner}`, so there is none to borrow."
        help = "Put it right after that blow. To borrow positions, add `at: turn-end` or the like."
        raise _unusable(event, message, help)
    if not game.scorer.can_borrow(seat):
        message = f"That blow is of no use to the secondaries of `{name}`."
        help = "Check that it suits one which is not full, and that the enemy is not used up."
        raise _unusable(event, message, help)
    game.scorer.read(Borrow(seat))
    game.claimants.insert(0, seat)


def _light(game: ReportedGame, event: TurnEvent, seat: int, lights: Lighting) -> None:
    if event.marker is None:
        message = "Nothing says which marker is lit."
        raise Fault("bad-report", Place(event, "uses"), message, "Add `marker: 1`, or another.")
    marker, name = game.battlefield.marker(event.marker, Place(event, "marker")), event.by
    if side_of(seat) != game.active:
        message = f"A marker is lit in the player's own turn, and this is not that of `{name}`."
        raise _unusable(event, message, "Move it to their turn.")
    if not game.casualties.has_units(seat):
        raise _unusable(event, f"`{name}` has no model left to light it.", "Remove this.")
    needed = set(lights.while_.by_language.values()) if lights.while_ else set()
    for id in game.faded:
        if not needed.isdisjoint(game.battle.rules[id].name.by_language.values()):
            raise _unusable(event, f"`{id}` has ended, so nothing can be lit.", "Remove this.")
    if any(fire.marker == marker and fire.turn == game.turn for fire in game.fires):
        message = f"Marker {marker} has already been lit in this turn."
        raise _unusable(event, message, "Light another, or remove this.")
    game.fires.append(Fire(marker, seat, game.turn, lights.die))


def _unusable(event: TurnEvent, message: str, help: str) -> Fault:
    return Fault("unusable-stratagem", Place(event, "uses"), message, help)
