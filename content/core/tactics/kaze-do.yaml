name: Kaze-Do
number: "022"
character: mushashi
when: my-activation
played-by: mushashi
do:
  - gain: {movement-points: 3}
