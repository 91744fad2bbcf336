"""Which fields go with each verb of an event."""

from typing import NamedTuple

from hexadome_engine.common.hints import listed
from hexadome_engine.common.spec import written_fields, yaml_key
from hexadome_engine.model.reports import Incident
from hexadome_engine.tabletop.faults import Fault, Place


class _Form(NamedTuple):
    sample: str
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


_FORMS = {
    "hits": _Form("by: PLAYER, hits: UNIT, wounds: 3", (), ("by", "wounds", "models", "for_")),
    "destroys": _Form("by: PLAYER, destroys: UNIT", (), ("by", "for_")),
    "burns": _Form("burns: UNIT, marker: 1, wounds: 2", ("marker", "wounds"), ("for_",)),
    "flees": _Form("flees: UNIT, models: 2", (), ("models", "for_")),
    "heals": _Form("heals: UNIT, wounds: 2", ("wounds",)),
    "returns": _Form("returns: UNIT, models: 2", (), ("models", "wounds")),
    "splits": _Form("splits: UNIT, into: {NAME: 5, OTHER: 5}", ("into",)),
    "merges": _Form("merges: [UNIT, OTHER], into: NAME", ("into",)),
    "keeps": _Form("by: PLAYER, keeps: UNIT, for: SECONDARY", ("by", "for_")),
    "claims": _Form("by: PLAYER, claims: SECONDARY", ("by",)),
    "uses": _Form("by: PLAYER, uses: STRATAGEM", ("by",), ("marker", "at", "refunds")),
    "spends": _Form("by: PLAYER, spends: 2", ("by",), ("refunds",)),
    "gains": _Form("by: PLAYER, gains: 1", ("by",)),
    "fades": _Form("fades: RULE"),
}


def verb_of(incident: Incident) -> str:
    """Raises unless it has one, with the fields that go with it."""
    names = (field.name for field in written_fields(Incident))
    given = [name for name in names if getattr(incident, name)]
    verbs = [name for name in given if name in _FORMS]
    if not verbs:
        help = f"Add one of these: {listed(_FORMS)}."
        raise Fault("bad-report", Place(incident), "Nothing says what happens here.", help)
    verb, form = verbs[0], _FORMS[verbs[0]]
    if len(verbs) > 1:
        message = f"An event has one verb, and this has both `{verb}` and `{verbs[1]}`."
        raise Fault("bad-report", Place(incident, verbs[1]), message, "Write two events.")
    if strays := [name for name in given if name not in (verb, *form.needs, *form.takes)]:
        raise misshapen(incident, verb, f"`{yaml_key(strays[0])}` doesn't go with", strays[0])
    if missing := [name for name in form.needs if name not in given]:
        raise misshapen(incident, verb, f"`{yaml_key(missing[0])}` is needed with")
    return verb


def misshapen(incident: Incident, verb: str, complaint: str, field: str | None = None) -> Fault:
    help = f"Write it as `{{{_FORMS[verb].sample}}}`."
    return Fault("bad-report", Place(incident, field or verb), f"{complaint} `{verb}`.", help)
