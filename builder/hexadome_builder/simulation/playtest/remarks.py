"""Formats a summary's numbers, and says in a sentence each what stands out in it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hexadome_builder.simulation.playtest.metrics import Json

UNDERDOG = "The side that starts as the Underdog (and so picks its zone and settles ties)"
FIRST_SIDE = "The side that is listed first"
_GAMES_TO_REMARK = 100
_WIDE_MISS = 1.6


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def span(interval: Sequence[float]) -> str:
    return f"{100 * interval[0]:.0f}–{interval[1]:.0%}"


def signed(change: float, places: int = 1) -> str:
    points = round(100 * change, places)
    return f"{points:+.{places}f}".replace("-", "−") if points else f"{0:.{places}f}"


def change(difference: Json | None) -> str:
    """In percentage points."""
    if difference is None:
        return "–"
    low, high = map(signed, difference["interval"])
    return f"{signed(difference['change'])} ({low} to {high})"


def is_clear(difference: Json | None) -> bool:
    return difference is not None and difference["interval"][0] * difference["interval"][1] > 0


def average(name: str, value: float) -> str:
    return percent(value) if name in ("survival", "draws") else f"{value:.1f}"


def writer(name: str) -> Callable[[float], str]:
    return partial(average, name)


def published_span(baseline: Json, name: str) -> tuple[float, float]:
    values = [each["averages"][name] for each in baseline["characters"].values()]
    return min(values, default=0.0), max(values, default=0.0)


def remarks(character: Json) -> list[str]:
    """What else bears on the verdict, then what is only worth knowing."""
    is_long = character["games"] >= _GAMES_TO_REMARK
    asides = [*_of_abilities(character), *_of_matchups(character)] if is_long else []
    return [*character["grounds"], *asides]


def erratum(change: Json) -> str:
    """`Arc Lamp, cost: 1 -> 2`, as `diff` writes a change."""
    old, new = (_value(change[key]) for key in ("old", "new"))
    is_removed = change["new"] is None and change["field_path"][-1] != "once-per"
    return f"{change['label']}: " + ("removed" if is_removed else f"{old} -> {new}")


def _value(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key} of the {kind}" for key, kind in value.items())
    return " + ".join(value) if isinstance(value, list) else str(value or "no limit")


def search_result(character: Json) -> str:
    """The heading of its suggestions."""
    tried = character["suggestions"]
    if any(each["verdict"] == "fair" for each in tried):
        return "The smallest changes that were found to make it fair, each tried in fresh games:"
    if tried:
        return "No change was found that surely makes it fair. These were tried:"
    if character["verdict"] == "fair":
        return "It needs no change."
    return "No change to a cost, a die, a range or an attribute was found worth trying."


def fair_values(rows: Sequence[Json]) -> str:
    fair = [str(row["value"]) for row in rows if row.get("verdict") == "fair"]
    return f"Fair: {', '.join(fair)}." if fair else "No value is surely fair."


def aside(version: Json) -> str:
    """What goes beside the win rate of a swept or compared version."""
    averages = version.get("averages", {})
    if "rounds" in averages:
        return f"{averages['rounds']:.1f} rounds, {percent(averages['draws'])} draws"
    return pursuit(version) if "picked" in version else str(version.get("verdict", ""))


def pursuit(secondary: Json) -> str:
    if not secondary["picked"]:
        return "never picked"
    scored, maxed = percent(secondary["scored"]), percent(secondary["maxed"])
    return f"scored {scored}, maxed {maxed}, {secondary['points']:.1f} points"


def comparison(difference: Json | None, who: str = "This version") -> str:
    if difference is None or not is_clear(difference):
        return f"No clear difference between the versions: {change(difference)} percentage points."
    way = "more" if difference["change"] > 0 else "less"
    return f"{who} wins {way} often: {change(difference)} percentage points."


def tactic_effect(tactic: Json) -> str:
    worth = tactic["worth"]
    effect = "helps" if worth and worth["change"] > 0 else "hurts"
    effect = effect if is_clear(worth) else "makes no clear difference"
    return f"In place of {tactic['instead_of']} it {effect}: {change(worth)} percentage points."


def advantage(rate: Json, who: str) -> str:
    low, high = rate["interval"]
    lean = "an advantage" if low > 0.5 else "a handicap" if high < 0.5 else "no clear advantage"
    return f"{who} wins {percent(rate['win_rate'])} ({span(rate['interval'])}): {lean}."


def _of_abilities(character: Json) -> Iterator[str]:
    counted = [a for a in character["abilities"] if a["games"] and not a["unscripted"]]
    if valued := [a for a in counted if is_clear(a["worth"]) and a["worth"]["change"] > 0]:
        best = max(valued, key=lambda ability: ability["worth"]["change"])
        yield f"{best['name']} is worth the most: {change(best['worth'])} percentage points."
    for ability in (a for a in counted if a["kind"] != "passive" and not a["available"]):
        yield f"There was never a chance to use “{ability['name']}”."


def _of_matchups(character: Json) -> Iterator[str]:
    """Of 30 intervals, one or two miss by chance, so only a wide miss is worth a word."""
    for role, word in (("partners", "beside"), ("opponents", "against")):
        for row in character[role]:
            (low, high), gap = row["interval"], row["win_rate"] - row["expected"]
            reach = row["win_rate"] - low if gap > 0 else high - row["win_rate"]
            if abs(gap) > _WIDE_MISS * reach:
                yield (
                    f"It does oddly {'well' if gap > 0 else 'badly'} {word} {row['name']}:"
                    f" {percent(row['win_rate'])}, where {percent(row['expected'])} is expected."
                )
