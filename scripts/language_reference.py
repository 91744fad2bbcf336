"""Rewrites docs/language.md from the content classes, the samples and the English locale."""

from collections.abc import Iterator
from inspect import cleandoc
from pathlib import Path
from typing import get_args

import yaml

from hexadome_builder.packs import load_packs, parse_part
from hexadome_builder.packs.load.lookup import noun_of
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.json_schema import noun
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import plain
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import AbilityKey, Until
from hexadome_engine.effects import abilities, amounts, conditions, selectors, triggers
from hexadome_engine.effects.clauses import sentences
from hexadome_engine.effects.moments import MOMENTS, WHOSE, MomentName
from hexadome_engine.effects.phrases import listing, say
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import EXCLUSIONS, NAMES, SITUATIONS, STANDING, misuses_in
from hexadome_engine.language import FAMILIES, VERBS
from hexadome_engine.language.passives.passive import PassiveVerb
from hexadome_engine.model import (
    battles,
    cards,
    components,
    missions,
    objectives,
    scenarios,
)
from hexadome_engine.state.queries import Deed, Figure

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "language.md"
SAMPLES = yaml.safe_load((ROOT / "scripts" / "language_samples.yaml").read_text(encoding="utf-8"))
PACK = load_packs([ROOT / "tests" / "packs" / "language-lab"]).packs[0]
WORDING = Wording(PACK, strict=True)
ANYWHERE = frozenset({*NAMES, *SITUATIONS}) - {"chosen", "each", "that-much"}

ALIASES = {
    "selector": selectors.Selector,
    "name": selectors.Name,
    "name or kind": selectors.Name | selectors.Kind,
    "kind": selectors.Kind,
    "amount": amounts.Amount,
    "amount, `all` or `any`": amounts.Portion,
    "duration": Until,
    "moment": MomentName,
    "ability id": AbilityKey,
}
LOOKS = {"name", "extends", "stand-in", "number", "flavor", "art", "colour", "accept", "unscripted"}
LOOKS |= {"says", "confirmed", "subtitle", "layout", "initiative-card", "standee", "icon"}

INTRODUCTION = """\
<!-- Written by scripts/language_reference.py. -->

# The effect language

A card is written once, as mechanics; the engine plays it and the text is generated from it.
[The cookbook](cookbook.md) has whole cards to copy. Read the first section; look the rest up.

## A dozen words write most cards

```yaml
name: Flash Grenade
when: my-activation
do:
  - impose: {state: dazzled, who: {all: enemies, range: 1-2}}
  - displace: {who: self}
```
"""

FIRST_WORDS = """\
`who` is `self`, `target`, or a group such as `{one: enemies, range: 1-3}` or `{all: allies}`.
`when` is most often `my-activation`, `my-actions-start`, `before-my-roll` or `my-damage-taken`.

A **step** is one verb with its fields, as in `- heal: {who: self, amount: 1}`. Steps happen in
order, and one that can change nothing is skipped, with any price that it has. Every verb but `pay`
and `choose` takes `if`. A field that takes a list also takes a single value. What makes no sense
where it stands, such as `target` where there is none, is an error that says what to write instead.

| Steps go in | They happen |
|---|---|
| A switch's `do` | When its symbols are spent. Its conditions are judged as at the declaration |
| An action's `always` | Payments at once, changes to the pool before the roll, the rest after it |
| An action's `on-success` | After the roll, if a success is left and the player wants |
| A skill's or tactic's `do`, or a skill's `may` | At its [moment](#moments) |
| A skill's or state's `passive` | All the while. Only [passive verbs](#passive-verbs) go here |
"""

