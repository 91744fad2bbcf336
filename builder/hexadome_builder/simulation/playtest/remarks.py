"""Formats a summary's numbers, and says in a sentence each what stands out in it."""

from collections.abc import Iterator, Sequence

from hexadome_builder.simulation.playtest.metrics import Json

_SUPERLATIVES = {
    "scoring_rounds": "It stands in the zone for {} scoring rounds than",
    "frags": "It makes {} frags than",
    "damage_dealt": "It deals {} damage than",
    "fragged": "It is fragged {} often than",
}
_COUNTABLE = ("scoring_rounds", "frags")
_GAMES_TO_REMARK = 100
_WIDE_MISS = 1.6
_BEYOND = 0.1
"""How far outside the published span an average must lie, as a share of that span."""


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


def published_span(baseline: Json, name: str) -> tuple[float, float]:
    values = [each["averages"][name] for each in baseline["characters"].values()]
    return min(values, default=0.0), max(values, default=0.0)


def reason(character: Json, baseline: Json) -> str:
    """Why the verdict is what it is."""
    (low, high), (lowest, highest) = character["interval"], baseline["range"]
    if not character["games"]:
        return "None of its games was played to the end."
    if character["verdict"] != "unsure":
        where = {"strong": "above", "weak": "below", "fair": "inside"}[character["verdict"]]
        return f"The whole interval lies {where} the published range, {span(baseline['range'])}."
    if lowest <= low and high <= highest:
        return "The published range rests on too few games to call anything fair. Play more games."
    end = "both ends" if low < lowest and highest < high else "the top"
    end = "the bottom" if high <= highest else end
    rate = character["win_rate"]
    lean = "strong" if rate > highest else "weak" if rate < lowest else "fair"
    return (
        f"The interval crosses {end} of the published range, {span(baseline['range'])}."
        f" It leans {lean}: more --games may settle it."
    )


def remarks(character: Json, baseline: Json) -> list[str]:
    if character["games"] < _GAMES_TO_REMARK:
        return []
    return [*_extremes(character, baseline), *_of_abilities(character), *_of_matchups(character)]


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


def _extremes(character: Json, baseline: Json) -> Iterator[str]:
    for name, sentence in _SUPERLATIVES.items() if not baseline["rough"] else ():
        value, (low, high) = character["averages"][name], published_span(baseline, name)
        margin = _BEYOND * (high - low)
        if not low - margin <= value <= high + margin:
            way = "more" if value > high else "fewer" if name in _COUNTABLE else "less"
            figures = f"{value:.1f} a game, against {low:.1f}–{high:.1f}"
            yield f"{sentence.format(way)} any published character: {figures}."


def _of_abilities(character: Json) -> Iterator[str]:
    counted = [a for a in character["abilities"] if a["games"] and not a["unscripted"]]
    if valued := [a for a in counted if is_clear(a["worth"]) and a["worth"]["change"] > 0]:
        best = max(valued, key=lambda ability: ability["worth"]["change"])
        yield f"{best['name']} is worth the most: {change(best['worth'])} percentage points."
    for ability in (a for a in counted if a["kind"] != "passive"):
        if not ability["available"]:
            yield f"“{ability['name']}” could never be used."
        elif not ability["used"]:
            yield f"The bot never chose “{ability['name']}”, so the result leaves out its worth."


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
