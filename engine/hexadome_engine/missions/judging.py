"""What the rules that have a `when` make of the table at their moment."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from hexadome_engine.missions import positions
from hexadome_engine.missions.events import TableSnapshot, seats_of
from hexadome_engine.missions.positions import Found
from hexadome_engine.missions.pursuits import Pursuit

if TYPE_CHECKING:
    from hexadome_engine.missions.scorer import Scorer
    from hexadome_engine.model.objectives import ObjectiveRule


def rules_due(
    scorer: Scorer, pursuit: Pursuit, snapshot: TableSnapshot
) -> Iterator[tuple[int, ObjectiveRule]]:
    moment = {None: snapshot.moment, pursuit.side: f"my-{snapshot.moment}"}.get(snapshot.side)
    for index, rule in enumerate(pursuit.objective.scoring):
        if moment and rule.when == moment and rule.holds_in(scorer.round, scorer.last_round):
            yield index, rule


def judge(
    scorer: Scorer,
    pursuit: Pursuit,
    rule: ObjectiveRule,
    snapshot: TableSnapshot,
    units: Sequence[str] | None = None,
) -> tuple[int, Found]:
    """How many times a rule pays, and for what. `units` replace those that could count."""
    found = _find(scorer, pursuit, rule, snapshot, units)
    if rule.is_ == "each":
        return found.number, found
    if rule.is_ == "more":
        theirs = _find(scorer, Pursuit(pursuit.objective, 1 - pursuit.side), rule, snapshot, None)
        return int(found.number > theirs.number), found
    if rule.count == "characters":
        found = found._replace(units=found.units[: rule.at_least])
    return int(found.number >= rule.at_least), found


def gain_with_partner(
    scorer: Scorer, pursuit: Pursuit, rule: ObjectiveRule, snapshot: TableSnapshot
) -> tuple[int, Found]:
    """How many more times a rule about positions would pay with the partner's units too."""
    if rule.counts_deeds:
        return 0, Found(0)
    alone, own = judge(scorer, pursuit, rule, snapshot)
    both = candidates(scorer, pursuit, rule, seats_of(pursuit.side))
    times, found = judge(scorer, pursuit, rule, snapshot, both)
    if alone and rule.count == "markers":
        rest = {n: side for n, side in snapshot.holders.items() if n not in own.markers}
        found = _find(scorer, pursuit, rule, snapshot._replace(holders=rest), both)
    elif alone:
        found = found._replace(units=tuple(u for u in found.units if u not in own.units))
    return times - alone, found


def candidates(
    scorer: Scorer, pursuit: Pursuit, rule: ObjectiveRule, seats: Sequence[int]
) -> list[str]:
    """These players' units that could count, in the order that costs the side least."""
    units = [
        unit.name
        for unit in scorer.roster.units.values()
        if unit.seat in seats
        and scorer.roster.fits(unit.name, rule.of, pursuit.named)
        and not scorer.lost_to(pursuit, unit.name)
    ]
    if pursuit.objective.bars:
        barred = [each for each in scorer.pursuits if pursuit.excludes(each, is_enemy=False)]
        units.sort(key=lambda unit: any(unit in each.named for each in barred))
        units.sort(key=lambda unit: scorer.kept_for(pursuit, unit) is not None)
    return sorted(units, key=lambda unit: unit not in pursuit.used)


def _find(
    scorer: Scorer,
    pursuit: Pursuit,
    rule: ObjectiveRule,
    snapshot: TableSnapshot,
    units: Sequence[str] | None,
) -> Found:
    if rule.counts_deeds:
        return _deeds_so_far(scorer, pursuit, rule)
    if rule.count == "markers" and not rule.of and pursuit.seat is None:
        return positions.markers_held(snapshot, pursuit.side, None, scorer.mission.hold_within)
    if units is None:
        units = candidates(scorer, pursuit, rule, pursuit.seats_for(rule))
    if rule.count == "quarters":
        return positions.quarters_held(snapshot, units)
    if rule.count == "markers":
        return positions.markers_held(snapshot, pursuit.side, units, scorer.mission.hold_within)
    start = scorer.starts[pursuit.side]
    return positions.characters_there(rule, snapshot, start, pursuit.side, units)


def _deeds_so_far(scorer: Scorer, pursuit: Pursuit, rule: ObjectiveRule) -> Found:
    """In the turn, the round or the game that is ending."""
    amounts = [
        (unit, amount)
        for done in scorer.done
        if scorer.roster.side(done.deed.victim) != pursuit.side
        and (rule.when == "game-ends" or done.round == scorer.round)
        and (rule.when != "my-turn-ends" or done.turn == scorer.turns[pursuit.side])
        and pursuit.has_credit(rule, done.seats)
        for unit, amount in pursuit.amounts(rule, done.deed, scorer.roster)
        if not scorer.lost_to(pursuit, unit)
    ]
    units = tuple(dict.fromkeys(unit for unit, _ in amounts))
    return Found(sum(amount for _, amount in amounts), units)
