name: Deploy Turret replaces her own Turret, and leaves the rival's
shows: [tinker.deploy-turret]
home:
  characters: {tinker: [0, 0]}
  minions: {turret: [[1, 0]]}
away:
  characters: {parvati: [-3, 3]}
  minions: {turret: [[-4, 4]]}
script:
  - deploy-turret
  - offered: ["1,0"]  # the old one has gone
  - not-offered: ["3,-3"]
  - 2,-1
expect:
  minions: {turret: [[2, -1], [-4, 4]]}
  action-points: 3
