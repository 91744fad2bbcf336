name: Oberon silences two enemies and stuns a third
shows:
  - oberon.youll-forget-when-waking
  - oberon.youll-forget-when-waking.switches-1
  - oberon.youll-forget-when-waking.switches-2
home: {oberon: [0, 0]}
away: {8-ball: [-4, 0], lunah: [-2, 2], parvati: [2, 0]}
script:
  - youll-forget-when-waking > 8-ball
  - roll: orange SD!, yellow S!!
  - buy youll-forget-when-waking.switches-1 > lunah > called-shot
  - buy youll-forget-when-waking.switches-2 > parvati > 1
  - apply > contender
expect:
  states: {8-ball: [silenced], lunah: [silenced], parvati: [stunned]}
