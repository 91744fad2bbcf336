# Move a Mine to a hex at 1-2.
name: Relay
character: tinker
when: my-activation
do:
  - lift: {terrain: mine, to: {range: 1-2}}
