name: Atom
number: "065"
character: laxmee
when: before-enemy-roll
do:
  - keep: {who: that, one-of: [orange, blue, yellow]}
