"""How selectors read: the words for the pieces and hexes that an effect is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast, get_args

from hexadome_engine.common.values import UNLIMITED, Range
from hexadome_engine.effects.phrases import (
    Argument,
    Icons,
    Listing,
    Named,
    Phrase,
    listing,
    phrases_in,
    rewritten,
    say,
)
from hexadome_engine.effects.selectors import (
    ADJACENT,
    Area,
    Filter,
    Group,
    Kind,
    Name,
    Selector,
    Spot,
)

ANY_ONE = "any-one"
"""The tag of a name that one of its pieces is enough to satisfy, should it stand for several."""
_DENIALS = ("not-captain", "not-active")
_CLAUSES = (
    *_DENIALS,
    *("being-captain", "being-active", "being", "of-sort", "of-obstacle-sort", "seeing"),
    *("with-value", "activated", "not-activated", "blocked", "unblocked", "occupied"),
)
"""The details that read as "that is..." or "whose..."."""
_SIDES = ("allies", "enemies")
_OTHER_PIECES = ("group", *(name for name in get_args(Name) if name != "self"))


def phrase_of(selector: Selector | Spot) -> Phrase:
    if isinstance(selector, str):
        return say(selector).tagged("you" if selector == "self" else "one")
    return _spot_phrase(selector) if isinstance(selector, Spot) else group_phrase(selector)


def any_of(selector: Selector | Spot) -> Phrase:
    return phrase_of(selector).tagged(ANY_ONE)


def subject_phrase(selector: Selector) -> Phrase:
    """For the subject of a statement, where nothing else says who picks it."""
    phrase = phrase_of(selector)
    if isinstance(selector, str) or selector.all:
        return phrase
    return phrase.given(
        details=listing("details", (say("your-choice"), phrase.args.get("details")))
    )


def group_phrase(group: Group, another: bool = False) -> Phrase:
    quantifier = "one" if group.one else "several" if group.several else "every"
    noun, rest = _noun_of(group)
    head = say(quantifier, noun=noun, other=another, up_to=group.up_to)
    whole = say("group", head=head, details=piece_details(rest))
    return whole.tagged("one" if group.one else "many", quantifier)


def _noun_of(group: Group) -> tuple[Phrase, Group]:
    """A noun such as "allied minion", and the group less what that already says."""
    if group.obstacle and group.is_ in (None, "obstacles"):
        noun = say("noun-obstacle-sort", terrain=Named("terrain", group.obstacle))
        return noun, replace(group, is_=None, obstacle=None)
    kinds = {group.kind, group.is_, "minions" if group.minion else None} - {None, "pieces"}
    sides = kinds & set(_SIDES)
    sorts = kinds - sides
    if len(sides) > 1 or not (sorts == {"minions"} or (sides and sorts == {"characters"})):
        return say(f"noun-{group.kind}"), group
    noun = say(f"noun-{sorts.pop()}")
    if group.minion:
        noun = say("noun-sort", minion=Named("minions", group.minion))
    if sides:
        noun = say(f"noun-among-{sides.pop()}", noun=noun)
    return noun, replace(group, is_=None, minion=None)


def range_phrase(reach: Range, needs_sight: bool) -> Phrase:
    return say("range", icon=Icons(("range" if needs_sight else "range-no-sight",)), figures=reach)


def bounds_phrase(bounds: Range) -> Phrase:
    low, high = bounds
    if low == high:
        return say("bounds-exactly", number=low)
    if high >= UNLIMITED:
        return say("bounds-at-least", number=low)
    return say("bounds-between", low=low, high=high) if low else say("bounds-at-most", number=high)


def with_origins(phrase: Phrase) -> Phrase:
    """Says that its ranges are from `self`, for where they could be from another piece."""

    def named(each: Phrase) -> Phrase:
        unsaid = each.key == "at-range" and "origin" not in each.args
        return each.given(origin=phrase_of("self")) if unsaid else each

    return rewritten(phrase, named)


def other_pieces_in(phrase: Phrase) -> int:
    return sum(each.key in _OTHER_PIECES for each in phrases_in(phrase))


def piece_details(wanted: Filter, who: Phrase | None = None) -> Argument | None:
    """What narrows it down, to follow a noun; or, with `who`, as statements about it."""
    phrases = [*_area_phrases(wanted, who), *_piece_phrases(wanted, who)]
    options = [piece_details(each, who) for each in wanted.any_of]
    identity = None
    if wanted.other is not None:
        identity = say("other-than" if wanted.other else "being", who=who, piece=any_of("self"))
    if who:
        return all_hold([identity, *phrases, one_holds(options)])
    details = listing("and", (identity, _details(phrases, options)))
    if isinstance(wanted, Group) and wanted.nearest_to:
        return say("nearest", details=details, piece=any_of(wanted.nearest_to))
    return details


def hex_details(spot: Spot) -> Argument | None:
    """What narrows it down, to follow "a hex"."""
    phrases = list(_area_phrases(spot, None))
    if spot.holds:
        phrases.append(say("holding", piece=phrase_of(spot.holds)))
    if spot.free is not None:
        phrases.append(say("unoccupied" if spot.free else "occupied"))
    if spot.blocked is not None:
        phrases.append(say("blocked" if spot.blocked else "unblocked"))
    if spot.marker:
        phrases.append(say("with-marker", marker=say(f"marker-{spot.marker}")))
    if spot.hex:
        phrases.insert(0, say("at-hex", hex=str(spot.hex)))
    return _details(phrases, list(map(hex_details, spot.any_of)))


def all_hold(claims: Iterable[Argument | None]) -> Argument | None:
    return _connected("both", claims)


def one_holds(claims: Iterable[Argument | None]) -> Argument | None:
    return _connected("or-else", claims)


def bracketed(claim: Argument) -> Argument:
    """In brackets if it has an "and", an "or" or a denial, whose reach would be in doubt."""
    compound = isinstance(claim, Listing) or (isinstance(claim, Phrase) and claim.key == "not-so")
    return say("bracketed", body=claim) if compound else claim


def _connected(joint: str, claims: Iterable[Argument | None]) -> Argument | None:
    flat = _flattened(joint, claims)
    return listing(joint, map(bracketed, flat) if len(flat) > 1 else flat)


def _flattened(joint: str, entries: Iterable[Argument | None]) -> list[Argument]:
    flat: list[Argument] = []
    for entry in filter(None, entries):
        flat += entry.items if isinstance(entry, Listing) and entry.joint == joint else [entry]
    return flat


def _spot_phrase(spot: Spot) -> Phrase:
    if spot.blocked or spot.free is False:
        rest = hex_details(replace(spot, blocked=None, free=None))
        return say("blocked-hex" if spot.blocked else "taken-hex", details=rest).tagged(
            "one", "hex"
        )
    details = hex_details(spot)
    if isinstance(details, Phrase) and details.key == "with-marker":
        return say(f"marker-{spot.marker}").tagged("one", "hex")
    return say("hex", details=details).tagged("one")


def _landmark(selector: Selector | Spot, who: Phrase | None) -> Phrase:
    """What something is measured from. Brackets keep its details from the noun before it."""
    phrase = any_of(selector)
    details = phrase.args.get("details")
    is_plain_hex = isinstance(selector, Spot) and isinstance(details, Phrase)
    if details is None or who or (is_plain_hex and not _is_nested(details)):
        return phrase
    return phrase.given(details=say("bracketed", body=details))


def _area_phrases(area: Area, who: Phrase | None) -> Iterator[Phrase]:
    if area.range:
        origin = _landmark(area.from_hex or area.from_ or "self", who)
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
    for neighbour in filter(None, (area.next_to, area.next_to_hex)):
        yield say("next-to", who=who, origin=_landmark(neighbour, who))
    if area.in_line_with:
        yield say("in-line", who=who, origin=any_of(area.in_line_with))
    if area.in_range is not None:
        yield say("in-range" if area.in_range else "out-of-range", who=who)
    if area.in_:
        key = "with-terrain" if isinstance(area, Spot) else "in-terrain"
        token = say(key, who=who, terrain=Named("terrain", area.in_))
        yield say("put-by", token=token, putter=any_of(area.put_by)) if area.put_by else token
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
        yield say("being", who=who, piece=any_of(cast(Name, wanted.is_)))
    if wanted.minion:
        yield say("of-sort", who=who, minion=Named("minions", wanted.minion))
    if wanted.obstacle:
        yield say("of-obstacle-sort", who=who, terrain=Named("terrain", wanted.obstacle))
    if wanted.captain is not None:
        yield say("being-captain" if wanted.captain else "not-captain", who=who)
    if wanted.activated is not None:
        yield say("activated" if wanted.activated else "not-activated", who=who)
    if wanted.side_of:
        yield say("on-side", who=who, piece=any_of(wanted.side_of))
    if wanted.with_state:
        state = say("with-state", who=who, states=_states_phrase(wanted.with_state))
        yield imposed(state, wanted.imposed_by)
    if wanted.without_state:
        yield say("without-state", who=who, states=_states_phrase(wanted.without_state))
    if wanted.with_resource:
        yield say("with-resource", who=who, resource=Named("resources", wanted.with_resource))
    if wanted.carrying:
        yield say("carrying", who=who, terrain=Named("terrain", wanted.carrying))
    if wanted.damaged is not None:
        yield say("damaged" if wanted.damaged else "undamaged", who=who)
    if wanted.damage:
        yield say(
            "with-figure", who=who, icon=Icons(("damage",)), range=bounds_phrase(wanted.damage)
        )
    for name, bounds in wanted.attributes:
        yield say("with-value", who=who, value=say(f"value-{name}"), bounds=bounds_phrase(bounds))
    if wanted.lowered:
        yield say("lowered", who=who, icon=Icons((wanted.lowered,)))
    if wanted.sees:
        yield say("seeing", who=who, piece=any_of(wanted.sees))
    if wanted.in_cover is not None:
        key = "in-cover" if wanted.in_cover else "out-of-cover"
        yield say(key, who=who, piece=phrase_of("self"))
    if wanted.active is not None:
        yield say("being-active" if wanted.active else "not-active", who=who)


def imposed(tokens: Phrase, imposer: Name | None) -> Phrase:
    return say("imposed-by", tokens=tokens, imposer=any_of(imposer)) if imposer else tokens


def _details(phrases: Sequence[Phrase], options: Sequence[Argument | None]) -> Argument | None:
    """A detail that followed "next to an ally" would seem the ally's, so "and" comes between."""
    flat = _flattened("or", options)
    either = listing("or", (_option(each, each is flat[-1]) for each in flat))
    last: list[Argument] = [each for each in phrases if _ends_in_a_noun(each)]
    if either:
        last.append(say("one-or-other", options=either) if phrases else either)
    plain = [each for each in phrases if not _ends_in_a_noun(each)]
    if len(plain) + len(last) > 2 or sum(each.key in _CLAUSES for each in phrases) > 1:
        return listing("and", (*plain, *last))
    return listing("details", (*plain, listing("and", last)))


def _option(option: Argument, is_last: bool) -> Argument:
    runs_on = isinstance(option, Listing) or (_is_nested(option) and not is_last)
    return say("bracketed", body=option) if runs_on else option


def _ends_in_a_noun(detail: Phrase) -> bool:
    return detail.key in _DENIALS or _is_nested(detail) or other_pieces_in(detail) > 0


def _is_nested(detail: Argument) -> bool:
    return any(
        each.key in ("group", "hex", "blocked-hex", "taken-hex") for each in phrases_in(detail)
    )


def _states_phrase(states: Sequence[str]) -> Argument | None:
    return listing("or", (say("any-state") if s == "any" else Named("states", s) for s in states))
