name: Chimera Ram charges four hexes, then punches for free
shows: [chimera-ram]
home:
  characters: {final-boss: [-4, 4]}
  hand: [chimera-ram]
away: {8-ball: [1, 0]}
script:
  - play chimera-ram > apply > 0,0 > apply
  - roll: yellow SD!, yellow blank
  - apply
expect:
  states: {8-ball: [dazzled]}
  action-points: 4
