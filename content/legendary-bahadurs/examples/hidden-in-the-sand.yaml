name: Hidden in the Sand measures to the blocked hex
shows: [hidden-in-the-sand]
home:
  characters: {koorie: [2, 0]}
  hand: [hidden-in-the-sand]
script:
  - play hidden-in-the-sand > -3,0      # 5 away, behind -2,0, which is 4 away
expect:
  at: {koorie: [-3, 0]}
