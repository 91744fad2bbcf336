name: Huntress Queen
number: "122"
character: koorie
when: my-attack-declared
played-by: koorie
action: boomerang
do:
  - modify:
      who: target
      attribute: damage-taken
      by: 1
      through: [actions, tactics]
      once-each: true
      until: round-ends
