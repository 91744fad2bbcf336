name: Tactics that gather, spend and put
shows: [top-up, drain, set-up, kick-about]
home:
  characters: {tinker: [0, 0]}
  hand: [top-up, drain, set-up, kick-about]
  deck: [dodge]
script: [play top-up, play drain, play set-up, "1,0", play kick-about, "0,1"]
expect:
  resources: {tinker: {charge: 3}}
  home: {hand: [dodge]}
  minions: {turret: [[1, 0]]}
  terrain: {ball: [[0, 1]]}
