name: With a captain on each side, numbers decide
scenario: control-nexus
home: {characters: {gata: [0, 1]}, captain: gata}
away: {characters: {parvati: [1, 0], hexx3r: [-1, 0]}, captain: parvati}
play: [objectives]
expect:
  away: {holds: [5]}
  initiative: {gata: 7, parvati: 5, hexx3r: 6}
