"""Finds the pieces and hexes that a selector describes, and has the player pick among them."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Final

from hexadome_engine.common.values import UNLIMITED, Attribute, Range
from hexadome_engine.effects.selectors import ADJACENT, Area, Filter, Group, Selector, Spot
from hexadome_engine.geometry import sight
from hexadome_engine.rules import markers, vision
from hexadome_engine.state.context import Context
from hexadome_engine.state.options import PickPiece
from hexadome_engine.state.pieces import Piece, Seat
from hexadome_engine.state.queries import ALLOWED, FIGURES, Asked, Cause

HexTest = Callable[[int, Piece | None], bool]
"""Takes a hex, and the piece on it when it is a piece that is being selected."""


_NOT_AIMED_AT: Final = ("self", "chosen", "each")
"""Names that a ban on targeting ignores. `chosen` and `each` were checked when selected."""


def matching(selector: Selector, context: Context) -> Sequence[Piece]:
    """Everything that a selector describes."""
    return context.named(selector) if isinstance(selector, str) else members(selector, context)


def candidates(selector: Selector, context: Context) -> Sequence[Piece]:
    """Whom a selector could stand for, without asking anyone."""
    if isinstance(selector, str):
        pieces, singles_out = context.named(selector), selector not in _NOT_AIMED_AT
    else:
        pieces, singles_out = members(selector, context), selector.all is None
    if singles_out:
        return [piece for piece in pieces if can_be_targeted(context, piece)]
    return pieces


def can_be_targeted(context: Context, piece: Piece) -> bool:
    game = context.game
    if ALLOWED["be-targeted"] not in game.active_effects.in_force():
        return True
    return game.allowed(piece, "be-targeted", context.agent, cause=Cause(context.means))


def includes(selector: Selector, context: Context, piece: Piece | None) -> bool:
    if piece is None:
        return False
    if isinstance(selector, str):
        return piece in context.named(selector)
    if selector.nearest_to:
        return piece in members(selector, context)
    return _is(context, piece, selector.kind) and bool(narrow(selector, context, [piece]))


def pick(
    selector: Selector, context: Context, suits: Callable[[Piece], bool], seat: Seat | None = None
) -> list[Piece]:
    """Whom a selector stands for among those that suit, asking the player if it has to."""
    suitable = [piece for piece in candidates(selector, context) if suits(piece)]
    if isinstance(selector, str) or selector.all:
        return suitable
    picked: list[Piece] = []
    while suitable and len(picked) < (selector.up_to or UNLIMITED):
        options = [PickPiece(piece, context.game.grid) for piece in suitable]
        if selector.one:
            return [context.ask("piece", options, seat)]
        if (piece := context.ask_or_pass("piece", options, seat)) is None:
            break
        picked.append(piece)
        suitable.remove(piece)
    return picked


def members(group: Group, context: Context) -> list[Piece]:
    kind, pieces = group.kind, context.game.pieces
    if kind in ("enemies", "allies"):
        side = context.side ^ (kind == "enemies")
        pieces = [piece for piece in pieces if piece.side == side]
    elif kind != "pieces":
        pieces = [piece for piece in pieces if piece.kind == kind[:-1]]
    if not group.where:
        pieces = [
            piece
            for piece in pieces
            if piece.where == "board"
            or (group.any_of and _is_sought_off_board(group, context, piece))
        ]
    found = narrow(group, context, pieces)
    return _nearest(found, context.named(group.nearest_to), context) if group.nearest_to else found


def _nearest(pieces: Sequence[Piece], marks: Sequence[Piece], context: Context) -> list[Piece]:
    game = context.game
    rows = [game.grid.distance[at] for at in map(game.hex_of, marks) if at is not None]
    gaps = {
        piece: min([row[piece.hex] for row in rows])
        for piece in pieces
        if rows and piece.hex is not None and piece not in marks
    }
    return [piece for piece, gap in gaps.items() if gap == min(gaps.values())]


def narrow(wanted: Filter, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
    found = list(pieces)
    if wanted.asks_of_the_piece:
        found = [piece for piece in pieces if _describes(wanted, context, piece)]
    for test in _hex_tests(wanted, context) if found and wanted.asks_of_the_hex else ():
        found = [piece for piece in found if piece.hex is not None and test(piece.hex, piece)]
    if wanted.any_of:
        found = [p for p in found if any(narrow(each, context, [p]) for each in wanted.any_of)]
    return found


def _is_sought_off_board(wanted: Filter, context: Context, piece: Piece) -> bool:
    """Whether the piece fits one of `any_of` that says `where` it is."""
    return any(
        (each.where or _is_sought_off_board(each, context, piece))
        and narrow(each, context, [piece])
        for each in wanted.any_of
    )


def _describes(wanted: Filter, context: Context, piece: Piece) -> bool:
    game, me = context.game, context.me
    if wanted.where and piece.where not in wanted.where.split("-"):
        return False
    if wanted.other == (piece is me) or (wanted.is_ and not _is(context, piece, wanted.is_)):
        return False
    if wanted.minion not in (None, piece.item.id) or wanted.captain not in (None, piece.is_captain):
        return False
    if wanted.activated is not None and (
        piece.kind != "character" or wanted.activated != _has_had_its_turn(context, piece)
    ):
        return False
    imposers = context.named(wanted.imposed_by) if wanted.imposed_by else None
    if wanted.with_state and not _has_state(piece, wanted.with_state, imposers):
        return False
    if wanted.obstacle not in (None, piece.item.id):
        return False
    if wanted.with_resource and not piece.resources.get(wanted.with_resource):
        return False
    if wanted.carrying and not any(
        token.carrier is piece and token.terrain.id == wanted.carrying for token in game.ground
    ):
        return False
    if wanted.without_state and _has_state(piece, wanted.without_state):
        return False
    if wanted.damaged not in (None, piece.damage > 0):
        return False
    if wanted.damage and not wanted.damage.covers(piece.damage):
        return False
    for attribute, bounds in wanted.attributes:
        has_it = hasattr(piece.profile or piece.item, attribute)
        if not (has_it and bounds.covers(game.attribute(piece, attribute))):
            return False
    if wanted.active not in (None, bool(game.activation and game.activation.piece is piece)):
        return False
    if wanted.side_of and piece.side not in {p.side for p in context.named(wanted.side_of)}:
        return False
    if wanted.lowered and not _lowered_by_state(context, piece, wanted.lowered):
        return False
    if wanted.sees and not any(vision.sees(game, piece, p) for p in context.named(wanted.sees)):
        return False
    return wanted.in_cover is None or wanted.in_cover == bool(
        me and vision.has_cover(game, piece, me)
    )


def _is(context: Context, piece: Piece, kind: str) -> bool:
    match kind:
        case "enemies":
            return piece.is_enemy_of(context.side)
        case "allies":
            return piece.side == context.side
        case "characters" | "minions" | "obstacles":
            return piece.kind == kind[:-1]
    return kind == "pieces" or piece in context.named(kind)


def _has_state(piece: Piece, states: Sequence[str], by: Sequence[Piece] | None = None) -> bool:
    tokens = piece.tokens if by is None else [t for t in piece.tokens if t.imposer in by]
    return any("any" in states or token.state.id in states for token in tokens)


def _has_had_its_turn(context: Context, piece: Piece) -> bool:
    game = context.game
    this_round = takewhile(lambda entry: entry.round == game.round, reversed(game.ledger))
    return any(e.kind in ("activation", "skipped") and e.piece == piece.name for e in this_round)


def _lowered_by_state(context: Context, piece: Piece, attribute: Attribute) -> bool:
    active = context.game.active_effects
    effects = [e for e in active.effects(FIGURES[attribute]) if e.origin.token in piece.tokens]
    printed: int = getattr(piece.profile, attribute, 0)
    asked = Asked(piece, None, None, None)
    return any(active.fold([effect], printed, asked) < printed for effect in effects)


def hexes_of(spot: Spot, context: Context, among: Sequence[int] | None = None) -> list[int]:
    found = list(nearby(spot, context) if among is None else among)
    for test in _hex_tests(spot, context):
        found = [index for index in found if test(index, None)]
    if spot.free is not None:
        found = [index for index in found if context.game.is_free(index) == spot.free]
    if spot.blocked is not None:
        found = [index for index in found if context.game.blocked >> index & 1 == spot.blocked]
    if spot.hex:
        found = [index for index in found if context.game.grid.coords[index] == spot.hex]
    if spot.marker:
        marked = markers.markers_such_as(context.game, spot.marker, context.side)
        found = [index for index in marked if index in found]
    if spot.holds:
        held = [piece.hex for piece in members(spot.holds, context)]
        found = [index for index in found if index in held]
    if spot.any_of:
        either = {index for each in spot.any_of for index in hexes_of(each, context, found)}
        found = [index for index in found if index in either]
    return found


def free_hexes(spot: Spot, context: Context) -> list[int]:
    closed = context.game.blocked | context.game.occupied
    return hexes_of(spot, context, [i for i in nearby(spot, context) if not closed >> i & 1])


def nearby(spot: Spot, context: Context) -> Sequence[int]:
    """The hexes worth testing, in order: all of them, unless it is measured from one piece."""
    game, reach, centre = context.game, spot.range, spot.from_hex or spot.from_ or "self"
    if not reach and spot.next_to:
        reach, centre = ADJACENT, spot.next_to
    elif not (reach or spot.next_to_hex) and spot.in_range and context.me and context.action:
        if _origin(context) is not None:
            return game.grid.hexes
        reach = vision.range_of(game, context.me, context.action)
    pieces = context.named(centre) if isinstance(centre, str) else ()
    if reach and len(pieces) == 1 and pieces[0].hex is not None:
        return game.grid.ring(pieces[0].hex, *reach)
    return game.grid.hexes


def _hex_tests(area: Area, context: Context) -> list[HexTest]:
    game, grid = context.game, context.game.grid
    tests: list[HexTest] = []
    if area.range and area.from_hex:
        hexes = hexes_of(area.from_hex, context)
        tests.append(_from_hexes(context, hexes, area.range, area.needs_sight))
    elif area.range:
        pieces = matching(area.from_ or "self", context)
        tests.append(_from_pieces(context, pieces, area.range, area.needs_sight))
    if area.next_to:
        pieces = matching(area.next_to, context)
        tests.append(_from_pieces(context, pieces, ADJACENT, needs_sight=False))
    if area.next_to_hex:
        hexes = hexes_of(area.next_to_hex, context)
        tests.append(_from_hexes(context, hexes, ADJACENT, needs_sight=False))
    if area.in_line_with:
        marks = map(game.hex_of, context.named(area.in_line_with))
        rows = {at for mark in marks if mark is not None for at in grid.rows_through(mark)}
        tests.append(lambda at, _: at in rows)
    if area.in_range is not None:
        action = context.action
        reach = vision.range_of(game, context.me, action) if context.me and action else None
        sighted = bool(action and action.needs_sight)
        within = _from_pieces(context, context.named("self"), reach or Range(1, 0), sighted)
        if reach and (origin := _origin(context)) is not None:
            within = _from_hexes(context, [origin], reach, sighted)
        tests.append(within if area.in_range else lambda at, piece: not within(at, piece))
    if terrain := area.in_:
        holding = [piece.hex for piece in game.pieces if piece.item.id == terrain]
        tokens = [t for t in game.tokens_known_to(context.side) if t.terrain.id == terrain]
        holding += [token.hex for token in tokens]
        if area.put_by:
            holding = [t.hex for t in tokens if t.imposer in context.named(area.put_by)]
        tests.append(lambda at, _: at in holding)
    if area.zone or area.outside:
        inside = set(game.zone_hexes(area.zone, context.side) if area.zone else grid.hexes)
        inside -= set(game.zone_hexes(area.outside, context.side) if area.outside else ())
        tests.append(lambda at, _: at in inside)
    return tests


def _origin(context: Context) -> int | None:
    """The hex that the action under way is measured from, if not its performer's."""
    performance = context.game.performance
    return performance.origin if performance and performance.action is context.action else None


