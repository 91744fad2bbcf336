"""Moments: finding the skills and tactics that can answer an event, and letting them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from hexadome_engine.effects.moments import MOVES, is_roll_of
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.scenarios import ScenarioEvent
from hexadome_engine.rules.evaluating import holds
from hexadome_engine.rules.resolving import could_act, run_steps
from hexadome_engine.rules.selecting import includes, narrow
from hexadome_engine.state.active_effects import Effect, Listener, Offer, Origin
from hexadome_engine.state.context import Context, Event, Proposal
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS, trigger_options
from hexadome_engine.state.pieces import Card, Piece, Seat
from hexadome_engine.state.queries import ALLOWED, UNLIMITED_SKILLS, granted_triggers


def is_awaited(game: Game, event: str) -> bool:
    """Whether anything could answer an event, by what every player knows."""
    game.active_effects.refresh()
    if event in game.active_effects.awaited:
        return True
    return any(seat.playable and event in seat.may_react_to for seat in game.seats)


def is_heeded(game: Game, event: str) -> bool:
    """Like `is_awaited`, by what the hands really hold. It only serves to skip needless work."""
    game.active_effects.refresh()
    if event in game.active_effects.awaited:
        return True
    for seat in game.seats:
        if event in seat.may_react_to:
            for card in seat.playable:
                if card.tactic.event == event:
                    return True
    return False


def offers_for(game: Game, events: Sequence[Event], used: Sequence[object] = ()) -> list[Offer]:
    found = []
    for event in events:
        if not event.cancelled and is_heeded(game, event.name):
            for offer in _candidates(game, event):
                if not (used and offer.identity in used) and _ready(game, offer):
                    found.append(offer)
    return found


def announce(game: Game, *events: Event) -> None:
    """Resolves what must answer the events, and lets the players take turns at what may."""
    for event in events:
        if is_heeded(game, event.name):
            begun = tuple(game.active_effects.lasting)
            _answer(game, events)
            end_effects(game, [each for each in events if each.name != "defeat"], begun)
            return


def end_effects(game: Game, events: Sequence[Event], effects: Sequence[Effect]) -> None:
    """Ends those of the lasting effects that wait for one of the events."""
    active = game.active_effects
    for effect in [each for each in effects if each.passive.ends_when and each in active.lasting]:
        awaiting, context = _awaiting(effect.passive.ends_when), effect.origin.context
        happened = [each for each in events if each.name == awaiting.event]
        holders: Sequence[Piece | None] = effect.subjects or [context.me]
        is_personal = awaiting.moment.whose == "my"
        left = [
            piece
            for piece in holders
            if not any(
                bind(awaiting, replace(context, me=piece) if is_personal else context, event)
                for event in happened
            )
        ]
        if len(left) < len(holders):
            position = active.lasting.index(effect)
            rest = [replace(effect, subjects=[p for p in left if p])] if left else []
            active.lasting = [*active.lasting[:position], *rest, *active.lasting[position + 1 :]]
            active.changed()


@cache
def _awaiting(when: str) -> Trigger:
    return Trigger(id="", when=when)


def _answer(game: Game, events: Sequence[Event]) -> None:
    used: list[object] = []
    turn_order: list[Seat] = []
    passed: list[Seat] = []
    faces = [piece.profile for piece in game.characters]
    while offers := [o for o in offers_for(game, events, used) if not _is_new(o, game, faces)]:
        if compulsory := [offer for offer in offers if offer.compulsory]:
            offer = game.ask(game.underdog_seat, "effect-order", trigger_options(compulsory))
        else:
            turn_order = turn_order or _turn_order(game, offers, events)
            waiting = [s for s in turn_order if s not in passed and of_seat(offers, s)]
            if not waiting:
                return
            seat = waiting[0]
            after = turn_order.index(seat) + 1
            turn_order = turn_order[after:] + turn_order[:after]
            options = trigger_options(of_seat(offers, seat))
            choice = game.ask_or_pass(seat, "reaction", options, events[0].name)
            if choice is None:
                passed.append(seat)
                continue
            offer = choice
        passed.clear()
        used.append(offer.identity)
        resolve(game, offer)


def _is_new(offer: Offer, game: Game, faces: Sequence[object]) -> bool:
    """A skill on a side that has just been flipped up missed the moment that flipped it."""
    for piece, face in zip(game.characters, faces, strict=False):
        if piece is offer.context.me and piece.profile and piece.profile is not face:
            return offer.trigger in piece.profile.skills.values()
    return False


def resolve(game: Game, offer: Offer) -> None:
    context, trigger = offer.context, offer.trigger
    if trigger.once_per:
        game.uses[trigger, context.me] = period(game, trigger.once_per)
    pending = offer.listener if offer.listener in game.active_effects.pending else None
    if pending:
        game.active_effects.pending.remove(pending)
        game.active_effects.changed()
    answered = len(game.answers)
    with game.resolving(context.source):
        if offer.card:
            _play_card(game, offer, offer.card)
        else:
            game.record("skill", context.seat, context.me, what=context.source)
            game.fired.add(context.source)
            if isinstance(trigger, Stratagem):
                pay_for_stratagem(game, context.seat, trigger)
                announce_spending(game, context.seat, trigger)
            before = game.answering
            if offer.compulsory or "incoming" in trigger.moment.provides:
                game.answering = [*before, (trigger, context.me)]
            run_steps(trigger.steps, context)
            game.answering = before
    if trigger.is_one_optional_step and game.answers[answered:] == [PASS.label]:
        # It prints as a trigger's own `may` does, which isn't used up by being declined.
        game.uses.pop((trigger, context.me), None)
        if pending:
            game.active_effects.pending.append(pending)
            game.active_effects.changed()


def bind(trigger: Trigger, owner: Context, event: Event) -> Context | None:
    """The context in which it would answer an event, or None if it doesn't."""
    moment = trigger.moment
    if isinstance(trigger, ScenarioEvent):
        owner = Context(owner.game, owner.game.underdog_seat, trigger.id)
    if not _concerns(trigger, owner, event) or moment.variety not in (None, event.variety):
        return None
    if not is_roll_of(trigger.roll, event.roll):
        return None
    if event.is_posthumous and not getattr(trigger, "even_if_fragged", False):
        return None
    if trigger.action and not (event.action and event.action.key == trigger.action):
        return None
    context = owner.copy()
    context.event = event
    if "that" in moment.provides:
        context.that = event.subject
    if "that-much" in moment.provides:
        context.that_much = event.amount
    if moment.other_party:
        setattr(context, moment.other_party, event.other)
    if trigger.of and not (event.subject and narrow(trigger.of, context, [event.subject])):
        return None
    as_it_was = event.other_as_it_was
    other = event.other if isinstance(trigger.against, str) else as_it_was or event.other
    if trigger.against and not includes(trigger.against, context, other):
        return None
    judged = replace(context, target=as_it_was) if as_it_was else context
    if not holds(trigger.if_, judged):
        return None
    if trigger.used_by:
        that, context.owner = context.that and context.that.seat, context.you
        context.seat = that if that and trigger.used_by == "that" else context.rival(asking=False)
    return context


