name: Lethal Precision does nothing for an attack that reaches 1
scenario: last-breath
home: {mushashi: [0, 0]}
away: {parvati: [2, 0]}
round: 2
play: [mushashi]
script:
  - not-offered: [ken-no-sen]
  - end
expect:
  damage: {parvati: 0}