def _from_pieces(
    context: Context, pieces: Sequence[Piece], reach: Range, needs_sight: bool
) -> HexTest:
    game = context.game
    viewers = [(p, game.grid.distance[p.hex]) for p in pieces if p.hex is not None]
    vacated = [at for piece, at in game.last_hexes.items() if piece in pieces and piece.hex is None]
    from_vacated = _from_hexes(context, vacated, reach, needs_sight) if vacated else None

    def test(at: int, piece: Piece | None) -> bool:
        for viewer, distances in viewers:
            in_range = reach.covers(distances[at])
            if in_range and (not needs_sight or _in_sight(context, viewer, at, piece)):
                return True
        return from_vacated is not None and from_vacated(at, piece)

    return test


def _from_hexes(
    context: Context, starts: Sequence[int], reach: Range, needs_sight: bool
) -> HexTest:
    game = context.game
    stoppers = vision.sight_stoppers(game)
    return lambda at, _: any(
        reach.covers(game.grid.distance[start][at])
        and (not needs_sight or sight.sees(game.grid, start, at, stoppers))
        for start in starts
    )


def _in_sight(context: Context, viewer: Piece, at: int, piece: Piece | None) -> bool:
    if piece is None:
        return vision.can_aim_at_hex(context.game, viewer, at, context.action)
    return vision.can_aim(context.game, viewer, piece, context.action)