SELECTORS = """\
## How the text reads

| Printed | Means |
|---|---|
| "If", "you may", a price, "for each" | It covers the rest of its sentence, or the list below it |
| A numbered list; a list with bullets | All of these, in order; one of these |
| Brackets in a condition or a description | What belongs together |
| A range with no "from" | From you |
| "an enemy (A)", then "enemy A" | A label, where "that enemy" could be either of two |

## Selectors

`who` and its like take a **name** or a **group**.

| Name | Stands for |
|---|---|
| `self` | Its owner. On a tactic: its `played-by`, or the player's acting or rolling character |
| `target` | An action's target; in an opposed roll, the other roller; whoever was dealt damage |
| `that` | Whoever an `ally-`, `enemy-` or `any-` moment is about |
| `attacker` | Who declared the attack or dealt the damage |
| `active` | The active character |
| `imposer` | Who imposed the state, or put the terrain token down |
| `chosen` | What `choose` picked, also inside a `later` |
| `each` | The piece in hand in `for-each`, or the one just moved in `then` and `if-stopped` |

A name or number that is given inside a step ends with that step. A piece that has just left the
board is measured from its last hex, until the action or moment is over.

A group has one of `one`, `all` and `several`, with a **kind**: `enemies`, `allies`, `characters`,
`minions`, `obstacles` or `pieces`. It can add any field of the next two tables. Without `range`
it reaches the whole board and needs no sight. Passives and counts take `all`, conditions `one`.
"""

AMOUNTS = """\
## Amounts

An **amount** is a number, `that-much`, or a map of the fields below. `that-much` prints as X, and a
second such number as Y: it is the damage or healing of the moment, or what an open `pay` took.
A count is taken once, as its step starts; a passive's is taken afresh. Some verbs also take `all`,
and `any` for as many as the player likes. `{per: that-much, each: 2}` is twice that much.
"""

TRIGGERS = """\
## Moments

A skill, a tactic, a state's trigger, and the `trigger` of `grant` and `later` have these fields.
"""

PASSIVES = """\
## Passive verbs

These hold for a while. In a `passive` list they hold as long as their source does, and `if` is
judged afresh each time. As a step they need `until`, and `if` is judged once. Either way a group
in `all` is read afresh. Each takes `who`, which is `self` if left out. Replacements apply first,
then additions, then bans.

`ends-when` names a moment that ends one sooner than its `until`. There, `my` is the piece in `who`,
or `self` for a whole group or a player. A `defeat` moment counts only if the piece does leave.
"""


def printed(sample: str) -> str:
    if sample.startswith("{when"):
        parts = (parse_part(triggers.Trigger, sample, PACK.library),)
        phrase, scope = say("sentence", body=parts[0].phrase()), frozenset({"self"})
    else:
        parts = parse_part(tuple[Step, ...], sample, PACK.library)
        standing = isinstance(parts[0], PassiveVerb) and parts[0].until is None
        phrase, scope = sentences(parts), ANYWHERE | ({STANDING} if standing else set())
    for part in parts:
        for misuse in misuses_in(part, scope):
            raise ValueError(f"{sample}: {misuse.message}")
        scope = part.scope_after(scope)
    own = [
        each.inline_phrase()
        for part in parts
        for each in walk(part)
        if isinstance(each, abilities.FreeAction)
    ]
    lines = (
        plain(WORDING.phrase(listing("sentences", (phrase, *own))))
        .replace("\N{NO-BREAK SPACE}", " ")
        .split("\n")
    )
    return "<br>".join(line.strip() for line in lines)


def takes(shape: shapes.Shape) -> str:
    for alias, hint in ALIASES.items():
        if shape == shapes.shape_of(hint):
            return alias
    match shape:
        case shapes.Either(options):
            return " or ".join(map(takes, options))
        case shapes.Choice(options):
            return (
                ", ".join(f"`{option}`" for option in options) if len(options) < 12 else "see below"
            )
        case shapes.ListOf(shapes.Verb()):
            return "steps"
        case shapes.ListOf(entry):
            return f"list of {takes(entry)}"
        case shapes.MapOf(_, entry):
            return f"map of {takes(entry)}"
        case shapes.Reference(kind):
            return noun_of(kind)
        case shapes.Record(cls):
            return {"Profile": "a character's fields", "StateSide": "side"}.get(
                cls.__name__, noun(cls)
            )
    return {"flag": "true or false", "coord": "hex"}.get(shape.type, shape.type)


def row(field: shapes.Field) -> str:
    default = field.default if isinstance(field.default, int | str) else None
    note = " Required." if field.required else f" Default `{default}`." if default else ""
    note = note.replace("True", "true")
    return f"| `{field.key}` | {takes(field.shape)} | {field.about.description}{note} |"


