"""Switches that can't be paid, and rolls that can't succeed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, islice

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex, Placed, sides_of
from hexadome_builder.checks.static.boosts import PLENTY, BestRolls, Boost, RollOf, boosts_in
from hexadome_builder.common.diagnostics import Diagnostic, Severity
from hexadome_builder.common.english import joined
from hexadome_builder.simulation.games.catalogue import name_of, price_of
from hexadome_engine.common.values import Symbol, short_id
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.model.cards import Character, Profile
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Edition

UNPAYABLE_SWITCH = Code(
    "unpayable-switch",
    ("error", "warning"),
    """The dice can't show the symbols that a switch costs.

    The best roll counts, with a critical as two of its kind, and with what the character's own
    skills and other switches add. An action's switch has only that action's roll; a general switch
    has any of the character's.

    It is an error if no card could make up the price, and a warning that names them if only a
    tactic, a state, cover or a teammate could. If that is the design, accept the warning.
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
    show no success. It is a warning if that names them if a tactic, a state or a teammate could add
    one, and an error if nothing could.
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

_MOST_NAMED = 3
_MOST_TRIED = 40


def roll_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    if index.pack.broken or index.edition is None:
        return
    for placed in index.parts(item):
        part = placed.part
        if isinstance(part, Switch):
            yield from _RollAnalysis(index, index.edition, placed).payable(part)
        if isinstance(part, Action) and part.dice:
            yield from _RollAnalysis(index, index.edition, placed).can_succeed(part)


class _RollAnalysis:
    """The rolls that one switch or action has, and what could be added to them."""

    def __init__(self, index: PackIndex, edition: Edition, ability: Placed) -> None:
        self._index, self._edition, item = index, edition, ability.item
        self._owner = index.owner(ability)
        self._best_rolls = BestRolls(index.library.dice, edition.dice_per_colour)
        self._kit = index.kit(item)
        # What is printed on the card, or on its character's, is there in every game.
        at_hand = [each.item is item or isinstance(each.item, Character) for each in self._kit]
        self._own = boosts_in(compress(self._kit, at_hand))
        self._kit_beyond = [each for each, own in zip(self._kit, at_hand, strict=True) if not own]
        self._rolls = self._rolls_for(ability)

    def payable(self, switch: Switch) -> Iterator[Diagnostic]:
        rolls = self._rolls
        if not rolls or self._pays(switch.spend):
            return
        helpers = self._helpers(switch.spend)
        absent = [
            symbol
            for symbol in dict.fromkeys(switch.spend)
            if not any(self._best_rolls.shows(symbol, roll.printed) for roll in rolls)
        ]
        which = f"of {_dice(rolls[0].printed)}" if len(rolls) == 1 else "of this character"
        why = f"No die there shows `{absent[0]}`. " if absent else ""
        yield UNPAYABLE_SWITCH.at(
            self._index.locate(switch, "spend"),
            f"No roll {which} can pay {price_of(switch)}{_only_with(helpers)}.",
            f"{why}Change the price, or roll dice that show more of these symbols.",
            self._severity(helpers),
        )

    def can_succeed(self, action: Action) -> Iterator[Diagnostic]:
        has_effects = action.switches or action.always or action.unscripted
        needs_one = action.on_success or (action.is_attack and not has_effects)
        if not needs_one or self._pays(["success"]):
            return
        helpers = self._helpers(["success"])
        dice = [id for id in self._index.library.dice if self._best_rolls.shows("success", (id,))]
        so = "its `on-success` can't apply" if action.on_success else "this attack deals no damage"
        yield NO_SUCCESS.at(
            self._index.locate(action, "dice"),
            f"A roll of {_dice(action.dice)} never shows a success, so {so}{_only_with(helpers)}.",
            f"Add a die that has one: {', '.join(map(short_id, dice[:8]))}.",
            self._severity(helpers),
        )

    def _severity(self, helpers: Sequence[str]) -> Severity:
        """Where anyone might be rolling, that character's own skills might help."""
        return "error" if self._owner and not helpers else "warning"

    def _rolls_for(self, ability: Placed) -> list[RollOf]:
        """Empty if it can't be told who rolls."""
        holder = ability.part if isinstance(ability.part, Action) else ability.around[-1]
        if isinstance(holder, Action):
            return [_roll_of(holder)] if holder.dice else []
        if isinstance(holder, Profile):
            return self._rolls_of(holder)
        if self._owner and isinstance(holder, Grant | Extend) and holder.who == "self":
            rolls = [roll for side in sides_of(self._owner) for roll in self._rolls_of(side)]
            if isinstance(holder, Extend):
                return [r for r in rolls if r.action and r.action.is_among(holder.action)]
            return rolls
        return []

    def _pays(self, price: Sequence[Symbol], *more: Boost) -> bool:
        return any(self._best_rolls.can_pay(price, r, [*self._own, *more]) for r in self._rolls)

    def _helpers(self, price: Sequence[Symbol]) -> list[str]:
        """What could make up a price that the card itself can't. Empty if nothing could."""
        edition = self._edition
        offers = {
            **_by_card(self._kit_beyond),
            "cover": [Boost(adds=edition.cover, kinds=("combat",))],
            "allies who join in a brawn roll": [
                Boost(adds=edition.disengage_support * (edition.team_size - 1), kinds=("brawn",))
            ],
        }
        offers |= {name: b for name, b in _shared_offers(self._index).items() if name not in offers}
        useful = {
            name: boosts
            for name, boosts in offers.items()
            if any(boost.serves(roll) for boost in boosts for roll in self._rolls)
        }
        counts = Counter(boost for boosts in useful.values() for boost in boosts)
        together = (boost for boost, count in counts.items() for _ in range(min(count, PLENTY)))
        if not self._pays(price, *together):
            return []
        tried = list(useful)[:_MOST_TRIED]
        if alone := [name for name in tried if self._pays(price, *useful[name])]:
            return alone
        lacking = [s for s in price if not self._pays([s] * price.count(s))] or price
        adding = (
            name
            for name in tried
            if any(
                self._best_rolls.shows(s, b.adds + b.becomes) for b in useful[name] for s in lacking
            )
        )
        return [f"several cards at once, such as {joined(list(islice(adding, 2)) or tried[:2])}"]

    def _rolls_of(self, profile: Profile) -> list[RollOf]:
        granted = [part.action or part.attack for part, _ in self._kit if isinstance(part, Grant)]
        actions: list[Action] = [
            *(self._index.library.actions[id] for id in self._edition.common_actions),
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
def _shared_offers(index: PackIndex) -> dict[str, list[Boost]]:
    standard = index.edition.standard_tactics if index.edition else ()
    return _by_card(sorted(index.shared_steps, key=lambda each: each.item.id not in standard))


def _by_card(parts: Iterable[Placed]) -> dict[str, list[Boost]]:
    """Under each card's name, so the two copies of a standard tactic count together."""
    offers: dict[str, list[Boost]] = {}
    for placed in parts:
        if boosts := boosts_in([placed]):
            offers.setdefault(name_of(placed.item), []).extend(boosts)
    return offers


def _roll_of(action: Action) -> RollOf:
    return RollOf("attack" if action.is_attack else "action", action.dice, action)


def _only_with(helpers: Sequence[str]) -> str:
    named = [*helpers[:_MOST_NAMED], *(["others"] if helpers[_MOST_NAMED:] else [])]
    return f", except with help from {joined(named, 'or')}" if helpers else ""


def _dice(pool: Sequence[str]) -> str:
    return " + ".join(map(short_id, pool[:12]))
