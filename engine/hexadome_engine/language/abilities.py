"""The constructs that hold steps: actions, switches and triggers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Literal

from hexadome_engine.context import Context, Event
from hexadome_engine.language.conditions import Condition, reads_dice
from hexadome_engine.language.moments import (
    IN_ACTION,
    MOMENTS,
    NEVER,
    WITH_DICE,
    Moment,
    MomentName,
    RollFilter,
    is_roll_of,
    roll_kinds_phrase,
)
from hexadome_engine.language.phrases import Named, Phrase, listing, say, substituted
from hexadome_engine.language.selectors import (
    Filter,
    Selector,
    includes,
    just_one,
    not_blank,
    phrase_of,
)
from hexadome_engine.language.sense import OTHER_DECIDES, STANDING, Clause, Misuse, Scope, mentions
from hexadome_engine.language.steps import (
    Step,
    clause,
    conditional,
    could_act,
    run_steps,
    sentences,
)
from hexadome_engine.questions import PASS
from hexadome_engine.spec import about, part, walk
from hexadome_engine.table import Piece
from hexadome_engine.values import AbilityKey, Pool, Range, Symbol, Text

Period = Literal["roll", "action", "activation", "round", "game"]
UNSCRIPTED = "Prose for what the language can't say. It prints with a mark and is never tested."

ActionFilter = Literal["attacks", "actions"] | AbilityKey
"""One attack or action by its key, or all `attacks`, or all `actions` that are not attacks."""

YES_OR_NO = {PASS: False, "apply": True}

SELF: Scope = frozenset({"self"})
_KEPT: Scope = frozenset({"self", "imposer"})
"""What an ability still knows of the place where it is written."""


@part
class Ability(Clause):
    id: str
    unscripted: Text | None = about(UNSCRIPTED, default=None)

    @cached_property
    def key(self) -> str:
        """The last part of its id, by which other effects name it."""
        return self.id.rpartition("/")[2].rpartition(".")[2]


@part
class Switch(Ability):
    """Symbols that can be spent, in step 5 of a roll, for an effect."""

    spend: tuple[Symbol, ...] = about("Its price.", minimum=1, maximum=8)
    if_: Condition | None = about("It can be bought only if this held when declared.", default=None)
    do: tuple[Step, ...] = about("What happens.", default=())
    of_action: bool = False

    def as_judged(self, context: Context, of_action: bool) -> Switch | None:
        """The switch for one roll, with its conditions settled; None if it isn't to be had."""
        if not (self.if_ or any(step.if_ for step in self.do)):
            return self._of_an_action if of_action else self
        if self.if_ and not self.if_.reads_dice and not self.if_.holds(context):
            return None
        steps = [
            step if step.if_ is None or step.if_.reads_dice else replace(step, if_=None)
            for step in self.do
            if step.if_ is None or step.if_.reads_dice or step.holds(context)
        ]
        still_open = self.if_ if self.if_ and self.if_.reads_dice else None
        return replace(self, if_=still_open, do=tuple(steps), of_action=of_action)

    @cached_property
    def _of_an_action(self) -> Switch:
        return replace(self, of_action=True)

    def could_act(self, context: Context) -> bool:
        return (self.if_ is None or self.if_.holds(context)) and could_act(self.do, context)

    def resolve(self, context: Context) -> None:
        run_steps(self.do, context)

    def phrase(self) -> Phrase:
        if self.if_ and self.do:
            return say("sentence", body=conditional(self.if_, clause(self.do)))
        return sentences(self.do)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # A general switch serves every roll, and nearly all of those have a target.
        aimless = {"target"} if "own-action" in scope and "target" not in scope else set()
        return (scope - {STANDING, "pool", "outcome"} | SELF | WITH_DICE) - aimless

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.one_of("do", "unscripted")
        yield from self.only_with("if_", bool(self.do), "with `do`")


@part
class Extension(Clause):
    """Effects and switches of an action."""

    switches: tuple[Switch, ...] = about("Switches for this action's roll only.", default=())
    always: tuple[Step, ...] = about(
        "What must happen. Payments and changes to the pool come first, and apply before the roll.",
        default=(),
    )
    on_success: tuple[Step, ...] = about("What may happen if a success is left.", default=())