def fields_of(cls: type, without: object = ()) -> list[shapes.Field]:
    fields = shapes.record_of(cls).fields
    return [field for key, field in fields.items() if key not in LOOKS and key not in without]


def field_table(fields: list[shapes.Field]) -> Iterator[str]:
    if fields:
        yield from ("| Field | Takes | Meaning |", "|---|---|---|", *map(row, fields), "")


def sampled_table(cls: type, base: type | None = None) -> Iterator[str]:
    yield from ("| Field | Takes | Meaning | Sample | Prints |", "|---|---|---|---|---|")
    for field in fields_of(cls, shapes.record_of(base).fields if base else ()):
        sample = SAMPLES[cls.__name__][field.key]
        yield f"{row(field)} `{sample}` | {printed(sample)} |"
    yield ""


def sample_table(samples: list[str]) -> Iterator[str]:
    yield from ("| Sample | Prints |", "|---|---|")
    yield from (f"| `{sample}` | {printed(sample)} |" for sample in samples)
    yield ""


def verb_section(cls: type[Step]) -> Iterator[str]:
    when = "".join(f" It works only {SITUATIONS[it][0]}." for it in cls.needs if it in SITUATIONS)
    when += "".join(f" It doesn't work {EXCLUSIONS[it][1]}." for it in cls.avoids)
    short = " The list can stand right after the verb." if hasattr(cls, "shorthand") else ""
    yield from (
        f"#### `{cls.word}`",
        "",
        " ".join(cleandoc(cls.__doc__).split()) + when + short,
        "",
    )
    common = ("if", "who", "until", "ends-when") if issubclass(cls, PassiveVerb) else ("if",)
    yield from field_table(fields_of(cls, common))
    samples = list(SAMPLES["verbs"][cls.word])
    if cls.word == "forbid":
        samples += [f"forbid: {{to: {deed}}}" for deed in get_args(Deed) if deed != "draw-tactics"]
    if cls.word == "modify":
        samples += [f"modify: {{attribute: {figure}, by: 1}}" for figure in get_args(Figure)]
    yield from sample_table(samples)


def verb_families(passive: bool) -> Iterator[str]:
    for family in FAMILIES:
        verbs = [cls for cls in VERBS.values() if cls.__module__ == family.__name__]
        if issubclass(verbs[0], PassiveVerb) == passive:
            yield from (f"### {family.__doc__}", "")
            for cls in verbs:
                yield from verb_section(cls)


def moment_table() -> Iterator[str]:
    yield (
        "A moment is a row and a column of this grid. Outside the `my` column, `that` is whoever it"
        " is about. `ally` includes oneself. On a tactic, `my` is any of the player's characters,"
        " unless `played-by` names one."
    )
    yield from ("", "| When | You | An ally | An enemy | Anyone | Knows |", "|---" * 6 + "|")
    for name, moment in MOMENTS.items():
        if moment.whose == "my":
            names = " | ".join(f"`{name.replace('my', whose, 1)}`" for whose in WHOSE)
            yield f"| {moment_text(name)} | {names} | {known_at(name)} |"
    yield from ("", "These are about no piece.", "", "| When | `when` | Knows |", "|---|---|---|")
    for name, moment in MOMENTS.items():
        if moment.whose is None:
            yield f"| {moment_text(name)} | `{name}` | {known_at(name)} |"
    yield ""


def moment_text(name: str) -> str:
    phrase = say("sentence", body=triggers.Trigger(id="", when=name).moment_phrase(), heading=True)
    return f"**{plain(WORDING.phrase(phrase))}.** {MOMENTS[name].description}"


def known_at(name: str) -> str:
    return ", ".join(f"`{each}`" for each in NAMES if each in MOMENTS[name].provides - {"self"})


