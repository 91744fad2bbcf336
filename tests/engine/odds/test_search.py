"""Cards' odds against a model written from the rules, which shares no code with the engine."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from hexadome_builder.packs import parse_part
from hexadome_engine.model.cards import Character
from hexadome_engine.odds import search
from hexadome_engine.odds.roll_setup import Fighter, HeldToken, RollSetup, plain_character
from hexadome_engine.odds.search import card_odds
from hexadome_engine.odds.weights import OddsError, mean

# S success, D block, ! special, C critical success, X critical block.
RED = ["C", "S!", "S!", "S", "SS!", ""]
ORANGE = ["SS!", "S", "SD", "SD!", "D", ""]
YELLOW = ["SD!", "S!!", "D!", "!", "!", ""]
GREEN = ["X", "DD!", "D!", "D", "", ""]
BLUE = ["DD!", "SD!", "SD", "D", "S", ""]
BLACK = ["D", "D", "D", "", "", ""]


def left(own, other):
    return own.count("C") + max(0, own.count("S") - other.count("D"))


def plainly(attack, defense):
    return left(attack, defense), left(defense, attack)


def for_attacker(outcomes):
    return max(outcomes, key=lambda pair: (pair[0] - pair[1], -sum(pair)))


def for_defender(outcomes):
    return min(outcomes, key=lambda pair: (pair[0] - pair[1], sum(pair)))


def played(attack, defense, switches=plainly):
    """The damage each way, once the defender's critical block has done its best."""
    hands = [attack]
    if "X" in defense:
        hands += [attack[:i] + attack[i + 1 :] for i in range(len(attack))]
    return for_defender(switches("".join(hand), "".join(defense)) for hand in hands)


def model(attack, defense, switches=plainly):
    outcomes = [played(a, d, switches) for a in product(*attack) for d in product(*defense)]
    return [
        {amount: Fraction(ways, len(outcomes)) for amount, ways in Counter(column).items()}
        for column in zip(*outcomes, strict=True)
    ]


def net(damages):
    return mean(damages[0]) - mean(damages[1])


def damages(odds):
    return [odds.to_defender, odds.to_attacker]


def share(dice, test):
    hands = ["".join(hand) for hand in product(*dice)]
    return Fraction(sum(map(test, hands)), len(hands))


def affordable(odds, side):
    return {each.switch.spend: each.affordable for each in odds.switches if each.side == side}


@pytest.fixture
def fighter(library):
    def make(name, *states, **fields):
        card = next(card for id, card in library.characters.items() if id.endswith(f"/{name}"))
        tokens = tuple(HeldToken(library.states[f"core/{state}"]) for state in states)
        return Fighter(card, tokens=tokens, **fields)

    return make


@pytest.fixture
def fan(library):
    def make(abilities, dice="[orange, yellow]", attack=""):
        text = (
            "{name: Fan, initiative: 1, speed: 1, energy: 5, health: 9, defense: [blue],"
            f" brawn: [blue], agility: [orange], {abilities} attacks:"
            f" {{hit: {{name: Hit, cost: 1, range: 1-3, dice: {dice}, {attack}}}}}}}"
        )
        return Fighter(parse_part(Character, text, library, "fan/fan"))

    return make


@pytest.fixture
def odds(library):
    def of(active, key, other, rules="revised", **fields):
        known = {"contender": library.actions["core/contender"]}
        action = key and (known | active.card.attacks | active.card.actions)[key]
        edition = library.editions[f"core/{rules}"]
        return card_odds(RollSetup(library, edition, active, other, action, **fields))

    return of


def dummy(*dice):
    return Fighter(plain_character("dummy", tuple(f"core/{die}" for die in dice)))


def blocks_to_successes(attack, defense):
    return for_attacker(
        plainly(attack.replace("D", "S", count), defense) for count in range(attack.count("D") + 1)
    )


