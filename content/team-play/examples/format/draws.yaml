name: The player who made a frag draws for it, and both draw for points
scenario: control-nexus
home:
  characters: {lunah: [2, -4]}
  deck: [dodge, dodge-2, focus, focus-2]
  partner:
    characters: {wild-bill: [0, -9]}
    deck: [dodge, dodge-2, focus, focus-2]
away:
  characters: {hexx3r: [-1, -6]}
  deck: [dodge, dodge-2]
play: [wild-bill, objectives, recovery]
script:
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {hand: 2, partner: {hand: 3}}
  away: {hand: 1}
