name: The higher initiative says who activates first, and the Underdog settles a tie
underdog: away
home: {gata: [0, 0], lunah: [1, 0]}
away: {8-ball: [-3, 3], hexx3r: [-4, 4]}
play: [turn, turn]
script:
  - home: rival  # 7 against 4
  - expect: {active: 8-ball}
  - end > end
  - away: rival  # 5 each
expect: {active: lunah}
