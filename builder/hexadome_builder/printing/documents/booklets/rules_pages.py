"""The figures and options that the rules pages take from an edition."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.wording.rich_text import Rich, Words, plain
from hexadome_builder.wording.texts import AbilityText
from hexadome_engine.common.spec import yaml_key
from hexadome_engine.model.cards import Character, CommonAction
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Edition

_FIGURES = (
    "team_size",
    "tactics_per_character",
    "tactics_chosen",
    "opening_hand",
    "dice_per_colour",
)
_NOTHING: Rich = (Words("–"),)


@dataclass(frozen=True)
class Comparison:
    editions: list[Edition]
    rows: dict[str, list[Rich]]
    """Each option on which they differ, with every edition's choice."""

    @property
    def is_brief(self) -> bool:
        cells = [plain(cell) for cells in self.rows.values() for cell in cells]
        return len(self.editions) <= 2 and len(self.rows) <= 2 and all(map(_is_brief, cells))


def options_of(job: Job, edition: Edition) -> dict[str, Rich | int]:
    """Every option in words, by its field's name. The rules' messages take them as arguments."""
    say, library = job.wording.say, job.library

    def names(items: Iterable[Item]) -> Rich:
        return (Words(", ".join(job.wording.text(item.name) for item in items) or "–", "name"),)

    worded: dict[str, Rich] = {
        "frag_tactic": say(f"doc-frag-tactic-{edition.frag_tactic}"),
        "switches": say(f"doc-switches-{edition.switches}"),
        "states_turn_in_recovery": say("doc-yes" if edition.states_turn_in_recovery else "doc-no"),
        "common_actions": names(library.actions[id] for id in edition.common_actions),
        "standard_tactics": names(library.tactics[id] for id in edition.standard_tactics),
        "bench_state": names([library.states[edition.bench_state]]),
        "cover": job.wording.pool(edition.cover) or _NOTHING,
        "disengage_support": job.wording.pool(edition.disengage_support) or _NOTHING,
    }
    return {**worded, **{name: getattr(edition, name) for name in _FIGURES}}


def arguments_of(job: Job, edition: Edition) -> dict[str, object]:
    standard = len(edition.standard_tactics)
    return {
        **options_of(job, edition),
        "edition": edition.name,
        "standard": standard,
        "deck": standard + edition.team_size * edition.tactics_chosen,
        "frag_at_once": edition.frag_tactic == "at-once",
        "turn_in_recovery": edition.states_turn_in_recovery,
    }


def comparison(job: Job, edition: Edition) -> Comparison:
    """The pack's editions, beside the one that they depart from."""
    inventory = job.inventory
    others = [*inventory.of(Edition), *inventory.inherited_editions[-1:]]
    editions = list(dict.fromkeys([edition, *others]))
    choices = [options_of(job, each) for each in editions]
    rows = {
        yaml_key(name): [job.wording.say("text", body=choice[name]) for choice in choices]
        for name in choices[0]
        if len({choice[name] for choice in choices}) > 1
    }
    return Comparison(editions, rows)


def example_ability(job: Job) -> AbilityText | None:
    """The one that shows the most kinds of line, to explain a card by."""
    profiles = (job.wording.profile(character) for character in job.inventory.of(Character))
    rolled = (ability for profile in profiles for ability in profile.abilities if ability.dice)
    return max(rolled, key=lambda each: len({line.kind for line in each.lines}), default=None)


def are_brief(job: Job, actions: Sequence[CommonAction]) -> bool:
    texts = [job.wording.action(action) for action in actions]
    worded = (text.name + "".join(plain(line.text) for line in text.lines) for text in texts)
    return len(actions) <= 2 and all(map(_is_brief, worded))


def _is_brief(text: str) -> bool:
    return len(text) <= 110