def _concerns(trigger: Trigger, owner: Context, event: Event) -> bool:
    subject = event.subject
    if subject is None:
        if event.seat is None or trigger.moment.player == "any":
            return True
        is_rival = event.seat.side != owner.side
        return is_rival if trigger.moment.player == "rival" else event.seat is owner.seat
    match trigger.moment.whose:
        case "my":
            return subject is owner.me
        case "ally":
            return subject.side == owner.side
        case "enemy":
            return subject.is_enemy_of(owner.side)
    return subject.seat is not None or trigger.event in MOVES


def pay_for_stratagem(game: Game, seat: Seat, stratagem: Stratagem) -> None:
    seat.command_points -= stratagem.cost
    game.record("command-points", seat, what=stratagem.id, amount=-stratagem.cost)
    game.fired.add(stratagem.id)


def announce_spending(game: Game, seat: Seat, stratagem: Stratagem) -> None:
    announce(game, Event("command-spent", seat=seat, amount=stratagem.cost))


def might_react(seat: Seat, offers: Sequence[Offer], event: str) -> bool:
    """What a rival can tell. Asking who goes first on more than this would give the hand away."""
    in_the_open = any(offer.card is None for offer in of_seat(offers, seat))
    return in_the_open or (bool(seat.playable) and event in seat.may_react_to)


def of_seat(offers: Sequence[Offer], seat: Seat) -> list[Offer]:
    return [offer for offer in offers if offer.context.seat is seat]


def _turn_order(game: Game, offers: Sequence[Offer], events: Sequence[Event]) -> list[Seat]:
    first = game.underdog
    rivals = game.sides[1 - first].seats
    contested = events[0].seat is None and any(
        might_react(seat, offers, event.name) for seat in rivals for event in events
    )
    if contested and any(offer.context.seat.side == first for offer in offers):
        seat = game.underdog_seat
        first = game.ask_who_starts(
            seat, events[0].name, lambda: trigger_options(of_seat(offers, seat))
        )
    leading, following = game.sides[first].seats, game.sides[1 - first].seats
    turns = range(max(len(leading), len(following)))
    return [seats[turn] for turn in turns for seats in (leading, following) if turn < len(seats)]


