"""A playtest's summary for a terminal."""

from collections.abc import Iterator, Sequence

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.simulation.playtest import remarks as say
from hexadome_builder.simulation.playtest.metrics import AVERAGES, Json
from hexadome_builder.simulation.power.text import profile_table, table

_MOST_IN_FULL = 3
"""With more characters than this, their details are left to the page."""
_MATCHUPS_SHOWN = 2


def text_of(summary: Json) -> str:
    sections = [_heading(summary)]
    characters, baseline = list(summary["characters"].values()), summary["baseline"]
    if len(characters) > 1:
        sections.append(_overview(characters, baseline))
    for character in characters:
        if len(characters) <= _MOST_IN_FULL:
            sections += _character(character, baseline)
        elif (more := list(_what_ifs(character))) or character["verdict"] != "fair":
            sections += [_verdict(character, baseline), *_suggestions(character), *more]
    for tactic in summary["tactics"].values():
        sections += [_tactic(tactic), *_what_ifs(tactic)]
    for secondary in summary["secondaries"].values():
        sections += [_secondary(secondary), *_what_ifs(secondary)]
    for scenario in (each for each in summary["scenarios"].values() if each["tested"]):
        sections += [
            _scenario(scenario),
            *_what_ifs(scenario, "Here the side that starts as the Underdog"),
        ]
    sections.append(_caveats(summary))
    return "\n\n".join("\n".join(map(terminal_safe, lines)) for lines in sections)


def _heading(summary: Json) -> Iterator[str]:
    yield (
        f"{', '.join(summary['packs'].values())}: {summary['games']:,} games by the"
        f" {summary['bot']} bot, {summary['rules']['name']}, seed {summary['seed']}"
    )
    if not summary["complete"]:
        yield f"{summary['stopped']} {summary['games_planned']:,} games were planned."


def _rate(entry: Json) -> str:
    return f"{say.percent(entry['win_rate'])} ({say.span(entry['interval'])})"


def _overview(characters: Sequence[Json], baseline: Json) -> Iterator[str]:
    ranked = sorted(characters, key=lambda each: -(each["win_rate"] or 0))
    rows = [(c["name"], _rate(c), c["verdict"], f"{c['games']:,}") for c in ranked]
    yield from table([("", "Wins", "Verdict", "Games"), *rows])
    yield f"  Published characters win {say.span(baseline['range'])}."


def _character(character: Json, baseline: Json) -> Iterator[Iterator[str]]:
    yield _verdict(character, baseline)
    yield from _suggestions(character)
    yield profile_table([(character["name"], character["profile"])])
    if character["games"]:
        yield _averages(character, baseline)
        yield _abilities(character["abilities"])
        yield _matchups(character)
        yield from _what_ifs(character)


def _verdict(character: Json, baseline: Json) -> Iterator[str]:
    yield f"{character['name']}: {character['verdict'].upper()}. {character['reason']}"
    yield from (f"  To try: {tip}" for tip in character["advice"])
    if character["verdict"] in ("strong", "weak") and character["suggestions"] is None:
        yield "  With --suggest, a playtest looks for the smallest change that makes it fair."
    if character["games"]:
        yield (
            f"  It wins {_rate(character)} of {character['games']:,} games."
            f" Published characters win {say.span(baseline['range'])}."
        )
    yield from (f"  {remark}" for remark in say.remarks(character))


def _suggestions(character: Json) -> Iterator[Iterator[str]]:
    if character["suggestions"] is None:
        return
    lines = [f"  {say.search_result(character)}"]
    for each in character["suggestions"]:
        lines.append(f"  {each['verdict'].upper()}: wins {_rate(each)} of {each['games']:,} games")
        lines += [f"    - {say.erratum(change)}" for change in each["changes"]]
    yield iter(lines)


def _averages(character: Json, baseline: Json) -> Iterator[str]:
    rows = [("In a game", "", "Published")]
    for name, value in character["averages"].items():
        low, high = (say.average(name, end) for end in say.published_span(baseline, name))
        rows.append((AVERAGES[name], say.average(name, value), f"{low.rstrip('%')}–{high}"))
    return table(rows)


