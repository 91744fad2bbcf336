"""The printed rules of an item or an ability, as runs for the page."""

from collections.abc import Iterable
from contextlib import suppress

from hexadome_builder.web.table.view.words import Runs, Speaker, runs_of
from hexadome_builder.wording import Wording
from hexadome_builder.wording.mission_wording import MissionWording
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_builder.wording.texts import AbilityText, Line, TacticText
from hexadome_engine.common.spec import Part
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.clauses import sentences
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Profile, Tactic
from hexadome_engine.model.components import Minion, Resource, State, Terrain
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import Scenario, ScenarioEvent


class RulesText:
    def __init__(self, speaker: Speaker, wording: Wording) -> None:
        self._speaker, self._wording = speaker, wording

    def of_source(self, id: str) -> list[Runs]:
        """That of the ability, or else of the nearest thing around it that prints."""
        catalogue = self._speaker.catalogue
        while source := catalogue.get(id):
            if text := self.of(source.part, source.item):
                return text
            id = source.id.rpartition(".")[0]
        return []

    def of(self, part: Part, owner: Part | None = None) -> list[Runs]:
        """A paragraph each."""
        wording = self._wording
        match part:
            case Tactic():
                return _card(wording.tactic(part))
            case Stratagem():
                return _card(wording.stratagem(part))
            case Objective():
                return _card(wording.objective(part))
            case Action():
                return lines(wording.action(part, owner).lines)
            case Skill() | ScenarioEvent():
                return lines(wording.skill(part, owner).lines)
            case Switch():
                return lines(wording.switch(part, owner))
            case Profile() | Minion():
                profile = wording.profile(part)
                return [*lines(profile.switches), *_abilities(profile.abilities)]
            case State():
                state = wording.state(part)
                sides = (("side-red", state.red), ("side-blue", state.blue))
                text = [[f"({wording.label(key)}) ", *runs_of(rich)] for key, rich in sides if rich]
                return [*text, runs_of(state.notes)] if state.notes else text
            case Resource():
                return [runs_of(wording.resource(part))]
            case Terrain():
                return [runs_of(wording.terrain(part))]
            case Scenario():
                rules = wording.scenario(part)
                scoring = [
                    [*runs_of(points), ": ", *runs_of(deed)] for points, deed in rules.scoring
                ]
                ending = [runs_of(rich) for rich in (rules.zone, rules.ending) if rich]
                mission = MissionWording(wording, "hexadome").scoring(part)
                scoring += [[f"{rule.term} ", *runs_of(rule.text)] for rule in mission]
                return [*scoring, *ending, *_abilities(rules.rules)]
        return []

    def of_steps(self, steps: Iterable[Step]) -> list[Runs]:
        """Nothing for steps that can only be worded within their ability."""
        with suppress(MessageError, KeyError):
            return [runs_of(self._wording.phrase(sentences(tuple(steps))))]
        return []


def lines(written: Iterable[Line]) -> list[Runs]:
    def line(each: Line) -> Runs:
        lead: Runs = [{"icon": each.kind}, " "] if each.kind in ("always", "on-success") else []
        return [*lead, *runs_of(each.price), *([" ▸ "] if each.price else []), *runs_of(each.text)]

    return list(map(line, written))


def _card(text: TacticText) -> list[Runs]:
    return [runs_of(text.timing), *lines(text.lines)]


def _abilities(abilities: Iterable[AbilityText]) -> list[Runs]:
    paragraphs: list[Runs] = []
    for each in abilities:
        cost: Runs = [f" · {each.cost}", {"icon": "energy"}, " "] if each.cost else []
        heading: Runs = [{"name": each.name}, *cost, *runs_of(each.dice), " ", *runs_of(each.range)]
        paragraphs += [heading, *lines(each.lines)]
    return paragraphs
