name: A lit marker burns whoever ends an activation within 2, to the lighter’s credit
shows: [combustion, fire]
scenario: front-line
home:
  characters: {gata: [2, -2]}
  secondaries: {headhunter: []}
away: {characters: {parvati: [2, -6], hexx3r: [2, -7]}, captain: parvati}
terrain: {vapours: [[2, -4], [-2, 4], [3, 2], [-3, -2]]}
play: [gata, hexx3r, parvati, gata]
script:
  - use combustion
  - move > walk > 2,-1 > end
  - end  # 3 away
  - end
  - lot: 3
  - end
expect:
  at: {parvati: infirmary}
  damage: {gata: 0, hexx3r: 0}
  terrain: {fire: []}  # it went out at Gata’s next activation
  home: {command-points: 2, scores: {headhunter: 1}}
