name: Called Shot from cover, against a target that is denied its own
shows: [lunah.called-shot, lunah.marksmanship, lunah.veteran-sniper]
home: {lunah: [-2, 1]}
away:
  characters: {gata: [2, 1]}
  hand: [dodge]
terrain:
  barrier: [[-1, 1], [1, 1]]
script:
  - expect:
      sight:
        - {from: gata, to: lunah, is: clear, cover: true}
        - {from: lunah, to: gata, is: clear, cover: false}
  - called-shot > gata
  - home: me
  - use veteran-sniper > 1
  - away: play dodge
  - roll: red S, orange S, orange blank
  - roll: blue SD, blue D, black blank
expect:
  # Her fixed success makes three, against two blocks. Gata's success hits back.
  damage: {gata: 1, lunah: 1}
  away: {hand: [], discards: [dodge]}
