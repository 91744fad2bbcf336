name: Benediction of Freyja serves her defense, up to three blue dice in all
shows: [valkyrie.benediction-of-freyja]
home:
  characters:
    8-ball: {at: [1, 0], states: [immobilized]}
    gata: {at: [-1, 0], states: [immobilized]}
    parvati: {at: [0, 1], states: [immobilized]}
away: {valkyrie: [0, 0]}
script:
  - eat-my-fa-jing > valkyrie
  - roll: orange S, blue blank
  # Her own blue die and three more would be four.
  - roll: green blank, blue D, blue S, blue S
expect:
  damage: {valkyrie: 0, 8-ball: 2}
