"""How a trigger reads: its moment, and what its steps call the pieces and number of that moment."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from hexadome_engine.common.spec import walk
from hexadome_engine.effects.clauses import (
    clause,
    conditional,
    mid_roll,
    optional,
    run_on,
    sentences,
)
from hexadome_engine.effects.descriptions import any_of, phrase_of, piece_details, with_origins
from hexadome_engine.effects.letters import NUMBER, number_of
from hexadome_engine.effects.moments import MOVES, is_roll_of, roll_kinds_phrase
from hexadome_engine.effects.phrases import QUOTED, Named, Phrase, rewritten, say, substituted
from hexadome_engine.effects.selectors import Group
from hexadome_engine.effects.validation import DECLARED, mentions

if TYPE_CHECKING:
    from hexadome_engine.effects.triggers import Trigger

_OF_CHARACTERS = (
    *("initiative-revealed", "activation-starts", "preparation-starts", "actions-start"),
    *("activation", "actions-end", "activation-ends", "movement", "state-received"),
)
"""The events that never happen to a minion."""
_TARGETS = {"initiative-revealed": "other-revealed", "damage-dealt": "victim", "frag": "fragged"}
_SIDED_NOUNS = ("noun-allies", "noun-enemies", "noun-among-allies", "noun-among-enemies")


class TriggerPhrases:
    def __init__(self, trigger: Trigger, delayed: bool = False) -> None:
        self._trigger, self._moment, self._delayed = trigger, trigger.moment, delayed

    def moment(self, this_roll: bool = False, once: bool = False) -> Phrase:
        trigger, moment = self._trigger, self._moment
        who, kinds = self._subject(), roll_kinds_phrase(trigger.roll, trigger.action)
        against = any_of(trigger.against) if trigger.against else self._victim()
        action = trigger.action and Named("abilities", trigger.action)
        roll = say("roll-of", who=who, kinds=kinds, against=against, action=action)
        is_read = mentions(filter(None, (trigger.if_, *trigger.steps)), "that-much")
        phrase = say(
            f"when-{moment.event}",
            who=who,
            roll=(say("this-roll") if this_roll else roll) if self._is_of_a_roll else None,
            kinds=kinds,
            against=against,
            action=action,
            variety=moment.variety is not None,
            own=moment.player == "me",
            x=say(NUMBER) if is_read and "that-much" in moment.provides else None,
        )
        if self._comes_for_both_rollers and not (this_roll or once):
            phrase = say("for-each-roller", moment=phrase)
        return self._with_names(phrase)

    def clause(self) -> Phrase:
        trigger = self._trigger
        effect = clause(trigger.steps) if trigger.may or trigger.if_ else run_on(trigger.steps)
        effect = self._timed(rewritten(effect, _after_a_moment))
        if trigger.used_by:
            effect = rewritten(effect, for_another_decider)
        if trigger.may:
            decider = phrase_of("that") if trigger.used_by == "that" else None
            # With another player deciding, "you" could be taken for that player.
            you = say("you-stays") if trigger.used_by and _says_you(effect) else None
            effect = optional(effect, rival=trigger.used_by == "rival", player_of=decider, you=you)
        return self._with_names(conditional(trigger.if_, effect))

    def sentences(self) -> Phrase:
        if self._trigger.may or self._trigger.if_:
            return say("sentence", body=self.clause())
        return self._with_names(self._timed(sentences(self._trigger.do)))

    def _timed(self, effects: Phrase) -> Phrase:
        moment = self._trigger.moment
        if "dice" in moment.provides:
            return mid_roll(effects)
        if DECLARED in moment.provides or moment.event.startswith(("damage", "defeat", "frag")):
            return rewritten(effects, _from_the_next_action, outside=(QUOTED, "trigger"))
        return effects

    @property
    def _is_of_a_roll(self) -> bool:
        return "result" in self._moment.provides or "pool" in self._moment.provides

    @property
    def _comes_for_both_rollers(self) -> bool:
        trigger = self._trigger
        is_repeated = trigger.do and not trigger.once_per
        is_open = self._moment.whose == "any" and not (trigger.of or trigger.action or trigger.roll)
        return bool(
            is_repeated and is_open and self._is_of_a_roll and self._moment.event != "switch-bought"
        )

    @property
    def _noun(self) -> Phrase:
        whose, event = self._moment.whose, self._moment.event
        if whose != "any":
            return say("noun-allies" if whose == "ally" else "noun-enemies")
        kind = (
            "pieces" if event in MOVES else "characters" if event in _OF_CHARACTERS else "fighters"
        )
        return say(f"noun-{kind}")

    def _subject(self) -> Phrase | None:
        of, whose = self._trigger.of, self._moment.whose
        if whose in (None, "my"):
            return whose and phrase_of("self")
        other = bool(of and of.other)
        details = of and piece_details(replace(of, other=None) if other else of)
        who = say("group", head=say("one", noun=self._noun, other=other), details=details)
        return who.tagged("one", *(() if details else ["short"])).meant_by(self._trigger)

    def _victim(self) -> Phrase | None:
        """Left unsaid, a frag's victim reads as an enemy, which it is only for one's own side."""
        if self._moment.event != "frag" or self._moment.whose in ("my", "ally"):
            return None
        return phrase_of(Group(one="allies" if self._moment.whose == "enemy" else "characters"))

    def _with_names(self, phrase: Phrase) -> Phrase:
        moment, trigger = self._moment, self._trigger
        if moment.whose != "my":
            phrase = rewritten(phrase, _in_anothers_moment)
        if "that" in moment.provides or (getattr(trigger, "played_by", None) and not moment.whose):
            phrase = with_origins(phrase)
        if moment.provides & {"redirectable", "counterable", "incoming"}:
            phrase = substituted(phrase, "moment-thing", say(f"that-{moment.event}"))
        noun = say("noun-pieces") if self._noun.key == "noun-fighters" else self._noun
        names = {
            "that": say("that", noun=noun),
            "target": self._target(),
            "attacker": say("dealer" if "damage" in moment.provides else "attacker"),
        }
        for name, words in names.items():
            if name in moment.provides:
                phrase = substituted(phrase, name, words.tagged("one").meant_by(trigger))
        if "that-much" in moment.provides:
            phrase = substituted(phrase, NUMBER, number_of(trigger))
        return phrase

    def _target(self) -> Phrase:
        """`target` by the part that it plays, which is not always that of a target."""
        moment, kinds = self._moment, self._trigger.roll
        if moment.event in _TARGETS:
            return say(_TARGETS[moment.event])
        is_own = moment.whose == "my" and not self._delayed
        unaimed = [kind for kind in ("defense", "agility", "brawn") if is_roll_of(kinds, kind)]
        if not (self._is_of_a_roll and unaimed) or self._trigger.action:
            # Beside a group of pieces or another player, "its target" would seem to be theirs.
            parts = (part for step in self._trigger.steps for part in walk(step))
            is_crowded = self._trigger.used_by or any(isinstance(part, Group) for part in parts)
            key = "target" if is_own else "target-of-action" if is_crowded else "their-target"
        elif is_roll_of(kinds, "action"):
            key = "target-or-roller"
        else:
            key = "attacker" if set(kinds) == {"defense"} else "other-roller"
        return say(key).tagged("target") if is_own else say(key)


def _says_you(effect: Phrase) -> bool:
    return substituted(effect, "self", say("named")) != effect


def _in_anothers_moment(phrase: Phrase) -> Phrase:
    """Undoes the short forms that take the roll or action under way to be one's own."""
    if phrase.key == "target" and "opposing" in phrase.args:
        return say("rolling-enemy").tagged("one")
    return phrase.given(this=None) if phrase.key == "modify-action" else phrase


def _from_the_next_action(phrase: Phrase) -> Phrase:
    is_extension = phrase.key == "extend"
    return say("from-next-action", effect=phrase).tagged(*phrase.tags) if is_extension else phrase


def _after_a_moment(phrase: Phrase) -> Phrase:
    """Rewords a `later` that follows a moment, as two moments in a row would read as one."""
    return replace(phrase, key="later-set-up") if phrase.key == "later" else phrase


def for_another_decider(phrase: Phrase) -> Phrase:
    if phrase.key == "your-choice":
        return say("their-choice")
    if phrase.key == "group":
        # "Of yours" leaves no short possessive.
        return replace(phrase, tags=phrase.tags - {"short"})
    if phrase.key == "may":
        return phrase.given(same_player=True)
    return say("noun-yours", noun=phrase) if phrase.key in _SIDED_NOUNS else phrase
