"""Times the exact odds of five dice against three, against icepool. The answers must be equal.

python tests/benchmarks/odds_speed.py
"""

import statistics
import sys
import time
from fractions import Fraction
from itertools import combinations

import icepool
from measuring import machine, print_headings, print_row, verdict

from hexadome_builder.packs import load_packs
from hexadome_engine.odds.bare_pools import opposed_odds

ATTACK = ("red", "red", "orange", "orange", "yellow")
DEFENSES = (("blue", "yellow", "black"), ("green", "blue", "black"))
"""Green has a critical block, which removes a die."""
COUNTED = ("success", "block", "critical-success", "critical-block")
RUNS = 21
TARGET = 10


def with_icepool(attack, defense, dice):
    """Sums vectors, its quickest way, and keeps dice apart only where one might be removed."""

    def die(id):
        faces = dice[id].faces
        return icepool.Die([icepool.Vector(map(face.count, COUNTED)) for face in faces])

    defenses = sum(map(die, defense[1:]), die(defense[0]))
    if any(removals for *_, removals in defenses):
        hands = icepool.Die([()])
        for id in attack:
            hands = icepool.map(_with_face, hands, die(id).map(tuple, star=False), star=False)
        joint = icepool.map(_after_removals, hands, defenses, star=False)
    else:
        joint = icepool.map(
            _damage, sum(map(die, attack[1:]), die(attack[0])), defenses, star=False
        )
    return tuple(
        {amount: Fraction(ways, side.denominator()) for amount, ways in side.items()}
        for side in (joint.marginals[0], joint.marginals[1])
    )


def _with_face(hand, face):
    return tuple(sorted((*hand, face)))


def _damage(attack, defense):
    hits, blocks, criticals, _ = attack
    hits_back, blocks_back, criticals_back, _ = defense
    return criticals + max(hits - blocks_back, 0), criticals_back + max(hits_back - blocks, 0)


def _after_removals(hand, defense):
    sizes = range(len(hand) - defense[3], len(hand) + 1)
    left = (kept for size in sizes for kept in combinations(hand, size))
    results = (_damage(map(sum, zip(*kept, strict=True)), defense) for kept in left)
    return min(results, key=lambda result: (result[0], -result[1]))


def timed(work, *arguments):
    started = time.process_time()
    answer = work(*arguments)
    return (time.process_time() - started) * 1000, tuple(answer)


def main() -> None:
    dice = load_packs(["core"]).library.dice
    peer = f"icepool {icepool.__version__}, CPU ms"
    first = f"{' '.join(ATTACK)} against ({machine()})"
    print_headings(first, peer, "hexadome, CPU ms", "Times faster", f"At least {TARGET}")
    for defense in DEFENSES:
        pools = [[f"core/{colour}" for colour in pool] for pool in (ATTACK, defense)]
        turns = [
            [timed(work, *pools, dice) for work in (with_icepool, opposed_odds)]
            for _ in range(RUNS)
        ]
        if any(theirs[1] != ours[1] for theirs, ours in turns):
            sys.exit(f"The answers for {defense} differ: {turns[0]}")
        theirs, ours = (statistics.median(turn[side][0] for turn in turns) for side in (0, 1))
        ratio = theirs / ours
        figures = (f"{theirs:.1f}", f"{ours:.2f}", f"{ratio:.0f}")
        print_row(" ".join(defense), *figures, verdict(ratio >= TARGET))


if __name__ == "__main__":
    main()
