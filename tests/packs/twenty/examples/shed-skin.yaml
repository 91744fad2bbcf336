name: Shed Skin hands one token over red side up, and turns the other
shows: [shed-skin]
home:
  characters:
    selene: {at: [0, 0], states: [{state: dazzled, side: blue}, minus-2-speed]}
  hand: [shed-skin]
away: {parvati: [1, 0]}
script:
  - play shed-skin > dazzled blue
expect:
  states:
    selene: [{state: minus-2-speed, side: blue}]
    parvati: [{state: dazzled, side: red}]
  speed: {selene: 3}
