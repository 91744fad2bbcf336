name: Beside one unit that counts stand a single model, the partner's, and two not wholly within 6
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, behind-enemy-lines]}
turns:
  - round: 1
    side: blue
    at:
      guards-1: centre
      walker: centre
      rangers-1: centre
      guards-2: {in: centre, wholly: false}
      guards-3: {in: centre, within: 7}
expect:
  scores: {ana: {king-of-the-hill: 0}}
