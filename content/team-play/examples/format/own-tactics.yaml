name: A player’s tactics serve their own characters
scenario: control-nexus
home:
  characters: {lunah: [2, -4]}
  hand: [take-aim]
  partner: {wild-bill: [0, -9]}
away: {hexx3r: [-1, -6]}
play: [wild-bill, lunah]
script:
  - twin-pistols > hexx3r
  - roll: red blank, orange blank, orange blank
  - roll: blue blank, yellow blank
  - end
  - called-shot > hexx3r
  - home: play take-aim
  - stop
expect:
  home: {hand: 0}
