name: While its own zone scores, it enters in another
scenario: team-assault
home: {zone: "2", characters: {gata: bench}}
scoring-zone: "2"
play: [gata]
script:
  - not-offered: ["-7,7"]
  - 0,7 > end
expect:
  at: {gata: [0, 7]}
