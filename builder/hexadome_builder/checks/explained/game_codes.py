"""Faults that show in test games, rule examples and replays."""

from hexadome_builder.checks.base.codes import Code

NEVER_FIRED = Code(
    "never-fired",
    ("note",),
    """An ability never took effect, in the test games or in a rule example.

    It may only be rare: `--games 200` or another `--seed` gives it more chances. If it still never
    fires, look at its moment, price, range and conditions, or write a rule example for it.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    skills:
      triage:
        name: Triage
        when: my-actions-start
        <if: {some: {one: allies, with-state: hidden}}|>
        do:
          - gain: {movement-points: 1}
    """,
    is_static=False,
)
CANNOT_SET_UP = Code(
    "cannot-set-up",
    ("error",),
    """A test game could not be set up.

    The scenario, its board and the edition must together allow two whole teams.
    """,
    """
    == editions/brawl.yaml
    extends: core/revised
    team-size: <6|4>
    == boards/pit.yaml
    name: Pit
    radius: 2
    blocked: [[1, 0], [-1, 0], [2, -1], [-2, 1], [2, 0], [-2, 0], [1, 1], [-1, -1]]
    zones:
      north: {centre: [1, -2], opposite: south}
      south: {centre: [-1, 2], opposite: north}
    == scenarios/pit-fight.yaml
    name: Pit Fight
    board: pit
    scoring: [{points: 1, count: frags, is: each}]
    """,
    is_static=False,
)
BROKEN_INVARIANT = Code(
    "broken-invariant",
    ("error",),
    """A test game reached a position that the rules don't allow.

    No pack should be able to cause this, so the fault is probably hexadome's own. Please report it,
    with the pack and the command in the help line.
    """,
    is_static=False,
)
GAME_CRASH = Code(
    "game-crash",
    ("error",),
    """A test game stopped on an error inside hexadome.

    No pack should be able to cause this. Please report it, with the pack and the command in the
    help line. Until it is mended, try wording the ability that the message names in another way.
    """,
    is_static=False,
)
CONTENT_CHANGED = Code(
    "content-changed",
    ("error",),
    """A game that release 0.1 saved can't be replayed, because a card in it has changed.

    Such a file holds only the players' choices, which would mean something else with other cards.
    Names, flavour and pictures may change freely. Name the pack as it was then.
    """,
    is_static=False,
)
BAD_EXAMPLE = Code(
    "bad-example",
    ("error",),
    """A rule example starts from a position that can't be, or speaks of what isn't in it.

    Two pieces share a hex, a hex is blocked, or a name belongs to nobody in the example.
    """,
    """
    == examples/standing-still.yaml
    name: Gata stands still
    home: {gata: [0, 0]}
    away: {parvati: <[0, 0]|[0, 4]>}
    script: [end]
    expect:
      at: {gata: [0, 0]}
    """,
    is_static=False,
)
EXAMPLE_SCRIPT = Code(
    "example-script",
    ("error",),
    """A rule example's script doesn't fit the game.

    An answer is not among the options, a question has no answer, other dice are rolled, or lines
    are left over. The message says who was asked what.
    """,
    """
    == examples/a-short-walk.yaml
    name: Gata takes a step
    home: {gata: [0, 0]}
    away: {parvati: [0, 4]}
    script:
      <|- move>
      - walk
      - 1,0
    expect:
      at: {gata: [1, 0]}
    """,
    is_static=False,
)
EXAMPLE_OUTCOME = Code(
    "example-outcome",
    ("error",),
    """A rule example ends otherwise than it expects.

    Either the card doesn't do what you meant, or the example's sums are wrong. Work the outcome
    out from the rules before you change either.
    """,
    """
    == examples/moving-off.yaml
    name: Move gives Gata her speed in movement points
    home: {gata: [0, 0]}
    away: {parvati: [0, 4]}
    script: [move]
    expect:
      movement-points: <4|5>
    """,
    is_static=False,
)
