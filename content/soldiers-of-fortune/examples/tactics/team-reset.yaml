name: Team Reset clears good and bad states from allies on the board, in anyone's activation
shows: [team-reset]
home:
  characters:
    parvati: {at: [0, 0], states: [dazzled, poisoned, poisoned]}
    lunah: {at: [8, 0], states: [focused]}
    laxmee: {at: bench, states: [minus-2-energy]}
  hand: [team-reset]
away:
  characters:
    8-ball: {at: [1, 0], states: [stunned]}
script:
  - play team-reset
expect:
  states: {parvati: [], lunah: [], laxmee: [minus-2-energy], 8-ball: [stunned]}
