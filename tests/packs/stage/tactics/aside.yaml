name: Aside
when: any-activation
do: [score: {}]
