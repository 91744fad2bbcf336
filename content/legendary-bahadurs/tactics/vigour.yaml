name: Vigour
number: "117"
character: shona
when: my-activation
played-by: shona
do:
  - modify:
      attribute: cost
      by: -1
      action: attacks
      against: {all: pieces, with-state: [stunned, dazzled]}
      until: round-ends
  - ignore: {what: smoke, until: round-ends}
