name: "Ohohoh, Surprise!"
number: "124"
character: final-boss
when: my-activation
played-by: final-boss
do:
  - choose: {who: {one: pieces, range: 1-5, with-state: stunned}}
  - may:
      - pay: {state: stunned, from: chosen}
      - damage: {who: chosen, amount: 2}
  - place: {who: self, to: {next-to: chosen}}
