name: With no zone empty, the Underdog picks any and clears it, which is no enemy's doing
home:
  characters: {gata: [0, 7], 8-ball: [0, 0], mushashi: [-7, 7], wild-bill: [-7, 0]}
  hand: [quicksilver]
away: {lunah: [0, -7], parvati: [7, -7], hexx3r: [7, 0]}
play: [gata, objectives]
script:
  - play quicksilver > end
  - options: [centre, "1", "2", "3", "4", "5", "6"]
  - away: "1"
  - offered: ["2,7", "-1,6"]
  - not-offered: ["0,6", "0,4"]
  - away: 2,7
expect:
  at: {gata: [2, 7]}
  scoring-zone: "1"
