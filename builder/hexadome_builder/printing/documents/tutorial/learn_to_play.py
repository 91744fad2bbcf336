"""Chooses the contents of learn-to-play.pdf."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.printing.base.colours import ink_on
from hexadome_builder.printing.documents.booklets import rules_pages
from hexadome_builder.printing.documents.booklets.banners import Banner
from hexadome_builder.printing.documents.booklets.reference import tally
from hexadome_builder.printing.documents.booklets.sightlines import sightlines
from hexadome_builder.printing.documents.layout import drawings
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.references import brought_by
from hexadome_builder.printing.documents.pieces.shapes import SIDE_COLOURS
from hexadome_builder.printing.documents.pieces.state_tokens import state_picture
from hexadome_builder.printing.documents.tutorial import diagrams
from hexadome_builder.printing.documents.tutorial.narration import Narrator, Step
from hexadome_builder.printing.documents.tutorial.recording import Recording, Snapshot, recorded
from hexadome_engine.model.components import State
from hexadome_engine.model.examples import Example
from hexadome_engine.model.items import Item
from hexadome_engine.rules.decks import deck_of
from hexadome_engine.state.pieces import Piece


class Panel(NamedTuple):
    picture: str
    steps: dict[int, Step]
    """By their numbers in the activation."""


class Activation(NamedTuple):
    piece: Piece
    panels: list[Panel]


class Turn(NamedTuple):
    revealed: list[tuple[Piece, int]]
    """The higher initiative first; on a tie, the Underdog's."""
    activations: list[Activation]


def learn_to_play(job: Job) -> bytes | None:
    """Only the pack that has the tutorial gets it."""
    own = {item.id: item for item in job.pack.items if isinstance(item, Example)}
    ids = (*defaults.WORKED_ROLLS, defaults.TUTORIAL)
    games = [game for id in ids if id in own and (game := recorded(own[id], job.library))]
    if len(games) < len(ids):
        return None
    *rolls, game = games
    narrator, told = Narrator(job.wording), game.snapshots
    worked = [next(_panels(job, each, narrator, each.snapshots)) for each in rolls]
    start, end = (_first(told, kind) for kind in ("round", "points"))
    turns = list(_turns(job, game, narrator, told[start:end]))
    teams = [side[0] for side in game.setup.sides]
    cards: list[Item] = [piece.item for piece in game.characters]
    cards += [tactic for team in teams for tactic in deck_of(team, game.edition, job.library)]
    in_play = brought_by([*cards, game.edition], job.library)
    banner = Banner(job, tabletop=False)
    pdf = job.pdf(
        "learn-to-play",
        banner=banner,
        game=game,
        teams=teams,
        edition=game.edition,
        figures=rules_pages.arguments_of(job, game.edition),
        marks=diagrams.initials(job, game),
        colours=[(colour, ink_on(colour)) for colour in SIDE_COLOURS],
        set_up=told[: start + 1],
        board=partial(diagrams.whole_board, job, game),
        key=drawings.scenario_map(job, game.scenario),
        worked=worked,
        turns=turns,
        ending=narrator.steps(game, told[end:])[0],
        example=rules_pages.example_ability(job),
        sightlines=list(sightlines(job)),
        states=job.by_name(each for each in in_play if isinstance(each, State)),
        state_picture=partial(state_picture, low_ink=job.low_ink),
        table_side={
            "actions": [job.library.actions[id] for id in game.edition.common_actions],
            "editions": rules_pages.comparison(job, game.edition),
        },
        tally=partial(tally, job),
    )
    return banner.painted_on(pdf)


def _first(snapshots: Sequence[Snapshot], kind: str) -> int:
    return next(at for at, each in enumerate(snapshots) if each.entry.kind == kind)


def _turns(job: Job, game: Recording, narrator: Narrator, told: list[Snapshot]) -> Iterator[Turn]:
    underdog = game.snapshots[_first(game.snapshots, "underdog")].entry.seat
    for turn in _split(told, "revealed", every=len(game.sides)):
        shown = [each.entry for each in turn[: len(game.sides)]]
        shown.sort(key=lambda entry: (-entry.amount, entry.seat != underdog))
        activations = [
            Activation(game.named(each[0].entry.piece), list(_panels(job, game, narrator, each)))
            for each in _split(turn, "activation")
        ]
        yield Turn([(game.named(entry.piece), entry.amount) for entry in shown], activations)


def _panels(job: Job, game: Recording, narrator: Narrator, told: list[Snapshot]) -> Iterator[Panel]:
    """A new picture follows each push or jump, since their short arrows would pile up."""
    before, *rest = told
    steps, shown = narrator.steps(game, rest), dict[int, Step]()
    for number, step in enumerate(steps, 1):
        shown[number] = step
        if step is steps[-1] or any(
            s.entry.kind in ("displaced", "placed") for s in step.snapshots
        ):
            yield Panel(diagrams.close_up(job, game, before, shown), shown)
            before, shown = step.snapshots[-1], {}


def _split(told: list[Snapshot], kind: str, every: int = 1) -> list[list[Snapshot]]:
    starts = [at for at, each in enumerate(told) if each.entry.kind == kind][::every]
    return [told[start:end] for start, end in pairwise([*starts, len(told)])]
