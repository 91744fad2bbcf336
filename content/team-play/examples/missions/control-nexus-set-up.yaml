name: Control Nexus deploys a player at a time, and a 6 steals the first turn
scenario: control-nexus
home: {team: green-pair}
away: {team: orange-pair}
play: [set-up]
script:
  - home: pass
  - home-partner: pass
  - away: pass
  - away-partner: pass
  - maximus > parvati > 8-ball > gata  # the captains
  - home: headhunter > recon
  - not-offered: [headhunter, recon]
  - home-partner: butcher > reaper
  - away: headhunter > kingslayer > lunah
  - away-partner: recon > old-school
  - lot: 3  # a tie is rolled again
  - lot: 4
  - lot: 6
  - lot: 1
  - lot: 3
  - lot: 4
  - lot: 2
  - lot: 4
  - lot: 5  # the layout
  - options: ["2", "5"]
  - home: "2"
  - away: seat 4
  - away-partner: gata > 7,-7 > 7,-6
  - home: seat 1 > lunah > -7,7 > -7,6
  - away: wild-bill > 6,-7 > 6,-6
  - home-partner: parvati > -6,7 > -6,6
  - away: me
  - lot: 6
expect:
  underdog: home
  at: {gata: [7, -7], maximus: [-7, 6]}