@part
class Action(Ability, Extension):
    """Something that a character spends action points on. It makes a simple roll, or none."""

    name: Text = about("The printed name: one text, or one for each language.")
    stand_in: Text | None = about("Says which of its values no source confirms.", default=None)
    cost: int = about("Its price in action points.", minimum=0, maximum=20)
    dice: Pool = about("What it rolls.", default=())
    range: Range | None = about("How far it reaches. With none it has no target.", default=None)
    needs_sight: bool = about("Whether its range calls for sight.", default=True)
    targets: Literal["none"] | Filter | None = about(
        "What its target must be like, or `none` when the range is only for `in-range`.",
        default=None,
    )
    once_per: Literal["activation", "round", "game"] | None = about(
        "A limit on how often it can be used.", default=None
    )

    @property
    def is_attack(self) -> bool:
        return False

    @property
    def is_aimed(self) -> bool:
        return self.range is not None and self.targets != "none"

    @cached_property
    def _stages(self) -> tuple[Sequence[Step], Sequence[Step], Sequence[Step]]:
        """`always` in three: payments, what comes before the roll, and what comes after it."""
        paid = len(list(takewhile(lambda step: step.word == "pay", self.always)))
        early = max((i + 1 for i, step in enumerate(self.always) if step.is_early), default=paid)
        return self.always[:paid], self.always[paid:early], self.always[max(paid, early) :]

    def is_among(self, wanted: ActionFilter | None) -> bool:
        return wanted in (None, self.key, "attacks" if self.is_attack else "actions")

    def accepts(self, context: Context, piece: Piece) -> bool:
        return not isinstance(self.targets, Filter) or bool(self.targets.narrow(context, [piece]))

    def is_usable(self, context: Context, cost: int) -> bool:
        """Whether its compulsory payments can be met on top of `cost`."""
        activation = context.game.activation
        if not self._stages[0]:
            return True
        if activation:
            activation.action_points -= cost
        payable = all(step.probe(context) for step in self._stages[0])
        if activation:
            activation.action_points += cost
        return payable

    def pay(self, context: Context) -> bool:
        return run_steps(self._stages[0], context)

    def apply_early(self, context: Context) -> None:
        run_steps(self._stages[1], context)

    def apply_late(self, context: Context, succeeded: bool) -> None:
        run_steps(self._stages[2], context)
        worth_asking = succeeded and could_act(self.on_success, context)
        if worth_asking and context.ask("optional", YES_OR_NO):
            context.game.fired.add(f"{self.id}.on-success")
            run_steps(self.on_success, context)

    def bare(self) -> Action:
        return replace(self, switches=(), always=(), on_success=())

    def extended(self, extensions: Sequence[Extension]) -> Action:
        if not extensions:
            return self
        parts = (self, *extensions)
        stages = [replace(self, always=each.always)._stages for each in parts]
        return replace(
            self,
            switches=tuple(switch for each in parts for switch in each.switches),
            always=tuple(step for stage in range(3) for each in stages for step in each[stage]),
            on_success=tuple(step for each in parts for step in each.on_success),
        )

    def limits_phrase(self) -> Phrase | None:
        """What restricts its use, apart from cost and range."""
        limits = [say(f"once-per-{self.once_per}")] if self.once_per else []
        if isinstance(self.targets, Filter):
            limits.append(say("only-targets", details=self.targets.details()))
        elif self.targets:
            limits.append(say("no-target"))
        body = listing("sentences", (say("sentence", body=limit) for limit in limits))
        return say("text", body=body) if body else None

    def scope_for(self, field: str, scope: Scope) -> Scope:
        if field == "targets":
            return SELF | {STANDING}
        known = action_scope(field, rolls=bool(self.dice))
        known -= {"target"} if not self.is_aimed else set()
        return known - ({"range"} if self.range is None else set())

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        for field in ("switches", "on_success"):
            yield from self.only_with(field, bool(self.dice), "in an action that has `dice`")
        for field in ("needs_sight", "targets"):
            yield from self.only_with(field, self.range is not None, "with `range`")
        yield from not_blank(self, "targets")
        if self.is_attack and not (self.dice and self.is_aimed):
            help = "Give it `dice` and a `range`, or move it to `actions`."
            yield self.clash(None, "An attack is a roll against a target.", help)
        if not any((self.is_attack, self.always, self.on_success, self.switches, self.unscripted)):
            help = "Add `always`, `on-success` or `switches`, or move it to `attacks`."
            yield self.clash(None, "This action does nothing.", help)
        yield from always_misuses(self.always, rolls=bool(self.dice))


@part
class Attack(Action):
    """An action whose roll is opposed by the target's defense, and deals damage."""

    @property
    def is_attack(self) -> bool:
        return True


def actions_phrase(wanted: ActionFilter | None) -> Phrase:
    """A noun for one such action; the form `plural` is for all of them."""
    if wanted in (None, "attacks", "actions"):
        return say(f"noun-{wanted or 'any-actions'}")
    return say("named-action", name=Named("abilities", str(wanted))).tagged("named")


