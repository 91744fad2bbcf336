"""A scored game as text, and as JSON."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap

from hexadome_builder.common.english import counted
from hexadome_builder.scoring.explaining import Explainer
from hexadome_builder.scoring.subjects import Subject
from hexadome_builder.scoring.tallies import Tally
from hexadome_builder.simulation.replays.mission_scores import breakdown, subtotals

_WIDTH = 88


def as_lines(subject: Subject) -> Iterator[str]:
    """The result comes last, where it stays on the screen."""
    yield subject.title
    if (tally := subject.tally) is None:
        yield "This game is no mission, so it has no objectives to explain."
        yield "`hexadome replay` shows each of its points as it was scored."
    elif subject.rounds:
        explainer = Explainer(subject, tally)
        yield from _points(tally, explainer)
        yield from _misses(tally, explainer)
        yield from breakdown(tally.scorer, subject.titles)
    yield ""
    yield from _result(subject)


def as_document(subject: Subject) -> dict[str, object]:
    document: dict[str, object] = {
        "mission": subject.mission.id,
        "sides": [subject.titles.side(side) for side in (0, 1)],
        "players": subject.players,
        "rounds": subject.rounds,
        "finished": subject.unfinished is None,
        "points": subject.points,
        "winner": subject.winner,
    }
    if (tally := subject.tally) is None:
        return document | {"scores": [], "awards": [], "missed": []}
    explainer = Explainer(subject, tally)
    awards = [
        {key: value for key, value in point.award._asdict().items() if key != "rule"}
        | {"text": explainer.cause(point), "rule": explainer.rule(point.award)}
        for point in tally.points
    ]
    missed = [
        {
            "side": miss.pursuit.side,
            "seat": miss.pursuit.seat,
            "source": miss.pursuit.objective.id,
            "text": explainer.miss(miss),
        }
        for miss in tally.misses
    ]
    scores = [row._asdict() for row in subtotals(tally.scorer)]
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
        f"{explainer.who(m.pursuit.side, m.pursuit.seat, m.pursuit.objective.id)}: "
        f"{explainer.miss(m)}."
        for m in tally.misses
    ]
    if stone := explainer.unfound_stone():
        said.append(f"The stone: {stone}.")
    if said:
        yield from ("", "Not given")
    for sentence in said:
        yield from _wrapped(sentence, "   - ")


def _result(subject: Subject) -> Iterator[str]:
    sides = [subject.titles.side(side) for side in (0, 1)]
    if subject.command_points and subject.rounds:
        left = zip(subject.players, subject.command_points, strict=True)
        yield f"Command points left: {', '.join(f'{name} has {points}' for name, points in left)}"
    if subject.rounds:
        totals = zip(sides, subject.points, strict=True)
        yield "; ".join(f"{side} {counted(points, 'point')}" for side, points in totals)
    if subject.unfinished:
        yield subject.unfinished
    elif subject.winner is None:
        yield "It is a draw."
    else:
        is_level = subject.points[0] == subject.points[1]
        yield f"Winner: {sides[subject.winner]}{', on frags' if is_level else ''}."


def _wrapped(text: str, first: str) -> list[str]:
    indent = " " * len(first)
    return wrap(
        text, _WIDTH, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False
    )
