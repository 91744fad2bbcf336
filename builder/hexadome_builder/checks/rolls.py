"""Switches that can't be paid, and rolls that can't succeed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from hexadome_builder.checks.boosts import PLENTY, Boost, RollOf, Tray, boosts_in
from hexadome_builder.checks.codes import Code
from hexadome_builder.checks.survey import Placed, Survey, sides_of
from hexadome_builder.diagnostics import Diagnostic, Severity
from hexadome_builder.playing.catalogue import price_of
from hexadome_engine.content.cards import Character, Profile
from hexadome_engine.content.items import Item
from hexadome_engine.content.scenarios import Edition
from hexadome_engine.language.abilities import Action, Switch
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.values import Symbol, short_id

UNPAYABLE_SWITCH = Code(
    "unpayable-switch",
    ("error", "warning", "note"),
    """The dice can't show the symbols that a switch costs.

    The best roll counts, with a critical as two of its kind, and with all that the character
    brings: skills, its own tactics, the states it imposes, cover, and what other switches add. An
    action's switch has only that action's roll; a general switch has any of the character's.

    It is an error if no card could make up the price, and a warning if only other cards could. It
    is a note if the dice show the right symbols, and one standard tactic would give enough of them.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    actions:
      medikit:
        dice: [orange]
        switches:
          - spend: [<critical-block|block>]
            do:
              - heal: {who: self}
    """,
)
NO_SUCCESS = Code(
    "no-success",
    ("warning", "error"),
    """A roll needs a success, and none of its dice has one.

    Its `on-success` effect never applies, or the attack never deals damage. Black and green dice
    show no success. It is a warning if a tactic from outside the character could add one, and an
    error if nothing could.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    actions:
      medikit:
        dice: [<green|orange>]
        on-success:
          - heal: {who: target}
    """,
)

Help = Literal["none", "one-standard-tactic", "other-cards", "hopeless"]
"""What a roll needs from beyond the character to reach a price."""


def roll_checks(survey: Survey, item: Item) -> Iterator[Diagnostic]:
    if survey.pack.broken or survey.edition is None:
        return
    abilities = [each for each in survey.parts(item) if isinstance(each.part, Switch | Action)]
    if not abilities:
        return
    judge = _Judge(survey, survey.edition, item)
    for placed in abilities:
        if isinstance(placed.part, Switch) and (rolls := judge.rolls_for(placed)):
            yield from _payable(survey, judge, placed, placed.part, rolls)
        if isinstance(placed.part, Action) and placed.part.dice:
            yield from _can_succeed(survey, judge, placed, placed.part)


class _Judge:
    def __init__(self, survey: Survey, edition: Edition, item: Item) -> None:
        self._survey, self._edition = survey, edition
        self.tray = Tray(survey.library.dice, edition.dice_per_colour)
        self._kit = survey.kit(item)
        self._own = [
            *boosts_in(self._kit),
            Boost(adds=edition.cover, kinds=("combat",)),
            Boost(adds=edition.disengage_support * (edition.team_size - 1), kinds=("brawn",)),
        ]

    def rolls_for(self, switch: Placed) -> list[RollOf]:
        """Empty if it can't be told who rolls."""
        holder, owner = switch.around[-1], self._survey.owner(switch)
        if isinstance(holder, Action):
            return [_roll_of(holder)] if holder.dice else []
        if isinstance(holder, Profile):
            return self._rolls_of(holder)
        if owner and isinstance(holder, Grant | Extend) and holder.who == "self":
            rolls = [roll for side in sides_of(owner) for roll in self._rolls_of(side)]
            if isinstance(holder, Extend):
                return [r for r in rolls if r.action and r.action.is_among(holder.action)]
            return rolls
        return []

    def help_needed(self, price: Sequence[Symbol], rolls: Sequence[RollOf]) -> Help:
        def pays(*extra: Boost) -> bool:
            return any(self.tray.can_pay(price, roll, [*self._own, *extra]) for roll in rolls)

        if pays():
            return "none"
        survey = self._survey
        standard = (survey.library.tactics[id] for id in self._edition.standard_tactics)
        if any(pays(*boosts_in(survey.parts(tactic))) for tactic in standard):
            return "one-standard-tactic"
        return "other-cards" if pays(*_shared_boosts(survey)) else "hopeless"

    def _rolls_of(self, profile: Profile) -> list[RollOf]:
        granted = [part.action or part.attack for part, _ in self._kit if isinstance(part, Grant)]
        actions: list[Action] = [
            *(self._survey.library.actions[id] for id in self._edition.common_actions),
            *profile.attacks.values(),
            *profile.actions.values(),
            *filter(None, granted),
        ]
        return [
            RollOf("defense", profile.defense),
            RollOf("brawn", profile.brawn),
            RollOf("agility", profile.agility),
            *(_roll_of(action) for action in actions if action.dice),
        ]


@lru_cache(maxsize=1)
def _shared_boosts(survey: Survey) -> list[Boost]:
    counts = Counter(boosts_in(survey.shared_steps))
    return [boost for boost, count in counts.items() for _ in range(min(count, PLENTY))]


def _roll_of(action: Action) -> RollOf:
    return RollOf("attack" if action.is_attack else "action", action.dice, action)


def _severity(survey: Survey, placed: Placed, help: Help) -> Severity:
    """Where anyone might be rolling, that character's own skills might help."""
    is_personal = isinstance(survey.owner(placed), Character)
    return "error" if help == "hopeless" and is_personal else "warning"


def _payable(
    survey: Survey, judge: _Judge, placed: Placed, switch: Switch, rolls: Sequence[RollOf]
) -> Iterator[Diagnostic]:
    help = judge.help_needed(switch.spend, rolls)
    if help == "none":
        return
    absent = [
        symbol
        for symbol in dict.fromkeys(switch.spend)
        if not any(judge.tray.shows(symbol, roll.printed) for roll in rolls)
    ]
    severity = _severity(survey, placed, help)
    if help == "one-standard-tactic" and not absent:
        severity = "note"
    which = f"of {_dice(rolls[0])}" if len(rolls) == 1 else "of this character"
    unless = "" if help == "hopeless" else ", unless a card from elsewhere adds to it"
    why = f"No die there shows `{absent[0]}`. " if absent else ""
    yield UNPAYABLE_SWITCH.at(
        survey.locate(switch, "spend"),
        f"No roll {which} can pay {price_of(switch)}{unless}.",
        f"{why}Change the price, or roll dice that show more of these symbols.",
        severity,
    )


def _can_succeed(
    survey: Survey, judge: _Judge, placed: Placed, action: Action
) -> Iterator[Diagnostic]:
    only_damage = action.is_attack and not (action.switches or action.always or action.unscripted)
    roll = _roll_of(action)
    if not (action.on_success or only_damage):
        return
    if (help := judge.help_needed(["success"], [roll])) == "none":
        return
    dice = [id for id in survey.library.dice if judge.tray.shows("success", (id,))]
    outcome = "its `on-success` can't apply" if action.on_success else "this attack deals no damage"
    unless = "" if help == "hopeless" else " unless a tactic adds one"
    yield NO_SUCCESS.at(
        survey.locate(action, "dice"),
        f"A roll of {_dice(roll)} never shows a success, so {outcome}{unless}.",
        f"Add a die that has one: {', '.join(map(short_id, dice[:8]))}.",
        _severity(survey, placed, help),
    )


def _dice(roll: RollOf) -> str:
    return " + ".join(map(short_id, roll.printed[:12]))
