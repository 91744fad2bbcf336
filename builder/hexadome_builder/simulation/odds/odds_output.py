"""An answer as tables with bars, or as JSON."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from hexadome_builder.common import defaults
from hexadome_builder.simulation.odds.answers import Answer
from hexadome_builder.simulation.odds.parties import NO_DICE, Party
from hexadome_engine.common.spec import Part, walk
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Switch, Worded
from hexadome_engine.odds.weights import Distribution, mean

WIDTH = 80
BAR = 30
"""The length of a bar at 100%."""

_ROLES = ("attacker", "defender")
_EIGHTHS = " ▏▎▍▌▋▊▉"
_Row = tuple[str, Fraction, str]
"""A label, its chance, and a remark."""


def as_json(answer: Answer) -> dict[str, Any]:
    odds = answer.odds
    found: dict[str, Any] = {
        "kind": answer.kind,
        "to_defender": _fractions(odds.to_defender),
        "to_attacker": _fractions(odds.to_attacker),
        "successes": _fractions(odds.successes),
        "success": str(_success(odds.successes)),
        "pools": {
            role: {_pool(pool): str(chance) for pool, chance in pools.items()}
            for role, pools in zip(_ROLES, odds.pools, strict=False)
            if pools
        },
    }
    if answer.by_the_cards:
        found |= {
            "range": odds.range,
            "frag": {"defender": str(odds.frag_defender), "attacker": str(odds.frag_attacker)},
            "repeat": str(odds.repeat),
            "switches": [
                {
                    "side": _ROLES[each.side],
                    "id": each.switch.id,
                    "spend": list(each.switch.spend),
                    "affordable": str(each.affordable),
                }
                for each in odds.switches
            ],
            "purchase_limit": odds.purchase_limit,
            "unscripted": _unscripted(answer),
        }
    return found


def as_text(answer: Answer, effect_of: Callable[[Switch], str], blocks: bool = True) -> str:
    """`effect_of` words a switch. Without `blocks` the bars are plain ASCII."""
    names = _names(answer)
    lines = list(_heading(answer, names))
    for title, rows in _tables(answer, names, effect_of):
        lines += ["", title, *_table(rows, blocks)]
    for note in _notes(answer):
        lines += ["", *textwrap.wrap(note, WIDTH)]
    return "\n".join(lines)


def _names(answer: Answer) -> list[str]:
    roles = {"attack": _ROLES, "simple": ("roller", "target"), "disengage": ("runner", "enemy")}
    names = [f"the {role}" for role in roles[answer.kind]]
    for side, party in enumerate(answer.question.parties):
        if party.pool is None:
            names[side] = party.profile.name.in_language(defaults.LANGUAGE)
    if names[0] == names[1]:
        return [f"{name} ({role})" for name, role in zip(names, roles[answer.kind], strict=True)]
    return names


def _heading(answer: Answer, names: Sequence[str]) -> Iterator[str]:
    question, action = answer.question, answer.action
    if answer.kind == "disengage" and answer.by_the_cards:
        more = f" and {question.supporters} more" if question.supporters else ""
        yield _sentence(f"{names[0]} disengages from {names[1]}{more}")
    elif action:
        deed = f"uses {action.name.in_language(defaults.LANGUAGE)}"
        aim = f" on {names[1]}" if question.other else ""
        if question.active.pool is not None:
            deed, aim = (f"attacks {names[1]}" if question.other else "makes a simple roll"), ""
        reach = f" at range {answer.odds.range}" if question.other else ""
        yield _sentence(f"{names[0]} {deed}{aim}{reach}")
    for name, party, pools in zip(names, question.parties, answer.odds.pools, strict=False):
        if pools:
            rolled = ", or ".join(map(_pool, pools))
            yield _sentence(f"{name}{_circumstances(party)} rolls {rolled}")


def _circumstances(party: Party) -> str:
    fighter = party.fighter
    details = [
        held.state.name.in_language(defaults.LANGUAGE)
        + (f": {held.named}" if held.named else "")
        + (" on blue" if held.blue else "")
        for held in fighter.tokens
    ]
    details += [f"{fighter.damage} damage"] if fighter.damage else []
    details += ["behind cover"] if fighter.cover else []
    return f" ({', '.join(details)})" if details else ""


def _tables(
    answer: Answer, names: Sequence[str], effect_of: Callable[[Switch], str]
) -> Iterator[tuple[str, list[_Row]]]:
    odds, attack = answer.odds, answer.kind == "attack"
    if not attack:
        won, lost = (
            ("Gets away", "Is held") if answer.kind == "disengage" else ("Succeeds", "Fails")
        )
        success = _success(odds.successes)
        yield "Result", [(won, success, ""), (lost, 1 - success, "")]
        yield _amounts("Successes left", odds.successes)
    harmed = [(1, odds.to_defender, odds.frag_defender), (0, odds.to_attacker, odds.frag_attacker)]
    harmed = [each for each in harmed if attack or max(each[1]) > 0]
    for side, damage, _ in harmed:
        yield _amounts(f"Damage to {names[side]}", damage)
    cards = [side for side, party in enumerate(answer.question.parties) if party.pool is None]
    if frags := [(names[side], chance, "") for side, _, chance in harmed if side in cards]:
        yield "Fragged", frags
    for side, name in enumerate(names):
        own = [each for each in odds.switches if each.side == side]
        if rows := [(_pool(s.switch.spend), s.affordable, effect_of(s.switch)) for s in own]:
            yield f"Switches that {name} can afford", rows
    if odds.repeat:
        yield "Free repeat (its damage is not counted above)", [("On offer", odds.repeat, "")]


def _amounts(title: str, chances: Distribution) -> tuple[str, list[_Row]]:
    rows = []
    for amount, chance in chances.items():
        at_least = sum((each for more, each in chances.items() if more >= amount), Fraction(0))
        telling = min(chances) < amount < max(chances)
        rows.append((str(amount), chance, f"{amount}+: {percent(at_least)}" if telling else ""))
    return f"{title} (average {float(mean(chances)):.2f})", rows


def _table(rows: Sequence[_Row], blocks: bool) -> Iterator[str]:
    labels = max(len(label) for label, _, _ in rows)
    fractions = max(len(str(chance)) for _, chance, _ in rows)
    for label, chance, remark in rows:
        line = f"  {label:<{labels}}  {percent(chance):>6}  {chance!s:<{fractions}}  "
        line += f"{_bar(chance, blocks):<{BAR}}"
        if label.isdigit():
            yield f"{line}  {remark}".rstrip()
        else:
            yield line.rstrip()
            yield from textwrap.wrap(remark, WIDTH, initial_indent="    ", subsequent_indent="    ")


def _bar(chance: Fraction, blocks: bool) -> str:
    if not blocks:
        return "#" * round(chance * BAR)
    whole, eighths = divmod(max(round(chance * BAR * 8), chance > 0), 8)
    return "█" * whole + _EIGHTHS[eighths].strip()


def percent(chance: Fraction) -> str:
    """Rounding never makes a chance look impossible or certain."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}"


