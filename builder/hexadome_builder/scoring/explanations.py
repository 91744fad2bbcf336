"""Explains each point, and each point not given, as text and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from itertools import groupby
from textwrap import wrap

from hexadome_builder.common.english import counted, joined, pluralized
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import Loaded
from hexadome_builder.scoring.near_misses import Miss
from hexadome_builder.scoring.scored_games import Point, ScoredGame, Tally, scored_game
from hexadome_builder.simulation.games.game_diagnostics import fault_diagnostic
from hexadome_builder.simulation.games.matches import Fault, Match, Played
from hexadome_builder.simulation.replays.mission_scores import breakdown, subtotals
from hexadome_builder.simulation.replays.records import Explanation, Record, record_of
from hexadome_builder.wording import Wording
from hexadome_builder.wording.objective_phrases import ObjectivePhrases
from hexadome_builder.wording.rich_text import plain
from hexadome_engine.effects.phrases import listing
from hexadome_engine.missions.events import STONE, Award, partner_of
from hexadome_engine.model.objectives import Objective, ObjectiveRule


class Explainer:
    def __init__(self, scored: ScoredGame, tally: Tally) -> None:
        self._scored, self._titles, self._tally = scored, scored.titles, tally
        self._objectives = {p.objective.id: p.objective for p in tally.scorer.trackers}

    def who(self, side: int, seat: int | None, source: str) -> str:
        earner = self._titles.side(side) if seat is None else self._titles.seat(seat)
        return f"{earner}, {'the stone' if source == STONE else self._titles.of(source)}"

    def cause(self, point: Point) -> str:
        """Says which units and markers earned the point."""
        award = point.award
        if award.source == STONE:
            return f"holds {_markers(award.markers)}"
        if award.rule is None:
            return "by its own effect"
        objective = self._objectives[award.source]
        said = self._deeds_or_places(point, objective, objective.scoring[award.rule])
        if point.so_far:
            said += f" ({point.so_far} {_noun(objective, objective.scoring[award.rule])} so far)"
        if point.counts:
            said += " ({} against {})".format(*point.counts)
        if award.borrowed and award.seat is not None:
            library, mission = self._scored.loaded.library, self._tally.scorer.mission
            means = next(id for id in mission.stratagems if library.stratagems[id].borrows)
            partner = self._titles.seat(partner_of(award.seat))
            said += f"; borrowed from {partner} with {self._titles.of(means)}"
        return said

    def rule(self, award: Award) -> str:
        """The printed wording of the rule that gave the award."""
        if award.source == STONE:
            die = self._tally.stone_die
            find = next(row for row in self._tally.scorer.mission.stone if die in row.die)
            each = "each of " if len(find.markers) > 1 else ""
            worth = counted(find.points, "point")
            return f"The die shows {die}: {worth} for holding {each}{_markers(find.markers)}."
        if award.rule is None:
            return ""
        objective, loaded = self._objectives[award.source], self._scored.loaded
        pack = next(p for p in loaded.packs if p.library.objectives.get(objective.id) is objective)
        phrases = ObjectivePhrases(objective.form, loaded.library.traits)
        sentences = listing("sentences", phrases.rule(objective.scoring[award.rule], objective))
        return terminal_safe(
            plain(Wording(pack).phrase(sentences)).replace("\N{NO-BREAK SPACE}", " ")
        )

    def miss(self, miss: Miss) -> str:
        tracker, seat = miss.tracker, miss.tracker.seat or 0
        rule = tracker.objective.scoring[miss.progress[0]]
        said = miss.reason.value.format(
            units=self._units(miss.units),
            markers=_markers(miss.markers),
            player=self._titles.seat(seat),
            partner=self._titles.seat(partner_of(seat)),
            other=miss.other and self._titles.of(miss.other.objective.id),
            most=counted(tracker.points, "point"),
            progress=f"{miss.progress[1]} of the {rule.per} {_noun(tracker.objective, rule)}",
        )
        rounds = f"{pluralized(len(miss.rounds), 'round')} {joined(miss.rounds)}"
        return f"{said} ({rounds})" if miss.rounds else said

    def unfound_stone(self) -> str | None:
        """Says which of the stone's markers nobody holds, if any."""
        die, scorer = self._tally.stone_die, self._tally.scorer
        held = {marker for a in scorer.awards if a.source == STONE for marker in a.markers}
        rows = (row for row in scorer.mission.stone if die in row.die)
        unheld = [marker for row in rows for marker in row.markers if marker not in held]
        return f"the die shows {die}, and nobody holds {_markers(unheld)}" if unheld else None

    def _deeds_or_places(self, point: Point, objective: Objective, rule: ObjectiveRule) -> str:
        award, is_tabletop = point.award, objective.form == "tabletop"
        units = self._units(award.units, point.fled if rule.count != "damage" else ())
        return {
            "damage": f"{'wounded' if is_tabletop else 'damaged'} {units}",
            "frags": f"{'destroyed' if is_tabletop else 'fragged'} {units}",
            "models": f"destroyed models of {units}",
            "markers": f"holds {_markers(award.markers)}{f' with {units}' if units else ''}",
        }.get(rule.count, f"with {units}")

    def _units(self, names: Sequence[str], fled: Iterable[str] = ()) -> str:
        return joined([self._scored.unit(n) + " (by morale)" * (n in fled) for n in names])


