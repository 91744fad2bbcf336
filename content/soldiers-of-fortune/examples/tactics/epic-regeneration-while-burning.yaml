name: Epic Regeneration answers damage from a state, and later tokens still burn
shows: [epic-regeneration, massacre.regeneration]
home:
  characters:
    massacre: {at: [0, 0], damage: 3, states: [burning, burning, burning]}
  hand: [epic-regeneration]
script:
  - end                        # Regeneration has left him with 2
  - roll: orange S
  - pass                       # 3
  - roll: orange S
  - play epic-regeneration     # 4 would be the infirmary
  - roll: orange S
expect:
  damage: {massacre: 1}
  states: {massacre: []}
