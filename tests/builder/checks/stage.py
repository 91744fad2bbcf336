"""Sets up random positions for an ability.

They lean towards what the ability speaks of, and other cards' meddling is stood in for, so that
whatever can happen soon does.
"""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

from hexadome_engine.common.spec import walk, written_fields
from hexadome_engine.common.values import SYMBOLS, Coord, Range, Text
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.moments import MOMENTS
from hexadome_engine.effects.selectors import Filter
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.passives.figures import Modify, ModifyPool
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.missions.events import RoundStarts
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.components import Minion, State, StateSide, Terrain
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.rules import damage, movement, referee, states
from hexadome_engine.rules.resolving import run_steps
from hexadome_engine.sequence import mission_setup, opening
from hexadome_engine.state.active_effects import Effect, Listener, Origin
from hexadome_engine.state.context import Context
from hexadome_engine.state.game import Setup
from hexadome_engine.state.pieces import Token
from hexadome_engine.teams.random_teams import empty_team

STAGE = Path(__file__).parents[2] / "packs" / "stage"

_ROLLS = ("jab", "jab", "coax", "fret", "spar", "move")
_BRINGING_ABOUT = {
    **dict.fromkeys(("damage-incoming", "damage-taken", "damage-dealt"), ("sting", "jab", "coax")),
    **dict.fromkeys(("defeat", "frag"), ("sting", "jab", "coax")),
    **dict.fromkeys(("healing", "healing-incoming"), ("mend",)),
    **dict.fromkeys(("displacement", "placement", "arrival"), ("shove", "carry")),
    "state-received": ("glare",),
    "movement": ("move",),
}
_ANY_MOMENT = {
    moment.event: name
    for name, moment in MOMENTS.items()
    if moment.whose in ("any", None) and not moment.variety
}


class Meddle(Step):
    """Does what some other card might, at the worst moment."""

    word = "meddle"

    def possible(self, context):
        return True

    def apply(self, context):
        context.game.search.meddle(context.game, context.event)


