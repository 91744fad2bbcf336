"""Runs a pack's own rule examples, and tallies its reports."""

from collections.abc import Iterable
from typing import NamedTuple

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.common.defaults import RULES, SCENARIO
from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.schema.instantiate import SourceMap, span_in
from hexadome_builder.packs.schema.typed_tree import Entries
from hexadome_engine.common.spec import yaml_key
from hexadome_engine.examples.runner import run_example
from hexadome_engine.model.examples import Example
from hexadome_engine.model.faults import Fault
from hexadome_engine.model.reports import Report
from hexadome_engine.tabletop.report_reader import read_report

_SAMPLE = """
== pack.yaml
format: 1
id: sample
name: Sample
requires: [team-play-tabletop]
== reports/sunday.yaml
extends: team-play-tabletop/armies
"""


class ExampleRuns(NamedTuple):
    diagnostics: list[Diagnostic]
    fired: frozenset[str]
    """The ids of all that took effect in an example that passes."""


def example_checks(pack: LoadedPack) -> list[Diagnostic]:
    return run_examples(pack).diagnostics


def run_examples(pack: LoadedPack) -> ExampleRuns:
    """Nothing is run in a pack with errors, whose examples may name items that were left out."""
    if pack.broken:
        return ExampleRuns([], frozenset())
    fired: set[str] = set()
    examples = [item for item in pack.items if isinstance(item, Example)]
    found = [each for example in examples for each in check_example(pack, example, fired)]
    return ExampleRuns(found + report_checks(pack), frozenset(fired))


def check_example(
    pack: LoadedPack, example: Example, fired: set[str] | None = None
) -> list[Diagnostic]:
    return [
        Diagnostic("error", fault.code, fault.message, fault.help, pack.locate(*fault.place[:3]))
        for fault in run_example(example, pack.library, SCENARIO, RULES, fired)
    ]


def _code(name: str, text: str, *lines: str) -> Code:
    return Code(name, ("error",), text, _SAMPLE + "\n".join(lines), is_static=False)


ILLEGAL_ARMY = _code(
    "illegal-army",
    """An army list in a report breaks the organiser's limits or the format's.

    An army keeps within the limit, plus what the partner lends from what theirs leaves over. The
    limit on copies of a datasheet counts over both armies of a side. A named character is in a side
    once, partners of one faction can't share a relic, and each player has one warlord.
    """,
    "limits: {copies: <1|3>}",
)
ILLEGAL_PICK = _code(
    "illegal-pick",
    """A player in a report has secondaries, or has named units, that the mission doesn't allow.

    Each player picks as many as the mission says, and partners can't pick the same. A secondary's
    card says whom to name for it.
    """,
    "sides:",
    "  red:",
    "    ana:",
    "      secondaries: [headhunter, <kingslayer|kingslayer: tyrant>]",
)
BAD_REPORT = _code(
    "bad-report",
    """A report's sides, turns or events don't fit together.

    There are two sides of two players, and no two names are alike. Turns come in order, and the
    stone's die after the last of them. An event has one verb, and the fields that go with it.
    """,
    "turns:",
    "  - {round: <3|4>, side: blue}",
    "stone: 5",
)
IMPOSSIBLE_EVENT = _code(
    "impossible-event",
    """An event in a report can't have happened.

    A unit is wounded by an ally, loses more than it has, heals what it never lost, or is already
    destroyed; or points are claimed that are not there. Write only the wounds that a unit really
    loses, and leave `by` out when no enemy dealt them.
    """,
    "turns:",
    "  - round: 1",
    "    side: red",
    "    events:",
    "      - {by: ana, hits: tyrant, wounds: <12|8>}",
)
IMPOSSIBLE_POSITION = _code(
    "impossible-position",
    """A report puts a unit where it can't be, or gives a marker to a side that can't hold it.

    A marker is one of the mission's. One side at most holds it, and has a model left to do so.
    """,
    "turns:",
    "  - {round: 1, side: red, holds: {red: [1, 2], blue: [<2|3>]}}",
)
COMMAND_POINTS = _code(
    "command-points",
    """A player in a report spends command points, or gets them back, against the rules.

    Each player has their own, and can't share them. `refund: anyone` answers the partner's spending
    too, and `refund: own` does not. No refund is larger than what was spent.
    """,
    "turns:",
    "  - round: 1",
    "    side: red",
    "    events:",
    "      - {by: ana, spends: <9|2>}",
)
UNUSABLE_STRATAGEM = _code(
    "unusable-stratagem",
    """A report uses a stratagem that the mission lacks, or where it could do nothing.

    A borrowed blow is the partner's, in the event just before, and must suit one of the player's
    own secondaries. Borrowed positions need an `at`. A marker is lit in the player's own turn,
    while the rule that it needs still holds.
    """,
    "mission: <last-breath|front-line>",
    "turns:",
    "  - round: 1",
    "    side: red",
    "    events:",
    "      - {by: ana, uses: combustion, marker: 1}",
)


def report_checks(pack: LoadedPack) -> list[Diagnostic]:
    reports = (item for item in pack.items if isinstance(item, Report))
    return [
        diagnostic
        for report in reports
        for diagnostic in located(read_report(report, pack.library).faults, pack.places)
    ]


def located(faults: Iterable[Fault], places: SourceMap) -> list[Diagnostic]:
    return [Diagnostic("error", f.code, f.message, f.help, _span(f, places)) for f in faults]


def _span(fault: Fault, places: SourceMap) -> Span:
    part, field, entry, inner = fault.place
    value = places[part].entries.get(yaml_key(field or ""))
    if not (isinstance(value, Entries) and isinstance(entry, str)):
        return span_in(places[part], field, entry)
    found = value.entries[entry]
    if fault.code == "unknown-reference":
        return found.heading
    if isinstance(found, Entries) and isinstance(inner, str):
        return found.entries[inner].span
    return span_in(places[part], field, entry, inner if isinstance(inner, int) else None)
