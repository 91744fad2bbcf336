name: Cue
cost: 1
when: my-activation
do: [gain: {movement-points: 1}]
