name: Wiiilmaaa!!!
number: "123"
character: final-boss
when: my-activation
played-by: final-boss
do:
  - choose: {who: {one: pieces, range: 1-4}}
  - place:
      who: {one: obstacles, range: 1}
      to: {next-to: chosen}
      then:
        - may:
            if: {each: {obstacle: barrier}}
            do:
              - perform: {who: self, at: chosen, own-attack: {name: Impact, dice: [orange, orange, yellow]}}
