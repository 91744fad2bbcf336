name: Slow Cure
when: my-activation
do:
  - later: {until: round-ends, trigger: {when: round-ends, do: [heal: {who: self}]}}
  - later:
      until: my-next-activation
      trigger: {when: my-activation-starts, do: [heal: {who: self}]}
