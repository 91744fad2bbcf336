name: Hallucinations puts smoke on a hex that he sees within two
shows: [taowu.hallucinations]
home:
  characters:
    taowu: {at: [0, 0], states: [dazzled]}
    parvati: [7, 0]
play: [taowu, taowu]
script:
  - hallucinations
  - roll: blue S, blue blank
  - apply
  - not-offered: ["-2,2"]      # he is Dazzled, and this range needs sight
  - 1,0
  - end                        # the token turns blue
  - hallucinations
  - roll: blue S, blue blank
  - apply
  - offered: ["0,0"]
  - not-offered: ["-3,3"]
  - -2,2
expect:
  terrain: {smoke: [[1, 0], [-2, 2]]}
  action-points: 4
