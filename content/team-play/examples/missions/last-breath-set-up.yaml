name: Last Breath deploys a side at a time, and a first turn given away can’t be stolen
scenario: last-breath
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
  - lot: 6
  - lot: 6
  - lot: 1
  - lot: 1
  - lot: 1  # the layout
  - options: ["1", "4"]
  - home: "1"
  - away: 8-ball > 0,-7 > 0,-8
  - away-partner: gata > 1,-7 > 1,-8
  - home: lunah > 0,7 > 0,8
  - home-partner: parvati > -1,7 > -1,8
  - away: rival
expect:
  underdog: home