def _abilities(abilities: Sequence[Json]) -> Iterator[str]:
    has_worth = any(ability["worth"] for ability in abilities)
    rows = [
        ("", "", "Chances a game", "Taken", "Uses a game", "Worth, in % won" if has_worth else "")
    ]
    for ability in abilities:
        games, available = ability["games"], ability["available"]
        is_counted = games and ability["kind"] != "passive"
        chances = f"{available / games:.1f}" if is_counted else "–"
        taken = say.percent(ability["used"] / available if is_counted and available else None)
        uses = f"{ability['uses'] / games:.1f}" if is_counted else "–"
        worth = say.change(ability["worth"]) if has_worth else ""
        rows.append((ability["name"], ability["kind"], chances, taken, uses, worth))
    return table(rows)


def _matchups(character: Json) -> Iterator[str]:
    partners, opponents = character["partners"], character["opponents"]
    lists = {
        "Best partners": partners[:_MATCHUPS_SHOWN],
        "Worst partners": partners[::-1][:_MATCHUPS_SHOWN],
        "Easiest opponents": opponents[:_MATCHUPS_SHOWN],
        "Hardest opponents": opponents[::-1][:_MATCHUPS_SHOWN],
    }
    return table(
        [(title, *(f"{e['name']} {_rate(e)}" for e in rows)) for title, rows in lists.items()]
    )


def _what_ifs(subject: Json, who: str = "This version") -> Iterator[Iterator[str]]:
    for field, rows in subject["sweeps"].items():
        lines = [(field, "Wins" if "rounds" not in subject else "Underdog wins", "Change", "")]
        for row in rows:
            value = f"{row['value']}{' (now)' if row['current'] else ''}"
            change = "" if row["current"] else say.change(row["difference"])
            lines.append((value, _rate(row), change, say.aside(row)))
        closing = [f"  {say.fair_values(rows)}"] if "verdict" in subject else []
        yield iter([*table(lines), *closing])
    if other := subject["compared"]:
        figures = ", ".join(filter(None, (_rate(other), say.aside(other))))
        comparison = say.comparison(other["difference"], who)
        yield iter([f"  In the other version: {figures}.", f"  {comparison}"])


def _tactic(tactic: Json) -> Iterator[str]:
    yield f"{tactic['name']} (tactic): its side wins {_rate(tactic)} of {tactic['games']:,} games."
    if tactic["games"]:
        yield f"  {say.tactic_effect(tactic)}"
        could, was = (say.percent(tactic[key] / tactic["games"]) for key in ("available", "used"))
        yield f"  It could be played in {could} of them, and was in {was}."


def _secondary(secondary: Json) -> Iterator[str]:
    name, games = secondary["name"], secondary["games"]
    yield f"{name} (secondary): a side that is given it wins {_rate(secondary)} of {games:,} games."
    yield f"  When it is pursued: {say.pursuit(secondary)}."


def _scenario(scenario: Json) -> Iterator[str]:
    yield f"{scenario['name']} (scenario): {scenario['games']:,} games."
    if not scenario["games"]:
        return
    shown = {name: say.average(name, value) for name, value in scenario["averages"].items()}
    yield (
        "  A game has {rounds} rounds, {points} points and {frags} frags, and is won by {margin}"
        " points. {draws} are draws."
    ).format(**shown)
    yield f"  {say.advantage(scenario['underdog'], say.UNDERDOG)}"
    yield f"  {say.advantage(scenario['first_side'], say.FIRST_SIDE)}"
    zones = ", ".join(f"{zone}: {_rate(rate)}" for zone, rate in scenario["zones"].items())
    yield f"  Wins by deployment zone. {zones}."
    if scenario["secondaries"]:
        rows = [(e["name"], f"{e['picked']:,}", say.pursuit(e)) for e in scenario["secondaries"]]
        yield from table([("Secondary", "Picks", "When picked"), *rows])


def _caveats(summary: Json) -> Iterator[str]:
    if summary["unscripted"]:
        names = "; ".join(each["name"] for each in summary["unscripted"])
        yield f"Unscripted, and so left out of every game: {names}."
    if summary["games_lost"]:
        yield f"{summary['games_lost']:,} games are left out, as they or their pairs went wrong."
    if baseline := summary["baseline"]:
        yield f"The published range is from {baseline['games']:,} games ({baseline['source']})."
    yield "Brackets hold 95% intervals, and a draw counts as half a win."
    yield summary["notice"]
