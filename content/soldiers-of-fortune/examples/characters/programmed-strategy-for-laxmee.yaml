name: Laxmee gains no movement from an action that Hannibal gives her
shows: [hannibal.programmed-strategy, laxmee.d-buff3r]
home: {hannibal: [0, 0], laxmee: [-2, 2]}
script:
  - programmed-strategy > laxmee > d-buff3r > hannibal
  - roll: yellow S!!, yellow blank, yellow blank
  # He is still the active character, so her switch isn't offered.
  - apply > 2
expect:
  states: {hannibal: [focused]}
  movement-points: 0
