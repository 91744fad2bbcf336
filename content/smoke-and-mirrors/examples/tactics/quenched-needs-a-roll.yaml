name: Quenched doesn't follow a frag by a tactic
shows: [stellar-nucleosynthesis]
home:
  characters:
    murtair: {at: [0, 0], damage: 3}
  hand: [quenched, stellar-nucleosynthesis]
away:
  characters:
    gata: {at: [1, 0], states: [dazzled]}
script:
  - play stellar-nucleosynthesis
expect:
  damage: {murtair: 3}
  home: {frags: 1, hand: [quenched]}
