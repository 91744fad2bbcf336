"""All that the page is sent about a table. Only `_private` adds what is hidden."""

from msgspec import to_builtins

from hexadome_builder.simulation.games.matches import Fault
from hexadome_builder.web.table.play import gestures
from hexadome_builder.web.table.play.hints import hint
from hexadome_builder.web.table.play.session import STAGE, Table
from hexadome_builder.web.table.screen.prompts import Prompter
from hexadome_builder.web.table.screen.rules_text import RulesText
from hexadome_builder.web.table.view.artwork import common_art, item_art
from hexadome_builder.web.table.view.film import frames_of, items_in, setting_of
from hexadome_builder.web.table.view.frames import Json, key_of
from hexadome_builder.web.table.view.narration import Narrator
from hexadome_builder.web.table.view.words import Runs, Speaker, page_words
from hexadome_engine.model.items import Card
from hexadome_engine.rules.actions import actions_of


def screen_of(table: Table, language: str, epoch: str = "", frames: int = 0) -> Json:
    """The page has so many `frames` of that `epoch`, and is sent only those that follow."""
    game, saved, shelf = table.game, table.saved, table.shelf
    speaker, wording = shelf.voices(language)
    start = min(frames, len(game.frames)) if epoch == table.epoch else 0
    waiting = table.question if table.viewer is None else None
    screen: Json = {
        "mode": saved.mode,
        "epoch": table.epoch,
        "turn": table.turn,
        "start": start,
        "frames": frames_of(game, speaker, start),
        "scenario": key_of(game.scenario),
        "players": saved.players,
        "cover": waiting and waiting.seat,
        "undo": bool(saved.marks),
        "ending": _ending(table, speaker),
        "notice": _notice(table, speaker),
        "version": shelf.version,
        **_private(table, language),
    }
    rules = RulesText(speaker, wording)
    items: Json = {}
    # A card's text names states and tokens, which can then be pointed at too.
    while new := {
        k: v for k, v in items_in([screen, items], shelf.library).items() if k not in items
    }:
        for key, item in new.items():
            items[key] = item_art(item, speaker, shelf.pack)
            items[key] |= {"text": rules.of(item), "printed": isinstance(item, Card)}
    screen["items"] = items
    if not start:
        screen |= {"setting": setting_of(game, speaker), "words": page_words(language)}
        screen |= common_art(speaker)
    return screen


def _private(table: Table, language: str) -> Json:
    game, saved, viewer = table.game, table.saved, table.viewer
    if viewer is None:
        return {"viewer": None, "hands": {}, "orders": {}, "known": {}, "prompt": None}
    is_open = saved.mode == "sandbox"
    sides = game.sides if is_open else [game.sides[game.seats[viewer].side]]
    private: Json = {
        "viewer": viewer,
        "hands": {
            seat.index: [
                {
                    "item": key_of(card.tactic),
                    "id": card.tactic.id,
                    "aside": card in seat.aside,
                    "held": saved.holds.get(gestures.hold_key(seat.index, card.tactic.id))
                    in (0, game.round),
                }
                for card in seat.playable
            ]
            for side in sides
            for seat in side.seats
        },
        "orders": {side.index: [game.key(piece) for piece in side.order] for side in sides},
        "known": {
            game.grid.labels[token.hex]: "" if token.is_decoy else key_of(token.terrain)
            for token in game.face_down
            if is_open or token.side == table.side
        },
        "prompt": None,
    }
    if question := table.question:
        prompter = Prompter(game, *table.shelf.voices(language))
        private["prompt"] = prompter.of(
            question if table.guide else gestures.folded(game, question)
        )
        private["prompt"] |= {"delegable": not (game.round or table.guide)}
        if table.guide:
            speaker, _ = table.shelf.voices(language)
            is_new = table.guide.is_new(len(game.given))
            stories = {game.key(p): f"guide-{p.name}" for p in game.characters}
            private["guide"] = {
                "move": to_builtins(hint(table)),
                "lesson": prompter.sentence("lesson", question) if is_new else None,
                "stories": {
                    k: speaker.say(key) for k, key in stories.items() if speaker.knows(key)
                },
            }
    return private | ({"sandbox": _sandbox(table, language)} if is_open else {})


def _sandbox(table: Table, language: str) -> Json:
    game, (speaker, _) = table.game, table.shelf.voices(language)
    deeds = (i for i, entry in enumerate(game.ledger) if entry.kind in ("action", "disengaging"))
    last = game.thrown[-1].entry if game.thrown else 0
    since = max((at for at in deeds if at < last), default=0)
    return {
        "position": to_builtins(table.saved.position),
        "setting": not game.given,
        "resting": bool(table.question and table.question.about == STAGE),
        "packs": table.saved.packs,
        "cast": {
            game.key(piece): {
                "name": piece.name,
                "abilities": {
                    **{each.key: speaker.text(each.name) for each in actions_of(game, piece)},
                    **{key: speaker.text(each.name) for key, each in piece.profile.skills.items()},
                },
            }
            for piece in game.characters
            if piece.profile
        },
        "thrown": [
            {"number": number, "die": each.die.id, "face": each.face, "throw": each.entry}
            for number, each in enumerate(game.thrown)
            if each.entry >= since
        ],
    }


def _ending(table: Table, speaker: Speaker) -> Runs | None:
    ending = table.ending
    if ending is None:
        return None
    if isinstance(ending, Fault):
        names = filter(None, map(speaker.source, ending.sources))
        cards = ", ".join(each.json["name"] for each in names)
        return speaker.say("game-stops", why=ending.detail.rstrip("."), cards=cards or None)
    winner = None if ending.winner is None else Narrator(table.game, speaker).side(ending.winner)
    score = "{}–{}".format(*sorted(ending.points, reverse=True))
    return speaker.say("game-ends", side=winner, score=score, frags=len(set(ending.points)) == 1)


def _notice(table: Table, speaker: Speaker) -> Runs | None:
    if table.saved.mode == "tutorial" and not table.guide and table.question:
        is_first = table.game.round == 2 and table.question.topic == "plan"
        return speaker.say("guide-over") if is_first else None
    if not (table.changed or table.lost):
        return None
    cards = ", ".join(speaker.text(item.name) for item in table.changed)
    return speaker.say("cards-changed", cards=cards or None, lost=bool(table.lost))
