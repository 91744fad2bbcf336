"""How selectors read: the words for the pieces and hexes that an effect is about."""

from collections.abc import Iterator, Sequence
from typing import get_args

from hexadome_engine.language.phrases import Argument, Icons, Named, Phrase, listing, say, within
from hexadome_engine.language.selectors import ADJACENT, Area, Filter, Group, Kind, Selector, Spot
from hexadome_engine.values import UNLIMITED, Range


def phrase_of(selector: Selector | Spot) -> Phrase:
    if isinstance(selector, str):
        return _name_phrase(selector)
    return _spot_phrase(selector) if isinstance(selector, Spot) else group_phrase(selector)


def group_phrase(group: Group, another: bool = False) -> Phrase:
    quantifier = "one" if group.one else "several" if group.several else "every"
    noun = say(f"noun-{group.kind}")
    head = say(quantifier, noun=noun, other=group.other or another, up_to=group.up_to)
    whole = say("group", head=head, details=piece_details(group))
    return whole.tagged("one" if group.one else "many", quantifier)


def range_phrase(reach: Range, needs_sight: bool) -> Phrase:
    return say("range", icon=Icons(("range" if needs_sight else "range-no-sight",)), figures=reach)


def piece_details(wanted: Filter, who: Phrase | None = None) -> Argument | None:
    """What narrows it down, to follow a noun; or, with `who`, as statements about it."""
    phrases = [*_area_phrases(wanted, who), *_piece_phrases(wanted, who)]
    if wanted.other and (who or not isinstance(wanted, Group)):
        phrases.append(say("other-than", who=who, piece=phrase_of("self")))
    options = (piece_details(each, who) for each in wanted.any_of)
    either = listing("or-else" if who else "or", options)
    return _joined("and" if who else "details", phrases, either)


def hex_details(spot: Spot) -> Argument | None:
    """What narrows it down, to follow "a hex"."""
    phrases = list(_area_phrases(spot, None))
    if spot.holds:
        phrases.append(say("holding", piece=phrase_of(spot.holds)))
    if spot.free:
        phrases.append(say("unoccupied"))
    if spot.marker:
        phrases.append(say("with-marker", marker=say(f"marker-{spot.marker}")))
    if spot.hex:
        phrases.append(say("at-hex", hex=str(spot.hex)))
    return _joined("details", phrases, listing("or", map(hex_details, spot.any_of)))


def _spot_phrase(spot: Spot) -> Phrase:
    details = hex_details(spot)
    if isinstance(details, Phrase) and details.key == "with-marker":
        return say(f"marker-{spot.marker}").tagged("one", "hex")
    return say("hex", details=details).tagged("one")


def _area_phrases(area: Area, who: Phrase | None) -> Iterator[Phrase]:
    if area.range:
        origin = phrase_of(area.from_hex or area.from_ or "self")
        if area.range == ADJACENT:
            yield say("next-to", who=who, origin=origin)
        elif area.range == Range(0, 0) and isinstance(area, Spot):
            yield say("under", origin=origin)
        elif area.range == Range(0, UNLIMITED) and area.needs_sight:
            yield say("in-sight", who=who, origin=origin)
        else:
            reach = range_phrase(area.range, area.needs_sight)
            named = origin if area.from_ not in (None, "self") or area.from_hex else None
            yield say("at-range", who=who, range=reach, origin=named)
    if area.next_to:
        yield say("next-to", who=who, origin=phrase_of(area.next_to))
    if area.next_to_hex:
        yield say("next-to", who=who, origin=phrase_of(area.next_to_hex))
    if area.in_range:
        yield say("in-range", who=who)
    if area.in_:
        key = "with-terrain" if isinstance(area, Spot) else "in-terrain"
        yield say(key, who=who, terrain=Named("terrain", area.in_))
    if area.zone:
        yield say("in-zone", who=who, zone=say(f"zone-{area.zone}"))
    if area.outside:
        yield say("outside-zone", who=who, zone=say(f"zone-{area.outside}"))


def _piece_phrases(wanted: Filter, who: Phrase | None) -> Iterator[Phrase]:
    if wanted.where:
        yield say(f"on-{wanted.where}", who=who)
    if wanted.is_ in get_args(Kind):
        yield say("being", who=who, piece=say("one", noun=say(f"noun-{wanted.is_}")))
    elif wanted.is_:
        yield say("being", who=who, piece=_name_phrase(wanted.is_))
    if wanted.minion:
        yield say("of-sort", who=who, minion=Named("minions", wanted.minion))
    if wanted.captain is not None:
        yield say("being-captain" if wanted.captain else "not-captain", who=who)
    if wanted.activated is not None:
        yield say("activated" if wanted.activated else "not-activated", who=who)
    if wanted.side_of:
        yield say("on-side", who=who, piece=phrase_of(wanted.side_of))
    if wanted.with_state:
        yield say("with-state", who=who, states=_states_phrase(wanted.with_state))
    if wanted.without_state:
        yield say("without-state", who=who, states=_states_phrase(wanted.without_state))
    if wanted.damaged is not None:
        yield say("damaged" if wanted.damaged else "undamaged", who=who)
    for name, figures in [("damage", wanted.damage), *wanted.attributes]:
        if figures:
            yield say("with-figure", who=who, icon=Icons((name,)), range=figures)
    if wanted.lowered:
        yield say("lowered", who=who, icon=Icons((wanted.lowered,)))
    if wanted.sees:
        yield say("seeing", who=who, piece=phrase_of(wanted.sees))
    if wanted.in_cover is not None:
        key = "in-cover" if wanted.in_cover else "out-of-cover"
        yield say(key, who=who, piece=phrase_of("self"))
    if wanted.active is not None:
        yield say("being-active" if wanted.active else "not-active", who=who)


def _joined(joint: str, phrases: Sequence[Phrase], either: Argument | None) -> Argument | None:
    details: list[Argument] = [*phrases]
    if either:
        details.append(say("one-or-other", options=either) if phrases else either)
    # A detail that followed "next to an ally" would seem to be about the ally.
    return listing(joint, sorted(details, key=_is_nested))


def _is_nested(detail: Argument) -> bool:
    return any(isinstance(each, Phrase) and each.key in ("group", "hex") for each in within(detail))


def _name_phrase(name: str) -> Phrase:
    return say(name).tagged("you" if name == "self" else "one")


def _states_phrase(states: Sequence[str]) -> Argument | None:
    return listing("or", (say("any-state") if s == "any" else Named("states", s) for s in states))
