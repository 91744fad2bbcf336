name: Polarization turns some of one character's tokens
shows: [polarization]
home:
  characters: {parvati: [0, 0]}
  hand: [polarization]
away:
  characters: {8-ball: {at: [-4, 4], states: [poisoned, {state: dazzled, side: blue}, taunted]}}
script:
  - play polarization > poisoned > dazzled blue > pass
expect:
  states: {8-ball: [dazzled, taunted]}
  damage: {8-ball: 1}          # Poisoned, as it turned