def action_scope(field: str, rolls: bool) -> Scope:
    known = IN_ACTION | SELF | {"own-action", "target", "range"}
    if field == "on_success":
        return known | {"result"}
    return known | {"roll", "pool", "result", "outcome"} if rolls else known


def always_misuses(steps: Sequence[Step], rolls: bool) -> Iterator[Misuse]:
    for before, step in pairwise(steps):
        if step.word == "pay" and before.word != "pay":
            yield step.clash(None, "An action is paid for first.", "Move this step to the top.")
    for step in steps:
        if step.is_early and step.word != "later" and reads_dice(step):
            message = "This applies before the roll, when there are no results to go by."
            yield step.clash(None, message, "Wrap it in `later`, at `after-my-dice`.")
    late = [i for i, step in enumerate(steps) if not (step.is_early or step.prepares)]
    for step in steps[late[0] :] if late and rolls else ():
        if step.is_early:
            message = "This applies before the roll, but is written after a step that follows it."
            yield step.clash(None, message, "Move this step up.")


@part
class Trigger(Ability):
    """Something that happens, or may, at a moment."""

    when: MomentName | None = about("The moment.", default=None)
    of: Filter | None = about("What the piece that the moment is about must be like.", default=None)
    against: Selector | None = about("Who the other party must be.", default=None)
    roll: tuple[RollFilter, ...] = about("Only in these kinds of roll.", default=())
    action: AbilityKey | None = about("Only for this attack or action.", default=None)
    if_: Condition | None = about("It happens only if this holds.", default=None)
    once_per: Period | None = about("A limit on how often it can happen.", default=None)
    used_by: Literal["rival", "that"] | None = about(
        "Who decides and pays for a `may`, when it is not the ability's owner.", default=None
    )
    do: tuple[Step, ...] = about("What happens.", default=())
    may: tuple[Step, ...] = about("What happens if the player wants, in place of `do`.", default=())

    @cached_property
    def moment(self) -> Moment:
        return MOMENTS[self.when] if self.when else NEVER

    @cached_property
    def event(self) -> str:
        return self.moment.event

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.do or self.may

    def bind(self, owner: Context, event: Event) -> Context | None:
        """The context in which it would answer an event, or None if it doesn't."""
        moment = self.moment
        if not self._concerns(owner, event) or moment.variety not in (None, event.variety):
            return None
        if not is_roll_of(self.roll, event.roll):
            return None
        if self.action and not (event.action and event.action.key == self.action):
            return None
        context = owner.copy()
        context.event = event
        if "that" in moment.provides:
            context.that = event.subject
        if "that-much" in moment.provides:
            context.that_much = event.amount
        if moment.other_party:
            setattr(context, moment.other_party, event.other)
        if self.of and not (event.subject and self.of.narrow(context, [event.subject])):
            return None
        if self.against and not includes(self.against, context, event.other):
            return None
        if self.if_ and not self.if_.holds(context):
            return None
        if self.used_by:
            that = context.that and context.that.seat
            context.seat = that if that and self.used_by == "that" else context.rival(asking=False)
        return context

    def _concerns(self, owner: Context, event: Event) -> bool:
        subject = event.subject
        if subject is None:
            return event.seat is None or event.seat.side != owner.side
        match self.moment.whose:
            case "my":
                return subject is owner.me
            case "ally":
                return subject.side == owner.side
            case "enemy":
                return subject.is_enemy_of(owner.side)
        return subject.seat is not None or self._subject_kind == "pieces"

    def could_act(self, context: Context) -> bool:
        return could_act(self.steps, context)

    def resolve(self, context: Context) -> None:
        run_steps(self.steps, context)

    @property
    def _subject_kind(self) -> str:
        if self.moment.whose == "any":
            return "pieces" if self.event in ("displacement", "placement") else "characters"
        return "allies" if self.moment.whose == "ally" else "enemies"

    def moment_phrase(self, this_roll: bool = False) -> Phrase:
        moment = self.moment
        who: Phrase | None = None
        if moment.whose == "my":
            who = phrase_of("self")
        elif moment.whose:
            other = bool(self.of and self.of.other)
            details = self.of and replace(self.of, other=False).details()
            head = say("one", noun=say(f"noun-{self._subject_kind}"), other=other)
            who = say("group", head=head, details=details).tagged("one")
            who = who if details else who.tagged("short")
        against = self.against and phrase_of(self.against)
        action = self.action and Named("abilities", self.action)
        kinds = roll_kinds_phrase(self.roll)
        roll = say("roll-of", who=who, kinds=kinds, against=against, action=action)
        if this_roll:
            roll = say("this-roll")
        uses_amount = mentions((*self.steps, *filter(None, [self.if_])), "that-much")
        phrase = say(
            f"when-{moment.event}",
            who=who,
            roll=roll if "result" in moment.provides or "pool" in moment.provides else None,
            kinds=kinds,
            against=against,
            action=action,
            variety=moment.variety is not None,
            x=say("amount-that-much") if uses_amount and "that-much" in moment.provides else None,
        )
        return self._with_names(phrase)

    def effect_phrase(self, standing_alone: bool = False) -> Phrase:
        """What follows the moment: a clause, or whole sentences if it is to stand alone."""
        if standing_alone and self.do and not self.if_:
            return self._with_names(sentences(self.do))
        effect = clause(self.steps)
        if self.may:
            decider = phrase_of("that") if self.used_by == "that" else None
            effect = say("may", effect=effect, rival=self.used_by == "rival", player_of=decider)
        effect = self._with_names(conditional(self.if_, effect))
        return say("sentence", body=effect) if standing_alone else effect

    def _with_names(self, phrase: Phrase) -> Phrase:
        if self.moment.provides & {"redirectable", "counterable", "incoming"}:
            phrase = substituted(phrase, "moment-thing", say(f"that-{self.event}"))
        if self.moment.provides >= {"that", "target"}:
            phrase = substituted(phrase, "target", say("their-target").tagged("one"))
        that = say("that", noun=say(f"noun-{self._subject_kind}")).tagged("one")
        return substituted(phrase, "that", that) if "that" in self.moment.provides else phrase

    def limit_phrase(self) -> Phrase | None:
        return say(f"once-per-{self.once_per}") if self.once_per else None

    def phrase(self, this_roll: bool = False) -> Phrase:
        """All of it, as one clause."""
        moment, effect = self.moment_phrase(this_roll), self.effect_phrase()
        return say("trigger", limit=self.limit_phrase(), moment=moment, effect=effect)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        known = (scope if "delayed" in scope else scope & _KEPT) | self.moment.provides
        if field in ("do", "may"):
            return known - {"delayed"} | ({OTHER_DECIDES} if self.used_by else set())
        return known

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if self.when is None:
            yield self.clash(None, "Nothing says when this happens.", "Add a `when`.")
            return
        provides = self.moment.provides
        yield from self.one_of("do", "may", "unscripted")
        yield from self.only_with("of", "that" in provides, "with `ally`, `enemy` or `any` moments")
        has_other = self.moment.other_party is not None
        yield from self.only_with("against", has_other, "at a moment that has a second party")
        yield from self.only_with("roll", "names-roll" in provides, "in a roll or for its damage")
        yield from self.only_with("action", "names-action" in provides, "for an action's moments")
        yield from self.only_with("used_by", bool(self.may), "with `may`")
        yield from self.only_with("if_", bool(self.steps), "with `do` or `may`")
        yield from just_one(self, "against")
        yield from not_blank(self, "of")
        if self.once_per in ("roll", "action"):
            what = f"`once-per: {self.once_per}`"
            in_roll = {"roll", "action"} if "names-roll" in provides else set()
            yield from self.needing(self.once_per, provides | in_roll, what, "once_per")
        if self.event == "activation" and self.do and self.is_automatic:
            message = "Nothing can be compulsory between actions: it would never stop happening."
            yield self.clash(
                "do", message, "Write `may`, or use a moment such as `my-actions-start`."
            )
        if self.used_by and any(getattr(each, "player", "me") != "me" for each in walk(self)):
            message = "With `used-by`, it is unclear whose rival `player: rival` means."
            yield self.clash("used_by", message, "Remove one of the two.")

    @property
    def is_automatic(self) -> bool:
        """Whether its `do` happens by itself, as a tactic's does not."""
        return True


@part
class Skill(Trigger):
    """An ability that costs no action points: passive, triggered, or both."""

    name: Text = about("The printed name: one text, or one for each language.")
    stand_in: Text | None = about("Says which of its values no source confirms.", default=None)
    passive: tuple[Step, ...] = about("Effects that hold while it is on the board.", default=())

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return SELF | {STANDING, "active"} if field == "passive" else super().scope_for(field, SELF)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if self.when or self.steps:
            yield from super().misuses(scope)
            return
        if not (self.passive or self.unscripted):
            help = "Add `passive`, or `when` with `do` or `may`."
            yield self.clash(None, "This skill does nothing.", help)
        for field in ("of", "against", "roll", "action", "if_", "once_per", "used_by"):
            yield from self.only_with(field, False, "with `when`")
