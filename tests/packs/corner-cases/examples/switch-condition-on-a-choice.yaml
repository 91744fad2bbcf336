name: A switch's condition on what it chooses is judged once it has chosen
shows: [pick-on, pick-on.do-1.switch]
home: {characters: {lunah: [0, 0]}, hand: [pick-on]}
away: {hexx3r: [1, 0]}
script:
  - play pick-on > contender > hexx3r
  - roll: orange SD!
  - roll: blue D, yellow blank
  - buy pick-on.do-1.switch
expect:
  states: {hexx3r: [dazzled]}
