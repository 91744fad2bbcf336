name: Laxmee buys two movement points with four specials
shows: [laxmee.switches-1]
home: {laxmee: [0, 0]}
script:
  - d-buff3r > laxmee
  - roll: yellow S!!, yellow !, yellow !
  - buy switches-1 > buy switches-1
  - pass                       # she declines the action's own effect
  - expect: {movement-points: 2}
  - walk > -2,2
expect:
  at: {laxmee: [-2, 2]}
  states: {laxmee: []}
