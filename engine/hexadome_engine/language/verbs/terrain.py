"""Terrain and minions"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import MinionId, TerrainId, Until
from hexadome_engine.effects.amounts import Amount, Portion, amount_phrase, is_chosen
from hexadome_engine.effects.clauses import ORDER, until_phrase
from hexadome_engine.effects.descriptions import hex_details, phrase_of, subject_phrase
from hexadome_engine.effects.phrases import Named, Phrase, say
from hexadome_engine.effects.selectors import Group, Selector, Spot, not_blank, one_piece
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.language.base.verb import PieceStep, Verb, verb
from hexadome_engine.language.base.worth import ACTION_POINT, DURATION, Judge, best_few, favour
from hexadome_engine.model.components import Terrain
from hexadome_engine.rules import damage, ground, movement
from hexadome_engine.rules.evaluating import most_of, pick_some, value_of
from hexadome_engine.rules.movement import can_be_moved
from hexadome_engine.rules.selecting import candidates, free_hexes, hexes_of, nearby, pick
from hexadome_engine.rules.states import scope_of
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.options import PickHex
from hexadome_engine.state.pieces import GroundToken, Piece
from hexadome_engine.state.questions import Topic


def _room_for(context: Context, terrain: str | None, spot: Spot) -> list[int]:
    """A face-up token lies on any open hex without one of its kind; all else needs a free hex."""
    game = context.game
    kind = game.library.terrain[terrain] if terrain else None
    if kind is None or kind.fills_its_hex:
        return free_hexes(spot, context)
    if kind.face_down:
        return [i for i in free_hexes(spot, context) if all(t.hex != i for t in game.face_down)]
    taken = {token.hex for token in game.ground if token.terrain is kind}
    open_hexes = [i for i in nearby(spot, context) if not game.blocked >> i & 1 and i not in taken]
    return hexes_of(spot, context, open_hexes)


def _worths_within(context: Context, worths: Mapping[int, float], spot: Spot) -> list[float]:
    return [worths[index] for index in hexes_of(spot, context, list(worths))]


@verb("put")
class Put(Verb):
    """Puts terrain or a minion on the board. A token can go under a piece."""

    terrain: TerrainId | None = about("The token or obstacle.", default=None)
    minion: MinionId | None = about("The minion, which joins the player's side.", default=None)
    at: Spot = about("Where it can go.")
    amount: Amount = about("How many.", default=1, minimum=1, maximum=9)
    decoys: int | None = about(
        "For `face-down` terrain: how many tokens that do nothing are put with it.",
        default=None,
        minimum=1,
        maximum=9,
    )
    limit: int | None = about(
        "No more is put while the board has this many.", default=None, minimum=1, maximum=20
    )
    until: Until | None = about("When it leaves at the latest.", default=None)

    @property
    def is_done_at_once(self) -> bool:
        return self.decoys is not None

    def _is_at_its_limit(self, context: Context) -> bool:
        if self.limit is None:
            return False
        game = context.game
        tokens = game.tokens_known_to(context.seat.side)
        present = [*(token.terrain for token in tokens), *(p.item for p in game.pieces)]
        return sum(item.id in (self.terrain, self.minion) for item in present) >= self.limit

    def _room(self, context: Context) -> list[int]:
        return [] if self._is_at_its_limit(context) else _room_for(context, self.terrain, self.at)

    def possible(self, context: Context) -> bool:
        if self.until and scope_of(context, self.until) is None:
            return False
        return most_of(self.amount, context) > 0 and bool(self._room(context))

    def apply(self, context: Context) -> None:
        game, ends_with = context.game, self.until and scope_of(context, self.until)
        if self.terrain and game.library.terrain[self.terrain].face_down:
            self._put_face_down(context, game.library.terrain[self.terrain], ends_with)
            return
        for _ in range(value_of(self.amount, context)):
            if not (room := self._room(context)):
                return
            at = game.ask_hex(context.seat, room, context.source)
            if self.terrain:
                terrain = game.library.terrain[self.terrain]
                movement.put_terrain(game, terrain, at, ends_with, context.me)
            elif self.minion:
                minion = game.library.minions[self.minion]
                movement.put_minion(game, context.seat, minion, at, ends_with)
            game.record("put", context.seat, what=self.terrain or self.minion, at=at)

    def _put_face_down(self, context: Context, terrain: Terrain, ends_with: object) -> None:
        """The real ones are picked first. The rival learns only which hexes have a token."""
        game, seat, hexes = context.game, context.seat, []
        for is_decoy in [False] * value_of(self.amount, context) + [True] * (self.decoys or 0):
            if (
                room := _room_for(context, self.terrain, self.at)
                if is_decoy
                else self._room(context)
            ):
                hexes.append(game.ask_hex(seat, room, context.source))
                token = GroundToken(terrain, hexes[-1], imposer=context.me, ends_with=ends_with)
                token.side, token.is_decoy = seat.side, is_decoy
                ground.lay(game, token)
        for at in sorted(hexes):
            game.record("put-face-down", seat, at=at)
        ground.turn_up(game)

    def _ground(self, context: Context, judge: Judge) -> Mapping[int, float]:
        library = context.game.library
        thing = library.terrain[self.terrain] if self.terrain else library.minions[str(self.minion)]
        return judge.ground(context, thing)

    def worth(self, context: Context, judge: Judge) -> float:
        if self._is_at_its_limit(context):
            return 0.0
        count = most_of(self.amount, context)
        worth = best_few(_worths_within(context, self._ground(context, judge), self.at), count)
        # A minion has some worth wherever it stands, for blocking and for its skills.
        return DURATION[self.until] * (worth + (2 * ACTION_POINT * count if self.minion else 0))

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if topic == "hex" and isinstance(option, int):
            return self._ground(now.context, judge).get(option, 0.0)
        return super().rate(option, topic, now, judge)

    def phrase(self) -> Phrase:
        amount = amount_phrase(self.amount)
        if self.terrain:
            things = say("terrain-tokens", amount=amount, terrain=Named("terrain", self.terrain))
        else:
            things = say("minions", amount=amount, minion=Named("minions", str(self.minion)))
        where, until = hex_details(self.at), until_phrase(self.until)
        if self.decoys:
            things = say("with-decoys", things=things, amount=self.decoys)
            amount = 2
        put = say("put", things=things, amount=amount, where=where, until=until)
        return (say("put-limit", put=put, limit=self.limit) if self.limit else put).tagged(ORDER)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("terrain", "minion")
        yield from self.only_with("decoys", self.terrain is not None, "with `terrain`")
        yield from self.leaving_misuses(self.until, scope)
        yield from _one_to_a_hex(self, self.at, scope)
        if self.limit and isinstance(self.amount, int) and self.amount > self.limit:
            message = f"With a `limit` of {self.limit}, {self.amount} can never be put."
            yield self.clash("amount", message, f"Write {self.limit} or less, or raise `limit`.")


@verb("lift")
class Lift(Verb):
    """Takes terrain off the board, moves it `to` another hex, or has it `carried-by` a piece.

    A carried token is always on its carrier's hex, and stays there if the carrier leaves the board.
    """

    terrain: TerrainId = about("The token or obstacle.")
    at: Spot | None = about("Where it must be. Leave out for anywhere.", default=None)
    amount: Portion = about("How many.", default=1, minimum=1, maximum=9)
    to: Spot | None = about("Where each is put down again.", default=None)
    carried_by: Selector | None = about("Who picks the tokens up.", default=None)

    def _carriers(self, context: Context) -> list[Piece]:
        pieces = candidates(self.carried_by, context) if self.carried_by else ()
        return [piece for piece in pieces if piece.seat and piece.hex is not None]

    def _lying(self, context: Context) -> dict[int, GroundToken | Piece]:
        game = context.game
        tokens = game.ground if self.carried_by else game.tokens_known_to(context.seat.side)
        carriers = self._carriers(context)
        found: dict[int, GroundToken | Piece] = {
            token.hex: token
            for token in tokens
            if token.terrain.id == self.terrain and [token.carrier] != carriers
        }
        for piece in (piece for piece in game.pieces if piece.item.id == self.terrain):
            if piece.hex is not None and (self.to is None or can_be_moved(context, piece)):
                found[piece.hex] = piece
        return {
            i: found[i] for i in (hexes_of(self.at, context, list(found)) if self.at else found)
        }

    def possible(self, context: Context) -> bool:
        if most_of(self.amount, context) <= 0 or not self._lying(context):
            return False
        if self.carried_by:
            return bool(self._carriers(context))
        return self.to is None or bool(_room_for(context, self.terrain, self.to))

    def apply(self, context: Context) -> None:
        game, lying = context.game, self._lying(context)
        option_for = partial(PickHex, grid=game.grid)
        for at in pick_some(context, "hex", sorted(lying), option_for, self.amount):
            if self.carried_by:
                self._hand_over(context, lying[at], self.carried_by)
            elif self.to is None:
                self._remove(context, lying[at], at)
            elif room := _room_for(context, self.terrain, self.to):
                self._move(context, lying[at], game.ask_hex(context.seat, room, context.source), at)

    def _hand_over(self, context: Context, token: GroundToken | Piece, to: Selector) -> None:
        if isinstance(token, Piece) or token.terrain.blocked:
            return
        others = [piece for piece in self._carriers(context) if piece is not token.carrier]
        for piece in pick(to, context, others.__contains__):
            assert piece.hex is not None
            token.carrier, token.hex = piece, piece.hex
            context.game.ground_changed()
            context.game.record("picked-up", context.seat, piece, what=self.terrain, at=piece.hex)

    def _remove(self, context: Context, thing: GroundToken | Piece, at: int) -> None:
        if isinstance(thing, Piece):
            damage.take_off(context.game, thing)
            context.game.record("removed", context.seat, what=self.terrain, at=at)
        else:
            ground.remove(context.game, thing, context.seat)

    def _move(self, context: Context, thing: GroundToken | Piece, to: int, at: int) -> None:
        game = context.game
        if isinstance(thing, Piece):
            game.set_hex(thing, to)
            game.record("removed", context.seat, what=self.terrain, at=at)
        elif thing in game.face_down:
            ground.remove(game, thing, context.seat)
            ground.lay(game, replace(thing, hex=to))
            game.record("put-face-down", context.seat, at=to)
            return
        else:
            thing.hex, thing.carrier = to, None
            game.ground_changed()
            game.record("removed", context.seat, what=self.terrain, at=at)
        game.record("put", context.seat, what=self.terrain, at=to)

    def _carrying_worth(self, context: Context, piece: Piece) -> float:
        """Whatever a card lets a piece pick up is taken to be worth having."""
        return favour(context, piece) * 4 * ACTION_POINT

    def worth(self, context: Context, judge: Judge) -> float:
        if self.carried_by:
            gains = [self._carrying_worth(context, piece) for piece in self._carriers(context)]
            return max(gains, default=0.0) if self._lying(context) else 0.0
        worths = judge.ground(context, context.game.library.terrain[self.terrain])
        count = most_of(self.amount, context)
        lifted = [-worths.get(index, 0.0) for index in self._lying(context)]
        worth = best_few(lifted, count, is_chosen(self.amount))
        if self.to:
            worth += best_few(_worths_within(context, worths, self.to), min(count, len(lifted)))
        return worth

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Piece):
            return self._carrying_worth(now.context, option)
        if not isinstance(option, int):
            return 0.0
        context = now.context
        worth = judge.ground(context, context.game.library.terrain[self.terrain]).get(option, 0.0)
        return -worth if option in self._lying(context) else worth

    def phrase(self) -> Phrase:
        terrain = Named("terrain", self.terrain)
        things = say("terrain-tokens", amount=amount_phrase(self.amount), terrain=terrain)
        where, to = self.at and hex_details(self.at), self.to and phrase_of(self.to)
        if self.carried_by:
            who = subject_phrase(self.carried_by)
            return say("pick-up", things=things, where=where, who=who).tagged(ORDER)
        return say("lift", things=things, where=where, to=to).tagged(ORDER)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from not_blank(self, "at")
        yield from self.one_of("to", "carried_by", optional=True)
        yield from one_piece(self, "carried_by", scope)
        if self.to:
            yield from _one_to_a_hex(self, self.to, scope)
        if self.at and isinstance(self.amount, int):
            yield from _one_to_a_hex(self, self.at, scope)


def _one_to_a_hex(step: Put | Lift, spot: Spot, scope: Scope) -> Iterator[Misuse]:
    room = spot.most_hexes(scope)
    if room > 0 and (step.amount > room if isinstance(step.amount, int) else room == 1):
        hexes = "one hex" if room == 1 else f"{room} hexes"
        message = f"A hex takes only one of a kind, and this names {hexes}."
        yield step.clash("amount", message, f"Write `amount: {room}`, or name more hexes.")


@verb("dismiss")
class Dismiss(PieceStep):
    """Takes minions or obstacles off the board. It does nothing to a character."""

    unfit = ("characters",)

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return piece.kind != "character" and piece.where == "board"

    def affect(self, context: Context, piece: Piece) -> None:
        context.game.record("removed", context.seat, piece, at=piece.hex)
        damage.take_off(context.game, piece)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        if piece.seat is None and piece.hex is not None:
            terrain = context.game.library.terrain[piece.item.id]
            return -judge.ground(context, terrain).get(piece.hex, 0.0)
        return -favour(context, piece) * judge.life(piece)

    def phrase(self) -> Phrase:
        who = self.who
        surely_fits = isinstance(who, Group) and bool(
            who.minion or {who.kind, who.is_} & {"minions", "obstacles"}
        )
        return self.order("dismiss", caveat=not surely_fits)
