"""Tells a recorded example as numbered steps, and explains each rule where it first comes up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hexadome_builder.printing.documents.tutorial.recording import Recording, Snapshot
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import Rich, Words
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import SYMBOLS, Text
from hexadome_engine.effects.abilities import Ability, Action, Switch
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Tactic
from hexadome_engine.state.dice import Rolled

_OPENING = ("action", "disengaging")
_ON_A_NEW_LINE = ("switch", "skill", "resolved", "damage", "points", "underdog", "benched")
"""The first of a run of such entries starts a paragraph."""
_FIRST_TIME = {
    "walked": "moving",
    "disengaging": "disengaging",
    "tactic": "tactics",
    "skill": "icon-skill",
    "switch": "learn-switch",
    "die-removed": "critical-blocks",
    "displaced": "word-displace",
    "placed": "word-place",
    "frag": "frags",
    "imposed": "learn-state",
}
"""The rule, among the `doc-` messages, that each kind of entry calls for."""


class Line(NamedTuple):
    text: Rich = ()
    dice: Sequence[Rolled] = ()
    rule: str = ""


@dataclass
class Step:
    lines: list[Line] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)


class Narrator:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._explained: set[str] = set()

    def steps(self, game: Recording, snapshots: Sequence[Snapshot]) -> list[Step]:
        """A step is an action and all that comes of it."""
        steps: list[Step] = []
        for now in snapshots:
            entry = now.entry
            # A move that follows another action is a step of its own.
            walks_on = entry.kind == "walked" and not _follows(steps, "movement-points")
            is_free_standing = entry.kind == "tactic" and not now.rollers
            if not steps or entry.kind in _OPENING or walks_on or is_free_standing:
                steps.append(Step())
            step = steps[-1]
            breaks = entry.kind in _ON_A_NEW_LINE and not _follows(steps, entry.kind)
            step.snapshots.append(now)
            for line in self._lines(game, now):
                last = step.lines[-1] if step.lines else None
                if last and last.text and line.text and not (breaks or last.dice or line.dice):
                    step.lines[-1] = Line((*last.text, Words(" "), *line.text))
                else:
                    step.lines.append(line)
            new = [rule for rule in _rules_for(now) if rule not in self._explained]
            self._explained.update(new)
            step.lines += [Line(rule=rule) for rule in new]
        return steps

    def _lines(self, game: Recording, now: Snapshot) -> Iterator[Line]:
        entry, wording = now.entry, self._wording
        piece = game.named(entry.piece) if entry.piece else None
        args: dict[str, Any] = {"amount": abs(entry.amount)}
        args["who"] = piece and piece.item.name
        args["other"] = game.named(entry.other).item.name if entry.other else None
        args["team"] = None if entry.seat is None else game.setup.sides[entry.seat][0].name
        roller = now.rollers.get(entry.piece or "")
        dice: Sequence[Rolled] = ()
        match entry.kind:
            case "action":
                action = _ability(game, entry.what)
                assert isinstance(action, Action)
                args |= {"what": action.name, "attack": action.is_attack, "left": now.action_points}
            case "movement-points":
                args["spent"] = entry.amount < 0
            case "rolled":
                assert roller
                dice, args[roller.kind] = roller.dice, True
                args["fixed"] = any(each.die is None for each in dice)
            case "switch" | "skill" | "tactic":
                args |= self._quoted(game, _ability(game, entry.what), now)
            case "die-removed":
                name, *symbols = (entry.what or "").split()
                dice = [
                    Rolled(die, [each for word in symbols for each in SYMBOLS if each == word])
                    for id, die in game.library.dice.items()
                    if id.endswith(f"/{name}")
                ]
            case "resolved":
                assert roller
                rivals = [each for each in now.rollers.values() if each is not roller]
                args["successes"] = roller.count("success") + roller.count("critical-success")
                args["blocks"] = rivals[0].count("block") if rivals else None
                args["none"] = not args["successes"]
            case "damage" | "healed":
                assert piece
                health = game.library.characters[piece.item.id].health
                args |= {"total": now.pieces[piece].damage, "health": health}
            case "imposed":
                args["what"] = game.library.states[entry.what or ""].name
            case "discarded":
                args["what"] = game.library.tactics[entry.what or ""].name
            case "points":
                zone = game.grid.zones[now.scoring_zone or ""]
                inside = {game.grid.coords[index] for index in zone}
                own = (at for each, (at, *_) in now.pieces.items() if each.side == entry.seat)
                args["count"] = sum(at in inside for at in own)
            case "scoring-zone":
                args["zone"] = entry.what
            case "symbols-added" | "symbol-cancelled":
                return  # The quoted text has said it.
        yield Line(wording.say(f"learn-{entry.kind}", **args), dice)
        for name in now.covered:
            cover = wording.pool(game.edition.cover)
            yield Line(wording.say("learn-covered", who=game.named(name).item.name, dice=cover))

    def _quoted(self, game: Recording, ability: Ability, now: Snapshot) -> dict[str, Rich | Text]:
        wording, owner = self._wording, game.named(now.entry.piece).item
        if isinstance(ability, Switch):
            text = wording.phrase(ability.phrase(), owner)
            return {"price": wording.pool(ability.spend), "text": text}
        assert isinstance(ability, Skill | Tactic)
        card = (
            wording.tactic(ability)
            if isinstance(ability, Tactic)
            else wording.skill(ability, owner)
        )
        return {"what": ability.name, "text": card.lines[0].text}


def _follows(steps: Sequence[Step], kind: str) -> bool:
    return any(each.entry.kind == kind for step in steps[-1:] for each in step.snapshots[-1:])


def _ability(game: Recording, id: str | None) -> Ability:
    items = (item for item in game.library.items() if id and id.startswith(item.id))
    parts = (part for item in items for part in walk(item))
    return next(part for part in parts if isinstance(part, Ability) and part.id == id)


def _rules_for(now: Snapshot) -> Iterator[str]:
    entry, rollers = now.entry, list(now.rollers.values())
    is_last = bool(rollers) and entry.piece == rollers[-1].piece.name
    if entry.kind in _FIRST_TIME:
        yield _FIRST_TIME[entry.kind]
    elif now.covered:
        yield "learn-cover"
    elif entry.kind == "rolled" and is_last and rollers[0].kind == "attack":
        yield from ("learn-dice", "range")
    elif entry.kind == "resolved" and is_last and rollers[0].kind in ("attack", "action"):
        yield "resolve" if rollers[1:] else "learn-simple"
