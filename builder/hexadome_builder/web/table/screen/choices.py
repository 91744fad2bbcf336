"""An option as the page shows it: its words, and the piece, hexes, card or die that picks it.

Any option gets a button. One whose value is of a kind below needs no code of its own.
"""

from hexadome_builder.web.table.screen.rules_text import RulesText
from hexadome_builder.web.table.view.frames import FilmedGame, Json, key_of
from hexadome_builder.web.table.view.narration import Narrator
from hexadome_builder.web.table.view.words import Runs, Speaker, pool_runs
from hexadome_engine.common.values import SYMBOLS, Text, short_id
from hexadome_engine.effects.abilities import Ability
from hexadome_engine.effects.steps import Step
from hexadome_engine.model import items
from hexadome_engine.model.components import Die
from hexadome_engine.model.library import KINDS
from hexadome_engine.rules.actions import actions_of
from hexadome_engine.state import options
from hexadome_engine.state.active_effects import Offer
from hexadome_engine.state.context import Proposal
from hexadome_engine.state.dice import Rolled
from hexadome_engine.state.pieces import Card, GroundToken, Piece, Seat, Token
from hexadome_engine.state.questions import Question

_KIND_BY_TOPIC = {
    "draft": "characters",
    "tactic": "tactics",
    "die": "dice",
    "secondary": "objectives",
    "claim": "objectives",
}


class Choices:
    def __init__(self, game: FilmedGame, speaker: Speaker, rules: RulesText) -> None:
        self._game, self._speaker, self._rules = game, speaker, rules
        self._narrator = Narrator(game, speaker)

    def of(self, option: options.Option[object], question: Question) -> Json:
        shown = self._by_class(option, question) or self._by_value(option.value, question)
        return {"label": option.label, **(shown or {"text": [option.label]})}

    def _by_class(self, option: options.Option[object], question: Question) -> Json | None:
        game, say, topic = self._game, self._speaker.say, question.topic
        match option:
            case options.Pass():
                return {"text": say(f"pass-{topic}", "pass"), "declines": True}
            case options.PickHex():
                return {"text": [option.label], "hexes": [option.label]}
            case options.Walk():
                return {"text": say("option-walk"), "walks": True}
            case options.PickFirstSide():
                piece = next((p for p in game.due if p.side == option.value), None)
                if question.about == "initiative" and piece:
                    text = say("option-first", who=self._narrator.piece(piece))
                    return {"text": text, "piece": game.key(piece)}
                return {"text": say(f"option-{option.label}"), "minor": topic != "who-starts"}
            case options.BuySwitch():
                switch = option.value[1]
                first, *rest = self._rules.of_source(switch.id) or [pool_runs(switch.spend)]
                return {"text": first, "detail": rest, "switch": switch.id}
            case options.PickFace():
                die, *_ = self._speaker.dice(option.label)
                return {"text": [die.json]}
            case options.SwapSlots():
                return {"text": say("option-swap", a=option.value[0] + 1, b=option.value[1] + 1)}
            case options.Nominate():
                name, trait = option.value
                shown = self._by_value(next(p for p in game.characters if p.name == name), question)
                named = self._by_value(game.library.traits.get(trait), question)
                return (
                    {"text": [*shown["text"], " · ", *named["text"]]} if shown and named else shown
                )
            case options.Redraw() | options.SpendCriticals():
                return {"text": say(f"option-{topic}", amount=int(option.value))}
        return None

    def _by_value(self, value: object, question: Question) -> Json | None:
        game, speaker = self._game, self._speaker
        match value:
            case Piece():
                text: Runs = [self._narrator.piece(value).json]
                if value.kind != "character" and value.hex is not None:
                    text += [" ", {"hex": game.grid.labels[value.hex]}]
                return {"text": text, "piece": game.key(value)}
            case Offer():
                return self._offer(value)
            case Card():
                return self._by_value(value.tactic, question)
            case Token():
                return {"text": [{"token": key_of(value.state), "blue": value.blue}]}
            case GroundToken():
                return {"text": [at := game.grid.labels[value.hex]], "hexes": [at]}
            case Rolled():
                face = {"die": value.die and value.die.id, "face": value.symbols}
                return {"text": [face], "die": value.label()}
            case Seat():
                return {"text": [self._narrator.seat(value.index).json]}
            case Proposal():
                return {
                    "text": speaker.say("option-apply"),
                    "detail": self._rules.of_steps(value.steps),
                }
            case Step():
                return {"text": lines[0]} if (lines := self._rules.of_steps([value])) else None
            case Die():
                return {"text": [{"die": value.id}, " ", speaker.text(value.name)]}
            case items.Card():
                return {"text": [speaker.text(value.name)], "card": key_of(value)}
            case Ability() if source := speaker.source(value.id):
                return {"text": [source.json["name"]], "detail": self._rules.of_source(value.id)}
            case items.Item():
                return {"text": [speaker.item(value).json]}
            case str():
                return self._named(value, question)
        return None

    def _offer(self, offer: Offer) -> Json:
        source, me = offer.context.source, offer.context.me
        name = self._speaker.source(source)
        text: Runs = [name.json["name"] if name else offer.name]
        shown: Json = {"text": text, "detail": self._rules.of_source(source)}
        if (that := offer.context.that) and that is not me:
            # One card can answer both sides of a roll.
            text += [" → ", self._narrator.piece(that).json]
        if offer.card:
            return shown | {"played": key_of(offer.card.tactic)}
        text[1:1] = [" · ", self._narrator.piece(me).json] if me else []
        return shown

    def _named(self, name: str, question: Question) -> Json | None:
        """A zone, a symbol, an item's id or an ability's key."""
        game, speaker = self._game, self._speaker
        if question.topic == "zone" and name in game.grid.zones:
            hexes = [game.grid.labels[at] for at in game.grid.zones[name]]
            return {"text": [speaker.zone(name)], "hexes": hexes, "listed": True}
        if name in SYMBOLS:
            return {"text": pool_runs([name])}
        for kind in (_KIND_BY_TOPIC.get(question.topic, "tactics"), *KINDS):
            if item := game.library.of_kind(kind).get(name):
                return self._by_value(item, question)
        under_way = game.under_way.piece if game.under_way else None
        for piece in (*filter(None, [under_way]), *game.characters):
            skills = piece.profile.skills.values() if piece.profile else ()
            for ability in (*actions_of(game, piece), *skills):
                if ability.key == name and isinstance(getattr(ability, "name", None), Text):
                    return self._by_value(ability, question)
        key = f"option-{short_id(name)}"
        return {"text": speaker.say(key)} if speaker.knows(key) else None
