"""The deeds that suited a secondary and still earned it nothing, once all are known."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from hexadome_builder.scoring.misses import Miss, Reason, is_for
from hexadome_engine.missions.credit import Done
from hexadome_engine.missions.pursuits import Pursuit
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.model.objectives import ObjectiveRule


def missed_deeds(scorer: Scorer) -> Iterator[Miss]:
    for pursuit in scorer.pursuits:
        if pursuit.seat is not None and pursuit.objective.id in scorer.waiting(pursuit.seat):
            yield Miss(pursuit, "waiting")
        elif pursuit.seat is not None:
            for index, rule in pursuit.running_rules():
                yield from _of_rule(scorer, pursuit, index, rule)


def _of_rule(scorer: Scorer, pursuit: Pursuit, index: int, rule: ObjectiveRule) -> Iterator[Miss]:
    """A deed is told of only if such deeds, all counted, would have come to another point."""
    counted: Counter[object] = Counter()
    lost: dict[object, list[tuple[Miss, int]]] = defaultdict(list)
    for done in scorer.done:
        is_enemy = scorer.roster.side(done.deed.victim) != pursuit.side
        if is_enemy and rule.holds_in(done.round, scorer.last_round):
            for unit, amount, miss in _verdicts(scorer, pursuit, rule, done):
                if (index, period := done.period(rule.once_per, unit)) not in pursuit.paid:
                    counted[period] += 0 if miss else amount
                    lost[period] += [(miss, amount)] if miss else []
    if not rule.once_per:
        awards = (award for award in scorer.awards if is_for(award, pursuit))
        counted[None] -= rule.per * sum(award.rule == index for award in awards)
    for period, amount in counted.items():
        if pursuit.is_full:
            if amount >= rule.per:
                yield Miss(pursuit, "full")
        elif amount + sum(size for _, size in lost[period]) >= rule.per:
            yield from (miss for miss, _ in lost[period])
        elif period is None and amount > 0:
            yield Miss(pursuit, "short", progress=(index, amount))


def _verdicts(
    scorer: Scorer, pursuit: Pursuit, rule: ObjectiveRule, done: Done
) -> Iterator[tuple[str, int, Miss | None]]:
    """What a deed is worth to a rule, and why it didn't count if it didn't."""
    deed, roster = done.deed, scorer.roster
    amounts = pursuit.amounts(rule, deed, roster)
    is_a_part = not amounts and pursuit.counts_later(rule, deed, roster)
    for unit, amount in [(deed.victim, 1)] if is_a_part else amounts:
        reason: Reason | None = None
        other = None
        if not pursuit.has_credit(rule, done.seats):
            reason = "morale" if deed.fled else "partners-blow" if done.seats else "nobodys-blow"
        elif other := scorer.lost_to(pursuit, unit):
            reason = "used-up"
        elif other := scorer.kept_for(pursuit, unit):
            reason = "kept"
        elif is_a_part:
            reason = "part-left"
        yield (
            unit,
            amount,
            reason and Miss(pursuit, reason, (done.round,), (deed.victim,), (), other),
        )