def _noun(objective: Objective, rule: ObjectiveRule) -> str:
    tabletop = {"damage": "wounds", "frags": "units"} if objective.form == "tabletop" else {}
    return tabletop.get(rule.count, rule.count)


def _markers(numbers: Sequence[int]) -> str:
    return f"{pluralized(len(numbers), 'marker')} {joined(numbers)}"


def explained_record(match: Match, played: Played, loaded: Loaded) -> Record:
    game, ending = played
    if isinstance(ending, Fault):
        setup = match.setup(loaded.library)
        error = fault_diagnostic(ending, setup.scenario, setup.edition, loaded.packs, setup.library)
        return record_of(played, error)
    assert game is not None
    return replace(record_of(played), explanation=explanation_of(scored_game(game, ending, loaded)))


def explanation_of(scored: ScoredGame) -> Explanation:
    return Explanation(list(as_lines(scored)), as_document(scored))


_WIDTH = 88


def as_lines(scored: ScoredGame) -> Iterator[str]:
    """The result comes last, where it stays on the screen."""
    yield scored.title
    if (tally := scored.tally) is None:
        yield "This game is no mission, so it has no objectives to explain."
        yield "`hexadome replay` shows each of its points as it was scored."
    elif scored.rounds:
        explainer = Explainer(scored, tally)
        yield from _points(tally, explainer)
        yield from _misses(tally, explainer)
        yield from breakdown(tally.scorer, scored.titles)
    yield ""
    yield from _result(scored)


def as_document(scored: ScoredGame) -> dict[str, object]:
    document: dict[str, object] = {
        "mission": scored.mission.id,
        "sides": [scored.titles.side(side) for side in (0, 1)],
        "players": scored.players,
        "rounds": scored.rounds,
        "finished": scored.unfinished is None,
        "points": scored.points,
        "winner": scored.winner,
    }
    if (tally := scored.tally) is None:
        return document | {"scores": [], "awards": [], "missed": []}
    explainer = Explainer(scored, tally)
    awards = [
        {key: value for key, value in point.award._asdict().items() if key != "rule"}
        | {"text": explainer.cause(point), "rule": explainer.rule(point.award)}
        for point in tally.points
    ]
    missed = [
        {
            "side": miss.tracker.side,
            "seat": miss.tracker.seat,
            "source": miss.tracker.objective.id,
            "text": explainer.miss(miss),
        }
        for miss in tally.misses
    ]
    scores = [asdict(row) for row in subtotals(tally.scorer)]
    return document | {"scores": scores, "awards": awards, "missed": missed}


def _points(tally: Tally, explainer: Explainer) -> Iterator[str]:
    for round, points in groupby(tally.points, lambda p: None if p.is_final else p.award.round):
        yield from ("", f"Round {round}" if round else "End of the game")
        for point in points:
            award = point.award
            who = explainer.who(award.side, award.seat, award.source)
            yield from _wrapped(f"{who}: {explainer.cause(point)}.", f"{award.points:+4} ")
            yield from _wrapped(explainer.rule(award), " " * 7)


def _misses(tally: Tally, explainer: Explainer) -> Iterator[str]:
    said = [
        f"{explainer.who(m.tracker.side, m.tracker.seat, m.tracker.objective.id)}: "
        f"{explainer.miss(m)}."
        for m in tally.misses
    ]
    if stone := explainer.unfound_stone():
        said.append(f"The stone: {stone}.")
    if said:
        yield from ("", "Not given")
    for sentence in said:
        yield from _wrapped(sentence, "   - ")


def _result(scored: ScoredGame) -> Iterator[str]:
    sides = [scored.titles.side(side) for side in (0, 1)]
    if scored.command_points and scored.rounds:
        left = zip(scored.players, scored.command_points, strict=True)
        yield f"Command points left: {', '.join(f'{name} has {points}' for name, points in left)}"
    if scored.rounds:
        totals = zip(sides, scored.points, strict=True)
        yield "; ".join(f"{side} {counted(points, 'point')}" for side, points in totals)
    if scored.unfinished:
        yield scored.unfinished
    elif scored.winner is None:
        yield "It is a draw."
    else:
        is_level = scored.points[0] == scored.points[1]
        yield f"Winner: {sides[scored.winner]}{', on frags' if is_level else ''}."


def _wrapped(text: str, first: str) -> list[str]:
    indent = " " * len(first)
    return wrap(
        text, _WIDTH, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False
    )