def test_mushashi_turns_blocks_into_successes_against_maximus(odds, fighter):
    found = odds(fighter("mushashi"), "ken-no-sen", fighter("maximus"))
    assert damages(found) == model([RED, ORANGE, BLUE], [GREEN, BLUE, ["D"]], blocks_to_successes)


def test_a_repeat_and_the_switches_are_given_as_chances(odds, fighter):
    found = odds(fighter("mushashi"), "ken-no-sen", dummy("black"))
    repeat = share([RED, ORANGE, BLUE], lambda hand: "D" in hand and hand.count("!") >= 2)
    assert found.repeat == repeat
    assert affordable(found, 0) == {
        ("block", "special", "special"): repeat,
        ("block",): 1 - Fraction(1, 2) * Fraction(1, 3),
    }
    assert damages(found) == model([RED, ORANGE, BLUE], [BLACK], blocks_to_successes)


def test_a_switch_whose_condition_fails_is_never_affordable(odds, fighter):
    found = odds(fighter("mushashi"), "contender", dummy("black"), range=2)
    assert affordable(found, 0) == {("block",): 0}
    assert damages(found) == model([ORANGE], [BLACK])


def test_frags_follow_from_health_and_damage(odds, fighter):
    attacker, defender = fighter("parvati", damage=2), fighter("hexx3r", damage=1)
    found = odds(attacker, "contender", defender)
    hands = list(product(product(ORANGE), product(BLUE, YELLOW)))
    outcomes = [played(*pair) for pair in hands]
    assert found.frag_defender == Fraction(sum(dealt >= 2 for dealt, _ in outcomes), len(hands))
    assert found.frag_attacker == Fraction(sum(taken >= 1 for _, taken in outcomes), len(hands))


def test_cover_adds_a_black_die_to_each_side_that_has_it(odds, fighter):
    found = odds(fighter("parvati", cover=True), "contender", fighter("hexx3r", cover=True))
    assert found.range == 2
    assert damages(found) == model([ORANGE, BLACK], [BLUE, YELLOW, BLACK])


def test_nobody_has_cover_from_someone_who_cannot_see_them(odds, fighter):
    found = odds(fighter("parvati", cover=True), "contender", fighter("hexx3r", "dazzled"))
    assert found.pools[0] == {("core/orange",): 1}