class Stage:
    """A subclass gives `_new_game(setup)`, a game whose `search` is this stage."""

    def __init__(self, library, item, seed):
        self.library, self.item, self.random = library, item, Random(seed)
        self.parts = parts = list(walk(item))
        self._spoken = defaultdict(list)
        for each in parts:
            for field in written_fields(type(each)):
                value = getattr(each, field.name)
                for entry in value if type(value) is tuple else (value,):
                    self._hear(each, field.name, entry)
        self._triggers = [each for each in parts if isinstance(each, Trigger) and each.when]
        self._hand = library.characters["stage/stagehand"]
        self._actions = {
            key: action
            for card in library.characters.values()
            if card.id.startswith(("core/", "stage/"))
            for key, action in (*card.attacks.items(), *card.actions.items())
        }

    def _hear(self, holder, field, value):
        if isinstance(value, Range) and isinstance(holder, Filter | Condition):
            self._spoken[field].append(value)
        elif isinstance(value, Coord):
            self._spoken["hexes"].append(value)
        elif isinstance(value, str):
            for kind in ("states", "terrain", "minions", "dice", "resources"):
                if value in self.library.of_kind(kind):
                    self._spoken[kind].append(self.library.of_kind(kind)[value])
            if value in SYMBOLS:
                self._spoken["symbols"].append(value)
            if field == "lowered":
                side = StateSide(passive=(Modify(attribute=value, by=-1),))
                self._spoken["states"].append(
                    State(id="stage/weak", name=Text({}), red=side, blue=side)
                )
            if field == "carrying":
                self._spoken["carrying"].append(value)
            if field == "skill":
                self._spoken["skills"].append(value)
            if field in ("action", "except_"):
                self._spoken["actions"].append(value)

    def _chance(self, odds):
        return self.random.random() < odds

    def _some(self, kind, usual):
        """Mostly those that the ability speaks of."""
        spoken = self._spoken[kind]
        return self.random.choice(spoken if spoken and self._chance(0.85) else usual)

    def _figure(self, name, low, high):
        wanted = self._some(name, [Range(low, high)])
        return max(low, self.random.randint(wanted.low, min(wanted.high, wanted.low + 8)))

    def _position(self):
        library, random = self.library, self.random
        self._centre = self._some("hexes", [Coord(0, 0), Coord(0, 2), Coord(1, -2), Coord(3, 0)])
        self._spread = random.choice((1, 2, 2, 3, 4))
        self._repertoire = self._props()
        teams = ((empty_team(),) * 2,) * 2
        edition = library.editions["core/revised"]
        setup = Setup(library, self._scenario(), edition, teams, random.getrandbits(32))
        game = self._new_game(setup)
        self._cast(game)
        self._scatter(game)
        game.round, game.underdog = random.choice((1, 1, 2, 2, 3, 4, 7, 12)), random.randrange(2)
        referee.tell(game, RoundStarts(game.round))
        game.revealed = random.randrange(2)
        for side, zone in zip(game.sides, ("north", "south"), strict=True):
            side.zone = zone
            random.shuffle(side.order)
        game.scoring_zone = random.choice(("centre", "centre", "north"))
        for _ in range(random.choice((0, 0, 3, 6))):
            self._plant_meddler(game)
        fighters = [each for each in game.pieces if each.seat]
        if self._chance(0.5) and (self._spoken["dice"] or self._spoken["symbols"]):
            dice = [die.id for die in self._spoken["dice"]] + [self._pool()[0]]
            lent = ModifyPool(add=(*dice, *self._spoken["symbols"]))
            self._start(game, lent, fighters)
        if self._chance(0.2):
            self._start(
                game, Extend(switches=self._hand.switches, on_success=(Meddle(),)), fighters
            )
        if self._chance(0.15):
            self._start(game, Modify(attribute="cost", by=-3), fighters)
        game.active_effects.changed()
        return game

    def _start(self, game, passive, pieces):
        origin = Origin(Context(game, game.seats[0], "stage"), ends_with="game-ends")
        game.active_effects.lasting.append(Effect(passive, origin, True, pieces))

    def _props(self):
        keys = ["prompt"] * self._chance(0.5) + self._spoken["actions"]
        for trigger in self._triggers:
            keys += self.random.sample(_BRINGING_ABOUT.get(trigger.event, _ROLLS), 1)
            keys += self.random.sample(_ROLLS, bool(trigger.roll))
        keys += self.random.sample([*_ROLLS, *self._hand.actions], 2)
        return [*dict.fromkeys(keys), "walk"]

    def _scenario(self):
        show = self.library.scenarios["stage/show"]
        near = [Coord(self._centre.q // 2 + dq, self._centre.r // 2 + dr) for dq, dr in _NEAR]
        markers = {*self.random.sample(near, self.random.choice((1, 3, 6))), *self._spoken["hexes"]}
        show = replace(show, mission=replace(show.mission, markers=tuple(sorted(markers))))
        if isinstance(self.item, Scenario):
            return replace(show, rules=self.item.rules, events=self.item.events)
        return show

    def _pool(self):
        dice = list(self.library.dice.values())
        pool = [self._some("dice", dice).id for _ in range(self.random.randint(1, 4))]
        return (*pool, *self.random.sample(SYMBOLS * 2, self.random.choice((0, 1, 4))))

    def _character(self, is_star):
        props = {key: self._actions[key] for key in self._repertoire if key in self._actions}
        own = self.item if is_star and isinstance(self.item, Character) else None
        limited = self.library.characters["core/wild-bill"].skills
        skills = limited if self._chance(0.7 if self._spoken["skills"] else 0.1) else {}
        card = replace(
            own or self._hand,
            **{name: self._figure(name, 0, 8) for name in ("initiative", "speed")},
            energy=self._figure("energy", 2, 6)
            if self._chance(0.8)
            else self._figure("energy", 0, 8),
            health=self._figure("health", 1, 6),
            **{name: self._pool() for name in ("defense", "brawn", "agility")},
            switches=(*self._hand.switches, *(own.switches if own else ())),
            attacks=own.attacks if own else {},
            actions={**props, **(own.actions if own else {})},
            skills={**skills, **(own.skills if own else {})},
        )
        if is_star and getattr(self.item, "played_by", None):
            card = replace(card, id=self.item.played_by)
        reverse = replace(card, reverse=None) if not own or own.reverse else None
        return replace(card, reverse=reverse)

    def _cast(self, game):
        random, library = self.random, self.library
        aside = library.tactics["stage/aside"]
        off_board = random.choice((0, 0.15, 0.4))
        for index in range(random.choice((2, 4, 4, 6))):
            seat = game.seats[(0, 2, 1, 3)[index % 4]]
            piece = opening.add_character(
                game, seat, self._character(index == 0 or self._chance(0.3))
            )
            game.sides[seat.side].order.append(piece)
            piece.is_captain = self._chance(0.5)
            if self._chance(off_board / (1 if index else 3)):
                piece.where = random.choice(("bench", "infirmary"))
            else:
                game.set_hex(piece, self._hex(game))
        self._star = game.characters[0]
        mission_setup.enlist(game)
        for seat in game.seats:
            piles = ([aside] * self._pile() for _ in range(3))
            seat.hand, seat.deck, seat.discards = (opening.give_cards(game, seat, p) for p in piles)
            if isinstance(self.item, Tactic) and seat.index in (0, 2):
                seat.hand += opening.give_cards(game, seat, [self.item])
        for _ in range(random.choice((0, 1, 3)) + 2 * isinstance(self.item, Minion)):
            minion = self._minion()
            minion = replace(minion, health=self._figure("health", 1, 6), defense=self._pool())
            movement.put_minion(game, random.choice(game.seats), minion, self._hex(game))
            self._arm(game, game.pieces[-1])

    def _pile(self):
        if self._spoken["is_"] and self._chance(0.5):
            return self._figure("is_", 0, 3)
        return self.random.choice((0, 0, 1, 2, 5, 12))

    def _minion(self):
        if isinstance(self.item, Minion) and self._chance(0.6):
            return self.item
        return self._some("minions", [self.library.minions["language-lab/drone"]])

    def _arm(self, game, minion):
        for key in self._repertoire:
            if action := self._actions.get(key) or self.library.actions.get(f"core/{key}"):
                self._start(game, Grant(action=action), [minion])

    def _hex(self, game, is_free=True):
        centre = game.grid.index[self._centre]
        for spread in range(self._spread, 13):
            hexes = [i for i in game.grid.ring(centre, 0, spread) if not is_free or game.is_free(i)]
            if hexes:
                return self.random.choice(hexes)
        raise AssertionError("the board is full")

    def _scatter(self, game):
        random, library = self.random, self.library
        usual = [library.terrain["core/barrier"]] * 2 + [library.terrain["core/smoke"]]
        own = [self.item] if isinstance(self.item, Terrain) else []
        kinds = dict.fromkeys(
            (*own, *self._spoken["terrain"], self._some("terrain", usual), usual[0])
        )
        fighters = list(game.pieces)
        for terrain in kinds:
            count = random.choice((0, 1, 3) if terrain.fills_its_hex else (0, 2, 8, 20))
            under = [p.hex for p in fighters if p.hex is not None and self._chance(0.7)]
            spots = under if terrain in own or (count and not terrain.obstacle) else []
            for at in dict.fromkeys([*spots, *(self._hex(game, False) for _ in range(count))]):
                if game.is_free(at) or not terrain.fills_its_hex:
                    # Face up, as it is once an enemy has come near.
                    turned_up = terrain.face_down and self._chance(0.8)
                    movement.put_terrain(game, terrain, at, by=random.choice(fighters))
                    game.ground += [game.face_down.pop()] if turned_up else []
        for token in game.ground:
            here = [p for p in fighters if p.hex == token.hex]
            token.carrier = here[0] if here and self._spoken["carrying"] else None
        crowding, wounds = random.choice((0, 1, 2, 4)), random.choice((0.2, 0.6, 1))
        for piece in (each for each in fighters if each.where != "infirmary"):
            if piece.kind == "character":
                held = [self._state() for _ in range(random.randint(0, crowding))]
                is_own = isinstance(self.item, State) and (piece is self._star or self._chance(0.3))
                for state in [self.item] * is_own + held:
                    self._give(piece, state, random.choice(fighters))
            for resource in self._spoken["resources"]:
                piece.resources[resource.id] = random.choice((0, 1, resource.cap - 1, resource.cap))
            if self._chance(wounds):
                health = (piece.profile or piece.item).health
                piece.damage = min(self._figure("damage", 1, 5), health - 1)

    def _state(self):
        usual = [each for id, each in self.library.states.items() if id.startswith("core/")]
        return self._some("states", usual)

    def _give(self, piece, state, imposer):
        if state.stacks or all(token.state is not state for token in piece.tokens):
            blue = state is not self.item and state.leaves == "when-blue" and self._chance(0.4)
            piece.tokens.append(Token(state, blue, imposer, imposer.seat, "jab"))

    def _plant_meddler(self, game):
        events = [
            *(each.event for each in self._triggers),
            "after-dice",
            "before-roll",
            "action-declared",
        ]
        when = _ANY_MOMENT[self.random.choice(events if self._chance(0.5) else events[:1])]
        when = "rival-plays-tactic" if isinstance(self.item, Tactic) and self._chance(0.3) else when
        trigger = Trigger(id="stage/meddler", when=when, do=(Meddle(),))
        origin = Origin(
            Context(game, self.random.choice(game.seats), trigger.id), ends_with="game-ends"
        )
        game.active_effects.pending.append(Listener(trigger, origin))

    def meddle(self, game, event):
        random = self.random
        parties = (event.subject, event.other) if event else ()
        involved = [*parties, self._star, random.choice(game.pieces)]
        piece = random.choice([each for each in involved if each in game.pieces])
        deed = random.choice(
            (
                "frag",
                "bench",
                "hurt",
                "hurt",
                "state",
                "move",
                "luck",
                "points",
                "rout",
                "heal",
                "act",
            )
        )
        if any(each.event.startswith("healing") for each in self._triggers) and self._chance(0.5):
            deed, piece.damage = "heal", piece.damage or int(piece.where == "board")
        is_character, is_here = piece.kind == "character", piece.where == "board"
        if deed in ("frag", "bench") and is_character:
            damage.take_off(game, piece)
            piece.where = "bench" if deed == "bench" else "infirmary"
        elif deed == "act" and game.activation and not game.roll and piece.seat:
            order = Perform(who="self", except_=("prompt",))
            run_steps([order], Context(game, piece.seat, "stage", piece))
        elif deed == "heal" and piece.damage:
            damage.heal(Context(game, game.seats[0], "stage", piece), piece, piece.damage)
        elif deed == "rout":
            spared = random.choice((None, 0, 1))
            for each in [each for each in game.pieces if spared is None or each.side != spared]:
                damage.take_off(game, each)
        elif deed == "hurt":
            dealer = game.performance.piece if game.performance else random.choice(game.characters)
            cause = None if dealer and self._chance(0.6) else self._state()
            harms = cause and any(getattr(each, "word", "") == "damage" for each in walk(cause))
            blow = damage.Blow(piece, random.randint(1, 3), None if cause else dealer)
            blow.action = game.performance.action if game.performance and not cause else None
            rollers = [game.roll and game.roll.of(each) for each in (blow.dealer, piece)]
            blow.dealer_roll, blow.victim_roll = (each and each.kind for each in rollers)
            blow.state = cause.id if harms else None
            damage.deal(game, [blow])
        elif deed == "state" and is_character and piece.where != "infirmary":
            states.impose(game, piece, self._state())
        elif deed == "move" and is_here:
            game.set_hex(piece, self._hex(game))
        elif deed == "luck" and game.roll:
            for roller in game.roll.rollers:
                (roller.loose if game.roll.rolled else roller.added).extend(SYMBOLS * 3)
        elif deed == "points" and game.activation:
            game.activation.action_points += 3
            game.activation.movement_points += 5


_NEAR = ((0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1), (2, 0), (-2, 1), (0, 2))
