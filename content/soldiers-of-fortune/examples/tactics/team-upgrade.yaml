name: Team Upgrade focuses Laxmee and her allies on the board
shows: [team-upgrade]
home:
  characters: {laxmee: [0, 0], lunah: [8, 0], gata: bench}
  hand: [team-upgrade]
away: {8-ball: [1, 0]}
script:
  - play team-upgrade
expect:
  states: {laxmee: [focused], lunah: [focused], gata: [], 8-ball: []}
