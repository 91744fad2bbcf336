name: Hit the Blade moves both, and Shona turns a token of her own
shows: [shona.hit-the-blade, shona.hit-the-blade.switches-1, shona.hit-the-blade.switches-2, shona.switches-1]
home:
  characters: {shona: {at: [-2, 2], states: [minus-2-speed]}}
away: {8-ball: [0, 0]}
script:
  - hit-the-blade
  - roll: green DD!, orange SS!, yellow blank
  - roll: green blank, blue blank
  - buy switches-1
  - buy hit-the-blade.switches-1 > -3,3
  - buy hit-the-blade.switches-2 > 1,0
expect:
  at: {shona: [-3, 3], 8-ball: [1, 0]}
  states: {shona: [{state: minus-2-speed, side: blue}]}
  damage: {8-ball: 0}
