"""A question in plain words, with its options and with what can't be chosen and why."""

from hexadome_builder.web.table.play import gestures
from hexadome_builder.web.table.play.table_game import TableGame
from hexadome_builder.web.table.screen.choices import Choices
from hexadome_builder.web.table.screen.reach import Reach
from hexadome_builder.web.table.screen.rules_text import RulesText
from hexadome_builder.web.table.view.frames import Json
from hexadome_builder.web.table.view.narration import Narrator
from hexadome_builder.web.table.view.words import Runs, Speaker
from hexadome_builder.wording import Wording
from hexadome_engine.state.options import PASS, BuySwitch, UseAction
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import Question


class Prompter:
    def __init__(self, game: TableGame, speaker: Speaker, wording: Wording) -> None:
        self._game, self._speaker = game, speaker
        self._rules, self._reach = RulesText(speaker, wording), Reach(game, speaker, wording)
        self._choices = Choices(game, speaker, self._rules)

    def of(self, question: Question) -> Json:
        game, piece = self._game, self._subject(question)
        source = self._speaker.source(question.about)
        options = [self._choices.of(option, question) for option in question.options]
        prompt: Json = {
            "topic": question.topic,
            "text": self.sentence("ask", question),
            "subject": piece and game.key(piece),
            "source": source and [source.json],
            "detail": self._rules.of_source(question.about) if source else [],
            "options": options,
            "holdable": bool(gestures.holdable(question)),
            "refused": self._refused_switches(question) if question.topic == "switch" else [],
        }
        if question.topic == "activation" and game.activation:
            prompt["reach"] = self._reach.of(game.activation.piece, game.seats[question.seat].side)
            if PASS not in question.options:
                why = self._speaker.say("why-duty")
                prompt["refused"] = [{"text": self._speaker.say("pass-activation"), "why": why}]
        doing = game.performance
        for shown, option in zip(options, question.options, strict=True):
            if isinstance(option, UseAction) and question.topic == "activation":
                shown["action"] = option.value.id
            if question.topic == "target" and doing and isinstance(option.value, Piece):
                shown["aim"] = self._reach.aim(doing.piece, doing.action, option.value)
        return prompt

    def sentence(self, prefix: str, question: Question) -> Runs:
        """The narrowest message that the language has: for the verb or the moment, or the topic."""
        game, stem, piece = self._game, f"{prefix}-{question.topic}", self._subject(question)
        source = self._speaker.source(question.about)
        narrow = game.under_way.step.word if source and game.under_way else question.about
        return self._speaker.say(
            *(f"{stem}-{narrow}", stem, prefix),
            piece=piece and Narrator(game, self._speaker).piece(piece),
            source=source,
            decoys=bool(game.under_way and getattr(game.under_way.step, "decoys", 0)),
            opening=not game.round,
            optional=PASS in question.options,
        )

    def _subject(self, question: Question) -> Piece | None:
        game = self._game
        if question.about == "deployment":
            return game.last_piece if question.topic == "hex" else None
        if question.topic == "hex":
            for piece in game.characters:
                if piece.name == question.about:
                    return piece
        if game.under_way and game.under_way.context.source == question.about:
            return game.under_way.piece or game.under_way.context.me
        if question.topic in ("switch", "critical-block") and game.roll:
            rollers = (each.piece for each in game.roll.rollers)
            return next((p for p in rollers if p.seat and p.seat.index == question.seat), None)
        if question.topic == "target" and game.performance:
            return game.performance.piece
        return game.activation.piece if game.activation else None

    def _refused_switches(self, question: Question) -> list[Json]:
        game, offered = self._game, question.options
        bought = {option.value[1].id for option in offered if isinstance(option, BuySwitch)}
        return [
            {
                "text": text[0],
                "why": self._speaker.say(
                    "why-idle" if roller.can_pay(switch.spend) else "why-symbols"
                ),
            }
            for roller in (game.roll.rollers if game.roll else ())
            if roller.piece.seat and roller.piece.seat.index == question.seat
            for switch in roller.switches
            if switch.id not in bought and (text := self._rules.of_source(switch.id))
        ]
