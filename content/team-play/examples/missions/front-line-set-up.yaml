name: Front Line deploys a character at a time, and a 5 steals nothing
scenario: front-line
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
  - lot: 1
  - lot: 1
  - lot: 1
  - lot: 2
  - lot: 3  # the layout
  - options: ["3", "6"]
  - away: "6"
  - home: parvati
  - home-partner: "-7,0"
  - away: 8-ball > 7,0
  - home: lunah > -7,1
  - away: gata
  - away-partner: "7,1"
  - home: maximus > -8,1
  - away: wild-bill > 8,0
  - home-partner: "-8,0"
  - away-partner: "8,-1"
  - home: me
  - lot: 5
expect:
  underdog: home
  terrain: {vapours: [[2, -4], [-2, 4], [3, 2], [-3, -2]]}
