name: Ken No Sen, with a block turned into a success
shows: [mushashi.ken-no-sen, mushashi.switches-1, mushashi.kaze-tachinu]
home: {mushashi: [0, 0]}
away: {parvati: [1, 0]}
script:
  - ken-no-sen > parvati
  - roll: red S, orange SD, blue blank
  - roll: green D, blue blank
  - buy switches-1
  # Three successes against one block deal 2, so he may be displaced up to 2.
  - use kaze-tachinu
  - not-offered: ["-3,1"]
  - -2,1
expect:
  damage: {parvati: 2, mushashi: 0}
  at: {mushashi: [-2, 1]}
  action-points: 2
