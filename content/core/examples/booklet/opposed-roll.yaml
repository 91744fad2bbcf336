# The booklet names the steps and what Mushashi has left. The faces are ours, chosen to fit.
name: The booklet's opposed roll
shows: [lunah.called-shot]
home: {lunah: [0, 0]}
away: {mushashi: [-3, 3]}
script:
  - called-shot > mushashi
  - roll: red CS, orange SS!
  - roll: green CD, blue SD!
  # His critical block removes a whole die, critical success and all.
  - away: red CS
  - away: pass  # Kaze Tachinu
expect:
  # His block cancels one of her three successes. His own success reaches her at any range.
  damage: {mushashi: 2, lunah: 1}
