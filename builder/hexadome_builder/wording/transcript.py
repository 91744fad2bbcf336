"""An item's wording as plain lines, for review and for the docs."""

from collections.abc import Iterable, Iterator

from hexadome_builder.packs import LoadedPack
from hexadome_builder.wording.item_wording import Wording
from hexadome_builder.wording.mission_wording import MissionWording, Rule, form_of
from hexadome_builder.wording.objective_phrases import meaning_of
from hexadome_builder.wording.rich_text import plain
from hexadome_builder.wording.texts import AbilityText, Line, TacticText
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.cards import Character, CommonAction, Profile, Tactic
from hexadome_engine.model.components import Minion, Resource, State, Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.missions import Format, Stratagem
from hexadome_engine.model.objectives import Objective, Trait
from hexadome_engine.model.scenarios import Scenario


def transcript(item: Item, wording: Wording) -> list[str]:
    """Empty for an item that has no rules text."""
    text = "\n".join(filter(None, _lines(item, wording)))
    return text.replace("\N{NO-BREAK SPACE}", " ").split("\n") if text else []


def _lines(item: Item | Profile, wording: Wording) -> Iterator[str]:
    match item:
        case Profile() | Minion():
            profile = wording.profile(item)
            yield from paragraphs(profile.switches)
            for ability in profile.abilities:
                yield from _ability(ability)
            if isinstance(item, Character) and item.reverse:
                yield f"-- {wording.text(item.reverse.name)} --"
                yield from _lines(item.reverse, wording)
        case Tactic():
            yield from _card(wording.tactic(item))
        case Objective():
            yield from _card(wording.objective(item))
        case Stratagem():
            yield from _card(wording.stratagem(item))
        case Trait():
            yield plain(wording.phrase(meaning_of(item)))
        case Format():
            yield from _rules(MissionWording(wording, item.form).format(item))
        case Battle():
            yield from team_play(item, wording)
            yield plain(MissionWording(wording, "tabletop").ending(item))
            for id, special in item.rules.items():
                yield from _ability(wording.table_rule(id, special))
        case CommonAction():
            yield from _ability(wording.action(item))
        case State():
            state = wording.state(item)
            for side, text in (("side-red", state.red), ("side-blue", state.blue)):
                yield f"({wording.label(side)}) {plain(text)}" if text else ""
            yield plain(state.notes)
        case Resource():
            yield plain(wording.resource(item))
        case Terrain():
            yield plain(wording.terrain(item))
        case Scenario():
            scenario = wording.scenario(item)
            yield from team_play(item, wording) if item.format else ()
            yield from (f"{plain(points)}: {plain(deed)}" for points, deed in scenario.scoring)
            yield from (plain(scenario.zone), plain(scenario.ending))
            for rule in scenario.rules:
                yield from _ability(rule)


def team_play(item: Scenario | Battle, wording: Wording) -> Iterator[str]:
    missions = MissionWording(wording, form_of(item))
    yield plain(missions.seats(item))
    yield from _rules((*missions.set_up(item), *missions.scoring(item)))
    yield from missions.marker_places(item)
    yield from missions.tables(item.mission) if item.mission else ()


def _rules(rules: Iterable[Rule]) -> Iterator[str]:
    return (f"{rule.term} {plain(rule.text)}" for rule in rules)


def _card(card: TacticText) -> Iterator[str]:
    yield f"({plain(card.timing)})"
    yield from paragraphs(card.lines)


def _ability(ability: AbilityText) -> Iterator[str]:
    heading = (ability.cost, ability.name, plain(ability.dice), plain(ability.range))
    yield f"{ability.kind}: {' · '.join(filter(None, heading))}"
    yield from (f"  {line}" for line in paragraphs(ability.lines))


def paragraphs(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        if line.action:
            yield from _ability(line.action)
            continue
        mark = "" if line.kind in ("text", "switch") else f"[{line.kind}] "
        text = f"{plain(line.price)}{': ' if line.price else ''}{mark}{plain(line.text)}"
        # The further lines hang from the mark or the price, as they do in print.
        yield from text.replace("\n", "\n  " if mark or line.price else "\n").split("\n")


def pack_transcript(pack: LoadedPack, wording: Wording) -> str:
    blocks = []
    for item in pack.items:
        if lines := transcript(item, wording):
            blocks.append("\n".join((f"# {wording.text(item.name)} ({item.id})", *lines)))
    return "\n\n".join(blocks) + "\n"
