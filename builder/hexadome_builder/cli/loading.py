"""How the commands load packs, and stop at their errors."""

from collections.abc import Sequence

import click

from hexadome_builder.checks import static_checks, static_report
from hexadome_builder.checks.static.card_rules import TACTIC_COUNT
from hexadome_builder.checks.static.effects import SENSELESS_EFFECT, UNKNOWN_NAME, WRONG_MOMENT
from hexadome_builder.cli.failures import fail, failing_on_load_error
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.common.reporting import Format
from hexadome_builder.packs import Loaded, LoadedPack, load_packs
from hexadome_builder.packs.load.discovery import pack_around, shipped_besides
from hexadome_builder.packs.load.loader import load_one

_MEANINGLESS = (UNKNOWN_NAME.name, WRONG_MOMENT.name, SENSELESS_EFFECT.name)


def remind_of_own_pack(targets: Sequence[str]) -> None:
    """Someone who runs this inside their pack, without naming it, expects it to be used."""
    if not targets and (own := pack_around()):
        click.echo(
            f"No pack was named, so these are the shipped ones. For yours, add: {own}", err=True
        )


def load_playable(targets: Sequence[str], format: Format = "text") -> Loaded:
    """The packs, if they have no errors. Otherwise reports the errors and exits with status 1."""
    remind_of_own_pack(targets)
    loaded = load_packs(targets)
    if errors := errors_in(static_report(loaded)):
        fail(errors, format, "These cards can't be played yet")
    return loaded


def load_with_shipped(packs: Sequence[str], format: Format) -> Loaded:
    """Like `load_playable`, but a character may still lack its tactics: no deck is dealt here."""
    shipped = shipped_besides(packs)
    loaded = load_packs([*packs, *shipped.values()], shipped_examples=False)
    own = [pack for pack in loaded.packs if not pack.broken and pack.manifest.id not in shipped]
    found = [*loaded.diagnostics, *(each for pack in own for each in static_checks(pack))]
    if errors := [each for each in errors_in(found) if each.code != TACTIC_COUNT.name]:
        fail(errors, format)
    return loaded


def load_wordable(target: str, format: Format = "text", heading: str = "") -> LoadedPack:
    """One pack, if every ability in it has a meaning to put into words."""
    with failing_on_load_error(format, heading):
        pack = load_one(target)
    if errors := [each for each in errors_in(static_checks(pack)) if each.code in _MEANINGLESS]:
        fail(errors, format, heading)
    return pack
