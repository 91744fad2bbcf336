name: Guided by the Spirits
number: "110"
character: bixie
when: my-activation
played-by: bixie
do:
  - ignore: {what: sight, until: round-ends}
