"""Effects that make no sense where they stand, and prose that stands in for effects."""

from collections.abc import Iterator

from hexadome_builder.diagnostics import Diagnostic, near
from hexadome_builder.loading import LoadedPack
from hexadome_builder.wording.prose import icons_by_word, unknown_icons
from hexadome_engine.language.abilities import Ability, Action, Skill
from hexadome_engine.language.passives.grants import LiftLimit
from hexadome_engine.language.sense import misuses_in
from hexadome_engine.language.verbs.tokens import Impose
from hexadome_engine.spec import Part, walk
from hexadome_engine.values import short_id


def effect_checks(pack: LoadedPack) -> Iterator[Diagnostic]:
    abilities = [part for item in pack.library.items() for part in walk(item)]
    actions = {each.key for each in abilities if isinstance(each, Action)}
    skills = {each.key for each in abilities if isinstance(each, Skill)}
    limited = {each.key for each in abilities if isinstance(each, Skill) and each.once_per}
    for item in pack.items:
        for misuse in misuses_in(item):
            span = pack.locate(misuse.part, misuse.field)
            yield Diagnostic("error", misuse.code, misuse.message, misuse.help, span)
        for part in walk(item):
            if isinstance(part, Ability):
                yield from _unscripted(pack, part)
            if isinstance(part, Impose):
                yield from _stacking(pack, part)
            if isinstance(part, LiftLimit) and part.skill not in limited:
                message = f"`{part.skill}` is not a skill that has `once-per`."
                yield _senseless(pack, part, "skill", message, "Name a skill that has a limit.")
            if (action := getattr(part, "action", None)) in skills - actions:
                message = f"`{action}` is a skill, not an attack or an action."
                yield _senseless(pack, part, "action", message, "Name an attack or an action.")


def _senseless(pack: LoadedPack, part: Part, field: str, message: str, help: str) -> Diagnostic:
    return Diagnostic("error", "senseless-effect", message, help, pack.locate(part, field))


def _stacking(pack: LoadedPack, step: Impose) -> Iterator[Diagnostic]:
    state = pack.library.states.get(step.state)
    if state and not state.stacks and step.amount != 1:
        message = f"`{short_id(state.id)}` doesn't stack, so a character has one token at most."
        yield _senseless(pack, step, "amount", message, "Remove `amount`.")


def _unscripted(pack: LoadedPack, ability: Ability) -> Iterator[Diagnostic]:
    if ability.unscripted is None:
        return
    yield Diagnostic(
        "warning",
        "unscripted",
        "This prose is printed, but no game plays it and no check reads it.",
        "Write it in the effect language if you can: docs/cookbook.md has recipes.",
        pack.locate(ability, "unscripted"),
    )
    icons = icons_by_word(pack.library)
    for language, prose in ability.unscripted.by_language.items():
        for word in unknown_icons(prose, pack.library):
            guess = near(word, icons)
            help = f"Did you mean [{guess}]?" if guess else f"The icons are {', '.join(icons)}."
            span = pack.locate(ability, "unscripted", language or None)
            yield Diagnostic("error", "unknown-icon", f"There is no icon [{word}].", help, span)
