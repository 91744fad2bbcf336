"""The players' secondaries, and the units named for them."""

from collections.abc import Iterator, Sequence

from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import Pick, partner_of
from hexadome_engine.missions.naming import naming_fault
from hexadome_engine.missions.roster import Roster
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.library import Library
from hexadome_engine.model.reports import Player
from hexadome_engine.tabletop.faults import Fault, Place, known
from hexadome_engine.tabletop.lineup import Lineup


def read_picks(
    lineup: Lineup, battle: Battle, library: Library, roster: Roster
) -> tuple[list[Pick], list[Fault]]:
    picks: list[Pick] = []
    faults: list[Fault] = []
    unshared = "secondaries" in library.formats[battle.format].unshared
    for seat, player in enumerate(lineup.players):
        written, due = list(_written(player)), battle.mission.secondaries
        if len(written) != due:
            message = f"Each player picks {due}, and `{lineup.seats[seat]}` has {len(written)}."
            help = f"List {due} under `secondaries`."
            faults.append(Fault("illegal-pick", Place(player, "secondaries"), message, help))
        for place, id, named in written:
            rivals = (seat, partner_of(seat)) if unshared else (seat,)
            taken = [lineup.seats[p.seat] for p in picks if p.objective == id and p.seat in rivals]
            try:
                pick = Pick(seat, id, tuple(known(n, roster.units, "unit", place) for n in named))
                picks.append(pick)
                _check(pick, taken, library, roster, place)
            except Fault as fault:
                faults.append(fault)
    return picks, faults


def _written(player: Player) -> Iterator[tuple[Place, str, Sequence[str]]]:
    for index, entry in enumerate(player.secondaries):
        for id, named in [(entry, ())] if isinstance(entry, str) else entry.items():
            yield Place(player, "secondaries", index), id, named


def _check(
    pick: Pick, taken_by: Sequence[str], library: Library, roster: Roster, place: Place
) -> None:
    objective, title = library.objectives[pick.objective], f"`{short_id(pick.objective)}`"
    if objective.primary or objective.form != "tabletop":
        choices = ", ".join(short_id(each.id) for each in library.secondaries("tabletop"))
        what = "a primary, which both sides have" if objective.primary else "for the HexaDome"
        raise Fault("illegal-pick", place, f"{title} is {what}.", f"Pick among these: {choices}.")
    if taken_by:
        message = f"`{taken_by[0]}` has already picked {title}."
        raise Fault("illegal-pick", place, message, "Pick another: a side has each only once.")
    if fault := naming_fault(roster, pick.seat, objective, pick.named):
        help = fault.help
        if fault.takes_nobody:
            help = f"Write just {title}, or pick a secondary that these armies suit."
        elif not pick.named:
            help = f"Write `{short_id(pick.objective)}: [UNIT]`. {help}"
        raise Fault("illegal-pick", place, fault.message, help)
