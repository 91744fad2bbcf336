name: Hidden in the Sand
number: "121"
character: koorie
when: my-activation
played-by: koorie
if: {self: {with-state: hidden}}
do:
  - place: {who: self, to: {next-to-hex: {blocked: true, range: 1-4}}}