def _notes(answer: Answer) -> Iterator[str]:
    if answer.dropped:
        limit = answer.question.edition.dice_per_colour
        yield f"A roll has at most {limit} dice of a colour. Left out: {_pool(answer.dropped)}."
    if not answer.by_the_cards:
        return
    if unscripted := _unscripted(answer):
        yield f"Not counted, because it is only prose (unscripted): {', '.join(unscripted)}."
    if most := answer.odds.purchase_limit:
        yield f"A switch here can keep paying for itself, so each was bought {most} times at most."
    aim = " on damage dealt minus damage taken" if answer.kind == "attack" else ""
    yield f"One roll, with no tactics or allies. Each side does its best{aim}."


def _unscripted(answer: Answer) -> list[str]:
    roots: list[Part] = [answer.action] if answer.action else []
    for party in answer.question.parties:
        roots += [*party.profile.skills.values(), *getattr(party.profile, "switches", ())]
        roots += [held.state for held in party.fighter.tokens]
    parts = (part for root in roots for part in walk(root))
    return sorted({short_id(p.id) for p in parts if isinstance(p, Worded) and p.unscripted})


def _success(successes: Distribution) -> Fraction:
    return 1 - successes.get(0, Fraction(0))


def _fractions(chances: Distribution) -> dict[str, str]:
    return {str(amount): str(chance) for amount, chance in chances.items()}


def _pool(pool: Sequence[str]) -> str:
    return " ".join(map(short_id, pool)) or NO_DICE


def _sentence(text: str) -> str:
    return ("The" + text[3:] if text.startswith("the ") else text) + "."
