name: Despair gives the rival the worst of three, and buries the others
shows: [despair]
play: [parvati, recovery]
home:
  characters: {parvati: [0, 0]}
  hand: [despair]
  deck: [dodge]
away:
  characters: {8-ball: [-4, 4]}
  deck: [take-aim, focus, dodge, vigour]
script:
  - play despair > seat 2
  - options: [take-aim, focus, dodge]
  - focus > end
expect:
  away: {hand: [focus, vigour], deck: [take-aim, dodge]}