def test_lunah_denies_cover_and_turns_her_own_into_an_orange_die(odds, fighter):
    def cancel_blocks(attack, defense):
        return plainly(attack, defense.replace("D", "", attack.count("!") // 2))

    target = replace(dummy("blue"), cover=True)
    found = odds(fighter("lunah", cover=True), "called-shot", target)
    choices = [model([RED, ORANGE, die, ["S"]], [BLUE], cancel_blocks) for die in (BLACK, ORANGE)]
    assert damages(found) == max(choices, key=net)


def test_gata_rolls_more_and_cancels_successes_when_next_to_the_attacker(odds, fighter):
    def cancel_successes(attack, defense):
        return plainly(attack.replace("S", "", defense.count("!") // 2), defense)

    near, far = (odds(fighter("parvati"), "contender", fighter("gata"), range=n) for n in (1, 2))
    assert damages(near) == model([ORANGE], [BLUE, BLACK, YELLOW], cancel_successes)
    assert damages(far) == model([ORANGE], [BLUE, BLACK])


def test_wild_bill_picks_his_better_defense_before_the_dice(odds, fighter):
    found = odds(fighter("parvati"), "contender", fighter("wild-bill"), range=3)
    choices = [model([ORANGE], defense) for defense in ([GREEN, BLUE], [RED, ORANGE])]
    assert damages(found) == min(choices, key=net)


def test_murtair_pays_what_action_points_he_has_left(odds, fighter):
    found = odds(fighter("murtair"), "bite", dummy(), action_points=4)
    assert damages(found) == model([RED, ORANGE, ORANGE, ["S"]], [])


def test_kozmo_smokes_a_defender_to_stop_its_damage(odds, fighter):
    def smoke(attack, defense):
        options = [plainly(attack, defense)]
        if "D" in attack and "!" in attack:
            options.append((left(attack, defense), 0))
        return for_attacker(options)

    found = odds(fighter("kozmo"), "supernova", dummy("red"), range=2)
    assert damages(found) == model([RED, BLUE, BLACK], [RED], smoke)


def test_a_stunned_roller_loses_the_symbol_that_suits_its_rival(odds, fighter):
    def stunned(attack, defense):
        hands = [attack.replace(symbol, "", 1) for symbol in "SD!" if symbol in attack]
        return for_defender(plainly(hand, defense) for hand in hands or [attack])

    found = odds(fighter("parvati", "stunned"), "contender", dummy("green", "blue"))
    assert damages(found) == model([ORANGE], [GREEN, BLUE], stunned)


@pytest.mark.parametrize(("own", "other"), [(["hidden"], []), ([], ["marked"])])
def test_a_reroll_is_taken_only_where_it_pays(odds, fighter, fan, own, other):
    def worth(attack, defense):
        dealt, taken = played(attack, defense)
        return dealt - taken

    def with_reroll(first, second, defense):
        return max(
            worth((first, second), defense),
            Fraction(sum(worth((face, second), defense) for face in ORANGE), 6),
            Fraction(sum(worth((first, face), defense) for face in YELLOW), 6),
        )

    expected = sum(with_reroll(a, b, (d,)) for a, b, d in product(ORANGE, YELLOW, GREEN)) / 6**3
    attacker = replace(fan(""), tokens=fighter("gata", *own).tokens)
    defender = replace(dummy("green"), tokens=fighter("gata", *other).tokens)
    assert net(damages(odds(attacker, "hit", defender, range=2))) == expected


@pytest.mark.parametrize("rules", ["original", "revised"])
def test_both_sides_buy_switches_in_turn(odds, fighter, rules):
    def value(mine, theirs, my_turn, passed):
        """Mushashi against himself: the side to move turns a block into a success, or passes."""
        if passed == 2:
            dealt, taken = plainly(mine, theirs)
            return dealt - taken
        options = [value(mine, theirs, not my_turn, passed + 1)]
        if "D" in (mine if my_turn else theirs):
            hands = [mine, theirs]
            hands[not my_turn] = hands[not my_turn].replace("D", "S", 1)
            alternate = rules == "revised"
            options.append(value(*hands, my_turn != alternate, 0 if alternate else passed))
        return max(options) if my_turn else min(options)

    rolls = list(product(ORANGE, BLUE, ORANGE))
    total = sum(max(value(a, b + c, first, 0) for first in (True, False)) for a, b, c in rolls)
    mushashi = fighter("mushashi")
    twin = Fighter(replace(mushashi.card, defense=("core/blue", "core/orange")))
    found = odds(mushashi, "contender", twin, rules)
    assert net(damages(found)) == Fraction(total, len(rolls))


def test_a_simple_roll_counts_its_successes_and_its_damage(odds, fighter):
    found = odds(fighter("lunah"), "suppressive-fire", dummy())
    assert found.successes[0] == share([ORANGE, YELLOW], lambda hand: "S" not in hand)
    pairs = share([ORANGE, YELLOW], lambda hand: min(hand.count("D"), hand.count("!")) == 2)
    assert found.to_defender[2] == pairs


@pytest.mark.parametrize("supporters", [0, 4])
def test_disengaging_faces_a_black_die_for_each_further_enemy(odds, fighter, supporters):
    found = odds(fighter("parvati"), None, fighter("maximus"), supporters=supporters)
    # The fourth black die is over the limit.
    assert found.successes == model([ORANGE], [GREEN, BLUE, *[BLACK] * min(3, supporters)])[0]
    assert damages(found) == [{0: 1}, {0: 1}]


def test_a_roll_with_no_dice_at_all(odds, fighter):
    assert odds(fighter("maximus"), None, fighter("taowu")).successes == {1: 1}


def test_effects_after_the_roll_count(odds, fan):
    burner = fan(
        "", attack="on-success: [{roll: {dice: [red], on-success: [{damage: {who: target}}]}}]"
    )
    plain = model([ORANGE, YELLOW], [BLACK])[0]
    extra = (1 - plain[0]) * Fraction(5, 6)
    assert mean(odds(burner, "hit", dummy("black")).to_defender) == mean(plain) + extra


def test_a_harmless_switch_is_bought_when_a_skill_makes_it_hurt(odds, fan):
    dancer = fan(
        "switches: [{spend: [special], do: [{displace: {who: self}}]}], skills: {spin: {name: Spin,"
        " when: my-displacement, do: [{damage: {who: {all: enemies}}}]}},",
        dice="[yellow]",
    )
    expected = Fraction(sum(face.count("S") + face.count("!") for face in YELLOW), 6)
    assert mean(odds(dancer, "hit", dummy()).to_defender) == expected


@pytest.mark.parametrize(
    "slowing",
    [
        "impose: {state: minus-2-speed, who: target}",
        "modify: {attribute: speed, by: -2, who: target, until: round-ends}",
    ],
)
@pytest.mark.parametrize(
    "blow",
    [
        "damage: {who: target, if: {target: {speed: 0}}}",
        "damage: {who: target, amount: {per: speed, beyond: {per: speed, of: target}}}",
    ],
)
def test_a_switch_is_bought_for_an_attribute_that_an_effect_reads(odds, fan, slowing, blow):
    hunter = fan(
        f"switches: [{{spend: [special], do: [{{{slowing}}}]}}],",
        dice="[success, special]",
        attack=f"on-success: [{{{blow}}}]",
    )
    assert odds(hunter, "hit", dummy()).to_defender == {2: 1}


@pytest.mark.parametrize("shove", ["displace", "push"])
def test_smoke_is_laid_on_a_defender_who_can_be_shoved_out_of_reach(odds, fan, shove):
    skirmisher = fan(
        f"switches: [{{spend: [special], do: [{{{shove}: {{who: target, away-from: self}}}}]}},"
        " {spend: [special], do: [{put: {terrain: smoke, at: {range: 0-5}}}]}],",
        dice="[special, special]",
    )
    striker = Fighter(plain_character("striker", ("success",)))
    assert odds(skirmisher, "hit", striker, range=1).to_attacker == {0: 1}


def test_a_switch_can_add_a_die(odds, fan):
    lucky = fan("switches: [{spend: [special], do: [{add: {dice: [black, success]}}]}],", "[red]")
    outcomes = [
        plainly(face + ("S" + extra if "!" in face else ""), defense)
        for face, extra, defense in product(RED, BLACK, BLUE)
    ]
    found = odds(lucky, "hit", dummy("blue"))
    assert net(damages(found)) == Fraction(sum(a - b for a, b in outcomes), len(outcomes))


def test_a_switch_that_pays_for_itself_is_bought_three_times_at_most(odds, fan):
    def worth(face, purchases):
        """Spending a special and rolling the die again loses whatever else it showed."""
        kept = Fraction(face.count("S"))
        if not (purchases and "!" in face):
            return kept
        return max(kept, sum(worth(each, purchases - 1) for each in YELLOW) / 6)

    gambler = fan("switches: [{spend: [special], do: [{reroll: {amount: 1}}]}],", "[yellow]")
    found = odds(gambler, "hit", dummy())
    assert found.purchase_limit == 3
    assert mean(found.to_defender) == sum(worth(face, 3) for face in YELLOW) / 6


def test_too_much_work_is_refused(odds, fighter, monkeypatch):
    monkeypatch.setattr(search, "MAX_LINES", 20)
    with pytest.raises(OddsError, match="too many ways"):
        odds(fighter("mushashi"), "ken-no-sen", fighter("maximus"))
