"""Characters whose power profile lies well outside the published characters'."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs import LoadedPack
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.power.profile import PowerProfile, power_profile
from hexadome_engine.model.cards import Character

UNUSUAL_POWER = Code(
    "unusual-power",
    ("note",),
    """A character can do far more, or far less, than any published one.

    Its power profile is worked out from its mechanics and the odds of its dice, with no games.
    It is also noted when a character matches or beats the published one that is most like it in
    every measure. `hexadome playtest` weighs this with what happens in games, and with
    `--suggest` it looks for the smallest change that makes the character fair.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    attacks:
      submachine-guns-akimbo:
        cost: <1|3>
        dice: [red, orange, orange]
    """,
    is_static=False,
)


def profiles_in(pack: LoadedPack) -> list[PowerProfile]:
    """A shipped pack has none, since its characters are what the others are measured by."""
    characters = (item for item in pack.items if isinstance(item, Character))
    return [power_profile(each, pack.library) for each in characters if not pack.is_shipped]


def power_notes(pack: LoadedPack, profile: PowerProfile) -> Iterator[Diagnostic]:
    if profile.findings:
        first, *rest = profile.findings
        also = "".join(f" It also {each.text}." for each in rest)
        yield UNUSUAL_POWER.at(
            pack.locate(profile.character, "name"),
            f"{name_of(profile.character)} {first.text}.{also}",
            f"To bring it into line, {first.advice}. A playtest tells how much it matters.",
        )
