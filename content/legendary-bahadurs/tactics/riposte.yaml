name: Riposte
number: "116"
character: shona
when: my-defense-declared
played-by: shona
do:
  - grant:
      until: round-ends
      trigger:
        when: before-my-roll
        roll: defense
        against: {one: enemies, range: 1-2}
        may:
          - add: {dice: [blue, orange, orange]}
