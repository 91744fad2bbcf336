name: Damage that a character pays is not damage that it deals
shows: [fury]
home: {characters: {mushashi: [0, 0]}, hand: [fury]}
away: {hexx3r: [6, 0]}
script:
  - play fury                   # Kaze Tachinu is not offered
expect:
  damage: {mushashi: 1}
