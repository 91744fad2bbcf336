"""Where a character can go and whom it can reach, and why not where it can't."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from hexadome_builder.web.table.play.walking import mover_of, routes
from hexadome_builder.web.table.screen.chances import action_odds, disengage_odds
from hexadome_builder.web.table.screen.rules_text import lines
from hexadome_builder.web.table.view.frames import FilmedGame, Json
from hexadome_builder.web.table.view.words import Runs, Speaker, runs_of
from hexadome_builder.wording import Wording
from hexadome_builder.wording.phrase_renderer import figures
from hexadome_engine.effects.abilities import Action
from hexadome_engine.geometry import sight
from hexadome_engine.rules import actions, movement, obligations, triggers, vision
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PickPiece
from hexadome_engine.state.pieces import Activation, Piece
from hexadome_engine.state.queries import ALLOWED, AN_ACTION, SILENCED, Asked, Deed


class Reach:
    def __init__(self, game: FilmedGame, speaker: Speaker, wording: Wording) -> None:
        self._game, self._speaker, self._wording = game, speaker, wording

    def of(self, piece: Piece, seen_by: int | None, going_to: str | None = None) -> Json:
        """With the points that it has or would activate with, less those for the way."""
        game, labels = self._game, self._game.grid.labels
        now = game.activation if game.activation and game.activation.piece is piece else None
        activation = replace(now) if now else Activation(piece, game.attribute(piece, "energy"))
        with _supposing(game, activation, seen_by):
            ways = routes(game, activation) if piece.profile else {}
            mover = mover_of(game, piece) if piece.seat else None
            cost = mover.cost if mover else 0
            stops = movement.stopping_hexes(game, piece)
            reach = {
                "piece": game.key(piece),
                "routes": {
                    labels[at]: {"path": [labels[i] for i in way.path], "cost": cost * way.moves}
                    for at, way in ways.items()
                },
                "stops": [labels[at] for at in ways if stops >> at & 1],
                "disengage": disengage_odds(game, piece) if ways else None,
                "stuck": None if ways else self._why_stuck(piece),
            }
            for at in (at for at in ways if labels[at] == going_to):
                activation.action_points -= cost * ways[at].moves
                game.set_hex(piece, at)
            every = actions.actions_of(game, piece) if piece.seat else ()
            rows = [
                self._action(piece, a) | {"moves": bool(mover and a is mover.action)} for a in every
            ]
            return reach | {"actions": rows}

    def aim(self, piece: Piece, action: Action, target: Piece) -> Json:
        """How a legal target stands to the action."""
        game, is_limited = self._game, False
        origin = game.performance.origin if game.performance else None
        start, end = piece.hex if origin is None else origin, target.hex
        if action.needs_sight and start is not None and end is not None:
            stoppers = vision.sight_stoppers(game, piece, action)
            is_limited = sight.sight(game.grid, start, end, stoppers) == "limited"
        return {
            "distance": None if start is None or end is None else game.grid.distance[start][end],
            "limited": is_limited,
            "cover": action.is_attack and vision.has_cover(game, target, piece, action),
            "odds": action_odds(game, piece, action, target),
        }

    def _action(self, piece: Piece, action: Action) -> Json:
        game, text = self._game, self._wording.action(action, piece.profile or piece.item)
        only = obligations.only_actions(game, piece)
        legal = list(actions.targets_of(game, piece, action, False, only.get(action)))
        duty = self._speaker.say("why-duty") if only else None
        why = duty if only and action not in only else self._why_not(piece, action, legal)
        targets = {
            game.key(other): {
                "label": PickPiece(other, game.grid).label,
                **self.aim(piece, action, other),
            }
            if other in legal and not why
            else {"why": self._why_not_on(piece, action, other) or why or duty}
            for other in sorted(game.pieces, key=lambda each: each.kind == "obstacle")
            if action.is_aimed and other.hex is not None
        }
        return {
            "id": action.id,
            "name": text.name,
            "kind": text.kind,
            "cost": actions.cost_of(game, piece, action),
            "dice": runs_of(text.dice),
            "range": runs_of(text.range),
            "text": lines(text.lines),
            "why": why,
            "targets": targets if action.is_aimed else None,
            "odds": None if action.is_aimed or why else action_odds(game, piece, action, None),
        }

    def _why_not(self, piece: Piece, action: Action, targets: list[Piece]) -> Runs | None:
        game, say = self._game, self._speaker.say
        assert game.activation is not None
        if actions.can_start(game, piece, action, False):
            return say("why-no-target") if action.is_aimed and not targets else None
        if piece.where != "board":
            return say("why-off-board")
        deeds: list[Deed] = ["act", "attack"] if action.is_attack else ["act"]
        for deed in deeds:
            if ban := self._ban(deed, Asked(piece, None, action, None)):
                return ban
        if not action.is_attack and action.key in game.answer(SILENCED, piece, frozenset()):
            return say("why-silenced")
        cost, points = actions.cost_of(game, piece, action), game.activation.action_points
        if cost > points:
            return say("why-points", cost=cost, points=points)
        if action.once_per and game.uses.get((action.id, piece)) == triggers.period(
            game, action.once_per
        ):
            return say("why-used")
        return say("why-price")

    def _why_not_on(self, piece: Piece, action: Action, other: Piece) -> Runs | None:
        game, say = self._game, self._speaker.say
        reach, apart = vision.range_of(game, piece, action), game.distance(piece, other)
        if reach is None or apart is None:
            return None
        if action.is_attack and other.side == piece.side:
            return say("why-ally")
        if not reach.covers(apart):
            return say("why-range", distance=apart, range=figures(reach))
        if not actions.may_target(game, piece, action, other):
            return self._ban("be-targeted", Asked(other, piece, None, None, AN_ACTION)) or say(
                "why-unfit"
            )
        if action.needs_sight and not vision.can_aim(game, piece, other, action):
            return say("why-sight")
        cost = actions.cost_of(game, piece, action, other)
        points = game.activation.action_points if game.activation else 0
        return say("why-points", cost=cost, points=points) if cost > points else None

    def _why_stuck(self, piece: Piece) -> Runs:
        game = self._game
        if piece.hex is None:
            return self._speaker.say("why-off-board")
        bans = [self._ban("spend-movement", Asked(piece, None, None, None))]
        for enemy in movement.engaged_with(game, piece):
            bans.append(self._ban("disengage", Asked(piece, enemy, None, None)))
        has_room = any(map(game.is_free, game.grid.neighbours[piece.hex]))
        why = self._speaker.say("why-no-movement" if has_room else "why-surrounded")
        return next(filter(None, bans), why)

    def _ban(self, deed: Deed, asked: Asked) -> Runs | None:
        """Names the card or state that forbids it, if one does."""
        active = self._game.active_effects
        if self._game.allowed(asked.piece, deed, asked.other, asked.action, cause=asked.cause):
            return None
        banning = (e for e in active.effects(ALLOWED[deed]) if not active.fold([e], True, asked))
        source = next((effect.origin.context.source for effect in banning), None)
        return self._speaker.say("why-forbidden", source=self._speaker.source(source))


@contextmanager
def _supposing(game: Game, activation: Activation, seen_by: int | None) -> Iterator[None]:
    """Makes a piece the active one and lets it be moved, then leaves the game as it was.

    Meanwhile the face-down tokens that the side `seen_by` doesn't know count as decoys.
    """
    piece, at, face_down = activation.piece, activation.piece.hex, game.face_down
    was = game.activation, game.performance, game.roll, game.fired
    game.activation, game.performance, game.roll, game.fired = activation, None, None, set()
    game.face_down = [t if t.side == seen_by else replace(t, is_decoy=True) for t in face_down]
    try:
        yield
    finally:
        if piece.hex != at:
            game.set_hex(piece, at)
        game.activation, game.performance, game.roll, game.fired = was
        game.face_down = face_down
