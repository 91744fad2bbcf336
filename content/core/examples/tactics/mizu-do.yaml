name: Mizu-Do gives any character a sixth action point
shows: [mizu-do]
home:
  characters: {8-ball: [0, 0]}
  hand: [mizu-do]
script:
  - move > move
  - not-offered: [move]
  - play mizu-do > move
expect: {action-points: 0, movement-points: 12}
