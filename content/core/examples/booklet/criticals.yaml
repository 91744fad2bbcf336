name: The booklet's switch with criticals
shows: [maximus.jotums-shield.switches-1, mushashi.switches-1]
rules: original
home: {maximus: [0, 0]}
away: {mushashi: [1, 0]}
script:
  - jotums-shield > mushashi
  - roll: red S!, blue SD!, black blank
  - roll: green CD, blue blank
  - away: pass  # he keeps the critical block
  - home: me
  - home: buy jotums-shield.switches-1 > 2,0
  # It counts as two blocks, and Maximus was adjacent when the attack was declared.
  - away: buy switches-1 > buy switches-1
  - away: pass  # Kaze Tachinu
expect:
  at: {mushashi: [2, 0]}
  damage: {mushashi: 2, maximus: 1}
