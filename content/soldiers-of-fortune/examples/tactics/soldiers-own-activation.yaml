name: The tactics that say "his" or "her activation" wait for that character
home:
  characters:
    parvati: [0, 0]
    massacre: [-1, 1]
    valkyrie: [1, -1]
    laxmee: [0, -1]
  hand:
    - es-hora-de-armar-el-bonche
    - kiss-my-sexy-ass
    - say-it-to-my-face
    - odins-breath
    - valkyries-cry
    - frostburn
    - 4-kaleidoscope
    - team-upgrade
    - code-dive
away:
  characters:
    8-ball: {at: [1, 0], damage: 1, states: [{state: taunted, by: massacre}]}
script:
  - options: [pass, move, contender, reset, medikit]
