name: A card is picked out of the rival's hand, and the rival draws no other
shows: [tinker.pilfer]
play: [tinker, recovery]
home:
  characters: {tinker: [0, 0]}
  deck: [dodge]
away:
  characters: {8-ball: [-2, 2]}
  hand: [focus, take-aim]
  deck: [dodge]
script:
  - pilfer
  - home: take-aim
  - end
expect:
  home: {hand: [dodge]}
  away: {hand: [focus], discards: [take-aim]}
