name: Suppressive Fire wounds with its switch and slows on a success
shows: [lunah.suppressive-fire, lunah.suppressive-fire.switches-1]
home: {lunah: [0, 0]}
away: {8-ball: [-3, 3]}
script:
  - suppressive-fire > 8-ball
  - roll: orange S, yellow SD!
  - buy suppressive-fire.switches-1
  - apply
expect:
  # The two successes deal nothing: this is no attack.
  damage: {8-ball: 1}
  states: {8-ball: [minus-2-speed]}
  action-points: 3
