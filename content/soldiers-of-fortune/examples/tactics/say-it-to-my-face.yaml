name: Say It to My Face! fetches a Taunted character that he sees, but not Valkyrie
shows: [say-it-to-my-face]
home:
  characters: {massacre: [0, 0]}
  hand: [say-it-to-my-face]
away:
  characters:
    8-ball: {at: [-5, 5], states: [{state: taunted, by: massacre}]}
    gata: {at: [5, 0], states: [{state: taunted, by: massacre}]}        # out of sight
    valkyrie: {at: [0, -3], states: [{state: taunted, by: massacre}]}   # Benediction of Thor
    parvati: [2, -2]                                                    # not Taunted
script:
  - play say-it-to-my-face
  - options: [8-ball]
  - 8-ball > 1,0
expect:
  at: {8-ball: [1, 0]}
  action-points: 5