def item_tables() -> Iterator[str]:
    kinds = (
        ("Characters (`characters/`)", cards.Character, ()),
        ("Attacks and actions", abilities.Action, ()),
        ("Switches", abilities.Switch, ()),
        ("Skills: a trigger's fields, and", triggers.Skill, SAMPLES["Trigger"]),
        ("Tactics (`tactics/`): a trigger's fields, and", cards.Tactic, SAMPLES["Trigger"]),
        ("States (`states/`)", components.State, ()),
        ("A state's side, and a terrain's `occupant`", components.StateSide, ()),
        ("Resources (`resources/`)", components.Resource, ()),
        ("Terrain (`terrain/`)", components.Terrain, ()),
        ("Minions (`minions/`)", components.Minion, ()),
        ("Scenarios (`scenarios/`)", scenarios.Scenario, ()),
        ("A scenario's `scoring` rules", scenarios.ScoringRule, ()),
        ("A scenario's `scoring-zone`", scenarios.ScoringZone, ()),
        ("Boards (`boards/`)", components.Board, ()),
        ("A board's zones", components.Zone, ()),
        ("Editions (`editions/`)", scenarios.Edition, ()),
        ("Dice (`dice/`)", components.Die, ()),
        ("Teams (`teams/`)", cards.Team, ()),
        ("A team's `partner`", cards.Squad, ()),
        ("Formats (`formats/`)", missions.Format, ()),
        ("A scenario's `mission`", missions.Mission, ()),
        ("A mission's `layouts`", missions.LayoutRow, ()),
        ("A mission's `stone`", missions.StoneRow, ()),
        ("Objectives (`objectives/`)", objectives.Objective, ()),
        ("An objective's `scoring` rules", objectives.ObjectiveRule, ()),
        ("An objective's `names`", objectives.Naming, ()),
        ("Whom an objective is about (`of`)", objectives.UnitFilter, ()),
        ("Traits (`traits/`)", objectives.Trait, ()),
        (
            "Stratagems (`stratagems/`): a trigger's fields, and",
            missions.Stratagem,
            SAMPLES["Trigger"],
        ),
        ("A stratagem's `lights`", missions.Lighting, ()),
        ("Tabletop missions (`battles/`)", battles.Battle, ()),
        ("A tabletop mission's `rules`", battles.TableRule, ()),
        ("Their `effects`", battles.TableEffect, ()),
    )
    for title, cls, without in kinds:
        yield from (f"### {title}", "", *field_table(fields_of(cls, without)))


def lines() -> Iterator[str]:
    yield from (INTRODUCTION, *sample_table(SAMPLES["first"]), FIRST_WORDS)
    yield from (SELECTORS, *sampled_table(selectors.Group, selectors.Filter))
    yield from ("### Where a piece or a hex is", "", *sampled_table(selectors.Area))
    yield from ("### What a piece is like (a filter)", "")
    yield from sampled_table(selectors.Filter, selectors.Area)
    yield from (
        "### Hexes (a spot)",
        "",
        "A spot has the fields for where a hex is, and these.",
        "",
    )
    yield from sampled_table(selectors.Spot, selectors.Area)
    yield from ("## Conditions", "", "Every field of an `if` must hold.", "")
    yield from sampled_table(conditions.Condition)
    yield from (AMOUNTS, *sampled_table(amounts.Count))
    units = (*get_args(amounts.OfPieces), "charge", *get_args(amounts.OfGame))
    yield from sample_table([f"draw: {{tactics: {{per: {unit}}}}}" for unit in units])
    yield from (TRIGGERS, *sampled_table(triggers.Trigger), *moment_table())
    yield from ("## Durations", "")
    yield from sample_table([f"expose: {{until: {until}}}" for until in get_args(Until)])
    yield from ("## Verbs", "", *verb_families(passive=False))
    yield from (PASSIVES, *verb_families(passive=True))
    yield from (
        "## Items",
        "",
        "Every item has a `name`. It can [extend](packs.md#changing-another-item-extends) another,",
        "and `stand-in: REASON` marks its values as a guess.",
    )
    yield from (
        "A card can have a `number`, a `subtitle`, `flavor` and `art`, and a token an `icon`",
        "([looks](looks.md)).",
    )
    yield from ("An ability can have [`says` and `unscripted`](packs.md#your-own-words-says).", "")
    yield from item_tables()


def page() -> str:
    return "\n".join(lines()).rstrip() + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