def _candidates(game: Game, event: Event) -> list[Offer]:
    name, subject, found = event.name, event.subject, []
    if name in game.active_effects.awaited:
        for listener in (*game.active_effects.listeners(name), *_granted(game, event)):
            trigger, owner = listener.trigger, listener.origin.context
            # `bind` would say so too, more slowly.
            if subject and subject is not owner.me and trigger.moment.whose == "my":
                continue
            if (context := bind(trigger, owner, event)) and listener.origin.works():
                found.append(Offer(trigger, context, listener=listener))
    for seat in game.seats:
        for card in seat.playable:
            tactic = card.tactic
            if tactic.event != name:
                continue
            if subject and subject.seat is not seat and tactic.moment.whose == "my":
                continue
            performer = _performer(game, seat, card, event)
            if tactic.played_by and not performer:
                continue
            if not _may_play_tactics(game, seat, performer):
                continue
            if context := bind(tactic, Context(game, seat, tactic.id, performer), event):
                found.append(Offer(tactic, context, card))
    return found


def _may_play_tactics(game: Game, seat: Seat, performer: Piece | None) -> bool:
    """A tactic that is no one character's needs any of the player's to be free to use it."""
    if performer:
        return game.allowed(performer, "play-tactics")
    if ALLOWED["play-tactics"] not in game.active_effects.in_force():
        return True
    return any(game.allowed(each, "play-tactics") for each in game.characters if each.seat is seat)


def _granted(game: Game, event: Event) -> list[Listener]:
    query, granted = granted_triggers(event.name), []
    for piece in game.pieces if query in game.active_effects.concerns else ():
        if piece.seat is not None and piece.where == "board":
            for trigger in game.answer(query, piece, ()):
                source = trigger.id.rpartition(".")[0]
                granted.append(Listener(trigger, Origin(Context(game, piece.seat, source, piece))))
    return granted


def _performer(game: Game, seat: Seat, card: Card, event: Event) -> Piece | None:
    """A tactic's `self`: the character it names, or else the player's rolling or active one."""
    tactic = card.tactic
    if tactic.moment.whose == "my":
        candidates = [event.subject]
    elif tactic.played_by:
        candidates = [piece for piece in game.characters if piece.where == "board"]
    else:
        candidates = [roller.piece for roller in game.roll.rollers] if game.roll else []
        candidates += [game.activation.piece] if game.activation else []
    for piece in candidates:
        own = piece and piece.seat is seat and piece.kind == "character"
        if piece and own and tactic.played_by in (None, piece.item.id):
            return piece
    return None


def _ready(game: Game, offer: Offer) -> bool:
    trigger, me = offer.trigger, offer.context.me
    if game.answering and (trigger, me) in game.answering:
        # It would set itself off for ever, with no player able to stop it.
        return False
    if trigger.once_per:
        spent = game.uses.get((trigger, me)) == period(game, trigger.once_per)
        if spent and not (me and trigger.key in game.answer(UNLIMITED_SKILLS, me, frozenset())):
            return False
    if isinstance(trigger, Stratagem) and offer.context.seat.command_points < trigger.cost:
        return False
    return could_act(trigger.steps, offer.context)


def period(game: Game, once_per: str) -> object:
    """The present roll, action, activation, round or game."""
    periods: dict[str, object] = {
        "roll": game.roll,
        "action": game.performance,
        "activation": game.activation,
        "round": f"round {game.round}",
        "game": "game",
    }
    return periods[once_per] or game.performance or game.activation or f"round {game.round}"


def _play_card(game: Game, offer: Offer, card: Card) -> None:
    seat = offer.context.seat
    was_aside = card in seat.aside
    (seat.aside if was_aside else seat.hand).remove(card)
    seat.in_play.append(card)
    game.record("tactic", seat, offer.context.me, what=card.tactic.id)
    played = Event("tactic-played", seat=seat, cause=card.tactic.id)
    played.proposal = Proposal(card.tactic.steps, offer.context)
    announce(game, played)
    if not played.cancelled:
        game.fired.add(card.tactic.id)
        run_steps(card.tactic.steps, offer.context)
    seat.in_play.remove(card)
    afterwards = "discards" if played.cancelled else card.tactic.afterwards
    if afterwards == "removed" or was_aside:
        card.owner.removed.append(card)
    elif afterwards == "deck" or card.owner is not seat:
        card.owner.deck.append(card)
        game.chance.shuffle(card.owner.deck, card.owner.index)
    else:
        seat.discards.append(card)
