name: Feng Shui
number: "107"
character: bixie
when: my-activation
played-by: bixie
afterwards: removed
do:
  - put: {terrain: blocked-hex, at: {range: 1-5, free: true}}
