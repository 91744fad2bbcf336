"""Effects that make no sense where they stand, and prose that stands in for effects."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex, Placed, sides_of
from hexadome_builder.checks.dead.preconditions import only_gives_points
from hexadome_builder.checks.dead.reachability import DEAD_EFFECT
from hexadome_builder.common.diagnostics import Diagnostic, closest_match
from hexadome_builder.packs import LoadedPack
from hexadome_builder.wording.inline_icons import icons_by_word, unknown_icons
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Action, Worded
from hexadome_engine.effects.selectors import Filter
from hexadome_engine.effects.validation import misuses_in
from hexadome_engine.language.passives.grants import LiftLimit
from hexadome_engine.language.passives.permissions import WidenTargets
from hexadome_engine.language.passives.visibility import Ignore
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.language.verbs.terrain import Put
from hexadome_engine.language.verbs.tokens import Impose
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Minion
from hexadome_engine.model.items import Item

SENSELESS_EFFECT = Code(
    "senseless-effect",
    ("error",),
    """An effect has parts that don't go together, or lacks one that it needs.

    Each field is fine by itself, but the game could not follow the whole, or would ignore some of
    it while the card still printed it. The message says which part, and what to write instead.
    """,
    """
    == tactics/sprint.yaml
    name: Sprint
    when: my-activation
    do:
      - modify: {attribute: speed, by: 1<|, until: round-ends>}
    """,
)
UNKNOWN_NAME = Code(
    "unknown-name",
    ("error",),
    """An effect speaks of someone, such as `target`, who isn't there at that moment.

    A roll and an aimed action have a `target`; a moment about an ally or an enemy has a `that`.
    Anywhere else, say whom the player picks.
    """,
    """
    == tactics/glare.yaml
    name: Glare
    when: my-activation
    do:
      - impose: {state: dazzled, who: <target|{one: enemies, range: 1-3}>}
    """,
)
WRONG_MOMENT = Code(
    "wrong-moment",
    ("error",),
    """A step can't be done at the moment that it is written for.

    Dice can be added only to a roll, damage prevented only while it is on its way, and so on.
    """,
    """
    == tactics/steady.yaml
    name: Steady
    when: <my-activation|before-my-roll>
    do:
      - add: {dice: [orange]}
    """,
)
EMPTY_RANGE = Code(
    "empty-range",
    ("error",),
    """Nothing can be within a range.

    Its larger number comes first, or it starts further away than the board is wide, or it lets an
    attack reach only the attacker.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    actions:
      medikit: {range: <5-2|2-5>}
    """,
)
UNSCRIPTED = Code(
    "unscripted",
    ("warning",),
    """An ability, or a part of one, is written as prose, so nothing tests it.

    The prose prints with a mark, but no game plays it and no check reads it. Any steps beside it
    are played. If the effect language can't say it, accept this warning in the item's file.
    """,
    """
    == tactics/regroup.yaml
    name: Regroup
    when: my-activation
    <unscripted: Draw a tactic.|do: [draw: {tactics: 1}]>
    """,
)
UNKNOWN_ICON = Code(
    "unknown-icon",
    ("error",),
    """A word in square brackets is not the name of an icon.

    In `says` and `unscripted`, a symbol, attribute or die in square brackets prints as its icon.
    """,
    """
    == tactics/wild-guess.yaml
    name: Wild Guess
    when: before-my-roll
    unscripted: If you guess your roll aloud, add [<sucess|success>].
    accept: {unscripted: A program can't guess aloud.}
    """,
)


def effect_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    pack = index.pack
    for misuse in misuses_in(item):
        span = pack.locate(misuse.part, misuse.field)
        yield Diagnostic("error", misuse.code, misuse.message, misuse.help, span)
    for placed in index.parts(item):
        part = placed.part
        if isinstance(part, Worded):
            yield from _prose(pack, part)
        if isinstance(part, Action):
            yield from _reach(pack, part)
        if isinstance(part, Impose | Pay):
            yield from _stacking(pack, part)
        if isinstance(part, Put | Character):
            yield from _supplies(pack, part)
        if isinstance(item, Minion) and not placed.is_lent:
            yield from _minions_duration(pack, part)
        terrain = pack.library.terrain.get(part.what) if isinstance(part, Ignore) else None
        if terrain and terrain.blocked:
            message = f"`{short_id(terrain.id)}` is a blocked hex, which nobody can ignore."
            yield SENSELESS_EFFECT.at(pack.locate(part, "what"), message, "Write `what: sight`.")
        if terrain and terrain.obstacle and not terrain.stops_sight:
            message = (
                f"Everybody sees through `{short_id(terrain.id)}`, so ignoring it does nothing."
            )
            help = "To take away the cover that it gives, use `deny-cover`."
            yield SENSELESS_EFFECT.at(pack.locate(part, "what"), message, help)
        if not pack.broken:
            yield from _abilities_named(index, part)
            yield from _idle_exemptions(index, placed)


def _abilities_named(index: PackIndex, part: Part) -> Iterator[Diagnostic]:
    if isinstance(part, LiftLimit) and not any(
        skill.once_per for skill in index.skills.get(part.skill, ())
    ):
        message = f"`{part.skill}` is not a skill that has `once-per`."
        span = index.locate(part, "skill")
        yield SENSELESS_EFFECT.at(span, message, "Name a skill that has a limit.")
    action = getattr(part, "action", None)
    if isinstance(action, str) and action in index.skills and action not in index.actions:
        message = f"`{action}` is a skill, not an attack or an action."
        span = index.locate(part, "action")
        yield SENSELESS_EFFECT.at(span, message, "Name an attack or an action.")
    if isinstance(part, Perform) and part.who not in ("self", "active"):
        named = index.actions.get(part.action or "", ())
        if never := only_gives_points(part, named):
            yield SENSELESS_EFFECT.at(index.locate(part, "action"), f"{never.why}.", never.help)


def _idle_exemptions(index: PackIndex, placed: Placed) -> Iterator[Diagnostic]:
    part, owner = placed.part, index.owner(placed)
    if isinstance(part, LiftLimit) and part.who == "self" and owner:
        holders = [side.skills for side in sides_of(owner)]
        holders += [scenario.rules for scenario in index.library.scenarios.values()]
        if not any(part.skill in skills for skills in holders):
            message = f"`{short_id(owner.id)}` has no skill `{part.skill}`, and this gives none."
            help = "Name one of its own skills, or `grant` it a `trigger`."
            yield DEAD_EFFECT.at(index.locate(part, "skill"), message, help)
    named = index.actions.get(part.action or "", ()) if isinstance(part, WidenTargets) else ()
    if named and not any(isinstance(action.targets, Filter) for action in named):
        message = f"`{named[0].key}` has no `targets` to widen. No attack is ever aimed at an ally."
        help = "Name an action that has `targets`, or `modify` its range."
        yield DEAD_EFFECT.at(index.locate(part, "action"), message, help)


def _reach(pack: LoadedPack, action: Action) -> Iterator[Diagnostic]:
    if action.range is None or action.range.low > action.range.high:
        return
    span = pack.locate(action, "range")
    widest = max((2 * board.radius for board in pack.library.boards.values()), default=None)
    if action.is_attack and action.range.high == 0:
        message = "Range 0 is the attacker itself, and an attack needs an enemy."
        yield EMPTY_RANGE.at(span, message, "Write `range: 1` for an adjacent enemy.")
    elif widest and action.range.low > widest and not pack.broken:
        message = f"No two hexes are more than {widest} apart, so nothing is ever in this range."
        yield EMPTY_RANGE.at(span, message, "Start the range at a smaller number.")


def _supplies(pack: LoadedPack, part: Put | Character) -> Iterator[Diagnostic]:
    if isinstance(part, Put):
        terrain = pack.library.terrain.get(part.terrain or "")
        if part.decoys and terrain and not terrain.face_down:
            message = f"`{short_id(terrain.id)}` is put face up, so a decoy would fool nobody."
            help = "Give the terrain `face-down: true`, or remove `decoys`."
            yield SENSELESS_EFFECT.at(pack.locate(part, "decoys"), message, help)
        return
    for id, amount in part.resources.items():
        if (resource := pack.library.resources.get(id)) and not 0 <= amount <= resource.cap:
            message = f"Nobody can have {amount} of `{short_id(id)}`."
            help = f"Write 0 to {resource.cap}, or change the resource's `cap`."
            yield SENSELESS_EFFECT.at(pack.locate(part, "resources", id), message, help)


def _minions_duration(pack: LoadedPack, part: Part) -> Iterator[Diagnostic]:
    if getattr(part, "until", None) == "my-next-activation":
        message = "A minion never activates, so this would never end."
        yield SENSELESS_EFFECT.at(pack.locate(part, "until"), message, "Write `until: round-ends`.")


def _stacking(pack: LoadedPack, step: Impose | Pay) -> Iterator[Diagnostic]:
    if isinstance(step, Impose):
        field, several = "amount", step.amount != 1
    else:
        from_one = isinstance(step.from_, str) and step.from_ != "chosen"
        field, several = "tokens", from_one and isinstance(step.tokens, int) and step.tokens > 1
    state = pack.library.states.get(step.state or "")
    if state and several and not state.stacks:
        message = f"`{short_id(state.id)}` doesn't stack, so a character has one token at most."
        yield SENSELESS_EFFECT.at(pack.locate(step, field), message, f"Remove `{field}`.")


def _prose(pack: LoadedPack, part: Worded) -> Iterator[Diagnostic]:
    if part.unscripted:
        yield UNSCRIPTED.at(
            pack.locate(part, "unscripted"),
            "This prose is printed, but no game plays it and no check reads it.",
            "Write it in the effect language if you can: docs/cookbook.md has recipes.",
        )
    for field, text in (("says", part.says), ("unscripted", part.unscripted)):
        for language, prose in text.by_language.items() if text else ():
            for word in unknown_icons(prose, pack.library):
                icons = icons_by_word(pack.library)
                guess = closest_match(word, icons)
                help = f"Did you mean [{guess}]?" if guess else f"The icons are {', '.join(icons)}."
                span = pack.locate(part, field, language or None)
                yield UNKNOWN_ICON.at(span, f"There is no icon [{word}].", help)
