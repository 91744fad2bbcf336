"""Boards and scenarios: their hexes, their scoring, and the walks to their zones."""

PIT = """
    name: Pit
    radius: 6
    blocked: [%s]
    zones:
      centre: {centre: [0, 0]}
      north: {centre: [0, -5], opposite: south}
      south: {centre: [0, 5], opposite: north}
"""
RING = [(q, r) for q in range(-2, 3) for r in range(-2, 3) if max(abs(q), abs(r), abs(q + r)) == 2]


def hexes(coords):
    return ", ".join(f"[{q}, {r}]" for q, r in coords)


def pit(sample, blocked=(), barriers=(), more=""):
    sample.write("boards/pit.yaml", PIT % hexes(blocked))
    terrain = f"terrain: {{barrier: [{hexes(barriers)}]}}"
    return sample.write(
        "scenarios/fight.yaml", f"extends: core/assault\nboard: pit\n{terrain}\n{more}"
    )


def test_a_walled_in_scoring_zone(sample):
    assert pit(sample, blocked=RING).verdicts() == [
        "warning unreachable-zone",
        "error unreachable-zone",
    ]
    assert pit(sample, barriers=RING).verdicts() == ["warning unreachable-zone"]
    assert pit(sample, blocked=[at for at in RING if at not in ((0, 2), (0, -2))]).verdicts() == []


def test_a_wall_that_one_side_must_walk_round(sample):
    wall = [(q, 2 - (q + 1) // 2) for q in range(-5, 6)]
    assert pit(sample, barriers=wall).verdicts() == ["warning uneven-start"]


def test_zones_across_from_each_other_are_fair(sample):
    rules = [f'{{points: 1, count: characters, is: more, zone: "{zone}"}}' for zone in (1, 4)]
    sample.write("scenarios/ends.yaml", f"extends: core/assault\nscoring: [{', '.join(rules)}]")
    assert sample.verdicts() == []


def test_obstacles_that_leave_no_room(sample):
    north = [(q, r) for q in range(-2, 3) for r in range(-6, -2) if -6 <= q + r <= -3]
    assert "error no-room" in pit(sample, barriers=north[3:]).verdicts()
    assert "error no-room" not in pit(sample, barriers=north[4:]).verdicts()


def test_a_hex_off_the_board_is_pointed_at(sample):
    (found,) = pit(sample, barriers=[(1, 1), (7, 0)]).findings()
    assert (found.code, found.span.source_line[found.span.column - 1 :]) == ("bad-hex", "[7, 0]]}")


def test_a_scenario_in_which_nobody_can_lead(sample):
    level = "scoring: [{points: 1, count: characters, is: level}]"
    assert pit(sample, more=level).verdicts() == ["warning no-score"]
